"""Draws a small board that is only a picture, in the styles of the real one."""

from collections.abc import Iterable

from ..learn.thumbnails import Thumbnail
from .board import CLASSES
from .dom import Js, element

_SIGNS = {"H": "covered", "F": "flag", "S": "covered hint-safe", "M": "covered hint-mine"}


def mini_board(signs: str) -> Js:
    """Return a small board from rows of digits, with `H`, `F`, `S` (safe) and `M` (a mine)."""
    rows = signs.split()
    return board_of(len(rows[0]), (_SIGNS.get(sign, f"n{sign}") for sign in "".join(rows)))


def thumbnail(picture: Thumbnail) -> Js:
    position, safe, mines, guess = picture
    marks = {"hint-safe": safe, "hint-mine": mines, "hint-guess": guess}
    classes = (
        " ".join([CLASSES[look], *(name for name, cells in marks.items() if cell in cells)])
        for cell, look in enumerate(position.looks)
    )
    return board_of(position.size.width, classes)


def board_of(columns: int, classes: Iterable[str]) -> Js:
    """Return a small board from the CSS classes of its cells, row by row."""
    cells = (element("i", class_=name) for name in classes)
    board = element("span", *cells, class_="cells mini", aria_hidden="true")
    board.style.setProperty("--columns", columns)
    return board
