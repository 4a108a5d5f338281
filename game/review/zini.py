"""ZiNi: the clicks that clear a field with flags and chords, by Zimmermann and Nikolaus's method.

A cell's gain is the units of 3BV that chording it would clear, less the clicks which that takes.
The cell with the most gain is played, until none pays; then one unit is clicked, and so on.
Ties go to the first cell by columns, as in the community's tools, whose figure this must match.
"""

from ..metrics import presses
from ..rules import Field, neighbours
from ..solver.pausable import Pausable

_EVEN = 16
"""The offset added to each cell's gain (the clicks that chording it would save) when stored.

Negative gains then fit in a bytearray, which is quick to search.
"""
_MOST_GAIN = 9


def count_zini(field: Field) -> Pausable[int]:
    # Ties go to the first cell by columns, so swap rows and columns and use reading order.
    width, height = field.height, field.width
    mines = frozenset(cell % field.width * width + cell // field.width for cell in field.mines)
    swapped, around = Field(width, height, mines), neighbours(width, height)
    numbers, units = swapped.numbers(), presses(swapped)
    unit_of = {cell: index for index, unit in enumerate(units) for cell in unit}
    reach = [{near for cell in unit for near in (cell, *around[cell])} for unit in units]
    gains = bytearray(_EVEN - 2 - number for number in numbers)
    opened, flagged = set[int](), set[int]()

    def change(cells: set[int] | tuple[int, ...], by: int) -> None:
        for cell in cells:
            gains[cell] = 0 if cell in mines else gains[cell] + by

    def uncover(cell: int) -> None:
        if cell in opened or cell in mines:
            return
        fresh = (reach[unit_of[cell]] if not numbers[cell] else {cell}) - opened
        opened.update(fresh)
        change(fresh, 1)
        if cell in unit_of:
            change(reach[unit_of[cell]], -1)

    for cells in (mines, *reach):
        change(tuple(cells), 1)
    clicks, covered_units = 0, (cell for cell in sorted(unit_of) if cell not in opened)
    while len(opened) + len(mines) < len(numbers):
        yield
        found = (gains.find(gain) for gain in range(_EVEN + _MOST_GAIN, _EVEN - 1, -1))
        best = next((cell for cell in found if cell >= 0), None)
        if best is None:
            clicks += 1
            uncover(next(covered_units))
            continue
        flags = mines.intersection(around[best]) - flagged
        clicks += (best not in opened) + len(flags) + 1
        flagged |= flags
        for flag in flags:
            change(around[flag], 1)
        for cell in (best, *around[best]):
            uncover(cell)
    return clicks
