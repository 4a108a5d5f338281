"""Settles the lines that only the rows around them can tell: dashes, short words, bare numbers."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise, takewhile
from typing import NamedTuple

from ...rules import MAX_SIDE, Cause, FormatError
from .cells import count_cells, separator_of, writes_zeros
from .kinds import DATE, KnownLine, LineKind, has_word, is_clean
from .labels import column_labels
from .spelling import COVERED, COVERED_OR_EMPTY, DIGITS, FLAGS, MINES, SIGNS, signs_of
from .statements import Form, Statement

_NOT_OPEN = COVERED | FLAGS | MINES
_RARE_IN_WORDS = SIGNS - set("iom!")
_COMMON_IN_PROSE = frozenset("fhimou?.-")
_MURMUR = re.compile(r"(hm+|mm+h?|uh+|um+|hu[hm]|ohh|ooh|o+f|off|if|him|foo)[!?.]*")
_NUMBER = re.compile(r" *([1-9]\d{0,3})[\s,;]*")


class Rows(NamedTuple):
    """What the undoubted rows of a passage are like."""

    used: frozenset[str]
    widths: frozenset[int]
    lengths: frozenset[int]
    separators: frozenset[str]

    @classmethod
    def of(cls, lines: Sequence[KnownLine]) -> "Rows":
        texts = [line.text for line in lines]
        return cls(
            frozenset(signs_of("".join(texts))),
            frozenset(map(count_cells, texts)),
            frozenset(len(text.strip()) for text in texts),
            frozenset(map(separator_of, texts)),
        )

    @property
    def has_covered(self) -> bool:
        return bool(self.used & (COVERED | COVERED_OR_EMPTY | MINES))

    def is_as_wide(self, line: KnownLine) -> bool:
        """Give or take the one cell that a slip of the finger adds or drops."""
        width = count_cells(line.text)
        return min(self.widths) - 1 <= width <= max(self.widths) + 1


def settle(lines: Sequence[KnownLine]) -> list[KnownLine]:
    lines = [_joined_to_table(lines, at) for at in range(len(lines))]
    settled = []
    for is_table, group in groupby(lines, lambda line: line.kind in (LineKind.ROW, LineKind.RULE)):
        run = list(group)
        settled += _settle_passage(run) if is_table else run
    return settled


def might_be_row(line: KnownLine, rows: Rows) -> bool:
    """Whether it would be rash to skip this line as prose."""
    is_wordy, is_as_wide = has_word(line.text), rows.is_as_wide(line)
    if line.must_be_row or (is_as_wide and not is_wordy):
        return True
    if DATE.fullmatch(line.text):
        return False
    familiar = DIGITS | rows.used
    if is_as_wide or not rows.has_covered:
        familiar |= _RARE_IN_WORDS
    others = sum(sign not in familiar for sign in line.signs)
    if others <= 1 and (is_as_wide or len(line.signs) > 3):
        return True
    return others * 2 + is_wordy <= len(line.signs) and (is_as_wide or not is_wordy)


def holds_row(prose: KnownLine, rows: Rows) -> bool:
    """Whether a row starts or ends this line, as in `121 <- here`."""
    words = re.findall(r"[^\s|,;:&()\[\]]+", prose.text)
    familiar = rows.used | (SIGNS - set("iomu-"))
    after_label = words[1:] if words and len(words[0]) < 3 and not has_word(words[0]) else []
    for ordered in (words, after_label, words[::-1]):
        cells = list(takewhile(familiar.issuperset, ordered))
        width = len("".join(cells))
        is_spaced = len(cells) == width > 1
        if (width > 2 and {width, width + 1} & rows.widths) or (
            is_spaced and width + 2 >= min(rows.widths)
        ):
            return True
    return False


def is_lettered_row(prose: KnownLine, rows: Sequence[KnownLine]) -> bool:
    """Whether a seeming word is a row whose cells were given letters, as in `xabx`."""
    like = Rows.of(rows)
    familiar = DIGITS | (like.used & SIGNS)
    words = list(map(signs_of, prose.text.split()))
    # Words may stand before it or after it.
    for part in (*accumulate(words[:MAX_SIDE]), *accumulate(words[::-1][:MAX_SIDE])):
        own = [sign for sign in part if sign in familiar] if len(part) in like.widths else []
        if len(own) * 2 >= len(part) > 2 and not DIGITS.issuperset(own):
            return True
    lengths = [list(map(len, line.text.split())) for line in (prose, *rows)]
    is_spaced_alike = len(lengths[0]) == 1 or lengths[0] in lengths[1:]
    if not (is_spaced_alike and like.is_as_wide(prose)):
        return False
    names = sorted(map(ord, set(prose.signs) - familiar))
    # Cells are lettered in the order of the alphabet, which may pass over a sign.
    if len(names) > 1 and all(
        familiar.issuperset(map(chr, range(one + 1, other))) for one, other in pairwise(names)
    ):
        return True
    cells = [sign for sign in prose.signs if sign in familiar - {"!"}]
    if count_cells(prose.text) not in like.widths:
        return len(cells) * 2 >= len(prose.signs)
    return len(cells) > 1 or (len(prose.signs) < 5 and not _COMMON_IN_PROSE.issuperset(cells))


def may_be_word(row: KnownLine, others: Sequence[KnownLine]) -> bool:
    """Whether a row spells a word such as `hmm`, with a sign that no other row has."""
    used = Rows.of(others).used
    return bool(_MURMUR.fullmatch(row.text.strip()) and used & DIGITS and set(row.signs) - used)


def _joined_to_table(lines: Sequence[KnownLine], at: int) -> KnownLine:
    """Keep with its table a line that has words, but is its labels or is parted like its rows."""
    line = lines[at]
    if line.kind not in (LineKind.PROSE, LineKind.ROW) or not line.signs:
        return line
    around = lines[max(at - 2, 0) : at + 3]
    near = [one.text for one in around if one.kind is LineKind.ROW and one is not line]
    labels, mark = column_labels(line.text), separator_of(line.text)
    is_labels = labels and any(-3 <= count_cells(text) - len(labels) <= 3 for text in near)
    fields = [field.strip() for field in line.text.split(mark or "\n")]
    is_parted = len(fields) > 2 and (sum(len(field) < 2 for field in fields) > 1 or not fields[0])
    if is_labels or (is_parted and mark in map(separator_of, near)):
        is_title = not is_labels and mark != "|" and len(fields[0]) > 3 and not any(fields[1:])
        return line if is_title else line._replace(kind=LineKind.ROW, must_be_row=True)
    return line


def _settle_passage(lines: list[KnownLine]) -> list[KnownLine]:
    sure = _undoubted(lines)
    if not sure:
        # One line of dashes is a rule, and several are covered cells.
        is_board = len(lines) > 1 and all(is_clean(line.text) for line in lines)
        return [line._replace(kind=LineKind.ROW) for line in lines] if is_board else lines
    rows = Rows.of(sure)
    rules = _rules(lines, rows)
    settled = []
    for at, line in enumerate(lines):
        if not line.signs:
            if not _is_empty_row(line, lines[max(at - 1, 0) : at + 2], rows):
                continue
        elif line.kind is LineKind.RULE:
            line = line if line.text.strip() in rules else line._replace(kind=LineKind.ROW)
        elif (total := _bare_total(lines, at, sure)) is not None:
            line = line._replace(kind=LineKind.TOTAL, stated=Statement(Form.NUMBER, total))
        elif not might_be_row(line, rows):
            line = line._replace(kind=LineKind.PROSE)
        settled.append(line)
    return settled


def _undoubted(lines: Sequence[KnownLine]) -> list[KnownLine]:
    """The rows that have the commonest width or length, or that hold both numbers and others."""
    rows = [line for line in lines if line.kind is LineKind.ROW and line.signs]
    rows = [line for line in rows if is_clean(line.text)] or rows
    rows = [line for line in rows if set(line.signs) != {"~"}] or rows
    votes: Counter[int] = Counter()
    for line in rows:
        is_number = bool(_NUMBER.fullmatch(line.text))
        votes[count_cells(line.text)] += 2 + bool(set(line.signs) & (DIGITS | MINES)) - is_number
    width = max(votes, key=lambda one: (votes[one], one), default=0)
    return [
        line
        for line in rows
        if count_cells(line.text) == width
        or (set(line.signs) & DIGITS and set(line.signs) & _NOT_OPEN and not has_word(line.text))
    ]


def _rules(lines: Sequence[KnownLine], rows: Rows) -> set[str]:
    """The lines of dashes that are not rows of cells. If one is a rule, so are its likes."""
    rules = set()
    for at, line in enumerate(lines):
        near = (one.signs for one in lines[max(at - 1, 0) : at + 2] if one.kind is LineKind.ROW)
        if line.kind is LineKind.RULE and not _may_be_cells(line, rows, set("".join(near))):
            rules.add(line.text.strip())
    return rules


def _may_be_cells(line: KnownLine, rows: Rows, touched: set[str]) -> bool:
    dashes = set(line.signs) & COVERED_OR_EMPTY
    length, is_framed = len(line.text.strip()), line.text.lstrip().startswith("|")
    has_shape = (
        separator_of(line.text) in rows.separators
        and any(abs(length - other) <= 2 for other in rows.lengths)
        and (rows.is_as_wide(line) or (is_framed and "|" not in line.text.strip(" |")))
        and sum(sign not in SIGNS for sign in line.signs) <= 1
    )
    if not (dashes and has_shape):
        return False
    if dashes & rows.used or not rows.has_covered:
        return True
    # They may be the empty cells of a board that has no other sign for them.
    is_as_wide = count_cells(line.text) in rows.widths
    return is_as_wide and not writes_zeros(rows.used) and not touched & (_NOT_OPEN | {"."})


def _is_empty_row(line: KnownLine, near: Sequence[KnownLine], rows: Rows) -> bool:
    """Whether a line of spaces or separators is a row of cells, and not just a gap."""
    if line.text.strip():
        return "|" in line.text or not (writes_zeros(rows.used) and rows.has_covered)
    beside = [one.text for one in near if one.signs and abs(one.number - line.number) == 1]
    if writes_zeros(rows.used) or "|" in rows.separators:
        return False
    if "\t" in rows.separators:
        return line.text.count("\t") + 1 >= max(rows.widths) > 1
    return any(len(text) == len(line.text) for text in beside)


def _bare_total(lines: Sequence[KnownLine], at: int, sure: Sequence[KnownLine]) -> int | None:
    """The number that stands alone above or below a board, if it is too short to be a row."""
    line = lines[at]
    if not (match := _NUMBER.fullmatch(line.text)):
        return None
    others = [one for one in sure if one is not line]
    near = [one for one in lines[max(at - 1, 0) : at + 2] if abs(one.number - line.number) < 2]
    if not others or sum(bool(one.signs) for one in near) > 2:
        return None
    rows, digits = Rows.of(others), match[1]
    is_apart = sum(bool(one.signs) for one in near) == 1 and len(digits) < min(rows.widths)
    is_short = max(rows.lengths) - len(digits) >= 2 and len(digits) not in rows.widths
    if separator := line.text.strip(" 0123456789")[:1]:
        # A spreadsheet pads its total with separators, as it does a row that ends in empty cells.
        is_short = separator not in rows.separators or writes_zeros(rows.used)
    if not (is_short or is_apart or "9" in digits or (rows.separators - {""} and not separator)):
        return None
    room = sum(
        sign not in DIGITS for one in lines if one.kind is LineKind.ROW for sign in one.signs
    )
    if len(digits) > 1 and room and int(digits) > room:
        return None
    has_gaps = any(re.search(r"\S\S +\S|^ +\S", one.text) for one in others)
    if len(digits) > 1 and has_gaps and rows.separators == {""} and not writes_zeros(rows.used):
        raise FormatError(Cause.UNCLEAR_LINE, line=line.number)
    return int(digits)
