"""Says what the picture shows beyond each side of a board: a frame, part cells, or neither."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..rules import Side
from ..solver.pausable import Pausable
from .edges import X
from .extent import OUTWARD, Extent, Surveyor
from .glyphs import Colour
from .likeness import samples_at
from .sampling import INNER
from .surroundings import Band, bands_beyond, is_among, is_paper, room_beyond
from .tiles import FAINT, Tile

VISIBLE = 0.17
"""With less than this share of a cell beyond a side, a frame is no different from a cell's rim."""
_FEWEST_PIXELS = 2.5
"""Nor is it with fewer pixels than this, since the lattice may be one pixel out."""
WIDEST_FRAME = 0.6
"""A plain band that is wider than this share of a cell is a page, and no part of a frame."""
_THINNEST_MARGIN = 0.3
"""A band of a foreign colour that is wider than this share of a cell may be a margin."""
_OWN_COLOUR = 10
"""A band this close to a colour of the board's tiles or lines was drawn by the game."""
SAME_THEME = 30
"""A game's page is at least this close to one of its board's colours."""
SAME_PAINT = 2
"""A page that shows between the cells has just their gaps' colour. A margin's only comes near."""
_THINNEST_LINE = 2
"""An outline has at least this many pixels. A page may put one pixel round any picture."""
_BLUR = 2
"""Rescaling blurs an edge over this many pixels."""
_PART_CELLS = 0.5
"""If this share of a strip has the edges of cells, the board goes on there."""
_SIGNS = 0.25
"""If this share of a strip could be cells, it is no frame."""
_NEAR_EDGE = 1.2
"""Part cells lie within this many cells of the picture's edge. Further in, faint lines are more
often a JPEG's echoes of the board's."""
_ECHO = 3 * FAINT
_MOST_MODELS = 12
"""A sliver is compared with so many of the commonest tiles."""


class Beyond(Enum):
    FRAME = auto()
    PART_CELLS = auto()
    UNKNOWN = auto()
    """There is too little to tell, or a plain colour that may be a margin round a crop."""


class Border(NamedTuple):
    beyond: Beyond
    bands: list[Band]


class BoardStyle(NamedTuple):
    """How the board itself looks."""

    models: Sequence[Tile]
    """Its different tiles, the commonest first."""
    gaps: set[Colour]

    @property
    def colours(self) -> set[Colour]:
        return self.gaps | {tile.ground for tile in self.models[:_MOST_MODELS]}


def look_beyond(
    surveyor: Surveyor, extent: Extent, side: Side, style: BoardStyle
) -> Pausable[Border]:
    tiles, (axis, _) = surveyor.tiles, OUTWARD[side]
    least = max(VISIBLE, _FEWEST_PIXELS / tiles.rulers[axis].pitch)
    bands = yield from bands_beyond(tiles, extent, side)
    room = room_beyond(tiles, tiles.box, extent, side)
    edges, signs = (yield from _signs_of_cells(surveyor, extent, side)) if room >= least else (0, 0)
    if edges >= _PART_CELLS:
        return Border(Beyond.PART_CELLS, bands)
    page = next((band for band in bands if _is_page(band, style, room)), None)
    if room < least or (page and page.start < least):
        is_frame = _is_outlined(bands, style, tiles.rulers[axis].pitch)
        return Border(Beyond.FRAME if is_frame else Beyond.UNKNOWN, bands)
    # A frame is what lies between the cells and the page, or the end of the picture.
    depth = min(page.start if page else bands[-1].stop, WIDEST_FRAME)
    # The nearest lines are blurred with the cells' own.
    near = [band for band in bands if band.stop > least * 2 / 3 and band.start < 2 * least]
    is_frame = (
        signs < _SIGNS
        and not _runs_on(surveyor, extent, side, bands[0], least)
        and all(band.is_even for band in near if band.start < depth)
        and not any(_has_foreign_hue(band, style) for band in near if band.start < depth)
        and any(_is_own(band, style) and band.stop > least for band in near)
    )
    wide = [band for band in bands if band.start < depth and band.thickness > least / 2]
    if len(wide) == 1 and wide[0].is_last:
        # Nothing but its colour tells this from a margin on one side, so that must be exact.
        is_frame = is_frame and is_among(wide[0].colour, style.gaps, SAME_PAINT)
    # In a look with lines, so much of a row of cells would have shown them.
    if is_frame and not (surveyor.has_lines and depth > 2 * least and len(wide) > 1):
        is_frame = not (yield from _is_sliver(surveyor, extent, side, style, depth))
    is_frame = is_frame or _is_outlined(bands, style, tiles.rulers[axis].pitch)
    return Border(Beyond.FRAME if is_frame else Beyond.UNKNOWN, bands)


