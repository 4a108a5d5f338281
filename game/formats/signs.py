"""What the signs of a pasted board mean. Where they could mean two things, it is refused."""

from ..rules import NO_TOTAL, Cause, Field, FormatError, Look, Position, neighbours
from .boards import field_from_cells
from .limits import checked_size
from .pasted import Pasted

_LOOKS = {str(number): Look(number) for number in range(9)} | {"~": Look.UNKNOWN}
_FLAGS = "fo*"
_COVERED = ("h?i", "x", "u", "•", "#")
"""Each of these is one writer's way. A board that mixes two uses one for something else."""
_COVERED_OR_EMPTY = (".", "-", "_")


def read_signs(board: Pasted) -> Field | Position | None:
    """The position or field that the signs show, or `None` for a stray word or number."""
    signs = set(board.cells)
    has_stars = "*" in signs and signs <= set("012345678*.-_")
    lacks_mines = signs <= set(".0") and board.size.mines == NO_TOTAL and not board.has_header
    if has_stars or lacks_mines:
        return _field(board)
    has_digit, has_other = bool(signs & set(_LOOKS)), bool(signs - set(_LOOKS))
    if not (board.has_header or board.size.height > 1 or (has_digit and has_other)):
        return None
    looks = _LOOKS | dict.fromkeys(_FLAGS, Look.FLAG) | _blank_looks(board)
    return Position(board.size, bytes(looks[sign] for sign in board.cells))


def _field(board: Pasted) -> Field:
    width, height, stated = board.size
    mines = board.cells.count("*") if stated == NO_TOTAL else stated
    field = field_from_cells(checked_size(width, height, mines), board.cells)
    if set(board.cells) & set("12345678"):
        for cell, (sign, number) in enumerate(zip(board.cells, field.numbers(), strict=True)):
            if sign != "*" and number != (int(sign) if sign.isdigit() else 0):
                line, column = board.lines[cell // width], cell % width + 1
                raise FormatError(Cause.NUMBER_DISAGREES, line=line, column=column, found=number)
    return field


def _blank_looks(board: Pasted) -> dict[str, Look]:
    """What dots and dashes stand for.

    A dot or a dash is covered, unless another sign is, and it stands for the missing zeros.
    """
    signs = set(board.cells)
    firm = [way for way in _COVERED if signs & set(way)]
    ways = firm + [sign for sign in _COVERED_OR_EMPTY if sign in signs]
    if len(ways) < 2:
        return dict.fromkeys("".join(ways), Look.COVERED)
    if len(ways) == 2 and len(firm) == 1 and "0" not in signs:
        around = neighbours(board.size.width, board.size.height)
        empty = (cell for cell, sign in enumerate(board.cells) if sign == ways[1])
        if not any(board.cells[near] in firm[0] + _FLAGS for one in empty for near in around[one]):
            return dict.fromkeys(firm[0], Look.COVERED) | {ways[1]: Look.N0}
    one, other = (min(signs & set(way)).upper() for way in ways[:2])
    raise FormatError(Cause.TWO_COVERED_SIGNS, one=one, other=other)
