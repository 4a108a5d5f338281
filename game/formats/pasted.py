"""Finds a board in text as people paste it: among sentences, quoted, fenced, or in emoji."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ..rules import NO_TOTAL, Cause, FormatError, Size
from .limits import check_sides
from .lines import Line

SIGNS = frozenset("012345678*h?ixu•#.-_fo~")
"""All that a cell may be, once emoji are spelt out. `signs` gives them their meanings."""

_EMOJI = str.maketrans(
    dict.fromkeys("🟦🟩🟫🔲■", "h")
    | dict.fromkeys("⬜◻□❓❔", "_")
    | dict.fromkeys("⬛▫·", ".")
    | dict.fromkeys("🚩⛳❌", "f")
    | dict.fromkeys("💣💥", "*")
    | dict.fromkeys("〰", "~")
    | dict.fromkeys("\ufe0f\ufe0e\u20e3\u200b\u200d", None)
    # What editors and chat programs make of dots and dashes.
    | {"…": "...", "–": "-", "\\": None}
)
_COVERS = frozenset("h?ixu•#.")
_QUOTE = re.compile(r"^(>\s*)+")
_BETWEEN_CELLS = re.compile(r"""[\s,;|`"]""")
_HEADER = re.compile(r"`*(\d{1,6})\s*[x×]\s*(\d{1,6})(?:\s*[x×/]\s*(\d{1,6}))?[,;`]*")
_TOTAL = re.compile(r"mines\s*[:=]\s*(\d{1,6})")


class Pasted(NamedTuple):
    """A rectangle of signs, and the total that was stated with it."""

    size: Size
    cells: str
    lines: Sequence[int]
    has_header: bool = False


def spell(text: str) -> str:
    return _BETWEEN_CELLS.sub("", text.translate(_EMOJI))


def unquoted(lines: Sequence[Line]) -> list[Line]:
    bare = (Line(number, _QUOTE.sub("", text)) for number, text in lines)
    return [line for line in bare if line.text]


def find_board(lines: Sequence[Line]) -> Pasted | None:
    """The rectangle of signs in a text, or `None` if nothing looks like a board."""
    if len(lines) == 1:
        lines = [
            Line(lines[0].number, part.strip()) for part in lines[0].text.split("/") if part.strip()
        ]
    header = next(((n, m) for n, line in enumerate(lines) if (m := _header(line, lines, n))), None)
    if header:
        index, match = header
        size = Size(int(match[1]), int(match[2]), int(match[3] or _total(lines)))
        check_sides(size.width, size.height)
        rows = _split_rows(lines[index + 1 :])
        block = _block(rows, size.width)
        if len(block) != size.height:
            raise FormatError(Cause.ROW_COUNT, found=len(block), expected=size.height)
        return _pasted(size, block)._replace(has_header=True)
    rows = _split_rows(lines)
    widths: Counter[int] = Counter()
    for row in filter(_is_row, rows):
        widths[len(row.text)] += 1 + any(map(str.isdigit, row.text)) + ("*" in row.text)
    block = _block(rows, widths.most_common(1)[0][0]) if widths else []
    if not block:
        return None
    _check_one_board(block)
    width, height = len(block[0].text), len(block)
    check_sides(width, height)
    return _pasted(Size(width, height, _total(lines)), block)


def _header(line: Line, lines: Sequence[Line], index: int) -> re.Match[str] | None:
    """Read a line that states the size.

    `1x1` may as well be a row of a board whose covered sign is x.
    """
    match = _HEADER.fullmatch(line.text)
    if match and _is_row(Line(0, spell(line.text))):
        others = [*lines[max(index - 1, 0) : index], *lines[index + 1 : index + 2]]
        alike = [other for other in others if len(spell(other.text)) == len(spell(line.text))]
        if alike and int(match[1]) != len(spell(line.text)):
            return None
        if index and _is_row(Line(0, spell(others[0].text))) and others[0] in alike:
            return None
    return match


def _total(lines: Sequence[Line]) -> int:
    stated = (match for line in lines if (match := _TOTAL.fullmatch(line.text)))
    return next((int(match[1]) for match in stated), NO_TOTAL)


def _pasted(size: Size, block: list[Line]) -> Pasted:
    return Pasted(size, "".join(row.text for row in block), [row.number for row in block])


def _is_row(line: Line) -> bool:
    return bool(line.text) and SIGNS.issuperset(line.text)


def _split_rows(lines: Sequence[Line]) -> list[Line]:
    """Split lines into rows. One line may hold every row, with `/` or spaces between them."""
    rows = []
    for number, text in lines:
        parts = [part for part in map(spell, text.split("/")) if part]
        words = list(map(spell, text.split()))
        if len(lines) == 1 and len(parts) == 1 and "*" not in text and len(words[0]) > 2:
            parts = words if len(set(map(len, words))) == 1 else parts
        is_split = len(parts) > 1 and sum(_is_row(Line(0, part)) for part in parts) > len(parts) / 2
        rows += [Line(number, part) for part in (parts if is_split else [spell(text) or "fence"])]
    return rows


def _block(rows: list[Line], width: int) -> list[Line]:
    """The run of rows that has this width. A faulty row in it, or next to it, is refused."""
    runs = [
        list(run) for is_row, run in groupby(rows, lambda row: _is_near_row(row, width)) if is_row
    ]
    runs = [run for run in runs if any(len(row.text) == width for row in run)] or runs[:1]
    runs = [run for run in map(_trimmed, runs, [width] * len(runs)) if run]
    if not runs:
        return []
    block = max(runs, key=len)
    for other in runs:
        if other is not block and len(other) > 1:
            line = max(other[0].number, block[0].number)
            raise FormatError(Cause.SEVERAL_FIELDS, line=line)
    for number, text in block:
        if stray := next((sign for sign in text if sign not in SIGNS), ""):
            raise FormatError(Cause.BAD_SYMBOL, line=number, symbol=repr(stray)[1:-1])
        if len(text) != width:
            raise FormatError(Cause.ROW_LENGTH, line=number, found=len(text), expected=width)
    return block


def _is_near_row(line: Line, width: int) -> bool:
    """A row, or one with a slip of the finger. A word of the same length has more."""
    strays = sum(sign not in SIGNS for sign in line.text)
    is_slip = strays <= 1 + width // 10 and abs(len(line.text) - width) <= 1 < len(line.text)
    return not strays or is_slip


def _trimmed(run: list[Line], width: int) -> list[Line]:
    """The rows, less the rules and short words (`-----`, `Hi`) that stand above or below them."""

    def is_foreign(edge: Line, rest: list[Line]) -> bool:
        used, own = set("".join(row.text for row in rest if row.text != edge.text)), set(edge.text)
        if len(edge.text) == width and own <= SIGNS:
            # Without zeros of its own, the board may be writing them as dashes.
            return own in ({"-"}, {"_"}) and not own & used and "0" in used and bool(used & _COVERS)
        has_own_signs = bool(own - used) and not own & set("012345678*")
        return has_own_signs and bool(used & (_COVERS | set("*f-_")))

    while len(run) > 1 and is_foreign(run[0], run[1:]):
        run = run[1:]
    while len(run) > 1 and is_foreign(run[-1], run[:-1]):
        run = run[:-1]
    return run


def _check_one_board(rows: Sequence[Line]) -> None:
    """Refuse several boards.

    `deal --count` prints equal blocks between blank lines. Stray blank lines do not.
    """
    starts = [n for n, (a, b) in enumerate(pairwise(rows), 1) if b.number > a.number + 1]
    if starts and starts[0] > 1 and starts == list(range(starts[0], len(rows), starts[0])):
        blocks = (rows[start : start + starts[0]] for start in (0, *starts))
        shapes = {(len(block), sum(row.text.count("*") for row in block)) for block in blocks}
        if len(shapes) == 1:
            raise FormatError(Cause.SEVERAL_FIELDS, line=rows[starts[0]].number)
