"""Checks a lattice against its digits, which all sit alike in their cells when it is right."""

from collections.abc import Sequence
from math import dist

from .edges import X, Y
from .extent import Extent
from .lattice import Ruler
from .sampling import INNER, MARGIN
from .tiles import Tile, Tiles

_WANDER = 3
"""Rounding and blur move a digit by up to so many samples from where its like sit."""
_ACCIDENTS = 8
"""One digit in so many may be astray by accident, as when a pointer touches it."""
_PITCH_CHANGE = 0.7, 1.4
"""A pitch that digits change by more than these factors comes from misread ones."""


def astray_digits(tiles: Sequence[Tile]) -> list[int]:
    """The digits that do not sit where their like do, if there are too many for an accident."""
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
    """The rulers that best centre the digits, by least squares."""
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
