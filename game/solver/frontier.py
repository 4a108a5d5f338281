"""Tells the covered cells that are beside a number from the others, which share one chance."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules import Look, neighbours


class FarCells(NamedTuple):
    cells: frozenset[int] = frozenset()
    labelled: int | None = None
    """The one of them on which their chance is written, near the middle of them all."""


def far_cells(looks: bytes, width: int, chances: Sequence[float | None]) -> FarCells:
    """Return the covered cells that touch no number, if there are several and none is certain."""
    around = neighbours(width, len(looks) // width)
    near = {one for cell, look in enumerate(looks) if look < Look.COVERED for one in around[cell]}
    far = [n for n, chance in enumerate(chances) if chance not in (None, 0, 1) and n not in near]
    far = [cell for cell in far if looks[cell] == Look.COVERED and chances[cell] == chances[far[0]]]
    if len(far) < 2:
        return FarCells()
    row = sum(cell // width for cell in far) / len(far)
    column = sum(cell % width for cell in far) / len(far)
    middle = min(far, key=lambda cell: abs(cell // width - row) + abs(cell % width - column))
    return FarCells(frozenset(far), middle)
