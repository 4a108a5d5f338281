"""Decides what each cell shows: a number, a flag, covered or empty.

The neural network proposes symbols, and the rules of the game choose between close readings.
"""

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
from .network import NO_SYMBOL, Symbol
from .surfaces import misplaced_digits, on_covered_tiles, on_plain_tiles, painted_blanks
from .tiles import DIGITS, Tile

_LOOKS = {
    **{Symbol(digit): Look(digit) for digit in DIGITS},
    **dict.fromkeys((Symbol.FLAG, Symbol.CROSSED), Look.FLAG),
    **dict.fromkeys((Symbol.MINE, Symbol.QUESTION, Symbol.BLANK, Symbol.OTHER), Look.COVERED),
}
_CLASH = 4.0
"""The penalty, in log odds, on a choice of symbol for each number that it makes impossible."""
_SURE = 2.0
"""Cells are doubtful unless their best symbol leads every other reading by these log odds.

That is about 7 to 1.
"""
_USUALLY = 0.8
"""The mean probability from the network at which a group of look-alike digits is well recognised.

In a small group below this mean, each digit must reach it too, or the group is doubtful.
"""
_LIKELY, _POSSIBLE = 0.5, 0.03
"""A cell is doubtful if its own probability for its group's symbol is below these limits.

The first is for a digit, and the second for any other symbol. A digit needs more, since a blurred 3
may have joined the 2s, and a wrong digit makes false answers.
"""
_MANY = 5
"""A group of at least this many look-alike cells is the game's, not a player's drawing or noise."""
_STRONG = 36
"""Ink with more contrast than this, on a cell read as blank, may be an unknown symbol.

It is too strong to be a sheen or a JPEG's ripple.
"""
_SURE_OF_BLANK = 1.5
"""A blank cell is doubtful if its log odds of being covered are nearer to zero than this."""
_FEW_BLANKS = 0.25
"""A cell in which no digit or flag was recognised may still show a clear shape, perhaps a symbol.

Such cells are marked as doubtful if they are under this share of all the cells with no symbol. If
there are more, the shape is just part of how that game draws a cell.
"""
_MOST_CELLS = 40
"""The most cells of a look-alike group that are checked against the rules for each symbol tried."""
_MOST_WEIGHT = 2
"""The most by which the network's score for a group of look-alike cells is multiplied for its size.

Cells that look alike are misread alike, so they are not independent opinions.
"""
_HOPELESS = 9
"""A symbol whose score trails the best by these log odds is not tried against the rules.

Even two contradictions for the best symbol would not make up the difference.
"""
_CUT_CLASH, _PLAYER_CLASH = 0.25, 0.5
"""The shares of the full penalty for a number that breaks the rules in a way that has an excuse.

The first is for one whose mines may lie beyond the picture. The second is for too many flags, or a
covered cell beside an empty one.
"""


class Naming(NamedTuple):
    looks: bytes
    doubtful: set[int]
    marked: set[int]
    """The cells that a player has drawn on.

    They are unsure too, but do not count against the grid.
    """
    groups: tuple[int, ...]
    strange: int
    """The count of cells with an unknown symbol, plus half of those that the rules overruled."""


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
    """Return the cells on which a player has drawn a cross.

    A game crosses out wrong flags only when it also shows mines, so none is returned if mines show.
    """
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
    """Return the cells of a look-alike group for which the network doubts the group's symbol.

    In a small group of digits, one such cell makes it return them all.
    """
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
        if group.symbol not in NO_SYMBOL:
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
    """Choose a look-alike group's symbol by its scores and the rules, and write it to `looks`.

    Return its lead, in log odds, over the best symbol that would give the cells another `Look`.
    """
    cells = group.cells[:_MOST_CELLS]
    touched = {other for cell in cells for other in (cell, *around[cell])}
    before = [looks[cell] for cell in group.cells]
    weight = min(len(cells) ** 0.5, _MOST_WEIGHT)

    def show(symbol: Symbol) -> None:
        for cell, old in zip(group.cells, before, strict=True):
            stays_empty = symbol in NO_SYMBOL and old == Look.N0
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
        # At the board's edge, the missing mines may lie beyond the picture.
        return 1 if number > flags + covered + 8 - len(near) else _CUT_CLASH
    # A player may plant a wrong flag, and a game may leave a neighbour of an empty cell covered.
    return _PLAYER_CLASH if flags > number or (covered and not number) else 0