def _is_own(band: Band, style: BoardStyle) -> bool:
    return is_among(band.colour, style.colours, _OWN_COLOUR) and not is_paper(band.colour)


def _runs_on(surveyor: Surveyor, extent: Extent, side: Side, band: Band, least: float) -> bool:
    """Whether the outer cells' own colour goes on with no line, as merged covered cells do."""
    grounds = [surveyor.tiles[spot].ground for spot in extent.strip(side)]
    alike = sum(is_among(ground, {band.colour}, _OWN_COLOUR) for ground in grounds)
    return band.stop > least and alike >= _PART_CELLS * len(grounds)


def _has_foreign_hue(band: Band, style: BoardStyle) -> bool:
    """A frame's bevels are shades of the board's colours, but a chat's bubble has its own hue."""
    is_grey = _spread(band.colour) < SAME_THEME
    return not is_grey and not is_among(band.colour, style.colours, 2 * SAME_THEME)


def _is_outlined(bands: list[Band], style: BoardStyle, pitch: float) -> bool:
    """Whether a line darker than any cell runs along the side, with the game's panel beyond it."""
    panel = next((band for band in bands if band.thickness > _THINNEST_MARGIN), None)
    if not panel or not panel.is_even or panel.start > VISIBLE + _BLUR / pitch:
        return False
    if is_paper(panel.colour) or not is_among(panel.colour, style.colours, 2 * SAME_THEME):
        return False
    darkest = min(sum(colour) for colour in (panel.colour, *style.colours)) - 3 * SAME_THEME
    line = [band for band in bands if band.stop <= panel.start and sum(band.colour) < darkest]
    # A game's outline is a shade of its panel. A chat's bubble has a colour of its own.
    if any(_spread(band.colour) > _spread(panel.colour) + _OWN_COLOUR for band in line):
        return False
    return round(sum(band.thickness for band in line) * pitch) >= _THINNEST_LINE


def _spread(colour: Colour) -> int:
    return max(colour) - min(colour)


def _is_page(band: Band, style: BoardStyle, room: float) -> bool:
    """Whether a band could be a margin. `room` is where the margins on opposite sides start."""
    if not band.is_even:
        return False
    if not is_among(band.colour, style.colours, _OWN_COLOUR):
        return band.is_last or band.thickness > _THINNEST_MARGIN
    is_margin = band.is_last and (is_paper(band.colour) or room < band.stop - band.thickness / 2)
    return is_margin or band.thickness > WIDEST_FRAME


def _signs_of_cells(
    surveyor: Surveyor, extent: Extent, side: Side
) -> Pausable[tuple[float, float]]:
    """Return the share of the strip beyond a side that is part cells, and the share that may be."""
    tiles, (axis, way) = surveyor.tiles, OUTWARD[side]
    depth = 4 if way > 0 else INNER - 8
    faintest = FAINT if room_beyond(tiles, tiles.picture, extent, side) < _NEAR_EDGE else _ECHO
    strip, edges, signs = extent.strip(side, 1), 0, 0
    for spot in strip:
        tile = tiles[spot]
        edges += tile.has_sides(1 - axis, depth, faintest) or surveyor.is_plain_cover(tile)
        signs += tile.is_digit or surveyor.may_be_empty(tile) or tile.has_sides(1 - axis, depth)
        yield
    return edges / len(strip), signs / len(strip)


def _is_sliver(
    surveyor: Surveyor, extent: Extent, side: Side, style: BoardStyle, depth: float
) -> Pausable[bool]:
    """Whether what lies beyond a side, as far as `depth`, looks like the start of more cells."""
    axis, way = OUTWARD[side]
    # The last sample is blurred with whatever comes next.
    lines = [at if way > 0 else INNER - 1 - at for at in range(1, int(depth * INNER) - 1)]
    places = [(at, along) for at in lines for along in range(1, INNER - 1)]
    seen = samples_at(places if axis == X else [place[::-1] for place in places])
    strip, alike = extent.strip(side, 1), 0
    strip = strip[:: len(strip) // 8 + 1]
    for spot in strip:
        imprint = surveyor.tiles[spot].imprint
        alike += any(
            (imprint.difference(model.imprint) & seen).bit_count() <= len(lines)
            for model in style.models[:_MOST_MODELS]
        )
        yield
    return alike > _SIGNS * len(strip)
