"""Wraps a paragraph into lines of SVG text.

SVG does not wrap text itself, and the reader's font is not known, so widths are estimated.
"""

import re

from .svg import escaped, is_wide, tag

LEADING = 1.3
_WIDTHS = {"iljI.,:;’'!| \u00a0\u202f": 0.3, "ftr-()": 0.38, "mwMW%": 0.88}
"""The estimated widths of narrow and wide characters, as fractions of the font size.

They are generous, so that the text still fits in a wider font.
"""
_BOLDER = 1.08
_WIDE = "\u2e80-\uffef"
_OPENING = "（「『“‘《"  # noqa: RUF001
_CLOSING = "、。，．：；！？）」』”’》ー々ゃゅょっャュョッァィゥェォ%"  # noqa: RUF001
_UNBREAKABLE = re.compile(f"[{_OPENING}]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSING}]* *")
"""Matches a piece of text that must stay on one line.

That is a word, or one Chinese or Japanese character, with the punctuation that clings to it.
"""


def width_of(words: str, size: float, is_bold: bool = False) -> float:
    def share(letter: str) -> float:
        known = (width for letters, width in _WIDTHS.items() if letter in letters)
        return next(known, 1 if is_wide(letter) else 0.72 if letter.isupper() else 0.6)

    return sum(map(share, words)) * size * (_BOLDER if is_bold else 1)


def wrap(words: str, size: float, room: float, is_bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in _UNBREAKABLE.findall(words):
        if lines and width_of((lines[-1] + word).rstrip(" "), size, is_bold) <= room:
            lines[-1] += word
        else:
            lines.append(word)
    return lines


def draw_lines(lines: list[str], left: float, top: float, size: float, **attributes: object) -> str:
    spans = (
        tag(
            "tspan",
            escaped(line),
            x=f"{left:g}",
            y=round(top + size * (1 + LEADING * index)),
        )
        for index, line in enumerate(lines)
    )
    return tag("text", *spans, font_size=size, **attributes)
