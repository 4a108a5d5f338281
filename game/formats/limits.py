"""The limits on files, text and boards that are imported, and the checks that enforce them."""

from collections.abc import Iterable

from ..rules import MAX_SIDE, NO_TOTAL, Cause, Field, FormatError, Size

MAX_FILE_BYTES = 4_000_000
MAX_MOVES = 100_000
MAX_BOARD_CHARACTERS = 200_000
MAX_BOARD_LINES = 1000
MAX_BOARDS = 100


def check_length(length: int, most: int = MAX_FILE_BYTES) -> None:
    if length > most:
        raise FormatError(Cause.FILE_TOO_LARGE, megabytes=most // 1_000_000)


def check_text_length(characters: int, lines: int) -> None:
    if characters > MAX_BOARD_CHARACTERS or lines > MAX_BOARD_LINES:
        most = {"lines": MAX_BOARD_LINES, "characters": MAX_BOARD_CHARACTERS}
        raise FormatError(Cause.TEXT_TOO_LONG, **most)


def check_board_count(count: int) -> None:
    if count > MAX_BOARDS:
        raise FormatError(Cause.TOO_MANY_BOARDS, count=count, most=MAX_BOARDS)


def check_sides(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise FormatError(Cause.FILE_SIDES, width=width, height=height, most=MAX_SIDE)


def typed_size(text: str) -> Size:
    """Parse a size typed in a form: width, height and mine total, one to a line.

    An empty total means that it is unknown. Raises `FormatError` for a value that is out of range.
    """
    *sides, total = text.split("\n")
    width, height = (int(side) if side.isdecimal() and len(side) < 9 else 0 for side in sides)
    check_sides(width, height)
    if total and not (total.isdecimal() and len(total) < 9 and int(total) <= width * height):
        raise FormatError(Cause.BAD_TOTAL, total=total[:20])
    return Size(width, height, int(total) if total else NO_TOTAL)


def checked_size(width: int, height: int, mines: int) -> Size:
    """Return the size of an imported board, or raise `FormatError` if it is out of range.

    One safe cell is enough, since other programs need no mine-free area around the first click.
    """
    check_sides(width, height)
    if not 0 < mines < width * height:
        raise FormatError(Cause.FILE_MINES, mines=mines, cells=width * height)
    return Size(width, height, mines)


def checked_field(size: Size, places: Iterable[tuple[int, int]]) -> Field:
    """Build a minefield from the column and row of each mine, counted from 0.

    Raises `FormatError` if a mine is off the board or repeated, or if their count is not `size`'s.
    """
    mines: set[int] = set()
    for column, row in places:
        cell = row * size.width + column
        if not (0 <= column < size.width and 0 <= row < size.height) or cell in mines:
            raise FormatError(Cause.MINE_MISPLACED, row=row + 1, column=column + 1)
        mines.add(cell)
    if len(mines) != size.mines:
        raise FormatError(Cause.MINES_DISAGREE, stated=size.mines, found=len(mines))
    return Field(size.width, size.height, frozenset(mines))
