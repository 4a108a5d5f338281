"""Finds where a picture of a board ends inside a larger one, such as a post or a chat.

A margin is a plain band of one colour on two opposite sides of the board, or round the whole
picture. That colour ends the picture on every side that has it.
"""

from collections.abc import Iterable
from operator import sub
from typing import NamedTuple

from ..rules import Side
from ..solver.pausable import Pausable
from .edges import X, Y
from .extent import OUTWARD, Extent, Surveyor
from .glyphs import Colour
from .lattice import Ruler
from .values import Pixels

_REACH = 10
"""How far beyond a side of the board a margin is looked for, in cells."""
_PLAIN = 6
"""A line of pixels is one plain colour if each channel stays within this of its middle value."""
_RIPPLE, _BLOCK = 10, 16
"""How far JPEG ripples may take a margin's pixels from its colour, and how far they reach.

The first is a mean difference in brightness. The second is in pixels from an edge: one JPEG block.
"""
_ON_LATTICE = 0.15
"""A plain band that starts within this share of a cell of a grid line may be unlined cells.

One that starts further from a grid line may be a margin.
"""
_ROUND_PICTURE = 0.6
"""The share of the usual allowance for JPEG ripples that the picture's outermost pixels get.

They are far from any edge, so their ripples are weaker.
"""
_WIDEST_GAP, _WIDEST_GAP_PIXELS = 0.35, 10
"""A plain band thinner than both these, in cells and in pixels, may be a gap and not a margin.

The gap meant is the one that some games leave between cells.
"""
_NEARLY_WHOLE, _BEFORE_GAP = 0.9, 0.7
"""Two shares of an outer cell's width that keep a margin from being taken to start inside it.

With the first in sight, the cell is whole, and ripples are not followed into it. A margin that
starts after the second may be only the gap between cells.
"""
_HUE_RIPPLES = 5
"""How many times further JPEG ripples may move one colour channel than they move brightness."""


class _Band(NamedTuple):
    colour: Colour
    edge: int
    is_last: bool
    """Whether the band reaches the end of the area searched, so that nothing was seen beyond it."""


def within_margin(surveyor: Surveyor, extent: Extent) -> Pausable[Extent]:
    """Crop the surveyor's view of the picture at any plain margin round the board.

    Return the part of `extent` whose cells are still whole inside that crop.
    """
    tiles, bands = surveyor.tiles, {}
    page = _outer_colour(tiles.pixels)
    for side in Side:
        bands[side] = yield from _bands(surveyor, extent, side, page)
    colours = [page] if page else []
    colours += [
        band.colour
        for one, other in ((Side.LEFT, Side.RIGHT), (Side.TOP, Side.BOTTOM))
        for band in bands[one]
        if _is_among(band.colour, [facing.colour for facing in bands[other]])
    ]
    if not surveyor.has_lines and surveyor.is_opening(extent):
        # The plain colour round these open cells may be covered cells with no lines. Those would
        # start on a grid line, so only a band that does not is a margin.
        astray = [
            band.colour
            for side, (axis, _) in OUTWARD.items()
            for band in bands[side]
            if _is_off_lattice(band.edge, tiles.rulers[axis])
        ]
        colours = [colour for colour in colours if _is_among(colour, astray)]
    ends = {Side.TOP: 0, Side.RIGHT: tiles.pixels.width, Side.BOTTOM: tiles.pixels.height}
    top, right, bottom, left = margins = [
        next(
            (band for band in bands[side] if _is_among(band.colour, colours)),
            _Band((), ends.get(side, 0), is_last=False),
        )
        for side in Side
    ]
    if left.edge < right.edge and top.edge < bottom.edge:
        tiles.confine((range(left.edge, right.edge), range(top.edge, bottom.edge)))
        surveyor.is_alone = all(band.is_last for band in margins)
    columns, rows = (
        range(max(cells.start, whole.start), min(cells.stop, whole.stop)) or cells
        for cells, whole in zip(extent, tiles.whole, strict=True)
    )
    return Extent(columns, rows)


def _is_off_lattice(place: int, ruler: Ruler) -> bool:
    return _ON_LATTICE < (place - ruler.origin) / ruler.pitch % 1 < 1 - _ON_LATTICE


