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
    seam: str
    open: str
    open_seam: str
    flagged: str
    mined: str
    digits: tuple[str, ...]
    """The colours of the numbers 1 to 8, in that order."""


LIGHT = Palette(
    card="#fffcf4",
    ink="#1d2b28",
    soft_ink="#525f59",
    line="#d9d0ba",
    accent="#1f5b4f",
    glow="#ffe9a3",
    covered="#347d69",
    seam="#1e5244",
    open="#fdf8ea",
    open_seam="#e3dac3",
    flagged="#f6c445",
    mined="#cfc6b0",
    digits=("#1757c2", "#1c6d2c", "#ba2418", "#5a2ea6", "#8a4300", "#006a73", "#24292b", "#5b6166"),
)
DARK = Palette(
    card="#1a2528",
    ink="#e9efe9",
    soft_ink="#a5b5b0",
    line="#314144",
    accent="#8fd6c0",
    glow="#453a10",
    covered="#437e6f",
    seam="#172c27",
    open="#111a1d",
    open_seam="#243236",
    flagged="#e3b23c",
    mined="#77827f",
    digits=("#7fb5ff", "#7ad48b", "#ff8f82", "#c4a5ff", "#ffbb66", "#5fd7dd", "#f2f2ec", "#aeb8be"),
)
PALETTES = {"light": LIGHT, "dark": DARK}
