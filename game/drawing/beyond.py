"""Draws a cell that lies just outside a cropped position, for a proof that uses it.

The page's board has no element for such a cell, so its tick or mine is drawn here too.
"""

from ..argument.captions import Highlight
from .svg import CELL, INK, Point, box, tag

_COVERED, _SAFE, _MINE = "#7da79d", "#b4f0cd", "#ffab91"
_STRIPES = "M-46-15-15-46M-46 16 16-46M-46 46 46-46M-16 46 46-16M15 46 46 15"
_MINE_PATH = "M0-12V12M-12 0H12M-8.5-8.5l17 17M8.5-8.5l-17 17M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"
_TICK = "m-22 3 16 16 28-35"


def draw_beyond(centre: Point, cell: int, highlight: Highlight) -> str:
    is_safe, is_mine = cell in highlight.safe, cell in highlight.mines or cell in highlight.known
    parts = [
        box(
            (0, 0), CELL - 6, CELL - 6, 4, fill=_SAFE if is_safe else _MINE if is_mine else _COVERED
        ),
        tag("path", d=_STRIPES, stroke="#fff", stroke_opacity=0.55, stroke_width=7),
    ]
    if is_safe:
        parts.append(tag("path", d=_TICK, stroke=INK, stroke_width=10, stroke_linecap="round"))
    elif is_mine:
        parts.append(
            tag("path", d=_MINE_PATH, fill=INK, stroke=INK, stroke_width=4, transform="scale(2)")
        )
    return tag(
        "g",
        *parts,
        transform="translate({:g} {:g})".format(*centre),
        opacity=1 if highlight.bright >> cell & 1 else 0.45,
        class_="beyond",
    )
