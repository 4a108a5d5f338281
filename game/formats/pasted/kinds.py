"""Says what each line is, as far as it shows by itself. In doubt, it is a row."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...rules import MAX_SIDE
from ..lines import Line
from ..sides import take_side_lines
from .spelling import COVERED, SEPARATORS, SIGNS, signs_of, spell
from .statements import Form, Statement, read_statement

DATE = re.compile(r"\W*(20\d\d-\d\d-\d\d|\d\d?[./]\d\d[./]20\d\d|\d\d?:\d\d)[\d :,;]*")
_CONSONANTS = frozenset("bcdfghjklmnpqrstvwxz")
_FENCE = re.compile(r"```+\w*|~~~+[a-z]{2,}")
_RULE = re.compile(r"[-=+_|:'.\s\u2500-\u257f—‾¯]+")
_STROKE = re.compile(r"[-–=_\u2500-\u257f—‾¯]")
_WORDS_OF_SIGNS = re.compile(r"(hi|oh|oui|ouf|fix)[ ,.!?]*")
_HAS_HIDDEN_CELL = re.compile(r"^\s*(\|\|:|:\w+::)|(:\|\||::\w+:)\s*$")


class LineKind(Enum):
    ROW = auto()
    RULE = auto()
    FENCE = auto()
    SIZE = auto()
    TOTAL = auto()
    SIDES = auto()
    PROSE = auto()


class KnownLine(NamedTuple):
    number: int
    kind: LineKind
    text: str
    """Spelt, with its spaces."""
    written: str
    stated: Statement = Statement(Form.MENTION, None)
    must_be_row: bool = False

    @property
    def signs(self) -> str:
        return signs_of(self.text)


def classify(lines: Sequence[Line]) -> list[KnownLine]:
    is_alone, is_slashed = sum(bool(text.strip()) for _, text in lines) == 1, _is_slashed(lines)
    known = [one for line in lines for one in _parts(line, is_alone, is_slashed)]
    return _with_plain_separator(
        [
            line._replace(kind=LineKind.ROW) if _is_row_like_a_size(known, index) else line
            for index, line in enumerate(known)
        ]
    )


def has_word(text: str) -> bool:
    """Whether some letters in a row have a vowel, and are not cells or one letter repeated."""
    runs = map(set, re.findall(r"[^\W\d_]{2,}", text))
    return any(len(run) > 1 and not run <= SIGNS and not run <= _CONSONANTS for run in runs)


def is_clean(text: str) -> bool:
    return bool(signs := signs_of(text)) and SIGNS.issuperset(signs)


def _classify(number: int, written: str) -> KnownLine:
    text = spell(written)
    line = KnownLine(number, LineKind.ROW, text, written)
    if _FENCE.fullmatch(written.strip()) and not is_clean(text):
        return line._replace(kind=LineKind.FENCE)
    if take_side_lines([Line(number, written.strip())])[1]:
        return line._replace(kind=LineKind.SIDES)
    stated = read_statement(written)
    if stated and stated.form in (Form.SIZE, Form.SHAPE):
        return line._replace(kind=LineKind.SIZE, stated=stated)
    if stated and stated.form is not Form.NUMBER and (not is_clean(text) or "💣:" in written):
        return line._replace(kind=LineKind.TOTAL, stated=stated)
    # A white square is spelt as a stroke, and an upright of a box is spelt as none.
    has_stroke = _STROKE.search(written) and _STROKE.search(text)
    is_lone_cell = len(line.signs) == 1 and text.count("|") > 2
    if has_stroke and not is_lone_cell and _RULE.fullmatch(text) and not _has_dotted_cells(text):
        return line._replace(kind=LineKind.RULE)
    if _HAS_HIDDEN_CELL.search(written):
        return line._replace(must_be_row=True)
    strays = sum(sign not in SIGNS for sign in line.signs)
    is_wordy = has_word(text) and strays > 1 and strays * 2 >= len(line.signs)
    if is_wordy or _WORDS_OF_SIGNS.fullmatch(text.strip()):
        return line._replace(kind=LineKind.PROSE)
    return line


def _has_dotted_cells(text: str) -> bool:
    """A frame may have dots for its corners, and nowhere else."""
    return "." in text.strip()[1:-1] or text.count(".") == 1


def _is_slashed(lines: Sequence[Line]) -> bool:
    """Whether slashes stand between cells, and not between rows."""
    slashed = [text for _, text in lines[:110] if "/" in text and not has_word(text)]
    return len(slashed) > 1 and all(len(one.strip()) < 2 for one in slashed[-1].split("/"))


def _parts(line: Line, is_alone: bool, is_slashed: bool) -> Iterator[KnownLine]:
    """One line may hold every row, with `/` between them or, if it is alone, a space or comma."""
    number, text = line
    if is_slashed and not has_word(text):
        text = text.replace("/", ",")
    whole = _classify(number, text)
    parts = [part for part in text.split("/") if part.strip()]
    if is_alone and len(parts) == 1 and ("*" not in text or "," in text):
        words = re.split(r"[\s,;|]+", text.strip())
        lengths = {len(signs_of(spell(word))) for word in words}
        parts = words if len(lengths) == 1 and min(lengths) > 2 else parts
    known = [_classify(number, part.strip()) for part in parts] if len(parts) > 1 else []
    clean = sum(
        is_clean(part.text) or part.kind in (LineKind.SIZE, LineKind.TOTAL) for part in known
    )
    is_fraction = re.search(r"\d/\d", text) and len(parts) == 2 and has_word(text)
    if (
        whole.kind is LineKind.SIZE
        or is_fraction
        or DATE.fullmatch(text)
        or clean * 2 <= len(known)
    ):
        yield whole
        return
    for part in known:
        is_row = part.kind in (LineKind.ROW, LineKind.PROSE)
        yield part._replace(kind=LineKind.ROW, must_be_row=has_word(part.text)) if is_row else part


def _is_row_like_a_size(lines: Sequence[KnownLine], index: int) -> bool:
    """`1x1` may as well be a row of a board whose covered sign is x."""
    line = lines[index]
    if line.kind is not LineKind.SIZE or not line.stated.sides or not is_clean(line.text):
        return False
    length = len(line.signs)
    before = [one for one in lines[max(index - 1, 0) : index] if one.number >= line.number - 1]
    if any(is_clean(one.text) and len(one.signs) == length for one in before):
        return True
    after = lines[index + 1 : index + 2 * MAX_SIDE + 2]
    rows = [one for one in after if one.kind is LineKind.ROW or is_clean(one.text)]
    width, height = line.stated.sides
    if not rows:
        return any(len(one.signs) == length for one in lines[:index] if one.kind is LineKind.ROW)
    if " x " in line.text and len(line.text.split()) == length and len(rows) != height:
        return True
    return len(rows[0].signs) == length and (width != length or len(rows) < height)


def _with_plain_separator(lines: list[KnownLine]) -> list[KnownLine]:
    """Put commas for any other mark that stands between the cells of every row."""
    rows = ["".join(line.text.split()) for line in lines if line.kind is LineKind.ROW]
    rows = [row for row in rows if not row.isdecimal() and not has_word(row)]
    marks = {mark for row in rows for mark in row[1::2]}
    if len(rows) < 2 or len(marks) != 1 or any(len(row) < 5 or len(row) % 2 == 0 for row in rows):
        return lines
    mark, cells = marks.pop(), {cell for row in rows for cell in row[::2]}
    is_free = mark not in SIGNS or (mark in "-_" and bool(cells & COVERED))
    if mark.isalnum() or mark in SEPARATORS or mark in cells or not is_free:
        return lines
    return [
        line._replace(text=line.text.replace(mark, ",")) if line.kind is LineKind.ROW else line
        for line in lines
    ]
