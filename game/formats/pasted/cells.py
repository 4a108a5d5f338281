"""Splits the rows of a pasted board into cells, by their separators or by how they line up."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from math import gcd

from ...rules import Cause, FormatError
from .kinds import KnownLine
from .spelling import BLANK, CLOSED, COVERED, DIGITS, FLAGS, MINES, SEPARATORS, SIGNS, signs_of

_CELLS = SIGNS | {""}


def separator_of(text: str) -> str:
    """Return the separator, such as a comma or a bar, that a line has most of, or "" if none.

    Tabs at the ends of the line do not count.
    """
    return max(filter(text.strip().count, SEPARATORS), key=text.strip().count, default="")


def count_cells(text: str) -> int:
    """Estimate how many cells a line has, from that line alone."""
    fields = text.strip().removeprefix("|").removesuffix("|").split(separator_of(text) or "\n")
    is_parted = len(fields) > 1 and all(len(field.strip()) < 2 for field in fields)
    return len(fields) if is_parted else len(signs_of(text))


def writes_zeros(used: Set[str]) -> bool:
    """Tell whether the characters `used` in a board include one for an open cell with no number.

    That is a 0, or a dot, dash or underscore in a board that has another character for covered
    cells or mines. If there is one, spaces cannot stand for those cells.
    """
    return "0" in used or bool(used & set(".-_") and used & (COVERED | MINES))


def read_cells(rows: Sequence[KnownLine], width: int | None = None) -> list[str]:
    """Split rows into cells, and return a string for each row with one character for each cell.

    A cell in which nothing is written becomes `BLANK`. Blank columns at the sides are dropped if
    they cannot be cells. Raise `FormatError` for an unknown character, or if the rows do not all
    have the same length, which must be `width` if that is given.
    """
    marks = Counter(separator_of(row.text) for row in rows if row.text.strip())
    mark, texts = max(marks, key=marks.__getitem__, default=""), [row.text for row in rows]
    is_framed = mark == "|" and all(text.strip().startswith("|") for text in texts)
    if is_framed:
        end = "|" if sum(text.rstrip().endswith("|") for text in texts) * 2 > len(texts) else ""
        texts = [text.strip().removeprefix("|").removesuffix(end) for text in texts]
    fields = [[field.strip() for field in text.split(mark or "\n")] for text in texts]
    are_long = Counter(len(field) > 1 for row in fields for field in row if field)
    is_parted = max(map(len, fields)) > 1 and are_long[False] >= are_long[True]
    for row, cells in zip(rows, fields, strict=True):
        if strays := [cell for cell in (cells if is_parted else row.signs) if cell not in _CELLS]:
            raise row.refusal(strays[0])
    grid = _parted(fields, mark, width) if is_parted else _lined_up(rows, texts, is_framed, width)
    if len(set(map(len, grid))) == 1 and len(grid[0]) != width and not (is_parted and is_framed):
        grid = _without_margins(grid)
    votes = Counter(len(cells) for cells in grid + [one for one in grid if set(one) & DIGITS])
    expected = width or max(votes, key=votes.__getitem__)
    for row, found in zip(rows, map(len, grid), strict=True):
        if found != expected:
            raise FormatError(Cause.ROW_LENGTH, line=row.number, found=found, expected=expected)
    return grid


def _parted(fields: list[list[str]], mark: str, width: int | None) -> list[str]:
    grid = ["".join(cell or BLANK for cell in cells) for cells in fields]
    if mark != "|" and writes_zeros(set("".join(grid))) and len(set(map(len, grid))) > 1:
        return [cells.rstrip() for cells in grid]
    # Tabs at the end of a line are often lost.
    padded = [cells.ljust(max(width or 0, *map(len, grid))) for cells in grid]
    return padded if mark == "\t" and _blanks_can_be_empty(padded) else grid


def _lined_up(
    rows: Sequence[KnownLine], texts: list[str], is_framed: bool, width: int | None
) -> list[str]:
    """Return each row's cells, for a board that has no separator such as a comma between them.

    This decides whether the spaces in the rows are cells themselves, and are kept, or only keep the
    cells apart, and are dropped. `is_framed` says that each row starts with a bar.
    """
    squeezed, used = [row.signs for row in rows], set("".join(row.signs for row in rows))
    if not used or any(map(separator_of, texts)) or set(map(len, squeezed)) == {width}:
        return squeezed
    shapes = [re.sub(r"\S", "x", text.rstrip()) for text in texts]
    places = sorted({at for shape in shapes for at, sign in enumerate(shape) if sign == "x"})
    placed, is_padded = _by_place(texts, places, is_framed, width), len(set(map(len, texts))) == 1
    shows_step = any(at + 1 in places or (at % 2 and at + 2 in places) for at in places)
    if is_framed and used <= MINES and not (width or shows_step):
        # A few mines among spaces may not tell how wide a cell is.
        raise FormatError(Cause.UNCLEAR_BLANK, line=rows[0].number, column=texts[0].find(BLANK) + 1)
    if is_framed and _blanks_can_be_empty(placed):
        return placed if is_padded else texts
    if is_framed:
        # Where zeros are written and nothing is covered, the blanks are the covered cells.
        may_be_covered = "0" in used and not used & (CLOSED - FLAGS)
        return placed if is_padded and (may_be_covered or len(set(shapes)) > 1) else squeezed
    # A copy often starts after the first line's indent.
    is_indented = len({shape.strip() for shape in shapes}) == len(set(shapes[1:])) == 1
    is_cut = all(BLANK not in cells.rstrip() for cells in placed) and not width
    is_ragged = is_cut and not any(text.endswith(BLANK) for text in texts)
    is_spacing = (is_indented and not is_padded) or is_ragged or BLANK not in "".join(texts)
    return squeezed if is_spacing or not _blanks_can_be_empty(placed) else placed


def _by_place(texts: list[str], places: list[int], is_framed: bool, width: int | None) -> list[str]:
    """Return each row's cells, taking one character at regular intervals along its line.

    `places` are the offsets at which any line has something other than a space. The interval is the
    largest that meets them all, and a space that it meets is a blank cell.
    """
    step, lengths = gcd(*(place - places[0] for place in places)) or 1, set(map(len, texts))
    # Without a frame, an indent counts only if the lines were all padded to one length.
    is_boxed = is_framed or (len(lengths) == 1 and any(text.endswith(BLANK) for text in texts))
    start, end = (places[0] % step, max(lengths)) if is_boxed else (places[0], places[-1] + 1)
    grid = [text.ljust(end)[start:end:step] for text in texts]
    if len(grid[0]) == width or _without_margins(grid) == grid:
        return grid
    # Remove as much padding from one side as from the other.
    padding = min(len(one) - max(len(one.lstrip()), len(one.rstrip())) for one in grid)
    return _without_margins([cells[padding : len(cells) - padding] for cells in grid])


def _without_margins(grid: list[str]) -> list[str]:
    """Drop the blank columns at the left and right of a grid, if they cannot be cells.

    A comma at the end of every row makes such a column, for example.
    """
    for _ in ("left", "right"):
        margin = min(len(cells) - len(cells.lstrip()) for cells in grid)
        if 0 < margin < len(grid[0]) and not can_be_margin(grid, [one[margin] for one in grid]):
            grid = [cells[margin:] for cells in grid]
        grid = [cells[::-1] for cells in grid]
    return grid


def can_be_margin(grid: Sequence[str], touched: Sequence[str]) -> bool:
    """Tell whether a blank row or column at the edge of a grid could be cells of the board.

    `touched` holds the cells of the row or column next to it. If not, it is only padding.
    """
    used = set("".join(grid))
    if writes_zeros(used):
        return not used & (CLOSED - FLAGS) and "0" not in touched
    return used <= MINES | {BLANK} or CLOSED.isdisjoint(touched)


def _blanks_can_be_empty(grid: Sequence[str]) -> bool:
    used = set("".join(grid))
    return not writes_zeros(used) and (used <= MINES | {BLANK} or misplaced_blank(grid) is None)


def misplaced_blank(grid: Sequence[str], blank: str = BLANK) -> int | None:
    """Return the index of the first `blank` that touches a covered cell, a flag or a mine.

    Such a blank cannot be an open cell with no number, since all the neighbours of one are open.
    The index counts cells row by row. Return `None` if there is no such blank.
    """
    for row, cells in enumerate(grid):
        for column in (at for at, sign in enumerate(cells) if sign == blank):
            near = (one[max(column - 1, 0) : column + 2] for one in grid[max(row - 1, 0) : row + 2])
            if not (CLOSED - {blank}).isdisjoint("".join(near)):
                return row * len(cells) + column
    return None
