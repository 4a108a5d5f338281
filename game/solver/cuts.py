"""Pads a cropped position so that the solver can treat it as a whole board.

One more line of covered cells is added beyond each cut side, where the real board may go on. The
result is called the widened board.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules import NO_TOTAL, Look, Position, Side, Size
from .masks import cells_of, mask_of, nonzero_numbers, numbered_cells, shape_of


class Margins(NamedTuple):
    """A cropped position's size, and the lines of cells (0 or 1) added on each side to solve it.

    Converts cell indexes between the crop and that padded ("wide") board.
    """

    size: Size
    top: int
    right: int
    bottom: int
    left: int

    @property
    def wide_size(self) -> Size:
        width, height, _ = self.size
        return Size(self.left + width + self.right, self.top + height + self.bottom, NO_TOTAL)

    def place(self, wide_cell: int) -> tuple[int, int]:
        """Convert a cell of the padded board to its column and row in the cropped position.

        A cell in the padding on the left has column -1, and one in the padding on top has row -1.
        """
        row, column = divmod(wide_cell, self.left + self.size.width + self.right)
        return column - self.left, row - self.top

    def to_wide(self, cells: Iterable[int]) -> list[int]:
        width, wide = self.size.width, self.wide_size.width
        return [(cell // width + self.top) * wide + cell % width + self.left for cell in cells]

    def to_crop(self, wide_cells: Iterable[int]) -> list[int]:
        """Convert cells of the padded board to the cropped position's, dropping the padding."""
        width, height, _ = self.size
        places = map(self.place, wide_cells)
        return [y * width + x for x, y in places if 0 <= x < width and 0 <= y < height]

    @property
    def inside(self) -> int:
        """A bit mask of the padded board's cells that belong to the cropped position itself."""
        return mask_of(self.to_wide(range(self.size.cells)))


def widened(position: Position) -> tuple[Position, Margins]:
    """Return the position padded for the solver, and the margins that were added.

    A line of cells is added beyond each side where the board is cropped and may go on. Cells that
    may have been misread are turned into covered ones.
    """
    position = position.facts() if position.doubtful else position
    margins = Margins(position.size, *(side in position.cut for side in Side))
    if not position.cut:
        return position, margins
    size = margins.wide_size
    looks = bytearray([Look.COVERED]) * size.cells
    for cell, look in zip(margins.to_wide(range(position.size.cells)), position.looks, strict=True):
        looks[cell] = look
    wide = Position(size, bytes(looks), trusts_flags=position.trusts_flags)
    # Padding beside a zero would have opened with it. Mark it open, so no proof need say so.
    empty = numbered_cells(wide) & ~nonzero_numbers(wide)
    for cell in cells_of(shape_of(size.width, size.height).spread(empty) & ~margins.inside):
        looks[cell] = Look.UNKNOWN
    return wide._replace(looks=bytes(looks)), margins
