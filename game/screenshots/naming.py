"""Gives each cell its look. The network proposes, and the rules choose between close readings."""

from collections.abc import Sequence
from math import exp, inf
from typing import NamedTuple

from ..rules import Look, neighbours
from ..solver.pausable import Pausable
from .blanks import LEANING, Around, sort_blanks
from .context import beside_covered, in_ink_of_marks, open_beside_empty
from .grouping import GlyphGroup, group_glyphs
from .marks import weigh_marks
from .markup import Markup
from .network import Symbol
from .surfaces import misplaced_digits, on_covered_tiles, on_plain_tiles, painted_blanks
from .tiles import DIGITS, Tile

_LOOKS = {
    **{Symbol(digit): Look(digit) for digit in DIGITS},
    **dict.fromkeys((Symbol.FLAG, Symbol.CROSSED), Look.FLAG),
    **dict.fromkeys((Symbol.MINE, Symbol.QUESTION, Symbol.BLANK, Symbol.OTHER), Look.COVERED),
}
_UNMARKED = (Symbol.BLANK, Symbol.OTHER)
_CLASH = 4.0
"""What a number that cannot be met costs a reading, in log odds."""
_SURE = 2.0
"""A reading is sure if it leads every other by these log odds, which are about 7 to 1."""
_USUALLY = 0.8
"""The network is at least this sure, on average, of a group of digits that it knows."""
_LIKELY, _POSSIBLE = 0.5, 0.03
"""The chance that a tile itself must give its group's symbol. A digit needs the first, since a
blurred 3 may have joined the 2s, and a wrong digit makes false answers."""
_MANY = 5
"""So many tiles of one kind were drawn by the game, and not by a player or by noise."""
_STRONG = 36
"""Ink with more contrast than this is no sheen or ripple."""
_SURE_OF_BLANK = 1.5
"""A blank with smaller log odds than this, either way, is in doubt."""
_FEW_BLANKS = 0.25
"""If a larger share of the blanks have ink, it is part of their look."""
_MOST_CELLS = 40
"""So many of a group's cells are enough to try a reading against the rules."""
_MOST_WEIGHT = 2
"""Like tiles share their faults, so a group counts for no more than this many opinions."""
_HOPELESS = 9
"""A symbol that trails by these log odds is not tried, since two clashes would not lift it."""
_CUT_CLASH, _PLAYER_CLASH = 0.25, 0.5
"""A clash counts for these shares if a cut may explain it, or a player or a game may."""


class Naming(NamedTuple):
    looks: bytes
    doubtful: set[int]
    marked: set[int]
    """The cells that a player has drawn on. They are in doubt too, but are no fault of a board."""
    groups: tuple[int, ...]
    strange: int
    """How many cells show something that no board has, or that the rules had to overrule."""


