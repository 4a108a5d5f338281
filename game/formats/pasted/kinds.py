"""Classifies each pasted line as a row of cells, a ruled line or other text.

This goes by the line itself, and a line that could be either a row or not is taken for a row.
"""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ...rules import Cause, FormatError
from ..lines import Line, squeeze
from .spelling import COVERED, LOST, SIGNS, as_written, has_word, is_clean, signs_of, spell
from .statements import Form, Statement, read_statement

_FENCE = re.compile(r"```+\w*|~~~+[a-z]{2,}")
# A frame may have dots for its corners, and nowhere else.
_RULE = re.compile(r"(\.?)[-=+_|:'\s\u2500-\u257f—‾¯]+\1")
_STROKE = re.compile(r"[-–=_\u2500-\u257f—‾¯]")
_DATE_OR_FRACTION = re.compile(r"[\d/:, ]+|50/50\W*|[^/]*[a-z]{4}[^/]*\d/\d+\W*")

Kind = Enum("Kind", "ROW RULE TEXT")


class KnownLine(NamedTuple):
    number: int
    kind: Kind
    text: str
    """The line with each emoji or other spelling of a cell turned into one plain character.

    Its spaces and separators are kept.
    """
    written: str
    stated: Statement | None = None

    @property
    def signs(self) -> str:
        return signs_of(self.text)

    def refusal(self, stray: str = "") -> FormatError:
        """Return the error to raise about this line.

        It gives the line's number and, if there is one, the character that is no known cell:
        `stray`, or else the first such character in the line.
        """
        if LOST in self.text:
            return FormatError(Cause.LOST_SIGN, line=self.number)
        if stray := stray or next((sign for sign in self.signs if sign not in SIGNS), ""):
            symbol = as_written(stray, self.written)
            return FormatError(Cause.BAD_SYMBOL, line=self.number, symbol=symbol)
        return FormatError(Cause.UNCLEAR_LINE, line=self.number)


def classify(lines: Sequence[Line]) -> list[KnownLine]:
    is_alone = sum(bool(text.strip()) for _, text in lines) == 1
    known = [_classify(number, text) for number, text in lines]
    if mark := _odd_separator(known):
        texts = (one.text if "://" in one.text else one.text.replace(mark, ",") for one in known)
        return [line._replace(text=text) for line, text in zip(known, texts, strict=True)]
    return [part for line in known for part in _parts(line, is_alone)]


def _classify(number: int, written: str) -> KnownLine:
    text = spell(written)
    if _FENCE.fullmatch(written.strip()) and not is_clean(text):
        return KnownLine(number, Kind.TEXT, "", written)
    line = KnownLine(number, Kind.ROW, text, written, read_statement(written))
    # Both forms must have a horizontal stroke: `spell` turns a white square into `_`, and a
    # box-drawing upright, which `_STROKE` matches, into `|`.
    has_stroke = _STROKE.search(written) and _STROKE.search(text)
    is_lone_cell = len(line.signs) == 1 and text.count("|") > 2
    if has_stroke and not is_lone_cell and _RULE.fullmatch(text.strip()):
        return line._replace(kind=Kind.RULE)
    strays = sum(sign not in SIGNS for sign in line.signs)
    is_prose = has_word(text) and strays > 1 and strays * 2 >= len(line.signs)
    is_stated = line.stated and line.stated.form is not Form.NUMBER and (strays or "💣:" in written)
    return line._replace(kind=Kind.TEXT) if is_prose or is_stated else line


def _parts(line: KnownLine, is_alone: bool) -> list[KnownLine]:
    """Split a line that holds several rows of a board into those rows, or else return it whole.

    The rows may have `/` between them. If the line is the only one in the text (`is_alone`), they
    may also have spaces, commas, semicolons or bars between them.
    """
    text = line.written.strip()
    parts = [part.strip() for part in text.split("/") if part.strip()]
    if is_alone and len(parts) == 1 and ("*" not in text or "," in text):
        words = re.split(r"[\s,;|]+", text)
        lengths = {len(signs_of(spell(word))) for word in words}
        parts = words if len(lengths) == 1 and min(lengths) > 2 else parts
    is_size = line.stated and line.stated.form is Form.SIZE
    if len(parts) < 2 or is_size or (not is_alone and _DATE_OR_FRACTION.fullmatch(text[:99])):
        return [line]
    known = [_classify(line.number, part) for part in parts]
    is_board = sum(is_clean(one.text) or bool(one.stated) for one in known) * 2 > len(known)
    return known if is_board else [line]


def _odd_separator(lines: Sequence[KnownLine]) -> str:
    """Return the unusual character, such as `/`, that the rows have between their cells.

    Return "" if they have none.
    """
    slashed = [
        line.text.split("/") for line in lines if "/" in line.text and "://" not in line.text
    ]
    if len(slashed) > 1 and any(all(len(one.strip()) < 2 for one in cells) for cells in slashed):
        return "/"
    texts = (line.text for line in lines if line.kind is Kind.ROW and not line.stated)
    rows = [row for row in map(squeeze, texts) if len(row) > 4 and not has_word(row)]
    marks, cells = set("".join(row[1::2] for row in rows)), set("".join(row[::2] for row in rows))
    if len(rows) < 2 or len(marks) != 1 or marks & cells or not all(len(row) % 2 for row in rows):
        return ""
    mark = marks.pop()
    is_free = mark not in SIGNS or (mark in "-_" and cells & COVERED)
    return mark if is_free and not mark.isalnum() and mark not in ("|", LOST) else ""
