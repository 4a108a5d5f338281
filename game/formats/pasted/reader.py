"""Reads every board in a text."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ...rules import NO_TOTAL, Cause, Field, FormatError, Look, Position, Size
from ..limits import check_sides, check_text_length
from ..lines import Line
from ..sides import take_side_lines
from .blocks import Block, find_blocks
from .context import settle
from .kinds import KnownLine, LineKind, classify
from .labels import read_table
from .signs import Pasted, read_signs
from .spelling import BLANK
from .statements import Form, Statement


class PastedBoard(NamedTuple):
    line: int
    board: Field | Position
    sides: dict[str, str]
    """The values of `cut` and `flags` that were stated with it."""
    states_walls: bool
    """Whether a size or a total says that the board is whole."""
    lines_read: set[int]


def read_boards(lines: Sequence[Line], wants_position: bool = False) -> list[PastedBoard]:
    """With `wants_position`, rows of dots or of digits alone are a position too."""
    check_text_length(0, sum(text.count("/") for _, text in lines) // 100)
    known = classify(lines)
    check_text_length(0, sum(bool(line.text.strip()) for line in known))
    known = settle(known)
    blocks = find_blocks(known)
    for line in known if not blocks else ():
        if line.kind is LineKind.SIZE and line.stated.sides:
            check_sides(*line.stated.sides)
            raise FormatError(Cause.ROW_COUNT, found=0, expected=line.stated.sides[1])
    return [board for block in blocks if (board := _read_block(block, wants_position))]


def _read_block(block: Block, wants_position: bool) -> PastedBoard | None:
    block = _with_spaced_size(block)
    sizes = [line for line in block.statements if line.kind is LineKind.SIZE]
    stated = sizes[0].stated.sides if sizes else None
    if stated:
        check_sides(*stated)
    rows, grid = read_table(_unfenced(block.rows, stated), block.has_heading, stated)
    width, height = len(grid[0]), len(grid)
    for line in block.statements:
        _check_size(line, rows[0], width, height)
    check_sides(width, height)
    _check_no_row_is_lost(rows, grid)
    is_announced = wants_position or any(line.stated.mines for line in block.statements)
    size = Size(width, height, NO_TOTAL)
    board = read_signs(Pasted(size, grid, rows, bool(sizes) or is_announced))
    if board is None:
        return None
    board, unread = _with_total(board, block.statements, wants_position)
    written = [Line(line.number, line.written.strip()) for line in block.statements]
    first = min(line.number for line in (*sizes, *block.rows))
    has_size = any(line.stated.form is Form.SIZE for line in sizes)
    states_walls = has_size or board.size.mines != NO_TOTAL
    read = {line.number for line in (*block.lines, *block.statements) if line not in unread}
    return PastedBoard(first, board, take_side_lines(written)[1], states_walls, read)


def _with_spaced_size(block: Block) -> Block:
    """Take `5 3` or `5 3 2` for the size, if that of the unspaced rows below it is just that."""
    first, *rows = block.rows
    numbers = first.text.split()
    if not (rows and re.fullmatch(r"\d{1,3} \d{1,3}( \d{1,4})?", " ".join(numbers))):
        return block
    sides = len(rows[0].signs), len(rows)
    if any(row.text.strip() != row.signs for row in rows) or set(map(int, numbers[:2])) != {*sides}:
        return block
    stated = Statement(Form.SIZE, int(numbers[2]) if numbers[2:] else None, sides)
    return Block(
        block.start, rows, [first._replace(kind=LineKind.SIZE, stated=stated), *block.statements]
    )


def _unfenced(rows: list[KnownLine], sides: tuple[int, int] | None) -> list[KnownLine]:
    """`~~~` above and below is a fence, unless the size counts them as rows of unknown cells."""
    ends = {row.written.strip() for row in (rows[0], rows[-1])}
    is_fence = len(ends) == 1 and min(ends).startswith("~~~") and not min(ends).strip("~")
    return (
        rows[1:-1] if is_fence and len(rows) > 2 and (not sides or sides[1] != len(rows)) else rows
    )


def _check_size(line: KnownLine, first_row: KnownLine, width: int, height: int) -> None:
    columns, rows = line.stated.sides or (width, height)
    if line.kind is not LineKind.SIZE and columns != width and rows != height:
        return
    if line.stated.form in (Form.COUNTER, Form.MENTION):
        return
    if rows != height:
        raise FormatError(Cause.ROW_COUNT, found=height, expected=rows)
    if columns != width:
        raise FormatError(Cause.ROW_LENGTH, line=first_row.number, found=width, expected=columns)


def _check_no_row_is_lost(rows: Sequence[KnownLine], grid: Sequence[str]) -> None:
    """Where bare spaces are cells, an empty line may be a row of them that was stripped."""
    if BLANK in "".join(grid) and not any(set(row.text) & set("|,;:") for row in rows):
        for above, below in pairwise(rows):
            if below.number > above.number + 1:
                raise FormatError(Cause.UNCLEAR_LINE, line=above.number + 1)


def _with_total(
    board: Field | Position, statements: Sequence[KnownLine], is_linked: bool
) -> tuple[Field | Position, list[KnownLine]]:
    """Return the board with its total or its likely total, and the counts that were not used."""
    looks, sides = board.looks if isinstance(board, Position) else b"", board.size[:2]
    flags, covered = looks.count(Look.FLAG), looks.count(Look.COVERED)
    counts = {
        line: line.stated.mines + flags * (line.stated.form is Form.COUNTER)
        for line in statements
        if line.stated.mines is not None
    }
    # "Expert 30x16, 99 mines" above a few rows speaks of the board that they were cut from.
    own = {line: n for line, n in counts.items() if line.stated.sides in (None, sides, sides[::-1])}
    plain = (Form.SIZE, Form.TOTAL, *[Form.NUMBER] * is_linked)
    facts = {line: n for line, n in own.items() if line.stated.form in plain and n >= 0}
    if isinstance(board, Field):
        total = len(board.mines)
        if wrong := set(facts.values()) - {total}:
            raise FormatError(Cause.MINES_DISAGREE, stated=min(wrong), found=total)
        return board, [line for line in counts if own.get(line) != total]
    totals = {
        n
        for line, n in facts.items()
        if n <= flags + covered or is_linked or line.stated.form is Form.SIZE
    }
    likely = {n for n in own.values() if 0 < n <= flags + covered and own == counts}
    total = min(totals or likely) if len(totals or likely) == 1 else NO_TOTAL
    if totals:
        board = board._replace(size=board.size._replace(mines=total))
    else:
        board = board._replace(likely_total=total)
    return board, [line for line in counts if total == NO_TOTAL or own.get(line) != total]
