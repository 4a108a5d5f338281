"""Reads a board as the Metasweeper program copies it to the clipboard.

Its `[real]` section has the mines, and its `[view]` section has what the player sees.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..rules import Cause, Field, FormatError, Look, Position
from .boards import field_from_cells
from .limits import checked_size
from .lines import Line, read_grid
from .pasted.spelling import signs_of, spell

_KIND = "Metasweeper"
# What a loss revealed was covered to the player, and a wrong flag was a flag.
_VIEW = (
    {str(number): Look(number) for number in range(9)}
    | dict.fromkeys("u_x@*?", Look.COVERED)
    | dict.fromkeys("f#", Look.FLAG)
)


def looks_like_metasweeper(lines: Sequence[Line]) -> bool:
    return any("minesweeper-board v" in line.text or line.text == "[view]" for line in lines)


def split_boards(lines: Sequence[Line]) -> list[Sequence[Line]]:
    starts = [at for at, line in enumerate(lines) if "minesweeper-board v" in line.text]
    return [lines[start:end] for start, end in pairwise([0, *starts[1:], len(lines)])]


def lines_read(lines: Sequence[Line], height: int) -> set[int]:
    """Return the line numbers of a copied board's headers and rows, but not of the text around."""
    sections = (at for at, line in enumerate(lines) if line.text in ("[view]", "[real]"))
    rows = [line for at in sections for line in lines[at : at + height + 1]]
    headers = [line for line in lines if re.match(r"#|\w+ *:", line.text)]
    return {line.number for line in rows + headers}


def read_metasweeper(lines: Sequence[Line]) -> Field | Position:
    """Read a board that was copied from Metasweeper.

    If it has both what the player sees and the mines, return the position that the player sees. If
    no cell is open in that, return the field of mines instead.
    """
    pairs = (line.text.partition(":") for line in lines)
    headers = {name.strip(): value.strip() for name, _, value in pairs}
    for name in ("columns", "rows", "mines"):
        if not (headers.get(name, "").isdecimal() and len(headers[name]) < 7):
            raise FormatError(Cause.BAD_HEADER, kind=_KIND, header=name)
    size = checked_size(*(int(headers[name]) for name in ("columns", "rows", "mines")))

    def section(name: str, symbols: str) -> str:
        start = next((n + 1 for n, line in enumerate(lines) if line.text == f"[{name}]"), None)
        if start is None:
            return ""
        rows = [Line(number, signs_of(spell(text))) for number, text in lines[start:]]
        extra = [row for row in rows[size.height :][:1] if row.text and not row.text.strip(symbols)]
        rows = rows[: size.height] + extra
        return read_grid(rows, size.width, size.height, symbols)

    view, real = section("view", "".join(_VIEW)), section("real", "012345678*")
    if any(map(str.isdigit, view)) or (view and not real):
        return Position(size, bytes(_VIEW[sign] for sign in view))
    if not real:
        raise FormatError(Cause.FILE_CUT, kind=_KIND)
    return field_from_cells(size, real)