def _outer_colour(pixels: Pixels) -> Colour:
    """Return the one colour of all four edges of the picture, or `()` if there is none."""
    xs, ys = range(pixels.width), range(pixels.height)
    colour = tuple(pixels.rgba[:3])
    sides = (X, 0, ys), (X, xs[-1], ys), (Y, 0, xs), (Y, ys[-1], xs)
    return (
        colour
        if all(_is_near(_line(pixels, *side), colour, _ROUND_PICTURE) for side in sides)
        else ()
    )


def _bands(surveyor: Surveyor, extent: Extent, side: Side, page: Colour) -> Pausable[list[_Band]]:
    """Return the bands of one plain colour beyond a side that may be a margin, the nearest first.

    `page` is the colour round the whole picture, or empty if there is none.
    """
    tiles, (axis, way) = surveyor.tiles, OUTWARD[side]

    def between(axis: int, *cells: float) -> range:
        start, stop = sorted(round(tiles.rulers[axis].start(cell)) for cell in cells)
        return range(max(start, 0), min(stop, tiles.picture[axis].stop))

    span = between(1 - axis, extent[1 - axis].start + 0.5, extent[1 - axis].stop - 0.5)
    outer = extent[axis].stop if way > 0 else extent[axis].start
    # The outer cells are scanned too, since they may be cut-off cells padded out by the margin.
    places = between(axis, outer - way, outer + way * _REACH)[::way] if span else range(0)
    runs: list[tuple[Colour, list[int]]] = []
    for index, place in enumerate(places):
        if colour := _plain_colour(_line(tiles.pixels, axis, place, span)):
            if runs and runs[-1][1][-1] == index - 1 and _is_among(colour, [runs[-1][0]]):
                runs[-1][1].append(index)
            else:
                runs.append((colour, [index]))
        if index % 16 == 0:
            yield

    def is_near(index: int, colour: Colour) -> bool:
        return _is_near(_line(tiles.pixels, axis, places[index], span), colour)

    last = len(places) - 1
    if page and places and not (runs and runs[-1][1][-1] == last) and is_near(last, page):
        # A thin margin may be all ripples.
        runs.append((page, [last]))
    pitch, bands = tiles.rulers[axis].pitch, []
    thick, whole = min(_WIDEST_GAP * pitch, _WIDEST_GAP_PIXELS), _NEARLY_WHOLE * pitch
    for colour, run in runs:
        start, is_last = run[0], run[-1] == last
        if (is_last or len(run) > thick) and not surveyor.may_be_cells(colour):
            # Ripples are not followed into cells that would be whole without them.
            inmost = max(start - _BLOCK, whole if start > whole else 0)
            while start - 1 >= inmost and is_near(start - 1, colour):
                start -= 1
            if _BEFORE_GAP * pitch < start < pitch and is_near(0, colour):
                # The gaps between cells have the margin's colour, so the margin only seems to start
                # inside the outer cells.
                start = min(round(pitch), run[-1])
            if start:
                bands.append(_Band(colour, places[start] + (way < 0), is_last))
            yield
    return bands


def _line(pixels: Pixels, axis: int, place: int, span: range) -> Iterable[bytes]:
    """Return the red, green and blue bytes of a pixel column (for `X`) or row (for `Y`).

    The line is at `place` on the axis, and covers `span` on the other.
    """
    steps = 4, 4 * pixels.width
    first, step = place * steps[axis], steps[1 - axis]
    start, stop = first + span.start * step, first + span.stop * step
    return (pixels.rgba[start + channel : stop : step] for channel in range(3))


def _plain_colour(planes: Iterable[bytes]) -> Colour:
    colour = []
    for values in map(set, planes):
        if max(values) - min(values) > 2 * _PLAIN:
            return ()
        colour.append((max(values) + min(values)) // 2)
    return tuple(colour)


def _is_near(planes: Iterable[bytes], colour: Colour, share: float = 1) -> bool:
    """Tell whether a line of pixels has this colour, allowing for JPEG ripples.

    More difference is allowed in hue than in brightness. `share` scales the allowance.
    """
    red, green, blue = gaps = [
        [value - level for value in plane] for plane, level in zip(planes, colour, strict=True)
    ]
    light = sum([abs(r + 2 * g + b) for r, g, b in zip(red, green, blue, strict=True)]) / 4
    return max(light, *(sum(map(abs, gap)) / _HUE_RIPPLES for gap in gaps)) < share * _RIPPLE * len(
        red
    )


def _is_among(colour: Colour, colours: list[Colour]) -> bool:
    return any(max(map(abs, map(sub, colour, other))) <= _PLAIN for other in colours)
