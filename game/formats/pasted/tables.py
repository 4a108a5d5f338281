"""Gathers pasted rows into tables, one for each board.

Each table also gets the lines near it that state something about it, such as a size or a count.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ...rules import MAX_SIDE
from .cells import count_cells
from .kinds import Kind, KnownLine
from .labels import column_labels
from .likeness import Rows, is_telling
from .spelling import is_clean
from .statements import SIZES, Form, Statement

_SPACED_SIZE = re.compile(r" *(\d{1,3}) +(\d{1,3})(?: +(\d{1,4}))?\s*")


class PastedTable(NamedTuple):
    rows: list[int]
    """The index of each of the table's rows in the list of lines.

    Line numbers would not do, since several rows may have been written on one line.
    """
    statements: dict[KnownLine, Statement]


def settle(known: Sequence[KnownLine]) -> Iterator[KnownLine]:
    """Yield the lines, each finally classified as a row, a ruled line or other text.

    A doubtful line is decided by the rows around it. Blank lines that are not rows are dropped.
    """
    lines = [_as_size_or_labels(known, at) for at in range(len(known))]
    for run, height in _runs(lines):
        # Two lines of `~~~` are a fence, unless the size counts them as rows of unknown cells.
        fences = [at for at in run if re.fullmatch(r"\s*~~~+\s*", lines[at].written)]
        if len(fences) == 2 and fences[0] + 1 < fences[1] and height != len(run):
            for at in fences:
                lines[at] = lines[at]._replace(kind=Kind.TEXT, text="")
    rows = {at for run, height in _runs(lines) for at in _rows_of(run, height, lines)}
    for at, line in enumerate(lines):
        if at in rows:
            yield line._replace(kind=Kind.ROW)
        elif line.kind is not Kind.ROW or line.signs:
            yield line if line.kind is Kind.RULE else line._replace(kind=Kind.TEXT)


def find_tables(lines: Sequence[KnownLine]) -> list[PastedTable]:
    tables: list[PastedTable] = []
    lone: list[PastedTable] = []
    for run, height in _runs(lines):
        rows = [at for at in run if lines[at].kind is Kind.ROW]
        # Boards are parted by blank lines, then by rules.
        passages = _split_at(rows, [lines[at].number - at for at in rows])
        parts = [part for passage in passages for part in _split_at(passage, passage)]
        for part in [rows] if height == len(rows) else parts:
            if any(lines[at].signs for at in part):
                (tables if len(part) > 1 or height else lone).append(PastedTable(part, {}))
    clean = [one for one in lone if is_clean(lines[one.rows[0]].text)]
    tables = tables or sorted(clean, key=lambda one: -len(lines[one.rows[0]].signs))[:1]
    inside = {at for table in tables for at in table.rows}
    likes = [Rows([lines[at] for at in table.rows]) for table in tables]
    for at, line in enumerate(lines):
        if at in inside or not tables:
            continue
        is_lone_row = (one.is_as_wide(line.text) and one.include(line) for one in likes)
        if line.kind is Kind.ROW and any(is_lone_row):
            raise line.refusal()
        if line.stated:
            _owner(at, lines, tables).statements[line] = line.stated
    return tables


def _rows_of(run: list[int], height: int | None, lines: Sequence[KnownLine]) -> list[int]:
    """Return the indices of the lines that are rows of a board, in or just beside a run of lines.

    `run` holds the indices of consecutive lines that are not prose. `height` is the number of rows
    that a size above them states, if there is one.
    """
    telling = [lines[at] for at in run if is_telling(lines[at])]
    clean = [lines[at] for at in run if is_clean(lines[at].text)]
    # One line of dashes is a rule, and several are covered cells.
    is_even = len(clean) > 1 and len({count_cells(line.text) for line in clean}) == 1
    if height == len(run) or not (is_even or telling[1:] or set(telling) & set(clean)):
        return [at for at in run if height == len(run) or lines[at].stated]
    like, found = Rows(telling + clean), []
    for at in range(max(run[0] - 1, 0), min(run[-1] + 2, len(lines))):
        beside = [one for one in (*lines[at - 1 : at], *lines[at + 1 : at + 2]) if one.signs]
        near = [one for one in beside if abs(one.number - lines[at].number) < 2]
        if like.include(lines[at], [one for one in near if one.kind is Kind.ROW]):
            found.append(at)
    # If one line is a ruled line, so is every line with the same text.
    rules = {lines[at].text for at in run if lines[at].kind is Kind.RULE and at not in found}
    return [at for at in found if lines[at].text not in rules]


def _runs(lines: Sequence[KnownLine]) -> Iterator[tuple[list[int], int | None]]:
    """Yield the indices of each stretch of consecutive lines that are rows or ruled lines.

    With each comes the height given by a size such as `5x3` just above it, or else `None`.
    """
    height = None
    for is_text, run in groupby(range(len(lines)), lambda at: lines[at].kind is Kind.TEXT):
        places = list(run)
        if is_text:
            stated = next((lines[at].stated for at in places[::-1] if lines[at].text), None)
            height = stated.sides[1] if stated and stated.sides and stated.form in SIZES else None
        else:
            yield places, height


def _as_size_or_labels(lines: Sequence[KnownLine], at: int) -> KnownLine:
    line = lines[at]
    if line.kind is Kind.TEXT:
        return line._replace(kind=Kind.ROW, stated=None) if column_labels(line.text) else line
    sides, spaced = line.stated and line.stated.sides, _SPACED_SIZE.fullmatch(line.text)
    after = lines[at + 1 : at + 2 * MAX_SIDE + 2] if sides or spaced else []
    below = [one for one in after if one.kind is Kind.ROW or is_clean(one.text)]
    first = next((one for one in below if one.kind is Kind.ROW and one.signs), None)
    width = len(first.signs) if first else 0
    if spaced and first and first.signs == first.text.strip() and str(width) in spaced.group(1, 2):
        # `5 3` or `5 3 2` is a size only if the unspaced rows below it have that size.
        height = int(spaced[1]) + int(spaced[2]) - width
        rows = [one for one in below if one.kind is Kind.ROW and len(one.signs) == width]
        size = Statement(Form.SIZE, int(spaced[3]) if spaced[3] else None, (width, height))
        if len(rows) <= height <= len(below):
            return line._replace(kind=Kind.TEXT, stated=size)
    # `1x1` may as well be a row of a board whose covered sign is x.
    above = [one for one in lines[at - 1 : at] if one.number >= line.number - 1 or not below]
    lengths = [(len(one.signs), len(one.text)) for one in above if sides and is_clean(one.text)]
    is_row = any(signs == len(line.signs) or text == len(line.text) for signs, text in lengths)
    if sides and first and len(first.text.strip()) == len(line.text.strip()):
        is_row |= width == len(line.signs) and (sides[0] != width or len(below) < sides[1])
    return (
        line._replace(stated=None) if is_row else line._replace(kind=Kind.TEXT) if sides else line
    )


def _split_at(rows: list[int], heights: list[int]) -> list[list[int]]:
    """Split rows into groups, wherever the gap between two rows is larger than the commonest gap.

    `heights` has each row's vertical position. The rows stay in one group unless splitting gives at
    least two groups of several rows.
    """
    gaps = [max(below - above, 0) for above, below in pairwise(heights)]
    usual = max(sorted(set(gaps)), key=Counter(gaps).__getitem__, default=0)
    firsts = [0, *(row for row, gap in enumerate(gaps, 1) if gap > usual), len(rows)]
    parts = [rows[first:end] for first, end in pairwise(firsts)]
    return parts if sum(len(part) > 1 for part in parts) > 1 else [rows]


def _owner(at: int, lines: Sequence[KnownLine], tables: Sequence[PastedTable]) -> PastedTable:
    """Return the table that the line at index `at`, which states a size or the like, is about.

    A size belongs to the table below it. Any other statement between two tables belongs to the one
    from which no blank line parts it. If that does not decide, it belongs to the table above,
    unless it is a count and the text also has a count above its first table.
    """
    above = [table for table in tables if table.rows[0] < at][-1:]
    below = [table for table in tables if table.rows[0] > at][:1]
    if not (above and below and (stated := lines[at].stated)):
        return (above or below)[0]
    touches_above, touches_below = (
        all(lower.number <= upper.number + 1 for upper, lower in pairwise(lines[start : end + 1]))
        for start, end in ((above[0].rows[-1], at), (at, below[0].rows[0]))
    )
    heading = lines[: tables[0].rows[0]]
    counts_lead = any(one.stated and one.stated.form not in (*SIZES, Form.SIDES) for one in heading)
    by_habit = counts_lead and stated.form is not Form.SIDES
    goes_below = touches_below if touches_above != touches_below else by_habit
    return (below if goes_below or stated.form in SIZES else above)[0]
