"""Removes the row and column labels, such as 1, 2, 3 or a, b, c, from a pasted board.

If some numbers could be either labels or cells, the board is refused.
"""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from ...rules import Cause, FormatError
from .cells import can_be_margin, count_cells, read_cells, separator_of
from .kinds import KnownLine
from .spelling import BLANK, COVERED, COVERED_OR_EMPTY, DIGITS, MINES, has_word, signs_of

_LETTERS = [*ascii_lowercase, *(one + other for one in "abc" for other in ascii_lowercase)]
_ROW_LABEL = re.compile(r"[ |]*\**((?:r|row |ligne )?\d{1,3}|[a-z]{1,2})\**( *[|,;\t:)]|\.? )(.*)")
_MOST_IN_A_CORNER = 2
"""The highest number that a corner cell can show if the cell beside it is open.

Only two of its neighbours can then be mines. So a top or bottom line that counts past this is
unlikely to be a row of cells, and may be column labels.
"""
_PAST_ANY_CELL = 9


def column_labels(text: str) -> list[str]:
    """Return the column labels that a line holds, such as 1, 2, 3 or a, b, c, or else `[]`.

    A first entry that only heads the row labels, such as `#`, is left out.
    """
    parts = filter(str.strip, text.split(separator_of(text) or "\n"))
    fields = [re.sub(r"^\*\*(\w+)\*\*$", r"\1", part.strip()) for part in parts]
    for labels in (fields, re.findall(r"[^\s|,;:]+", text), list(signs_of(text))):
        if _reach(labels):
            return labels
        is_after_corner = len(labels) > 3 and not labels[0].isdecimal() and _reach(labels[1:])
        if is_after_corner and (labels[0] in "#/+" or has_word(labels[0]) or labels[1] == "a"):
            return labels[1:]
    return fields if "|" in text and len(fields) > 1 and all(map(has_word, fields)) else []


def read_table(
    rows: list[KnownLine], has_heading: bool, sides: tuple[int, int] | None
) -> tuple[list[KnownLine], list[str]]:
    """Strip a table's row and column labels, and return the lines left and each one's cells.

    `has_heading` says that a ruled line sets the first row apart, as in Markdown. `sides` is the
    width and height that the text states, if it does.
    """
    width, height = sides or (None, None)
    top, bottom = column_labels(rows[0].text), column_labels(rows[-1].text)
    labels, line = (top, rows[0]) if top else (bottom, rows[-1])
    body = rows[bool(top) : -1 if bottom and bottom == labels else None]
    if len(rows) > 1 and sides != (count_cells(rows[-1].text), len(rows)):
        if labels and (bare := _without_row_labels(body, len(labels))):
            return bare, read_cells(bare, len(labels))
        if bare := _without_row_labels(rows, 0):
            return bare, read_cells(bare, width)
    if len(rows) in (1, height):
        return rows, read_cells(rows, width)
    has_corner = rows[0].text.startswith(BLANK) and not rows[1].text.startswith(BLANK)
    if not labels and len(rows) > 2 and _without_row_labels(rows[1:], int(has_corner)):
        raise FormatError(Cause.UNCLEAR_LABELS, line=rows[0].number)
    # With no row labels to confirm it, a line such as `1 2 3` could just as well be a row.
    reach = (_reach(labels) or _PAST_ANY_CELL) if labels and body else 0
    if reach and (sides or reach == _PAST_ANY_CELL or (has_heading and reach > _MOST_IN_A_CORNER)):
        grid = read_cells(body, len(labels))
        is_sure = sides or has_heading or top == bottom or labels[0] != "a"
        if not is_sure and _may_touch_covered(grid[0 if top else -1], set("".join(grid))):
            raise line.refusal()
        return body, grid
    if reach and (has_heading or reach > _MOST_IN_A_CORNER + 1):
        raise FormatError(Cause.UNCLEAR_LABELS, line=line.number)
    return _without_empty_ends(rows, read_cells(rows, width), has_heading)


