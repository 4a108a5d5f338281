"""Repeats the colours of `static/styles/theme.css`, for pictures shown without that style sheet."""

from typing import NamedTuple


class Palette(NamedTuple):
    card: str
    ink: str
    soft_ink: str
    line: str
    accent: str
    glow: str
    covered: str
    open: str
    open_seam: str
    flagged: str
    mined: str
    digits: tuple[str, ...]
    """The colours of the numbers 1 to 8, in that order."""


LIGHT = Palette(
    card="#ffffff",
    ink="#14261f",
    soft_ink="#55655d",
    line="#e4e0d2",
    accent="#14634a",
    glow="#ffe9a3",
    covered="#26835f",
    open="#faf2dc",
    open_seam="#e4d6b2",
    flagged="#f9c63d",
    mined="#cbc2a9",
    digits=("#1552bd", "#17692c", "#b92517", "#5a2ea6", "#8a4300", "#00666e", "#24292b", "#565c61"),
)
DARK = Palette(
    card="#18241f",
    ink="#ecf2ed",
    soft_ink="#a2b3aa",
    line="#2a3a33",
    accent="#84dcb8",
    glow="#453a10",
    covered="#2c8361",
    open="#121d19",
    open_seam="#26372f",
    flagged="#f9c63d",
    mined="#9aa59e",
    digits=("#7fb5ff", "#7ad48b", "#ff8f82", "#c4a5ff", "#ffbb66", "#5fd7dd", "#f2f2ec", "#aeb8be"),
)
PALETTES = {"light": LIGHT, "dark": DARK, "black": DARK}
