"""What a sighted player takes in at a glance, for one who listens."""

from ..rules import Look, Position
from .layout import Layout


def surroundings(position: Position, layout: Layout, cell: int) -> list[tuple[int, int, int]]:
    """Each neighbour's row offset, column offset and look, in the order shown."""
    row, column = layout.place(cell)
    found = []
    for other in position.around(cell):
        other_row, other_column = layout.place(other)
        found.append((other_row - row, other_column - column, position.looks[other]))
    return sorted(found)


def unresolved_numbers(position: Position) -> list[int]:
    """Open cells that still touch a covered cell without a flag."""
    covered = (cell for cell, look in enumerate(position.looks) if look == Look.COVERED)
    return list(filter(position.is_open, {n for cell in covered for n in position.around(cell)}))


def next_unresolved(position: Position, layout: Layout, cell: int, direction: int) -> int | None:
    """The next one in the order shown, or with a direction of -1 the one before. It wraps."""

    def distance(other: int) -> int:
        (row, column), (from_row, from_column) = layout.place(other), layout.place(cell)
        offset = (row - from_row) * layout.columns + column - from_column
        return (offset * direction - 1) % position.size.cells

    return min(unresolved_numbers(position), key=distance, default=None)
