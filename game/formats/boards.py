"""Reads and writes MBF, a binary format for a field, and writes fields and positions as text."""

from ..rules import Field, Look, Position, Size
from .byte_reader import ByteReader
from .limits import checked_field, checked_size
from .sides import side_lines

FIELD_SYMBOLS = "*.0"
_LETTERS = {Look.COVERED: "H", Look.FLAG: "F", Look.UNKNOWN: "~"}
_EMOJI = {Look.COVERED: "⬜", Look.FLAG: "🚩", Look.UNKNOWN: "〰️"}
_KEYCAP = "\ufe0f\u20e3"


def looks_like_mbf(data: bytes) -> bool:
    """Tell whether the data is exactly as long as an MBF file with its header would be.

    MBF has no signature, so its length is the only way to recognise it.
    """
    return len(data) > 4 and len(data) == 4 + 2 * int.from_bytes(data[2:4], "big")


def read_mbf(data: bytes) -> Field:
    reader = ByteReader(data, "MBF")
    size = checked_size(reader.number(), reader.number(), reader.number(2))
    field = checked_field(size, reader.places(size.mines))
    if not reader.at_end:
        raise reader.damaged()
    return field


def write_mbf(field: Field) -> bytes:
    places = (part for cell in sorted(field.mines) for part in divmod(cell, field.width)[::-1])
    return bytes((field.width, field.height, *len(field.mines).to_bytes(2, "big"), *places))


def field_from_cells(size: Size, cells: str) -> Field:
    mines = (cell for cell, symbol in enumerate(cells) if symbol == "*")
    return checked_field(size, ((cell % size.width, cell // size.width) for cell in mines))


def field_rows(field: Field, clear: str = ".") -> list[str]:
    cells = ["*" if cell in field.mines else clear for cell in range(field.size.cells)]
    return _rows(cells, field.width)


def position_rows(position: Position) -> list[str]:
    """Return a position as one string for each row, with one character for each cell.

    If the game was lost, the mines and wrong flags that the loss revealed are not shown.
    """
    cells = [_LETTERS.get(Look(look), str(look)) for look in position.as_seen().looks]
    return _rows(cells, position.size.width)


def write_position(position: Position) -> str:
    return "\n".join([position.size.code, *position_rows(position), *side_lines(position), ""])


def write_emoji(position: Position) -> str:
    """Write a position in emoji, so that its cells line up in a chat whatever the font."""
    cells = [_EMOJI.get(Look(look), f"{look}{_KEYCAP}") for look in position.as_seen().looks]
    total = [f"Mines: {position.size.mines}"] if position.has_total else []
    # Pasted rows with no size and no total are read as part of a larger board, unless a line says
    # that no side is cut.
    walls = [] if position.has_total or position.cut else ["Cut: none"]
    return "\n".join([*_rows(cells, position.size.width), *total, *walls, *side_lines(position)])


def _rows(cells: list[str], width: int) -> list[str]:
    return ["".join(cells[start : start + width]) for start in range(0, len(cells), width)]
