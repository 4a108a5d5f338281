"""A crop is solved as a larger board: one more line of covered cells lies beyond each cut side."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules import NO_TOTAL, Look, Position, Side, Size
from .masks import cells_of, mask_of, nonzero_numbers, numbered_cells, shape_of


class Margins(NamedTuple):
    """How a crop lies in its widened board. Each margin is 0 or 1 cell."""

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
        """A cell's column and row in the crop. One beyond the left or the top has -1."""
        row, column = divmod(wide_cell, self.left + self.size.width + self.right)
        return column - self.left, row - self.top

    def to_wide(self, cells: Iterable[int]) -> list[int]:
        width, wide = self.size.width, self.wide_size.width
        return [(cell // width + self.top) * wide + cell % width + self.left for cell in cells]

    def to_crop(self, wide_cells: Iterable[int]) -> list[int]:
        """Cells beyond the cut are left out."""
        width, height, _ = self.size
        places = map(self.place, wide_cells)
        return [y * width + x for x, y in places if 0 <= x < width and 0 <= y < height]

    @property
    def inside(self) -> int:
        """The mask of the crop's own cells, in the widened board."""
        return mask_of(self.to_wide(range(self.size.cells)))


def widened(position: Position) -> tuple[Position, Margins]:
    """Return the board that the solver works on, which holds facts alone, and its margins."""
    position = position.facts() if position.doubtful else position
    margins = Margins(position.size, *(side in position.cut for side in Side))
    if not position.cut:
        return position, margins
    size = margins.wide_size
    looks = bytearray([Look.COVERED]) * size.cells
    for cell, look in zip(margins.to_wide(range(position.size.cells)), position.looks, strict=True):
        looks[cell] = look
    wide = Position(size, bytes(looks), trusts_flags=position.trusts_flags)
    # All round an empty cell the board is open, so no proof need say so.
    empty = numbered_cells(wide) & ~nonzero_numbers(wide)
    for cell in cells_of(shape_of(size.width, size.height).spread(empty) & ~margins.inside):
        looks[cell] = Look.UNKNOWN
    return wide._replace(looks=bytes(looks)), margins
