"""Checks a fitted grid by its digits: on a correct grid, they all sit alike in their cells."""

from collections.abc import Sequence
from math import dist

from .edges import X, Y
from .extent import Extent
from .lattice import Ruler
from .sampling import INNER, MARGIN
from .tiles import Tile, Tiles

_WANDER = 3
"""A digit further than this from where equal digits sit in their cells is out of place.

The unit is samples, of which a cell has 32 across. Rounding and blur move a digit up to this far.
"""
_ACCIDENTS = 8
"""One digit in this many may be out of place by accident, as when a pointer touches it.

Only more than that are taken to show that the grid is wrong.
"""
_PITCH_CHANGE = 0.7, 1.4
"""The least and greatest factors by which a fit to the digits may change the cell size.

A larger change comes from misread digits, so that fit is ignored.
"""


def astray_digits(tiles: Sequence[Tile]) -> list[int]:
    """Return the cells whose digit is not at the same place in its cell as equal digits are.

    Return an empty list if there are few enough to be an accident, and no sign of a wrong grid.
    """
    places: dict[int, dict[int, tuple[float, float]]] = {}
    for cell, tile in enumerate(tiles):
        if tile.is_digit and tile.glyph:
            places.setdefault(tile.symbol, {})[cell] = tile.glyph.middle
    astray = []
    for middles in places.values():
        usual = [sorted(axis)[len(axis) // 2] for axis in zip(*middles.values(), strict=True)]
        astray += [cell for cell, middle in middles.items() if dist(middle, usual) > _WANDER]
    return astray if len(astray) > 1 + sum(map(len, places.values())) / _ACCIDENTS else []


def through_digits(tiles: Tiles, extent: Extent) -> tuple[Ruler, Ruler]:
    """Return grid lines for each axis, fitted by least squares to centre the digits in cells."""
    digits = [(s, glyph) for s in extent.spots() if tiles[s].is_digit and (glyph := tiles[s].glyph)]
    rulers = list(tiles.rulers)
    for axis, ruler in enumerate(tiles.rulers):
        indexes = [spot[axis] for spot, _ in digits]
        places = [
            ruler.start(s[axis] + (glyph.middle[axis] - MARGIN) / INNER) for s, glyph in digits
        ]
        index, place = sum(indexes) / len(digits), sum(places) / len(digits)
        if spread := sum((one - index) ** 2 for one in indexes):
            pitch = sum((i - index) * p for i, p in zip(indexes, places, strict=True)) / spread
            if _PITCH_CHANGE[0] < pitch / ruler.pitch < _PITCH_CHANGE[1]:
                rulers[axis] = Ruler(place - (index + 0.5) * pitch, pitch)
    return rulers[X], rulers[Y]
