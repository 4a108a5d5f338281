"""Draws one cell, as `static/styles/cells.css` shows it on the page."""

from collections.abc import Sequence
from typing import NamedTuple

from ..argument.captions import Highlight
from ..rules import Look
from ..text import Voice
from .digits import DIGITS
from .palette import Palette
from .svg import CELL, INK, PAPER, box, tag, text

_SAFE, _MINE, _GUESS, _RED = "#b4f0cd", "#ffab91", "#bfe0ff", "#c81e10"
_ASSUMED = "#fff3bf"
_BANDS = (0.1, 0.2, 0.35, 0.5, 0.75)
_HEAT = ("#fde3d6", "#fac5ae", "#f5a085", "#ec795c", "#c73e29", "#9c2118")
_DARK_HEAT = 4
"""From this band on, a cell's figure is written in white."""


def _stroke(path: str, colour: str, width: float, **attributes: object) -> str:
    return tag("path", d=path, stroke=colour, stroke_width=width, **attributes)


TICK = _stroke("m28 53 16 16 28-35", INK, 10)
MINE = _stroke("M50 26v48M26 50h48M33 33l34 34M67 33 33 67", INK, 6) + tag(
    "circle", cx=50, cy=50, r=17, fill=INK
)
FLAG = _stroke("M35 19 78 36 35 53z", _RED, 6, fill=_RED) + _stroke("M31 17v58", INK, 9)
_SMALL_FLAG = tag("g", FLAG, transform="scale(.42)")
_CROSS = "".join(
    _stroke("m22 22 56 56M78 22 22 78", colour, width) for colour, width in ((PAPER, 16), (_RED, 8))
)
_DASHES = _stroke("M10 10h77v77H10z", INK, 5, stroke_dasharray="9 12")
_OUTLINE = _stroke("M6 6h85v85H6z", "#d9560b", 10)


class BoardTile(NamedTuple):
    """Everything that decides how one cell is drawn."""

    look: int
    mark: str = ""
    """The mark on the cell, or "": the name of the `Highlight` field that lists it, like "safe"."""
    is_supposed: bool = False
    is_doubted: bool = False
    is_raised: bool = False
    """Whether the cell's digit is moved up, to leave room for a "needs 1" label under it."""
    percent: str = ""
    heat: int | None = None
    """The colour band of the cell's chance of a mine, if its odds are shown."""
    is_unsure: bool = False
    """Whether the cell may have been misread from a screenshot. It then gets an orange outline."""


def heat_of(chance: float) -> int:
    """Return the colour band for a cell's chance of a mine, from 0, the safest, to 5."""
    return sum(chance >= limit for limit in _BANDS)


def marked_tiles(tiles: Sequence[BoardTile], highlight: Highlight) -> dict[int, BoardTile]:
    """Return how to draw each cell whose look a highlight changes, keyed by the cell's index."""
    marks = {
        cell: mark
        for mark in ("lit", "known", "safe", "mines", "safe_if", "mines_if", "guess")
        for cell in getattr(highlight, mark)
    }
    raised = {cell for cell, _ in highlight.needs}
    return {
        cell: tiles[cell]._replace(
            mark=marks.get(cell, ""),
            is_supposed=cell in (*highlight.supposed, *highlight.safe_if, *highlight.mines_if),
            is_doubted=cell in (*highlight.doubted, *highlight.safe_if),
            is_raised=cell in raised,
        )
        for cell in sorted({*marks, *highlight.doubted, *raised})
    }


def tile_with_odds(tile: BoardTile, chance: float | None, say: Voice) -> BoardTile:
    if chance is None:
        return tile
    if chance in (0, 1):
        return tile._replace(mark="mines" if chance else "safe")
    return tile._replace(percent=say.percent_figure(chance), heat=heat_of(chance))


def draw_tile(tile: BoardTile, palette: Palette) -> tuple[str, str]:
    """Return the SVG of a cell in two parts: its background square, and what is drawn on it.

    The square's top left corner is at the origin.
    """
    if tile.look < Look.COVERED or tile.look == Look.UNKNOWN:
        square, digit = _open_tile(tile, palette)
        return square, digit + _OUTLINE * tile.is_unsure
    colour, art = _face(tile, palette)
    lip = box((50, 50), 94, 94, 17, fill=colour) + box(
        (50, 50), 94, 94, 17, fill="#000", opacity=0.25
    )
    top = box((50, 46), 94, 86, 17, fill=colour)
    return _ground(
        palette.open
    ) + lip + top, art + _DASHES * tile.is_supposed + _OUTLINE * tile.is_unsure


def _ground(colour: str) -> str:
    # Each overlaps the next a little, or hairlines would show between them.
    return tag("path", d=f"M0 0h{CELL + 1}v{CELL + 1}H0z", fill=colour)


def _open_tile(tile: BoardTile, palette: Palette) -> tuple[str, str]:
    if tile.look == Look.UNKNOWN:
        # It is greyed out, with a dot, so that it cannot pass for an empty cell.
        return _ground(palette.line), box((50, 50), 12, 12, 6, fill=palette.soft_ink)
    seams = tag("path", d="M98.5 0v98.5H0", stroke=palette.open_seam, stroke_width=3)
    square = _ground(palette.glow if tile.mark == "lit" else palette.open) + seams
    if not tile.look:
        return square, ""
    raised = "matrix(.9 0 0 .9 5 -9)" if tile.is_raised else None
    colour = palette.digits[tile.look - 1]
    return square, tag("path", d=DIGITS[tile.look - 1], fill=colour, transform=raised)


def _face(tile: BoardTile, palette: Palette) -> tuple[str, str]:
    """Return the colour of a cell that is not open, and the SVG of its flag, mine or other mark."""
    is_flag = tile.look == Look.FLAG
    if tile.look == Look.MINE:
        return palette.mined, MINE
    if tile.heat is not None:
        ink = PAPER if tile.heat >= _DARK_HEAT else INK
        figure = text(tile.percent, (50, 63), 46, 88, fill=ink) if tile.percent else ""
        return _HEAT[tile.heat], figure + _SMALL_FLAG * is_flag
    if is_flag and not (tile.is_doubted or tile.mark == "guess"):
        return palette.flagged, FLAG + _CROSS * (tile.mark == "safe")
    colour, art = {
        "safe": (_SAFE, TICK),
        "mines": (_MINE, MINE),
        "safe_if": (_ASSUMED, TICK),
        "mines_if": (_ASSUMED, MINE),
        "known": (palette.flagged, MINE),
        "guess": (_GUESS, text("?", (49, 70), 64, CELL)),
    }.get(tile.mark, (palette.covered, ""))
    corner = tag("circle", cx=21, cy=21, r=20, fill=palette.flagged) + _SMALL_FLAG
    return colour, art + corner * is_flag
