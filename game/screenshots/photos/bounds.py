"""Decides where a photographed board ends, and which of its sides are sure to be walls."""

from math import dist

from ...rules import ALL_SIDES, Position, Side
from ...solver.pausable import Pausable
from ..borders import is_standard
from ..extent import Extent
from ..network import Symbol
from ..tiles import Spot, Tiles
from .camera import Camera

_INSETS = (0.2, 0.8)
"""A cell is in sight if the photo has this part of it, where a glyph would be."""
_USUAL_SIZES = ((9, 9), (16, 16), (30, 16), (16, 30))
_ALIKE = 14
"""Two cells of one kind differ in colour by less than this, once the light is even."""
_MOSTLY, _HARDLY = 0.75, 0.5
"""The shares of a strip that must look like cells for it to be on the board, or may, to be off."""
_MOST_ADDED = 0.5
"""A board is not completed from less than this share of it."""


def grown(extent: Extent, by: int) -> Extent:
    return Extent(*(range(cells.start - by, cells.stop + by) for cells in extent))


def is_in_sight(camera: Camera, spot: Spot) -> bool:
    return all(camera.sees(spot[0] + dx, spot[1] + dy) for dx in _INSETS for dy in _INSETS)


def in_sight(camera: Camera, extent: Extent) -> Pausable[Extent]:
    """Drop outer rows and columns until the photo has all the cells that are left."""
    while min(map(len, extent)) > 1:
        lost = {}
        for side in Side:
            strip = extent.strip(side)
            lost[side] = sum(not is_in_sight(camera, spot) for spot in strip) / len(strip)
        if not any(lost.values()):
            break
        extent = extent.moved(max(lost, key=lost.__getitem__), -1)
        yield
    return extent


def completed(tiles: Tiles, extent: Extent) -> Pausable[Extent]:
    """Blur wipes out faint lines, so go on by colour alone if that ends at a usual size."""
    size = len(extent.columns), len(extent.rows)
    if size in _USUAL_SIZES:
        return extent
    spots = extent.spots()
    colours = {tiles[spot].ground for spot in spots[:: len(spots) // 150 + 1]}

    def share(strip: list[Spot]) -> Pausable[float]:
        count = 0
        for tile in map(tiles.__getitem__, strip):
            is_alike = any(dist(tile.ground, colour) < _ALIKE for colour in colours)
            count += tile.is_digit or (is_alike and tile.symbol != Symbol.OTHER)
            yield
        return count / len(strip)

    whole, open_sides, is_clear = extent, list(Side), True
    while open_sides:
        strip = whole.strip(side := open_sides.pop(0), 1)
        if not tiles.is_whole(strip[0]) or _MOST_ADDED * len(whole.spots()) > len(spots):
            return extent
        if (alike := (yield from share(strip))) >= _MOSTLY:
            whole = whole.moved(side, 1)
            open_sides.append(side)
        elif alike > _HARDLY:
            is_clear = False
    return whole if is_clear and tuple(map(len, whole)) in _USUAL_SIZES else extent


def unsure_sides(camera: Camera, extent: Extent, position: Position) -> frozenset[Side]:
    """Return the sides that a photo cannot vouch for, though they may look like walls.

    Glare or blur can hide the next row, and then only a usual size shows that none is missing.
    """
    if not is_standard(position):
        return ALL_SIDES
    return frozenset(
        side
        for side in Side
        if not all(camera.sees(x + 0.5, y + 0.5) for x, y in extent.strip(side, 1))
    )
