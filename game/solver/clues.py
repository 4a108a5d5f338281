"""Reads the open numbers as constraints ("clues"), and deduces from one or two at a time."""

from collections.abc import Iterator
from typing import TypeAlias

from ..rules import Cause, ImpossiblePosition, Position
from .masks import cells_of, numbered_cells, open_cells, shape_of, trusted_flags
from .pausable import Meter, Pausable

Clue: TypeAlias = tuple[int, int, int]
"""What one open number says: (its cell, its undecided neighbours, the mines among them).

The neighbours are a bit mask. This is a plain tuple because thousands are made for one field, and a
named one takes four times as long to make.
"""

_MANY_CLUES = 300
"""With more numbers than this to check, `settle` pauses after every pass over them.

Only a large board has so many, and there each number's bit mask is long and slow to work on.
"""


def impossible_at(cell: int, width: int) -> ImpossiblePosition:
    row, column = divmod(cell, width)
    return ImpossiblePosition(Cause.IMPOSSIBLE_NUMBER, row=row + 1, column=column + 1)


def read_clues(position: Position, mines: int = 0) -> tuple[list[Clue], int]:
    """Return a constraint for each number beside an undecided cell, and the undecided cells.

    The constraints are in reading order. The undecided cells are a bit mask of all that are neither
    open nor in `mines`, a bit mask of proven mines, which are subtracted from the numbers.
    """
    shape = shape_of(position.size.width, position.size.height)
    undecided = shape.everything & ~open_cells(position) & ~mines
    clues = []
    for cell in cells_of(numbered_cells(position) & shape.spread(undecided)):
        block = shape.block(cell)
        clues.append((cell, block & undecided, position.looks[cell] - (block & mines).bit_count()))
    return clues, undecided


def flag_clues(position: Position, undecided: int) -> list[Clue]:
    """Return a constraint "this cell holds one mine" for each flag in the bit mask `undecided`.

    The list is empty unless the position trusts its flags. As constraints, the flags are checked
    against the numbers, so a contradiction between them is noticed.
    """
    return [(cell, 1 << cell, 1) for cell in cells_of(trusted_flags(position) & undecided)]


def settle(clues: list[Clue], width: int, meter: Meter) -> Pausable[tuple[list[Clue], int, int]]:
    """Decide cells from one number at a time, repeating until no single number decides more.

    Return the numbers that still have undecided cells, then bit masks of the cells found safe and
    of the mines found. Raises `ImpossiblePosition` if a number cannot be met.
    """
    safe = mines = 0
    while True:
        before = decided = safe | mines
        left = []
        for cell, mask, need in clues:
            if mask & decided:
                need -= (mask & mines).bit_count()
                mask &= ~decided
            count = mask.bit_count()
            if 0 < need < count:
                left.append((cell, mask, need))
                continue
            if need == 0:
                safe |= mask
            elif need == count:
                mines |= mask
            else:
                raise impossible_at(cell, width)
            decided |= mask
        if meter.spend(len(clues)) or len(clues) > _MANY_CLUES:
            yield
        if decided == before:
            return left, safe, mines
        clues = left


def telling_pairs(clues: list[Clue], width: int) -> Iterator[tuple[Clue, Clue]]:
    """Yield the pairs of overlapping numbers that together decide cells, as in the 1-2 pattern.

    The first number needs so many mines that all the second's must lie in the cells they share. The
    first's other cells are then mines, and the second's other cells are safe.
    """
    reach = 2 * width + 2
    for index, one in enumerate(clues):
        cell, mask, need = one
        for other in clues[index + 1 : index + 1 + reach]:
            other_cell, other_mask, other_need = other
            if other_cell - cell > reach:
                break
            shared = mask & other_mask
            if not shared or mask == other_mask:
                continue
            if need - other_need == (mask ^ shared).bit_count():
                yield one, other
            elif other_need - need == (other_mask ^ shared).bit_count():
                yield other, one
