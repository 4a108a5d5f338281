"""Decides which sides of a pictured board are walls, where it really ends, and which are cut.

At a cut side, the board may go on. A false cut only loses an answer, while a false wall gives a
false proof. So a wall needs a frame that was seen, or one of a few signs that the board stands
whole on its game's own page.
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
"""The fewest rows and columns for a board to be taken as whole on weak signs, such as a header.

A smaller board with no clear frame is more often a crop.
"""
_SAME_BAND = 14
"""Two places above the board belong to the same header bar if within this RGB distance."""
_PHONE_SHAPES = (1.7, 2.4)
"""The least and greatest ratio of height to width for a picture to count as a phone's screen."""
_OFF_CENTRE = 0.15
"""A board is centred if the space to its left and right differ by less than this, in cells."""
_NARROWEST = 0.4
"""A board counts as filling a phone's screen only if it takes over this share of the width."""
_LEAST_GUTTER = 0.05
"""A board counts as whole on a phone's screen only with this much space on its left and right.

The unit is cells.
"""
_THINNEST_FRAME = 0.1
"""A plain band beside the board counts as a frame only if it is thicker than this, in cells.

A thinner one may be the outline that a page puts round any picture.
"""
_CORNER = 0.8
"""How far out through a frame's thickness its corners are sampled, as a share.

A square corner still has the frame's colour there, and a round one, such as a chat bubble's, has
ended.
"""
_SHADES = 3
"""A board's shadow must fade into the page in at least this many steps of colour.

A blurred edge takes fewer.
"""
_HEADERS = (1, 4)
"""The least and the greatest height, in cells, of the bar with the counters above a board."""


def seen_walls(
    surveyor: Surveyor, extent: Extent, borders: dict[Side, Border], style: BoardStyle
) -> Pausable[frozenset[Side]]:
    framed = frozenset(side for side in Side if borders[side].beyond is Beyond.FRAME)
    if any(_ends_at_cells(surveyor, extent, side, borders[side], style) for side in Side):
        # The picture has no padding on one side, so a plain band on another is a frame, unless it
        # has the cells' colours and may be a sliver of them.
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
    """Return the sides that are cut, where the board may go on beyond the picture.

    They are those not in `walls`. If the numbers contradict that, they are those not in `framed`,
    the surer walls, or else all four. `short` lists the numbers that need mines which the picture
    does not show.
    """
    for kept in (walls, framed):
        cut = ALL_SIDES - kept
        # A number that lacks mines needs a cut side beside it. If it has none, a wall there was
        # false, and other walls seen on the same evidence may be false too.
        if all(sides & cut for cell in short if (sides := sides_at(position, cell))):
            if not kept or (yield from contradiction(position._replace(cut=cut))) is None:
                return cut
            if (yield from contradiction(position._replace(cut=ALL_SIDES))) is not None:
                # It is impossible even with every side cut, so a cell is misread.
                return cut
    return ALL_SIDES


def _shows_page_in_gaps(borders: dict[Side, Border], style: BoardStyle) -> bool:
    """Tell whether every side has a frame, or a page of the same colour as the gaps between cells.

    The cells were then drawn straight on the game's page, so the board is whole.
    """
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
    """Tell whether the board casts a shadow to left and right, on a page of its cells' own colour.

    That is a sign that the board is whole.
    """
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
    """Tell whether the picture is a phone's screen with the board centred on the game's page.

    That is a sign that the board is whole.
    """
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
    """Tell whether the picture's edge comes right at the cells on this side, with no margin."""
    room = room_beyond(surveyor.tiles, surveyor.tiles.picture, extent, side)
    if border.beyond is Beyond.PART_CELLS:
        last = border.bands[-1]
        return room < 1 and (not last.is_even or is_among(last.colour, style.colours, SAME_THEME))
    return room < _THINNEST_FRAME


def _plain_band(bands: list[Band]) -> tuple[Colour, float]:
    """Return the colour of a plain frame between a side and the page, and its depth in cells.

    Return `((), 0)` if the bands of colour beyond that side show no such frame.
    """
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
    """Tell whether a header bar of just the board's width sits on top of it, with a page all round.

    That is a sign that the board is whole.
    """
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
