"""Reads every board in a text."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ...rules import NO_TOTAL, Cause, Field, FormatError, Position
from ..limits import check_board_count, check_sides, check_text_length
from ..lines import Line
from ..sides import take_side_lines
from .kinds import Kind, KnownLine, classify
from .labels import read_table
from .likeness import Rows
from .signs import Pasted, read_signs
from .spelling import BLANK, LOST, has_word
from .statements import SIZES, Form, with_total
from .tables import PastedTable, find_tables, settle


class PastedBoard(NamedTuple):
    line: int
    board: Field | Position
    sides: dict[str, str]
    """What lines such as `Cut: top` or `Flags: trusted` say, as arguments for `with_sides`."""
    states_walls: bool
    lines_read: set[int]
    doubt: FormatError | None = None
    """The error about a line just above or below the board that may be a damaged row.

    The board was read without that line. That is harmless if it is taken as only part of a larger
    board. Otherwise the caller must raise this error.
    """


def read_boards(text: Sequence[Line], wants_position: bool = False) -> list[PastedBoard]:
    """Read every board in the lines of a pasted text.

    With `wants_position`, rows of only dots and zeros, or a single row of digits, are read as a
    position. Without it they would be taken for a field, or for no board.
    """
    check_text_length(0, sum(line.count("/") for _, line in text) // 100)
    known = classify(text)
    check_text_length(0, sum(bool(line.text.strip()) for line in known))
    # One undecodable character may be the × of a size. If several lines of cells have one, they
    # were cells or spaces, and the board cannot be read.
    if (lost := [line for line in known if LOST in line.text and not has_word(line.text)])[1:]:
        raise lost[0].refusal()
    lines = list(settle(known))
    tables = find_tables(lines)
    check_board_count(len(tables))
    for stated in (line.stated for line in lines if line.stated and not tables):
        if stated.form is Form.SIZE and stated.sides:
            check_sides(*stated.sides)
            raise FormatError(Cause.ROW_COUNT, found=0, expected=stated.sides[1])
    for pair in pairwise(tables):
        # Rows of empty cells alone are not a board, so the gap between them and the next table may
        # be a typing error.
        if any(_is_empty(table, lines) for table in pair):
            gap = min(lines[pair[0].rows[-1]].number + 1, lines[pair[1].rows[0]].number)
            raise FormatError(Cause.UNCLEAR_LINE, line=gap)
    boards = (_read_or_crop(table, lines, wants_position) for table in tables)
    return [board for board in boards if board]


def _is_empty(table: PastedTable, lines: Sequence[KnownLine]) -> bool:
    has_size = any(stated.form in SIZES for stated in table.statements.values())
    return not has_size and not any(lines[at].signs.strip(".0") for at in table.rows)


def _read_or_crop(
    table: PastedTable, lines: Sequence[KnownLine], wants_position: bool
) -> PastedBoard | None:
    """Read a table as a board and, if its first or last line is refused, try without that line.

    A board that is read on the second try has the first error in its `doubt`. Return `None` if the
    table turns out to be no board.
    """
    try:
        return _read(table, lines, wants_position)
    except FormatError as refusal:
        rest = [at for at in table.rows if lines[at].number != refusal.facts.get("line")]
        starts = [re.findall(r"^\W*(\d{1,3})\b", lines[at].text) for at in rest]
        # Labels that have lost their first row, or their heading, would be taken for cells.
        has_labels = all(a and b and abs(int(a[0]) - int(b[0])) == 1 for a, b in pairwise(starts))
        # A field that has lost its only mine would be taken for a position.
        has_mine = any("*" in lines[at].text for at in table.rows if at not in rest)
        is_end = len(rest) > 1 and rest in (table.rows[1:], table.rows[:-1])
        is_doubt = refusal.cause in (Cause.BAD_SYMBOL, Cause.UNCLEAR_LINE)
        if is_end and is_doubt and not (has_labels or has_mine):
            with suppress(FormatError):
                if board := _read(table._replace(rows=rest), lines, wants_position):
                    return board._replace(doubt=refusal)
        raise


def _read(
    table: PastedTable, lines: Sequence[KnownLine], wants_position: bool
) -> PastedBoard | None:
    sizes = [line for line, stated in table.statements.items() if stated.form in SIZES]
    sides = table.statements[sizes[0]].sides if sizes else None
    if sides:
        check_sides(*sides)
    # A rule may set the first row apart, as in Markdown.
    ruled = [below > above + 1 for above, below in pairwise(table.rows)]
    is_markdown = len(ruled) == 1 and lines[table.rows[0] - 1].kind is not Kind.RULE
    has_heading = any(ruled[:1]) and (not all(ruled) or is_markdown)
    rows, grid = read_table([lines[at] for at in table.rows], has_heading, sides)
    width, height = len(grid[0]), len(grid)
    for end, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])):
        if others and not sides and Rows(others).is_word(end):
            raise end.refusal()
    for stated in table.statements.values():
        columns, count = stated.sides or (width, height)
        # A total that comes with a size is about another board if neither width nor height matches.
        is_own = stated.form in SIZES or (
            stated.form is Form.TOTAL and (columns == width or count == height)
        )
        if is_own and count != height:
            raise FormatError(Cause.ROW_COUNT, found=height, expected=count)
        if is_own and columns != width:
            raise FormatError(Cause.ROW_LENGTH, line=rows[0].number, found=width, expected=columns)
    check_sides(width, height)
    if BLANK in "".join(grid) and not any(set(row.text) & set("|,;:") for row in rows):
        # Where bare spaces are cells, an empty line may be a row of them that was stripped.
        for above, below in pairwise(rows):
            if below.number > above.number + 1:
                raise FormatError(Cause.UNCLEAR_LINE, line=above.number + 1)
    forms = {stated.form for stated in table.statements.values()}
    is_announced = wants_position or forms & {*SIZES, Form.SIDES} or (forms and height > 1)
    board = read_signs(Pasted(grid, rows), bool(is_announced))
    if board is None:
        return None
    board, unused = with_total(board, list(table.statements.values()), wants_position)
    unread = [line for line, stated in table.statements.items() if stated in unused]
    read = {line.number for line in (*(lines[at] for at in table.rows), *table.statements)}
    written = [Line(line.number, line.written.strip()) for line in table.statements]
    # A number that is no count may be what is left of a row.
    beside = range(rows[0].number - 1, rows[-1].number + 2) if not sizes else ()
    doubts = [line for line in unread if line.signs.isdecimal() and line.number in beside]
    return PastedBoard(
        min(line.number for line in (*sizes, lines[table.rows[0]])),
        board,
        take_side_lines(written)[1],
        Form.SIZE in forms or board.size.mines != NO_TOTAL,
        read - {line.number for line in unread},
        doubts[0].refusal() if doubts else None,
    )
