"""Decides which of the presses made while Python was still loading are to be played.

A press is played only if the board that the player saw at the time showed what they pressed.
"""

from ..records.saves import signs_of
from .display import Mark
from .table import Table


class EarlyPressFilter:
    def __init__(self, table: Table, width: int, signs: str) -> None:
        """Note the static board that the page drew while Python loaded, to check presses against.

        That board did not change when it was pressed. It is `width` cells wide, and `signs` has one
        character for each cell. `signs` is empty if the page could not draw the scene in advance.
        """
        self._table, self._width, self._signs = table, width, signs
        display = table.scene.display()
        was_drawn_right = signs == signs_of(display.position) and not display.marks.get(Mark.SAFE)
        self._scene = table.scene if was_drawn_right else None

    def allows(self, cell: int) -> bool:
        scene, signs = self._table.scene, self._signs
        display = scene.display()
        size = display.position.size
        if cell >= len(signs) or (self._width, len(signs)) != (size.width, size.cells):
            return False
        if not signs.strip(".F"):
            return scene.is_blank
        # The editor's brushes were not on the page yet, so nobody knew what a press would paint.
        is_as_drawn = scene is self._scene and not display.takes_strokes
        return is_as_drawn and (signs[cell] not in ".F") == display.position.is_open(cell)
