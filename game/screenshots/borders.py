"""Decides what a picture shows beyond each side of a board: a frame, cut-off cells or neither."""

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
"""The least share of a cell that must show beyond a board's side to recognise a frame there.

A thinner strip looks no different from the rim of another cell.
"""
_FEWEST_PIXELS = 2.5
"""The fewest pixels that must show beyond a board's side to recognise a frame there.

Fewer cannot be trusted, since the fitted grid may be one pixel out.
"""
WIDEST_FRAME = 0.6
"""The widest that a board's frame can be, in cells. A wider plain band is the page behind it."""
_THINNEST_MARGIN = 0.3
"""A plain band beside the board may be a margin round a crop if it is wider than this, in cells.

This applies to a band whose colour the board does not have.
"""
_OWN_COLOUR = 10
"""A band beside the board is the game's own if its colour is this close to one of the board's.

The board's colours are those of its cells and grid lines, and the distance is in RGB.
"""
SAME_THEME = 30
"""The greatest RGB distance from the page behind a board to the nearest of the board's colours.

A page that is further from them all is not taken for the game's own.
"""
SAME_PAINT = 2
"""The greatest RGB distance at which two colours count as exactly the same.

A game's page that shows between the cells matches the gaps this closely. A margin that was added
round a crop only comes near.
"""
_THINNEST_LINE = 2
"""A dark line along the board counts as the game's outline only if it is this many pixels thick.

A web page may put a line of one pixel round any picture.
"""
_BLUR = 2
"""Rescaling blurs an edge over this many pixels."""
_PART_CELLS = 0.5
"""The board goes on beyond a side if this share of the next row or column looks like cells."""
_SIGNS = 0.25
"""What lies beyond a side is no frame if this share of the next row or column could be cells."""
_NEAR_EDGE = 1.2
"""Faint lines beyond a side count as cut-off cells only if the picture ends within this many cells.

Further from the picture's edge, they are more often a JPEG's echoes of the board's own lines.
"""
_ECHO = 3 * FAINT
_MOST_MODELS = 12
"""How many of the board's commonest tiles are compared with what lies beyond its sides."""


class Beyond(Enum):
    FRAME = auto()
    PART_CELLS = auto()
    UNKNOWN = auto()
    """Too little shows beyond the side to tell, or only a colour that may be a crop's margin."""


class Border(NamedTuple):
    beyond: Beyond
    bands: list[Band]


class BoardStyle(NamedTuple):
    """The board's own tiles and grid line colours, for comparing with what lies around it."""

    models: Sequence[Tile]
    """One example of each different cell image on the board, the commonest first."""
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
        # Only its colour tells a lone band from a margin on one side, so it must match the gaps
        # between the cells exactly.
        is_frame = is_frame and is_among(wide[0].colour, style.gaps, SAME_PAINT)
    # If the game draws grid lines, so deep a strip of cut-off cells would have shown them.
    if is_frame and not (surveyor.has_lines and depth > 2 * least and len(wide) > 1):
        is_frame = not (yield from _is_sliver(surveyor, extent, side, style, depth))
    is_frame = is_frame or _is_outlined(bands, style, tiles.rulers[axis].pitch)
    return Border(Beyond.FRAME if is_frame else Beyond.UNKNOWN, bands)


def _is_own(band: Band, style: BoardStyle) -> bool:
    return is_among(band.colour, style.colours, _OWN_COLOUR) and not is_paper(band.colour)


def _runs_on(surveyor: Surveyor, extent: Extent, side: Side, band: Band, least: float) -> bool:
    """Tell whether the outer cells' own colour carries on past this side, with no line between.

    Covered cells do that in a game that merges them, so it is no frame. `band` is the first band of
    colour beyond the side, and must reach further than `least` cells.
    """
    grounds = [surveyor.tiles[spot].ground for spot in extent.strip(side)]
    alike = sum(is_among(ground, {band.colour}, _OWN_COLOUR) for ground in grounds)
    return band.stop > least and alike >= _PART_CELLS * len(grounds)


def _has_foreign_hue(band: Band, style: BoardStyle) -> bool:
    """Tell whether a band beside the board is neither grey nor near any of the board's colours.

    A frame's bevels are shades of the board's colours, but a chat's bubble has its own hue.
    """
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
    """Tell whether a band of colour beside the board could be the page or a margin, not a frame.

    `room` is how far the picture goes beyond this side, in cells, once known margins are cut off.
    """
    if not band.is_even:
        return False
    if not is_among(band.colour, style.colours, _OWN_COLOUR):
        return band.is_last or band.thickness > _THINNEST_MARGIN
    is_margin = band.is_last and (is_paper(band.colour) or room < band.stop - band.thickness / 2)
    return is_margin or band.thickness > WIDEST_FRAME


def _signs_of_cells(
    surveyor: Surveyor, extent: Extent, side: Side
) -> Pausable[tuple[float, float]]:
    """Return two shares of the row or column just beyond a side: clearly cells, and possibly cells.

    The cells there may be cut off by the picture's edge.
    """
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
    """Tell whether the thin strip beyond a side matches the start of the board's own cells.

    The strip is `depth` cells deep. A match means that it may be cut-off cells, and is no frame.
    """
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