def name_cells(markup: Markup, width: int) -> Pausable[Naming]:
    tiles = markup.tiles
    around = neighbours(width, len(tiles) // width)
    yield
    groups = yield from group_glyphs(tiles)
    yield from weigh_marks(groups, around)
    misplaced = yield from misplaced_digits(tiles, markup.marked)
    misleading = misplaced | markup.marked
    looks, odds = yield from _with_blanks(tiles, groups, around, misleading)
    covered = [c for c, chance in odds.items() if chance >= LEANING and c not in markup.marked]
    written = (yield from on_covered_tiles(tiles, looks, covered)) | _crosses(groups, tiles)
    if written:
        for group in groups:
            group.cells = [cell for cell in group.cells if cell not in written]
        groups = [group for group in groups if group.cells]
        looks, odds = yield from _with_blanks(tiles, groups, around, misleading)
    first = [group.symbol for group in groups]
    doubtful: set[int] = set()
    for group in groups:
        margin = yield from _choose(group, looks, around)
        if margin < _SURE or group.is_odd:
            doubtful.update(group.cells)
        elif group.symbol == Symbol.OTHER:
            # Many tiles of one unknown kind are a decoration, so one stands for all. They are
            # read as covered, which is harmless, or else are in doubt as blanks.
            doubtful.update(group.cells[: 1 if len(group.cells) >= _MANY else None])
        doubtful.update(group.outliers)
        doubtful.update(_unlikely(group, tiles))
    changed = [group for group, old in zip(groups, first, strict=True) if group.symbol != old]
    if changed:
        doubtful.update(cell for group in changed for cell in group.cells)
        looks, odds = yield from _with_blanks(tiles, groups, around, misleading)
    doubtful |= _unsure_blanks(tiles, looks, odds)
    odd_blanks = yield from painted_blanks(tiles, looks, markup.marked)
    painted = beside_covered(odd_blanks, looks, markup.marked, around)
    for cell in written | painted | markup.illegible:
        looks[cell] = Look.COVERED
    unknown = {
        cell
        for group in groups
        if group.symbol == Symbol.OTHER and len(group.cells) < _MANY
        for cell in group.cells
    }
    marked = markup.marked | written | odd_blanks | (yield from on_plain_tiles(tiles, unknown))
    marked |= in_ink_of_marks(groups, tiles, markup.pens, written | unknown)
    open_beside_empty(marked - painted, written, tiles, looks, around)
    numbers = list(looks)
    for index, cells in enumerate([group.cells for group in groups] + [[c] for c in marked]):
        # A marked cell looks like no other, so it ends in a group of its own.
        for cell in cells:
            numbers[cell] = len(Look) + index
    overruled = {cell for group in changed for cell in group.cells}
    strange = len(unknown - marked) + len(overruled - marked) // 2
    return Naming(bytes(looks), doubtful - marked, marked, tuple(numbers), strange)


def _crosses(groups: list[GlyphGroup], tiles: Sequence[Tile]) -> set[int]:
    """Return the cells that a player has crossed. A game crosses flags only when it shows mines."""
    if any(group.symbol == Symbol.MINE and len(group.cells) > 1 for group in groups):
        return set()
    return {
        cell
        for group in groups
        if len(group.cells) < _MANY and group.symbol not in DIGITS
        for cell in group.cells
        if tiles[cell].symbol == Symbol.CROSSED
    }


def _unsure_blanks(tiles: Sequence[Tile], looks: bytearray, odds: dict[int, float]) -> set[int]:
    unsure = {cell for cell, chance in odds.items() if abs(chance) < _SURE_OF_BLANK}
    unsure.update(cell for cell in odds if looks[cell] == Look.N0 and tiles[cell].symbol)
    # Strong ink on a few blanks is a mark that the network did not know.
    inked = [cell for cell in odds if (glyph := tiles[cell].glyph) and glyph.contrast > _STRONG]
    return unsure.union(inked if len(inked) < _FEW_BLANKS * len(odds) else ())


def _unlikely(group: GlyphGroup, tiles: Sequence[Tile]) -> list[int]:
    """Return the cells of a group whose own tiles give its symbol too small a chance."""
    chances = {cell: exp(tiles[cell].scores[group.symbol]) for cell in group.cells}
    is_known, is_common = sum(chances.values()) >= _USUALLY * len(chances), len(chances) >= _MANY
    if group.symbol not in DIGITS:
        least = _POSSIBLE
    else:
        least = _LIKELY if is_known or is_common else _USUALLY
    unlikely = [cell for cell, chance in chances.items() if chance < least]
    # A few digits that look alike are misread alike.
    return group.cells if unlikely and group.symbol in DIGITS and not is_common else unlikely


def _with_blanks(
    tiles: Sequence[Tile], groups: list[GlyphGroup], around: Around, misleading: set[int]
) -> Pausable[tuple[bytearray, dict[int, float]]]:
    looks, blanks = bytearray([Look.COVERED]) * len(tiles), set(range(len(tiles)))
    for group in groups:
        if group.symbol not in _UNMARKED:
            blanks.difference_update(group.cells)
            look = _LOOKS[group.symbol]
            for cell in group.cells:
                looks[cell] = Look.MINE if look == Look.COVERED else look
    odds = yield from sort_blanks(tiles, looks, blanks, around, misleading)
    looks = looks.replace(bytes([Look.MINE]), bytes([Look.COVERED]))
    for cell, chance in odds.items():
        if chance < 0:
            looks[cell] = Look.N0
    return looks, odds


def _choose(group: GlyphGroup, looks: bytearray, around: Around) -> Pausable[float]:
    """Give a group its best symbol, and return its lead over any that reads otherwise."""
    cells = group.cells[:_MOST_CELLS]
    touched = {other for cell in cells for other in (cell, *around[cell])}
    before = [looks[cell] for cell in group.cells]
    weight = min(len(cells) ** 0.5, _MOST_WEIGHT)

    def show(symbol: Symbol) -> None:
        for cell, old in zip(group.cells, before, strict=True):
            stays_empty = symbol in _UNMARKED and old == Look.N0
            looks[cell] = Look.N0 if stays_empty else _LOOKS[symbol]

    worth = {}
    for symbol in Symbol:
        if group.scores[symbol] > max(group.scores) - _HOPELESS:
            show(symbol)
            clashes = sum([_clash(cell, looks, around) for cell in touched])
            worth[symbol] = weight * group.scores[symbol] - _CLASH * clashes
            yield
    group.symbol = best = max(worth, key=worth.__getitem__)
    show(best)
    others = [value for symbol, value in worth.items() if _LOOKS[symbol] != _LOOKS[best]]
    return worth[best] - max(others, default=-inf)


def _clash(cell: int, looks: bytearray, around: Around) -> float:
    if (number := looks[cell]) > Look.N8:
        return 0
    near = bytes([looks[other] for other in around[cell]])
    flags, covered = near.count(Look.FLAG), near.count(Look.COVERED)
    if number > flags + covered:
        # On the border, a cut may explain it.
        return 1 if number > flags + covered + 8 - len(near) else _CUT_CLASH
    # A player may plant a wrong flag, and a game may leave a neighbour of an empty cell covered.
    return _PLAYER_CLASH if flags > number or (covered and not number) else 0
