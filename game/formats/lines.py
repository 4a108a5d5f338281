"""Turns a text, whatever its line endings, into numbered lines."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..rules import Cause, FormatError

_BLANKS = " \t\u00a0\u202f\u200b\ufeff\x1a\0"
_LINE = re.compile(f"[^\n{_BLANKS}].*")


class Line(NamedTuple):
    number: int
    text: str
    """The line's text, turned into lower case."""


class TypedLine(NamedTuple):
    """A numbered line in the case that the player typed, to be quoted back to them."""

    number: int
    text: str


def clean_lines(text: str) -> Iterator[Line]:
    """Yield each line that is not blank, in lower case and with no spaces at its ends.

    The lines come one at a time, since a text may have millions.
    """
    rows = _with_plain_ends(text).lower()
    number, start = 1, 0
    for match in _LINE.finditer(rows):
        number, start = number + rows.count("\n", start, match.start()), match.start()
        yield Line(number, match[0].rstrip(_BLANKS))


def all_lines(text: str) -> list[Line]:
    """Return the lines that are not empty, in lower case and with all their spaces.

    The spaces are kept because in a pasted board they may stand for cells.
    """
    return [Line(number, row.lower()) for number, row in typed_lines(text)]


def typed_lines(text: str) -> list[TypedLine]:
    """Return the lines that are not empty, in the case that their writer typed."""
    rows = _with_plain_ends(text).replace("\ufeff", "").rstrip("\0").split("\n")
    return [TypedLine(number, row) for number, row in enumerate(rows, 1) if row]


def _with_plain_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def squeeze(text: str) -> str:
    """Remove all whitespace, such as the spaces that people put between a grid's cells."""
    return "".join(text.split())


def read_grid(lines: Sequence[Line], width: int, height: int, symbols: str) -> str:
    """Return the cells of a grid as one string, row after row, with no spaces.

    Raise `FormatError` unless the lines are `height` rows of `width` characters from `symbols`.
    """
    rows = []
    for number, text in lines[:height]:
        row = squeeze(text)
        if stray := row.strip(symbols):
            raise FormatError(Cause.BAD_SYMBOL, line=number, symbol=repr(stray[0])[1:-1])
        if len(row) != width:
            raise FormatError(Cause.ROW_LENGTH, line=number, found=len(row), expected=width)
        rows.append(row)
    if len(lines) != height:
        raise FormatError(Cause.ROW_COUNT, found=len(lines), expected=height)
    return "".join(rows)
