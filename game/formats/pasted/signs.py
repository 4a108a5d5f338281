"""Decides what each character of a pasted board means: a number, a covered cell, a flag.

If the characters could be read in two ways, the board is refused.
"""

from collections.abc import Sequence

from ...rules import NO_TOTAL, Cause, Field, FormatError, Look, Position, Size, neighbours
from ..boards import field_from_cells
from ..limits import checked_size
from .cells import misplaced_blank
from .kinds import KnownLine
from .spelling import (
    BLANK,
    COVERED,
    COVERED_OR_EMPTY,
    COVERED_WAYS,
    DIGITS,
    FLAGS,
    MINES,
    as_written,
)

_LOOKS = (
    {digit: Look(int(digit)) for digit in DIGITS}
    | {"~": Look.UNKNOWN}
    | dict.fromkeys(FLAGS | MINES, Look.FLAG)
)
_NUMBERS = DIGITS - {"0"}
_CLEAR = COVERED_OR_EMPTY | {"0", BLANK}


class Pasted:
    """A pasted board as a rectangle of characters, with the lines that its rows came from."""

    def __init__(self, rows: Sequence[str], lines: Sequence[KnownLine]) -> None:
        self.rows, self.lines, self.cells = rows, lines, "".join(rows)
        self.size = Size(len(rows[0]), len(rows), NO_TOTAL)

    def place(self, cell: int) -> dict[str, int]:
        row, column = divmod(cell, self.size.width)
        return {"line": self.lines[row].number, "column": column + 1}

    def name(self, sign: str) -> str:
        return as_written(sign, self.lines[self.cells.index(sign) // self.size.width].written)


def read_signs(board: Pasted, is_announced: bool) -> Field | Position | None:
    """Return the position or the field of mines that a rectangle of characters shows.

    Return `None` for a single row that is more likely a word or a number. `is_announced` says that
    a position is expected, for example because a size is written above it. A single row, or rows of
    only dots and zeros, are then read as a position.
    """
    signs = set(board.cells)
    if signs == {"m", "x"}:
        return _field(board, "m")
    for mine in sorted(signs & MINES)[:1]:
        others = signs - DIGITS - _CLEAR - {mine}
        if not others:
            return _field(board, mine)
        _check_not_a_field(board, mine, others)
    if signs <= set(".0") and not is_announced:
        return _field(board, "*")
    is_open = signs & (DIGITS | {"~"})
    if not (is_announced or board.size.height > 1 or (is_open and signs - is_open)):
        return None
    looks = _LOOKS | _plain_looks(board)
    return Position(board.size, bytes(looks[sign] for sign in board.cells))


def _field(board: Pasted, mine: str) -> Field:
    cells = board.cells.replace(mine, "*")
    field = field_from_cells(checked_size(*board.size[:2], cells.count("*")), cells)
    if BLANK in cells and set(cells) & (_CLEAR - {BLANK}):
        raise FormatError(Cause.UNCLEAR_BLANK, **board.place(cells.index(BLANK)))
    if set(cells) & _NUMBERS:
        for cell, (sign, number) in enumerate(zip(cells, field.numbers(), strict=True)):
            if sign != "*" and number != (int(sign) if sign in DIGITS else 0):
                raise FormatError(Cause.NUMBER_DISAGREES, **board.place(cell), found=number)
    return field


def _check_not_a_field(board: Pasted, mine: str, others: set[str]) -> None:
    """Raise `FormatError` if a board looks like a field of mines with a mistyped character.

    It would otherwise be read as a position, with its mines as flags. `mine` is the character for a
    mine, and `others` are the characters that a field should not have.
    """
    cells = board.cells
    signs, odd = set(cells), [cell for cell, sign in enumerate(cells) if sign in others]
    if not signs & _NUMBERS:
        is_field = bool(signs & _CLEAR) or not others & COVERED
    elif others & COVERED and not signs & COVERED_OR_EMPTY:
        is_field = False
    else:
        around = neighbours(board.size.width, board.size.height)
        is_field = len(odd) == 1 and all(
            sum(cells[near] == mine for near in around[cell])
            == (int(sign) if sign in DIGITS else 0)
            for cell, sign in enumerate(cells)
            if sign in DIGITS | _CLEAR
        )
    if is_field:
        symbol = board.name(cells[odd[0]])
        raise FormatError(Cause.STRAY_IN_FIELD, **board.place(odd[0]), symbol=symbol)


def _plain_looks(board: Pasted) -> dict[str, Look]:
    """Decide which characters mean a covered cell, and which an open cell with no number.

    A dot, a dash or a space means a covered cell. But if the board has another character for those,
    and has no 0, it means an open cell with no number. Raise `FormatError` if that is unclear.
    """
    signs = set(board.cells)
    firm = [way for way in COVERED_WAYS if signs & set(way)]
    ways = firm + [sign for sign in (".", "-", "_", BLANK) if sign in signs]
    if ways == [BLANK] and "0" not in signs:
        return {BLANK: _lone_blank(board)}
    if len(ways) < 2:
        return dict.fromkeys("".join(ways), Look.COVERED)
    if len(ways) == 2 and (len(firm) == 1 or BLANK in ways) and "0" not in signs:
        if (cell := misplaced_blank(board.rows, ways[1])) is None:
            return dict.fromkeys(ways[0], Look.COVERED) | {ways[1]: Look.N0}
        if ways[1] == BLANK:
            raise FormatError(Cause.UNCLEAR_BLANK, **board.place(cell))
    if ways[1] == BLANK:
        raise FormatError(Cause.UNCLEAR_BLANK, **board.place(board.cells.index(BLANK)))
    names = (board.name(min(signs & set(way))) for way in ways[:2])
    one, other = (name.upper() if len(name) == 1 else name for name in names)
    raise FormatError(Cause.TWO_COVERED_SIGNS, one=one, other=other)


def _lone_blank(board: Pasted) -> Look:
    """Decide what spaces mean in a board that has no character for covered cells and no 0.

    They are open cells with no number, provided that every number touches exactly that many flags
    and no space touches one. Otherwise raise `FormatError`, since they might be covered cells.
    """
    cells, around = board.cells, neighbours(board.size.width, board.size.height)
    for cell, sign in enumerate(cells):
        flags = sum(cells[near] in FLAGS | MINES for near in around[cell])
        if sign in DIGITS | {BLANK} and flags != int(sign.strip() or 0):
            raise FormatError(Cause.UNCLEAR_BLANK, **board.place(cells.index(BLANK)))
    return Look.N0
