"""Decides which sides of a board are walls. Every other side is cut.

A false cut only loses an answer, while a false wall gives a false proof. So a wall needs a frame
that was seen, or one of a few signs that the board stands whole on its game's own page.
"""

from itertools import takewhile
from math import dist

from ..rules import ALL_SIDES, Position, Side
from ..solver.pausable import Pausable
from .borders import SAME_PAINT, SAME_THEME, VISIBLE, WIDEST_FRAME, Beyond, BoardStyle, Border
from .clashes import contradiction, sides_at
from .edges import X, Y
from .extent import Extent, Surveyor
from .glyphs import Colour
from .surroundings import Band, bands_beyond, colour_at, is_among, is_paper, room_beyond

_SHORTEST_SIDE = 7
"""A board with no frame and a shorter side is more often a crop."""
_SAME_BAND = 14
"""Two places belong to one bar if their colours are this close."""
_PHONE_SHAPES = (1.7, 2.4)
"""The least and the most that a phone's screen is taller than it is wide."""
_OFF_CENTRE = 0.15
"""A centred board has the same room on its left and right, within this share of a cell."""
_NARROWEST = 0.4
"""A game on a phone gives its board at least this share of the screen's width."""
_LEAST_GUTTER = 0.05
"""A board that fits a phone's screen leaves at least this share of a cell at each side."""
_THINNEST_FRAME = 0.1
"""A foreign band that is thinner than this share of a cell may be the outline of any picture."""
_CORNER = 0.8
"""This far out through a frame, a square corner has its colour, and a round one has ended."""
_SHADES = 3
"""A shadow fades in at least this many steps. A blurred edge takes fewer."""
_HEADERS = (1, 4)
"""The least and the most cells that the bar above a board, with its counters, is high."""


def seen_walls(
    surveyor: Surveyor, extent: Extent, borders: dict[Side, Border], style: BoardStyle
) -> Pausable[frozenset[Side]]:
    framed = frozenset(side for side in Side if borders[side].beyond is Beyond.FRAME)
    if any(_ends_at_cells(surveyor, extent, side, borders[side], style) for side in Side):
        # Padding would run round that side too, and a sliver of cells would have their colours.
        framed |= {
            side
            for side, border in borders.items()
            if _is_plain_frame(border, style.gaps)
            and not is_among(_plain_band(border.bands)[0], style.colours, SAME_THEME)
        }
    if framed == ALL_SIDES or any(one.beyond is Beyond.PART_CELLS for one in borders.values()):
        return framed
    if _fills_phone(surveyor, extent, borders, style) or _shades_page(borders, style):
        return ALL_SIDES
    is_whole = min(map(len, extent)) >= _SHORTEST_SIDE and (
        _shows_page_in_gaps(borders, style)
        or _has_plain_frame(surveyor, extent, borders, style.gaps)
        or (yield from _hangs_from_header(surveyor, extent))
    )
    return ALL_SIDES if is_whole else framed


def find_cut(
    position: Position, walls: frozenset[Side], framed: frozenset[Side], short: list[int]
) -> Pausable[frozenset[Side]]:
    """Return the cut sides. The numbers in `short` need mines that the picture does not show."""
    for kept in (walls, framed):
        cut = ALL_SIDES - kept
        # Whatever looked like a wall at such a number was none, and its like may be none either.
        if all(sides & cut for cell in short if (sides := sides_at(position, cell))):
            if not kept or (yield from contradiction(position._replace(cut=cut))) is None:
                return cut
            if (yield from contradiction(position._replace(cut=ALL_SIDES))) is not None:
                # No cut mends it, so a cell is misread.
                return cut
    return ALL_SIDES


def _shows_page_in_gaps(borders: dict[Side, Border], style: BoardStyle) -> bool:
    """Whether the cells were drawn straight on the page, which then shows between them too."""
    return all(
        border.beyond is Beyond.FRAME
        or any(
            band.is_even
            and band.start < VISIBLE
            and band.stop > 2 * VISIBLE
            and not is_paper(band.colour)
            and is_among(band.colour, style.gaps, SAME_PAINT)
            for band in border.bands
        )
        for border in borders.values()
    )


def _shades_page(borders: dict[Side, Border], style: BoardStyle) -> bool:
    """Whether the cells cast a shadow to left and right, on a page of just their own colour."""
    grounds = {tile.ground for tile in style.models}
    for side, (_, bands) in borders.items():
        if len(bands) < 2 or not (page := bands[-1]).is_even or page.start > VISIBLE:
            return False
        if is_paper(page.colour) or not is_among(page.colour, grounds, SAME_PAINT):
            return False
        lights = [sum(band.colour) for band in bands]
        is_shadow = len(lights) > _SHADES and lights == sorted(lights)
        if side in (Side.LEFT, Side.RIGHT) and not is_shadow:
            return False
    return True


