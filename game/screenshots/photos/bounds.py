"""Decides where a photographed board ends, and which of its sides are sure to be walls."""

from math import dist

from ...rules import ALL_SIDES, Look, Position, Side
from ...solver.pausable import Pausable
from ..extent import OUTWARD, Extent
from ..network import Symbol
from ..tiles import Spot, Tiles
from ..values import SHORTEST_SIDE, STANDARD_SHAPES
from .camera import Camera

WHOLE, HALF = 0.2, 0.35
"""How much of a cell may lie outside the photo at each side, as a share of its width.

With the first, its glyph is still whole and is trusted. With the second, the glyph may still show,
so the cell is kept on the board.
"""
_ALIKE = 16
"""Two cell backgrounds within this RGB distance count as one colour, once the light is even."""
_MOST_COLOURS = 150
"""The most cells sampled to collect a board's background colours. So many show them all."""
_MOSTLY = 0.75
"""The next row or column can join the board only if this share of it looks like board cells."""
_FEWEST_DIGITS = 2
"""The fewest digits that confirm that a row or column is part of the board.

One digit alone may belong to a counter beside the board.
"""
_OUTLINE = 28
"""A colour channel must change by more than this across a side to count as the board's outline.

A grid line that blur could hide changes it less.
"""
_OUTLINE_REACH = 0.16
"""How far to either side of the board's edge an outline is looked for, in cells.

A glyph seldom comes so near to the edge.
"""
_NEARLY_ALL = 0.85
"""The share of the cells along a side that must show an outline for the side to count as outlined.

Glare or a pointer may hide the rest.
"""
_BLANKS: set[int] = {Look.N0, Look.COVERED}


def grown(extent: Extent, by: int) -> Extent:
    return Extent(*(range(cells.start - by, cells.stop + by) for cells in extent))


def is_in_sight(camera: Camera, spot: Spot, inset: float) -> bool:
    places = inset, 1 - inset
    return all(camera.sees(spot[0] + dx, spot[1] + dy) for dx in places for dy in places)


def in_sight(camera: Camera, extent: Extent) -> Pausable[Extent]:
    """Return the rectangle without the outer rows and columns that have cells outside the photo."""
    while min(map(len, extent)) > 1:
        lost = {}
        for side in Side:
            strip = extent.strip(side)
            lost[side] = sum(not is_in_sight(camera, spot, HALF) for spot in strip) / len(strip)
        if not any(lost.values()):
            break
        extent = extent.moved(max(lost, key=lost.__getitem__), -1)
        yield
    return extent


def completed(tiles: Tiles, extent: Extent) -> Pausable[Extent]:
    """Return the rectangle grown over further rows and columns that have the board's colours.

    Blur wipes out faint grid lines, so colour alone leads the way. The added cells are kept only as
    far as something confirms them: a row or column with digits, or an outline that closes round
    them.
    """
    spots = extent.spots()
    colours = {tiles[spot].ground for spot in spots[:: len(spots) // _MOST_COLOURS + 1]}
    for side in (*Side, *Side):
        tried = extent
        while tiles.is_whole(tried.strip(side, 1)[0]) and not _is_outlined(tiles, tried, side):
            alike = digits = 0
            for tile in map(tiles.__getitem__, strip := tried.strip(side, 1)):
                is_alike = any(dist(tile.ground, colour) < _ALIKE for colour in colours)
                alike += is_alike and tile.symbol != Symbol.OTHER
                digits += is_alike and tile.is_digit
                yield
            if alike < _MOSTLY * len(strip):
                break
            tried = tried.moved(side, 1)
            if digits >= _FEWEST_DIGITS or _is_closed(tiles, tried, side):
                extent = tried
    return extent


def _is_closed(tiles: Tiles, extent: Extent, side: Side) -> bool:
    """Tell whether an outline runs along this side, and round both ends of its row or column."""
    (left, top), *_, (right, bottom) = extent.strip(side) * 2
    strip = Extent(range(left, right + 1), range(top, bottom + 1))
    ends = [other for other in Side if OUTWARD[other][0] != OUTWARD[side][0]]
    return all(_is_outlined(tiles, strip, other) for other in (side, *ends))


def _is_outlined(tiles: Tiles, extent: Extent, side: Side) -> bool:
    """Tell whether a strong edge runs along nearly all of this side of the rectangle."""
    (axis, way), (width, _, rgba) = OUTWARD[side], tiles.pixels
    steps, strip, count = (4, 4 * width), extent.strip(side), 0
    across, along = tiles.rulers[axis], tiles.rulers[1 - axis]
    for spot in strip:
        first = round(across.start(spot[axis] + (way > 0) - _OUTLINE_REACH))
        start = first * steps[axis] + round(along.start(spot[1 - axis] + 0.5)) * steps[1 - axis]
        stop = start + round(2 * _OUTLINE_REACH * across.pitch) * steps[axis]
        lines = (rgba[max(start, 0) + channel : stop : steps[axis]] for channel in range(3))
        count += any(max(line) - min(line) > _OUTLINE for line in lines if line)
    return count >= _NEARLY_ALL * len(strip)


def without_frame(tiles: Tiles, found: Position, extent: Extent) -> Extent:
    """Return the rectangle without the outer rows and columns that seem to be a frame or the page.

    Such a strip has no number. It either puts covered cells beside empty ones in the reading
    `found`, or is all doubtful and has no outline.
    """
    spots, kept = extent.spots(), extent
    looks = dict(zip(spots, found.looks, strict=True))
    doubtful = {spots[cell] for cell in found.doubtful}
    for side, (axis, _) in OUTWARD.items():
        is_vague = doubtful >= {*extent.strip(side)} and not _is_outlined(tiles, extent, side)
        dropped = 0
        for depth in range(len(kept[axis]) - SHORTEST_SIDE):
            outer, inner = ([looks[s] for s in extent.strip(side, -depth - i)] for i in (0, 1))
            if not {*outer} <= {*_BLANKS, Look.FLAG}:
                break
            if _BLANKS in map(set, zip(outer, inner, strict=True)):
                dropped = depth + 1
            elif is_vague and not depth and found.size[:2] not in STANDARD_SHAPES:
                dropped = 1
        kept = kept.moved(side, -dropped)
    return kept


def unsure_sides(camera: Camera, extent: Extent, position: Position) -> frozenset[Side]:
    """Return the sides at which a photographed board may go on, even if it seems to end there.

    Glare or blur can hide the next row, so that is all four unless the board has a standard size.
    If it has, they are the sides whose next row or column is partly outside the photo.
    """
    if position.size[:2] not in STANDARD_SHAPES:
        return ALL_SIDES
    return frozenset(
        side
        for side in Side
        if not all(camera.sees(x + 0.5, y + 0.5) for x, y in extent.strip(side, 1))
    )
