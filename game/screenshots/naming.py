"""Gives each cell its look. The network proposes, and the rules choose between close readings."""

from collections.abc import Sequence
from math import dist, exp
from typing import NamedTuple

from ..rules import Look, neighbours
from ..solver.pausable import Pausable
from .blanks import Around, sort_blanks
from .glyphs import Colour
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
_USUALLY = 0.8
"""The network is at least this sure, on average, of a group of digits that it knows."""
_LIKELY, _POSSIBLE = 0.5, 0.03
"""The chance that a tile itself must give its group's symbol. A digit needs the first unless it
is one of many that the network knows, since a mark or a blur may have made it."""
_SAME_PEN = 50
"""Two glyphs whose inks are this close may have been drawn with one pen."""
_MANY = 5
_STRONG = 36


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
    covered = [c for c, chance in odds.items() if chance >= 1 and c not in markup.marked]
    if written := (yield from on_covered_tiles(tiles, looks, covered)):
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
            # Many tiles of one unknown kind are a decoration, so one stands for all.
            doubtful.update(group.cells[: 1 if len(group.cells) >= _MANY else None])
        doubtful.update(group.outliers)
        doubtful.update(_unlikely(group, tiles))
    changed = [group for group, old in zip(groups, first, strict=True) if group.symbol != old]
    if changed:
        doubtful.update(cell for group in changed for cell in group.cells)
        looks, odds = yield from _with_blanks(tiles, groups, around, misleading)
    doubtful.update(cell for cell, chance in odds.items() if abs(chance) < 1.5)
    doubtful.update(cell for cell in odds if looks[cell] == Look.N0 and tiles[cell].symbol)
    # Strong ink on a few blanks is a mark that the network did not know.
    inked = [cell for cell in odds if (glyph := tiles[cell].glyph) and glyph.contrast > _STRONG]
    doubtful.update(inked if len(inked) < len(odds) / 4 else ())
    odd_blanks = yield from painted_blanks(tiles, looks, markup.marked)
    painted = _beside_covered(odd_blanks, looks, markup.marked, around)
    for cell in written | painted | markup.illegible:
        looks[cell] = Look.COVERED
    numbers = list(looks)
    for index, group in enumerate(groups, len(Look)):
        for cell in group.cells:
            numbers[cell] = index
    unknown = {
        cell
        for group in groups
        if group.symbol == Symbol.OTHER and len(group.cells) < _MANY
        for cell in group.cells
    }
    marked = markup.marked | written | odd_blanks | (yield from on_plain_tiles(tiles, unknown))
    marked |= _in_ink_of_marks(groups, tiles, markup.pens, written | unknown)
    _open_beside_empty(marked - painted, written, tiles, looks, around)
    overruled = {cell for group in changed for cell in group.cells}
    strange = len(unknown - marked) + len(overruled - marked) // 2
    return Naming(bytes(looks), doubtful - marked, marked, tuple(numbers), strange)


def _open_beside_empty(
    marked: set[int], written: set[int], tiles: Sequence[Tile], looks: bytearray, around: Around
) -> None:
    """An empty cell opens its neighbours, so give a marked one the best open look that it has."""
    for cell in sorted(marked):
        is_open = any(looks[other] == Look.N0 for other in around[cell] if other not in marked)
        is_number = Look.N1 <= looks[cell] <= Look.N8
        if len(around[cell]) == 8 and is_open and all(looks[c] <= Look.N8 for c in around[cell]):
            looks[cell] = Look.N0
        elif is_open and not is_number and tiles[cell].symbol in DIGITS and cell not in written:
            looks[cell] = tiles[cell].symbol


def _unlikely(group: GlyphGroup, tiles: Sequence[Tile]) -> list[int]:
    """Return the cells of a group whose own tiles give its symbol too small a chance."""
    chances = {cell: exp(tiles[cell].scores[group.symbol]) for cell in group.cells}
    is_known, is_common = sum(chances.values()) >= _USUALLY * len(chances), len(chances) >= _MANY
    if group.symbol not in DIGITS or (is_known and is_common):
        least = _POSSIBLE
    else:
        least = _LIKELY if is_known or is_common else _USUALLY
    return [cell for cell, chance in chances.items() if chance < least]


def _in_ink_of_marks(
    groups: list[GlyphGroup], tiles: Sequence[Tile], pens: list[Colour], marks: set[int]
) -> set[int]:
    """Return the digits that look like no other and have the ink of some mark."""
    inks = pens + [glyph.colour for cell in marks if (glyph := tiles[cell].glyph)]
    symbols = [group.symbol for group in groups for _ in group.cells]
    return {
        group.cells[0]
        for group in groups
        if group.symbol in DIGITS
        and symbols.count(group.symbol) == 1
        and any(dist(group.glyph.colour, ink) < _SAME_PEN for ink in inks)
    }


def _beside_covered(
    blanks: set[int], looks: bytearray, marked: set[int], around: Around
) -> set[int]:
    """Return the blanks that cannot be empty, as they touch a covered cell or each other."""
    found = [
        cell
        for cell in blanks
        if any(looks[other] == Look.COVERED and other not in marked for other in around[cell])
    ]
    left = blanks.difference(found)
    for cell in found:
        found += left.intersection(around[cell])
        left.difference_update(around[cell])
    return set(found)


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
    cells = group.cells[:40]
    touched = {other for cell in cells for other in (cell, *around[cell])}
    before = [looks[cell] for cell in group.cells]
    weight = min(len(cells) ** 0.5, 2)

    def show(symbol: Symbol) -> None:
        for cell, old in zip(group.cells, before, strict=True):
            stays_empty = symbol in _UNMARKED and old == Look.N0
            looks[cell] = Look.N0 if stays_empty else _LOOKS[symbol]

    worth = {}
    for symbol in Symbol:
        if group.scores[symbol] > max(group.scores) - 9:
            show(symbol)
            clashes = sum([_clash(cell, looks, around) for cell in touched])
            worth[symbol] = weight * group.scores[symbol] - _CLASH * clashes
            yield
    group.symbol = best = max(worth, key=worth.__getitem__)
    show(best)
    others = [value for symbol, value in worth.items() if _LOOKS[symbol] != _LOOKS[best]]
    return worth[best] - max(others, default=-99)


def _clash(cell: int, looks: bytearray, around: Around) -> float:
    if (number := looks[cell]) > Look.N8:
        return 0
    near = bytes([looks[other] for other in around[cell]])
    flags, covered = near.count(Look.FLAG), near.count(Look.COVERED)
    if number > flags + covered:
        # On the border, a cut may explain it.
        return 1 if number > flags + covered + 8 - len(near) else 0.25
    # A player may plant a wrong flag, and a game may leave a neighbour of an empty cell covered.
    return 0.5 if flags > number or (covered and not number) else 0
