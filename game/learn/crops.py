"""Cuts a rectangle out of a position to make a puzzle, hiding any number that would mislead."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ..rules import NO_TOTAL, Look, Position, Size
from ..solver.analysis import Analysis, analyse
from ..solver.pausable import Pausable


class Window(NamedTuple):
    columns: range
    rows: range

    def cells(self, size: Size) -> list[int]:
        return [row * size.width + column for row in self.rows for column in self.columns]

    def grown(self, size: Size, side: int, random: Random) -> "Window":
        """Return this window enlarged to `side` cells wide and high, as far as the board allows.

        The old window lies at a random place inside the new one, and is never made smaller.
        """

        def grow(span: range, limit: int) -> range:
            length = min(max(side, len(span)), limit)
            start = random.randint(max(span.stop - length, 0), min(span.start, limit - length))
            return range(start, start + length)

        return Window(grow(self.columns, size.width), grow(self.rows, size.height))


def window_around(size: Size, cells: Iterable[int]) -> Window:
    """Return the smallest rectangle of the board that holds these cells and their neighbours."""
    rows, columns = zip(*(divmod(cell, size.width) for cell in cells), strict=True)
    return Window(
        range(max(min(columns) - 1, 0), min(max(columns) + 2, size.width)),
        range(max(min(rows) - 1, 0), min(max(rows) + 2, size.height)),
    )


def cut(position: Position, window: Window, mines: int = NO_TOTAL) -> Position:
    """Return the part of a position that is inside a window, as a position of its own.

    A number is hidden if it touches a covered or flagged cell outside the window, since it would be
    wrong without that cell.
    """
    cells = window.cells(position.size)
    inside, looks = set(cells), bytearray(position.looks[cell] for cell in cells)
    for index, cell in enumerate(cells):
        if Look.N0 < looks[index] < Look.COVERED and not all(
            other in inside or position.is_open(other) for other in position.around(cell)
        ):
            looks[index] = Look.UNKNOWN
    return Position(Size(len(window.columns), len(window.rows), mines), bytes(looks))


def with_proven_flags(position: Position) -> Pausable[tuple[Position, Analysis]]:
    """Return the position without the flags that cannot be proven, and its analysis.

    A player would trust such a flag but the solver would not, so they would disagree on the answer.
    """
    analysis = yield from analyse(position)
    looks = bytes(
        Look.COVERED if look == Look.FLAG and cell not in analysis.mines else look
        for cell, look in enumerate(position.looks)
    )
    return position._replace(looks=looks), analysis
