"""Maps cells to the rows and columns at which they are shown.

On an upright phone a wide board is turned, so that its rows become columns.
"""

from typing import NamedTuple


class Layout(NamedTuple):
    width: int
    height: int
    turned: bool = False
    margins: tuple[int, int, int] = (0, 0, 0)
    """How many extra lines of cells the numbering has above, right of and left of the board.

    They are 0 except in a proof about a cropped position, which also numbers the cells just
    outside.
    """

    @property
    def rows(self) -> int:
        return self.width if self.turned else self.height

    @property
    def columns(self) -> int:
        return self.height if self.turned else self.width

    def place(self, cell: int) -> tuple[int, int]:
        """Return the row and column at which a cell is shown, counted from 0."""
        top, right, left = self.margins
        row, column = divmod(cell, left + self.width + right)
        return (column - left, row - top) if self.turned else (row - top, column - left)

    def cell_at(self, row: int, column: int) -> int:
        """Return the cell that is shown at a row and column, on a board with no margins."""
        return column * self.width + row if self.turned else row * self.width + column

    def beside(self, cell: int, step: int) -> int:
        """Return the next cell in reading order as shown or, if `step` is -1, the one before.

        At either end of the board, return the same cell.
        """
        row, column = self.place(cell)
        index = min(max(row * self.columns + column + step, 0), self.width * self.height - 1)
        return self.cell_at(*divmod(index, self.columns))