def _reach(labels: Sequence[str]) -> int:
    """Return the number that labels such as 1, 2, 3 or 0, 1, 2 count up to, or 0 if they do not.

    The result is at most 9, which no cell can show. It is also 9 for labels that could not be
    cells' numbers, such as a, b, c or c1, c2, c3.
    """
    if len(labels) < 2:
        return 0
    prefix = re.fullmatch(r"(\D{2,20}|[cr])\d+|(\D{1,20} )a", labels[0])
    bare = [label.removeprefix(prefix[1] or prefix[2]) for label in labels] if prefix else labels
    numbered = list(enumerate(bare, int(bare[0] == "1")))
    if all(label in (str(n), f"{n:02}", str(n % 10)) for n, label in numbered):
        return _PAST_ANY_CELL if prefix else min(numbered[-1][0], _PAST_ANY_CELL)
    return _PAST_ANY_CELL if list(bare) == _LETTERS[: len(bare)] else 0


def _may_touch_covered(edge: str, used: set[str]) -> bool:
    """Tell whether the row `edge` could have a row of covered cells just outside it.

    If so, a line such as `a b c` beside it may be covered cells that the writer named, and not
    column labels. `used` holds the characters of the whole board.
    """
    empty = {"0", BLANK} | (COVERED_OR_EMPTY if used & COVERED else set())
    is_field = used & MINES and not used & COVERED
    return not is_field and empty.isdisjoint(edge) and not DIGITS.isdisjoint(edge)


def _without_row_labels(rows: Sequence[KnownLine], columns: int) -> list[KnownLine]:
    """Return the rows with their leading labels cut off, or `[]` if they have no labels.

    `columns` is the number of column labels above the rows, or 0 if there are none. Raise
    `FormatError` if the leading numbers could be either labels or cells.
    """
    matches = [match for row in rows if (match := _ROW_LABEL.fullmatch(row.text))]
    labels, rests = [match[1] for match in matches], [match[3] for match in matches]
    reach = _reach(labels) or _reach(labels[::-1]) or (columns and labels in (["1"], ["a"]))
    if not reach or len(matches) < len(rows):
        return []
    # The labels may be on the right too.
    shorter = [re.sub(rf"(?<=[\s|]){a}\s*$", "", b) for a, b in zip(labels, rests, strict=True)]
    if max(len(signs_of(rest)) for rest in shorter) == columns and not set(shorter) & set(rests):
        rests = shorter
    mark = matches[0][2].strip(" ") or BLANK
    is_set_off = all(mark not in rest.strip(" |") and len(rest.strip(" |")) > 1 for rest in rests)
    # If the heading were a row, the others would be one cell short of it without their labels.
    widest = max(max(len(signs_of(one)), one.strip("|").count(mark) + 1) for one in rests)
    if is_set_off or reach == _PAST_ANY_CELL or (widest >= columns > 0 and max(reach, columns) > 2):
        frame = "|" if mark == "|" and rests[0].rstrip().endswith("|") else ""
        return [row._replace(text=frame + rest) for row, rest in zip(rows, rests, strict=True)]
    if not columns and reach > _MOST_IN_A_CORNER + 1:
        raise FormatError(Cause.UNCLEAR_LABELS, line=rows[0].number)
    return []


def _without_empty_ends(
    rows: list[KnownLine], grid: list[str], has_heading: bool
) -> tuple[list[KnownLine], list[str]]:
    """Drop the blank rows at the top and bottom of a table, if they cannot be cells.

    A copy from a spreadsheet often has such rows. Return the lines that are left, and their cells.
    """
    if has_heading and not rows[0].signs:
        # Markdown needs a heading, so an empty one is no row, unless blanks are cells here.
        if BLANK in "".join(grid[1:]) and can_be_margin(grid, grid[1]):
            raise rows[0].refusal()
        return rows[1:], grid[1:]
    for _ in ("top", "bottom"):
        first = next((at for at, cells in enumerate(grid) if cells.strip()), 0)
        if first and not can_be_margin(grid, grid[first]):
            rows, grid = rows[first:], grid[first:]
        rows, grid = rows[::-1], grid[::-1]
    return rows, grid