def _fills_phone(
    surveyor: Surveyor, extent: Extent, borders: dict[Side, Border], style: BoardStyle
) -> bool:
    """Whether this is a phone's screen, with the board centred on a page in its own colours."""
    tiles = surveyor.tiles
    width, height, _ = tiles.pixels
    top, right, bottom, left = (room_beyond(tiles, tiles.picture, extent, side) for side in Side)
    return (
        _PHONE_SHAPES[0] < height / width < _PHONE_SHAPES[1]
        and not surveyor.is_alone
        and len(extent.columns) * tiles.rulers[X].pitch > _NARROWEST * width
        and abs(left - right) < _OFF_CENTRE
        and min(left, right) > _LEAST_GUTTER
        and min(top, bottom) > 1
        and all(
            any(
                band.is_even
                and band.start < 2 * VISIBLE
                and (band.is_last or band.thickness > VISIBLE)
                and is_among(band.colour, style.colours, SAME_THEME)
                for band in border.bands
            )
            for border in borders.values()
        )
    )


def _has_plain_frame(
    surveyor: Surveyor, extent: Extent, borders: dict[Side, Border], gaps: set[Colour]
) -> bool:
    """Whether a band of one colour runs round the board, with a page of another beyond it."""
    if not all(_is_plain_frame(border, gaps) for border in borders.values()):
        return False
    frames = [_plain_band(border.bands) for border in borders.values()]
    colour, depth = frames[0][0], min(depth for _, depth in frames)
    page = borders[Side.LEFT].bands[-1].colour
    # A JPEG fades a thin frame towards the page.
    if any(dist(colour, other) > max(SAME_THEME, dist(colour, page) / 3) for other, _ in frames):
        return False
    # A chat's bubble has round corners, through which the page shows.
    across, down = surveyor.tiles.rulers
    out = _CORNER * depth
    corners = [
        colour_at(surveyor.tiles, across.start(x), down.start(y))
        for x in (extent.columns.start - out, extent.columns.stop + out)
        for y in (extent.rows.start - out, extent.rows.stop + out)
    ]
    return sum(dist(corner, colour) < dist(corner, page) for corner in corners) > 2


def _is_plain_frame(border: Border, gaps: set[Colour]) -> bool:
    colour, depth = _plain_band(border.bands)
    if border.beyond is Beyond.PART_CELLS or not _THINNEST_FRAME < depth < WIDEST_FRAME:
        return False
    # White padding is common round any picture, and so is black unless the board's lines have it.
    return not is_paper(colour) or (max(colour) < SAME_THEME and is_among(colour, gaps, SAME_PAINT))


def _ends_at_cells(
    surveyor: Surveyor, extent: Extent, side: Side, border: Border, style: BoardStyle
) -> bool:
    """Whether the picture itself ends at this side, with no margin."""
    room = room_beyond(surveyor.tiles, surveyor.tiles.picture, extent, side)
    if border.beyond is Beyond.PART_CELLS:
        last = border.bands[-1]
        return room < 1 and (not last.is_even or is_among(last.colour, style.colours, SAME_THEME))
    return room < _THINNEST_FRAME


def _plain_band(bands: list[Band]) -> tuple[Colour, float]:
    """Return the colour that lies between a side and the page, and how far it reaches."""
    page = next((band for band in bands if band.is_last or band.stop > WIDEST_FRAME), None)
    near = [band for band in bands if band.start < VISIBLE and band.is_even and band is not page]
    if not (page and near and page.is_even and page.thickness > _THINNEST_FRAME):
        return (), 0
    frame = max(near, key=lambda band: (band.thickness, dist(band.colour, page.colour)))
    # A JPEG's ripples beside the cells make a faint band of their own.
    if dist(frame.colour, page.colour) < 2 * SAME_THEME:
        return (), 0
    blurred = takewhile(
        lambda band: dist(band.colour, frame.colour) < dist(band.colour, page.colour),
        bands[bands.index(frame) :],
    )
    return frame.colour, max(band.stop for band in blurred)


def _hangs_from_header(surveyor: Surveyor, extent: Extent) -> Pausable[bool]:
    """Whether a bar of just the board's width stands on it, and both lie on a larger page."""
    tiles = surveyor.tiles
    if any(room_beyond(tiles, tiles.picture, extent, side) < _HEADERS[1] for side in Side):
        return False
    bands = yield from bands_beyond(tiles, extent, Side.TOP, _HEADERS[1])
    bar = next(band for band in bands if band.stop > VISIBLE)
    top = max(band.stop for band in bands if dist(band.colour, bar.colour) < _SAME_BAND)
    across, y = tiles.rulers[X], tiles.rulers[Y].start(extent.rows.start - 2 * VISIBLE)

    def is_bar(column: float) -> bool:
        return dist(colour_at(tiles, across.start(column), y), bar.colour) < _SAME_BAND

    left, right = extent.columns.start, extent.columns.stop
    return (
        _HEADERS[0] < top < bands[-1].start + VISIBLE
        and all(map(is_bar, (left + VISIBLE, right - VISIBLE)))
        and not any(map(is_bar, (left - VISIBLE, right + VISIBLE)))
    )
