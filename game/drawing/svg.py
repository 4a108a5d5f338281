"""Builds SVG markup as strings. A cell of the board is `CELL` units across."""

from collections.abc import Iterable
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

CELL = 100
INK, PAPER = "#14261f", "#fff"
XMLNS = "http://www.w3.org/2000/svg"
BOARD_STYLE = {
    "fill": "none",
    "stroke_linejoin": "round",
    "font_weight": 700,
    "text_anchor": "middle",
}
"""The SVG attributes for the element around a board, which everything drawn on it inherits."""
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_LETTER_WIDTH = 0.56
"""The width of a bold letter in most fonts, as a fraction of the font size."""


def is_wide(letter: str) -> bool:
    """Tell whether a character is as wide as it is tall, as in Chinese and Japanese."""
    return letter >= "\u2e80"


def escaped(words: str) -> str:
    return words.translate(_ESCAPES)


def tag(name: str, *children: str, **attributes: object) -> str:
    """Return the markup of an element with these children and attributes.

    Write `class_` for `class` and `stroke_width` for `stroke-width`. An attribute that is `None` is
    left out.
    """
    pairs = "".join(
        f' {key.strip("_").replace("_", "-")}="{escaped(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{pairs}>{''.join(children)}</{name}>" if children else f"<{name}{pairs}/>"


def box(centre: Point, width: float, height: float, radius: float, **attributes: object) -> str:
    x, y = centre[0] - width / 2, centre[1] - height / 2
    return tag("rect", x=f"{x:g}", y=f"{y:g}", width=width, height=height, rx=radius, **attributes)


def line(points: Iterable[Point]) -> str:
    """Return the `d` attribute of an SVG path that joins some points with straight lines."""
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)


def text(words: str, at: Point, size: float, room: float, **attributes: object) -> str:
    """Return a `<text>` element whose baseline is centred on `at`, in a font of this `size`.

    If the words might be wider than `room`, they are squeezed to fit.
    """
    width, x = size * sum(1 if is_wide(one) else _LETTER_WIDTH for one in words), at[0]
    # Some viewers ignore `textLength`, so a scale does most of the squeezing.
    scale = round(min(room / max(width, 1), 1), 2)
    is_tight = width > 0.85 * room
    return tag(
        "text",
        escaped(words),
        x=round(x / scale),
        y=f"{at[1]:g}",
        font_size=size,
        transform=f"scale({scale} 1)" if scale < 1 else None,
        textLength=round(room / scale) if is_tight else None,
        lengthAdjust="spacingAndGlyphs" if is_tight else None,
        **{"fill": INK, **attributes},
    )
