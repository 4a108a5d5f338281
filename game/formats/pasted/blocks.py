"""Gathers rows into boards, and gives each board the statements that stand by it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ...rules import Cause, FormatError
from .context import Rows, holds_row, is_lettered_row, may_be_word, might_be_row
from .kinds import KnownLine, LineKind, is_clean
from .spelling import SIGNS, as_written
from .statements import Form, Statement

_STATEMENTS = (LineKind.SIZE, LineKind.TOTAL, LineKind.SIDES)


class Block(NamedTuple):
    start: int
    """Its place among the text's lines, whose numbers may repeat."""
    lines: Sequence[KnownLine]
    """Rows and rules."""
    statements: list[KnownLine]

    @property
    def rows(self) -> list[KnownLine]:
        return [line for line in self.lines if line.kind is LineKind.ROW]

    @property
    def end(self) -> int:
        return self.start + len(self.lines)

    @property
    def has_size(self) -> bool:
        return any(line.kind is LineKind.SIZE for line in self.statements)

    @property
    def has_heading(self) -> bool:
        """Whether a rule sets the first row apart, as in Markdown."""
        places = [at for at, line in enumerate(self.lines) if line.kind is LineKind.ROW]
        ruled = [below > above + 1 for above, below in pairwise(places)]
        is_markdown = self.lines[0].kind is LineKind.ROW and self.lines[-1].kind is LineKind.ROW
        return bool(ruled) and ruled[0] and (not all(ruled) or (len(ruled) == 1 and is_markdown))


def find_blocks(lines: Sequence[KnownLine]) -> list[Block]:
    blocks, lone = [], []
    for block in _passages(lines):
        above = [line for line in lines[: block.start] if line.kind is not LineKind.FENCE][-1:]
        size = next((line.stated.sides for line in above if line.kind is LineKind.SIZE), None)
        if size and not block.rows:
            block = block._replace(lines=[line._replace(kind=LineKind.ROW) for line in block.lines])
        for part in [block] if size and size[1] == len(block.rows) else _split(block):
            if len(part.rows) > 1 or (part.rows and size):
                blocks.append(part)
            elif part.rows:
                lone.append(part)
    if not blocks:
        clean = [one for one in lone if is_clean(one.rows[0].text)]
        blocks = sorted(clean, key=lambda one: -len(one.rows[0].signs))[:1]
    for block in blocks:
        _check_surroundings(block, lines, [one for one in lone if one is not block])
    _hand_out_statements(lines, blocks)
    for block in blocks:
        _check_ends(block)
    for upper, lower in pairwise(blocks):
        if _is_empty(upper) or _is_empty(lower):
            gap = min(upper.rows[-1].number + 1, lower.rows[0].number)
            raise FormatError(Cause.UNCLEAR_LINE, line=gap)
    return blocks


def _is_empty(block: Block) -> bool:
    """Rows of empty cells are no board, so what parts them from one may be a slip."""
    return not block.has_size and Rows.of(block.rows).used <= set(".0")


def _passages(lines: Sequence[KnownLine]) -> Iterator[Block]:
    start = 0
    for is_table, group in groupby(lines, lambda line: line.kind in (LineKind.ROW, LineKind.RULE)):
        run = list(group)
        if is_table and any(set(line.signs) & SIGNS for line in run):
            yield Block(start, run, [])
        start += len(run)


def _split(block: Block) -> list[Block]:
    """Part boards at blank lines, then at rules."""
    parts = _split_at(block, lambda a, b: block.lines[b].number - block.lines[a].number - (b - a))
    return [one for part in parts for one in _split_at(part, lambda a, b: b - a - 1)]


def _split_at(block: Block, gap_between: Callable[[int, int], int]) -> list[Block]:
    """Split where rows are further apart than usual, if that leaves two parts of several rows."""
    places = [at for at, line in enumerate(block.lines) if line.kind is LineKind.ROW]
    gaps = [max(gap_between(above, below), 0) for above, below in pairwise(places)]
    counts = Counter(gaps)
    usual = max(counts, key=lambda gap: (counts[gap], -gap), default=0)
    firsts = [0, *(row for row, gap in enumerate(gaps, 1) if gap > usual), len(places)]
    if sum(end - first > 1 for first, end in pairwise(firsts)) < 2:
        return [block]
    cuts = [0, *(places[row] for row in firsts[1:-1]), len(block.lines)]
    return [Block(block.start + a, block.lines[a:b], []) for a, b in pairwise(cuts)]


def _check_surroundings(block: Block, lines: Sequence[KnownLine], lone: Sequence[Block]) -> None:
    """Refuse what would be skipped, and might be a row or a total of this board."""
    rows = Rows.of(block.rows)
    beside = [*lines[max(block.start - 1, 0) : block.start], *lines[block.end : block.end + 1]]
    for line in beside:
        is_next = line.number in (block.lines[0].number - 1, block.lines[-1].number + 1)
        if line.kind is LineKind.PROSE and is_next and holds_row(line, rows):
            raise FormatError(Cause.UNCLEAR_LINE, line=line.number)
        if line.kind is LineKind.PROSE and is_lettered_row(line, block.rows):
            raise _refusal_of(line)
    for other in lone:
        (row,) = other.rows
        if re.fullmatch(r"[1-9]\d{0,2}", row.text.strip()) and not rows.is_as_wide(row):
            continue
        if rows.is_as_wide(row) and might_be_row(row, rows):
            between = lines[min(block.end, other.end) : max(block.start, other.start)]
            if (
                len(between) == 1
                and between[0].kind is LineKind.PROSE
                and rows.is_as_wide(between[0])
            ):
                row = between[0]
            raise _refusal_of(row)


def _check_ends(block: Block) -> None:
    """Refuse a first or last row that may be a word, unless a size counts it."""
    rows = block.rows
    for row, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])):
        if not block.has_size and may_be_word(row, others):
            raise _refusal_of(row)


def _refusal_of(line: KnownLine) -> FormatError:
    if stray := next((sign for sign in line.signs if sign not in SIGNS), ""):
        symbol = as_written(stray, line.written)
        return FormatError(Cause.BAD_SYMBOL, line=line.number, symbol=symbol)
    return FormatError(Cause.UNCLEAR_LINE, line=line.number)


def _hand_out_statements(lines: Sequence[KnownLine], blocks: Sequence[Block]) -> None:
    """A statement goes to the board that it touches. Between two, it does as the first did."""
    inside = {at for block in blocks for at in range(block.start, block.end)}
    stand_above = False
    for at, line in enumerate(lines):
        if at in inside or not blocks:
            continue
        if line.kind is LineKind.ROW and re.fullmatch(r"[1-9]\d{0,2}", number := line.text.strip()):
            line = line._replace(kind=LineKind.TOTAL, stated=Statement(Form.NUMBER, int(number)))
        if line.kind not in _STATEMENTS:
            continue
        above = [block for block in blocks if block.start < at][-1:]
        below = [block for block in blocks if block.start > at][:1]
        if above and below:
            touches_above = _is_unbroken(lines[above[0].end - 1 : at + 1])
            touches_below = _is_unbroken(lines[at : below[0].start + 1])
            by_habit = line.kind is LineKind.TOTAL and stand_above
            goes_below = touches_below if touches_above != touches_below else by_habit
            (below if goes_below or line.kind is LineKind.SIZE else above)[0].statements.append(
                line
            )
        else:
            stand_above |= line.kind is LineKind.TOTAL and not above
            (above or below)[0].statements.append(line)


def _is_unbroken(lines: Sequence[KnownLine]) -> bool:
    return all(below.number <= above.number + 1 for above, below in pairwise(lines))
