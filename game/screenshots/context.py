"""Judges a cell that a player may have drawn on, by its neighbours and by the other drawings."""

from collections.abc import Sequence
from math import dist

from ..rules import Look
from .blanks import Around
from .glyphs import Colour
from .grouping import GlyphGroup
from .tiles import DIGITS, Tile

_SAME_PEN = 50
"""A digit whose colour is within this RGB distance of a player's pen may be the player's too."""


def open_beside_empty(
    marked: set[int], written: set[int], tiles: Sequence[Tile], looks: bytearray, around: Around
) -> None:
    """Correct `looks` for drawn-on cells that touch an empty cell, and so must be open.

    A cell in `marked` becomes empty if all its eight neighbours are open. Otherwise it becomes the
    digit that its tile shows, unless `written` says that the player wrote that digit.
    """
    for cell in sorted(marked):
        is_open = any(looks[other] == Look.N0 for other in around[cell] if other not in marked)
        is_number = Look.N1 <= looks[cell] <= Look.N8
        if len(around[cell]) == 8 and is_open and all(looks[c] <= Look.N8 for c in around[cell]):
            looks[cell] = Look.N0
        elif is_open and not is_number and tiles[cell].symbol in DIGITS and cell not in written:
            looks[cell] = tiles[cell].symbol


def in_ink_of_marks(
    groups: list[GlyphGroup], tiles: Sequence[Tile], pens: list[Colour], marks: set[int]
) -> set[int]:
    """Return the cells whose digit occurs only once on the board and has a pen's colour.

    The player probably wrote them. The pen colours are `pens`, and those of the glyphs in the cells
    `marks`.
    """
    inks = pens + [glyph.colour for cell in marks if (glyph := tiles[cell].glyph)]
    symbols = [group.symbol for group in groups]
    return {
        group.cells[0]
        for group in groups
        if group.symbol in DIGITS
        and len(group.cells) == symbols.count(group.symbol) == 1
        and any(dist(group.glyph.colour, ink) < _SAME_PEN for ink in inks)
    }


def beside_covered(
    blanks: set[int], looks: bytearray, marked: set[int], around: Around
) -> set[int]:
    """Return those of `blanks` that cannot be empty, since an empty cell opens its neighbours.

    They touch a covered cell that is not drawn on, directly or through a chain of other `blanks`.
    """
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
