"""Cuts the typeface, Rubik, to the letters and weights that the game uses: `make fonts`."""

from io import BytesIO
from typing import Any

from fontTools import subset
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from game.drawing.typeface import CUTS

from .site.sources import NODE_MODULES, ROOT

_SOURCES = NODE_MODULES / "@fontsource-variable/rubik/files"
_WEIGHTS = (400, 700)
_DIGIT_SCALE, _CELL_MIDDLE, _BASELINE = 0.062, 50, 72


def _font(script: str, weight: Any) -> Any:
    font = TTFont(_SOURCES / f"rubik-{script}-wght-normal.woff2", recalcTimestamp=False)
    saved = BytesIO()
    instantiateVariableFont(font, {"wght": weight}).save(saved)
    return TTFont(saved, recalcTimestamp=False)


def cut(name: str, letters: str) -> None:
    font = _font("cyrillic" if name == "cyrillic" else "latin", _WEIGHTS)
    options = subset.Options(layout_features=["kern", "tnum"], hinting=False, name_IDs=[0, 1, 14])
    options.drop_tables += ["STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=letters)
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(ROOT / f"static/fonts/rubik-{name}.woff2")


def digit_outlines() -> str:
    """The module that holds the digits 1 to 8 as SVG paths, centred in a cell."""
    glyphs = (font := _font("latin", _WEIGHTS[1])).getGlyphSet()
    paths = []
    for digit in "12345678":
        glyph = glyphs[font.getBestCmap()[ord(digit)]]
        pen = SVGPathPen(glyphs, lambda value: f"{round(value, 1):g}")
        left = _CELL_MIDDLE - glyph.width * _DIGIT_SCALE / 2
        glyph.draw(TransformPen(pen, (_DIGIT_SCALE, 0, 0, -_DIGIT_SCALE, left, _BASELINE)))
        paths.append(f'    "{pen.getCommands()}",\n')
    return (
        '"""Rubik’s digits 1 to 8, as SVG paths. `make fonts` writes this."""'
        f"\n\n# ruff: noqa: E501\nDIGITS = (\n{''.join(paths)})\n"
    )


if __name__ == "__main__":
    for name, letters in CUTS.items():
        cut(name, letters)
    (ROOT / "game/drawing/digits.py").write_text(digit_outlines(), "utf-8")
