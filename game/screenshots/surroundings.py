"""Measures what lies just beyond each side of a board, line by line of pixels."""

from math import dist
from typing import NamedTuple

from ..rules import Side
from ..solver.pausable import Pausable
from .edges import X
from .extent import OUTWARD, Extent
from .glyphs import Colour, median
from .sampling import Box
from .tiles import Tiles

_PHASES = (0.03, 0.25, 0.5, 0.75, 0.97)
"""The places along each cell, as shares of its length, at which a line beside the board is sampled.

Grid lines between cells would show at the first and the last.
"""
_MOST_CELLS = 7
"""The most cells along a side at which the colours beyond the board are sampled.

The median of so many is not moved by a pen stroke or by a button.
"""
_MOST_LINES = 28
"""About how many pixel lines are sampled per cell of distance from the board, for large cells."""
_REACH = 1.2
"""How far beyond a side of the board its surroundings are measured by default, in cells."""
_EVEN = 20
"""A pixel line beside the board is one colour if all along it is within this RGB distance of that.

The distance allows for JPEG ripples.
"""
_SAME_BAND = 9
"""Neighbouring pixel lines beside the board join one band of colour within this RGB distance."""
_COMMON = 1 / 12
"""A colour is a grid line's if it is found at the borders of over this share of the cells.

A rarer one may be a player's pen.
"""
_EXTREME = 3
"""A colour within this of pure white or black on every channel may be any page's or canvas's.

It is therefore no sign of the game's own page or frame.
"""


class Band(NamedTuple):
    """A stripe of one colour that runs along a side of the board, outside it.

    Its `start` and `stop` are distances from that side, in cells.
    """

    colour: Colour
    start: float
    stop: float
    is_even: bool
    """Whether the band has one colour all along the side, with no sign of cells."""
    is_last: bool
    """Whether this is the outermost band measured, so that nothing was seen beyond it."""

    @property
    def thickness(self) -> float:
        return self.stop - self.start


def room_beyond(tiles: Tiles, box: Box, extent: Extent, side: Side) -> float:
    """Return the distance from a side of the board out to the edge of `box`, in cells."""
    axis, way = OUTWARD[side]
    ruler, cells = tiles.rulers[axis], extent[axis]
    if way > 0:
        return (box[axis].stop - ruler.start(cells.stop)) / ruler.pitch
    return (ruler.start(cells.start) - box[axis].start) / ruler.pitch


def bands_beyond(
    tiles: Tiles, extent: Extent, side: Side, reach: float = _REACH
) -> Pausable[list[Band]]:
    """Return the stripes of colour up to `reach` cells beyond a side, the nearest first."""
    axis, way = OUTWARD[side]
    ruler, beside = tiles.rulers[axis], extent[1 - axis]
    cells = beside[:: (len(beside) - 1) // _MOST_CELLS + 1]
    alongs = [[tiles.rulers[1 - axis].start(cell + at) for cell in cells] for at in _PHASES]
    edge = ruler.start(extent[axis].stop if way > 0 else extent[axis].start)
    depth = min(room_beyond(tiles, tiles.picture, extent, side), reach) * ruler.pitch
    step = max(round(ruler.pitch / _MOST_LINES), 1)
    bands: list[Band] = []
    for line in range(0, round(depth), step):
        place = edge + way * (line + 0.5)
        colours = [
            median_colour([colour_at(tiles, *(place, at)[:: 1 if axis == X else -1]) for at in row])
            for row in alongs
        ]
        colour = median_colour(colours)
        is_even = all(dist(colour, other) < _EVEN for other in colours)
        start, stop = line / ruler.pitch, min(line + step, depth) / ruler.pitch
        if bands and bands[-1].is_even == is_even and dist(colour, bands[-1].colour) < _SAME_BAND:
            # A band's first line is blurred by what lies before it.
            is_young = bands[-1].thickness * ruler.pitch < 2.5 * step
            bands[-1] = bands[-1]._replace(
                stop=stop, colour=colour if is_young else bands[-1].colour
            )
        else:
            bands.append(Band(colour, start, stop, is_even, is_last=False))
        yield
    return bands[:-1] + [band._replace(is_last=True) for band in bands[-1:]]


def gap_colours(tiles: Tiles, extent: Extent) -> Pausable[set[Colour]]:
    """Return the colours of the lines or gaps between the board's cells."""
    across, down = tiles.rulers
    spots = Extent(extent.columns[1:], extent.rows[1:]).spots()
    counts: dict[Colour, int] = {}
    corners = []
    for x, y in (tried := spots[:: len(spots) // 40 + 1]):
        left, top = across.start(x), down.start(y)
        places = [(left + by, top + down.pitch / 2) for by in (-1, 0, 1)]
        places += [(left + across.pitch / 2, top + by) for by in (-1, 0, 1)]
        for colour in {colour_at(tiles, *place) for place in (*places, (left, top))}:
            counts[colour] = counts.get(colour, 0) + 1
        corners.append(colour_at(tiles, left, top))
        yield
    common = {colour for colour, count in counts.items() if count > _COMMON * len(tried)}
    # In a JPEG, no one colour need be common.
    return common | {median_colour(corners)} if corners else common


def colour_at(tiles: Tiles, x: float, y: float) -> Colour:
    width, height, rgba = tiles.pixels
    start = 4 * (min(max(int(y), 0), height - 1) * width + min(max(int(x), 0), width - 1))
    return tuple(rgba[start : start + 3])


def median_colour(colours: list[Colour]) -> Colour:
    return tuple(map(median, zip(*colours, strict=True)))


def is_paper(colour: Colour) -> bool:
    return min(colour) >= 255 - _EXTREME or max(colour) <= _EXTREME


def is_among(colour: Colour, colours: set[Colour], reach: float) -> bool:
    return any(dist(colour, other) <= reach for other in colours)
