"""Boards and positions: MBF, plain fields and `.mine`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..rules import Cause, Field, FormatError, Look, Position, Size
from .cursor import Cursor
from .limits import check_sides, checked_field, checked_size
from .lines import Line, read_grid, squeeze

POSITION_HEADER = re.compile(r"(\d{1,6})\s*[x×]\s*(\d{1,6})\s*[x×]\s*(\d{1,6})")
FIELD_SYMBOLS = "*.0"
_POSITION_LOOKS = (
    {str(number): Look(number) for number in range(9)}
    | dict.fromkeys("h?i", Look.COVERED)
    | dict.fromkeys("fo", Look.FLAG)
)


def looks_like_mbf(data: bytes) -> bool:
    """MBF has no signature, but its length follows from its header."""
    return len(data) > 4 and len(data) == 4 + 2 * int.from_bytes(data[2:4], "big")


def read_mbf(data: bytes) -> Field:
    cursor = Cursor(data, "MBF")
    size = checked_size(cursor.number(), cursor.number(), cursor.number(2))
    field = checked_field(size, cursor.places(size.mines))
    if not cursor.at_end:
        raise cursor.damaged()
    return field


def write_mbf(field: Field) -> bytes:
    places = (part for cell in sorted(field.mines) for part in divmod(cell, field.width)[::-1])
    return bytes((field.width, field.height, *len(field.mines).to_bytes(2, "big"), *places))


def read_plain_field(lines: Sequence[Line]) -> Field:
    _check_one_field(lines)
    width, height = len(squeeze(lines[0].text)), len(lines)
    check_sides(width, height)
    cells = read_grid(lines, width, height, FIELD_SYMBOLS)
    return field_from_cells(checked_size(width, height, cells.count("*")), cells)


def _check_one_field(lines: Sequence[Line]) -> None:
    """`deal --count` prints equal blocks between blank lines. Stray blank lines do not."""
    starts = [n for n, (a, b) in enumerate(pairwise(lines), 1) if b.number > a.number + 1]
    if starts and starts[0] > 1 and starts == list(range(starts[0], len(lines), starts[0])):
        blocks = (lines[start : start + starts[0]] for start in (0, *starts))
        shapes = {(len(block), sum(line.text.count("*") for line in block)) for block in blocks}
        if len(shapes) == 1:
            raise FormatError(Cause.SEVERAL_FIELDS, line=lines[starts[0]].number)


def field_from_cells(size: Size, cells: str) -> Field:
    mines = (cell for cell, symbol in enumerate(cells) if symbol == "*")
    return checked_field(size, ((cell % size.width, cell // size.width) for cell in mines))


def field_rows(field: Field, clear: str = ".") -> list[str]:
    cells = ["*" if cell in field.mines else clear for cell in range(field.size.cells)]
    return _rows(cells, field.width)


def read_position(lines: Sequence[Line]) -> Position:
    header = POSITION_HEADER.fullmatch(lines[0].text)
    if not header:
        raise FormatError(Cause.BAD_HEADER, kind=".mine", header="WxHxM")
    size = Size(*map(int, header.groups()))
    check_sides(size.width, size.height)
    cells = read_grid(lines[1:], size.width, size.height, "".join(_POSITION_LOOKS))
    return Position(size, bytes(_POSITION_LOOKS[symbol] for symbol in cells))


def write_position(position: Position) -> str:
    """What a loss revealed is left out: the file holds what the player could see."""
    symbols = {Look.FLAG: "F", Look.WRONG: "F"}
    cells = [
        str(look) if look < Look.COVERED else symbols.get(Look(look), "H")
        for look in position.looks
    ]
    return "\n".join([position.size.code, *_rows(cells, position.size.width), ""])


def _rows(cells: list[str], width: int) -> list[str]:
    return ["".join(cells[start : start + width]) for start in range(0, len(cells), width)]
