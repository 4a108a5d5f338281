"""The front page of Analyse, which asks for a screenshot and leads on to the editor."""

from ....records.storage import ANALYSIS
from ....text import positions
from ...commands import Commands
from ...display import View
from ...panes import PastePage
from ...table import Table
from .place import PlaceScene


def start(table: Table, _: object) -> None:
    table.show(PasteScene(table))


class PasteScene(PlaceScene):
    name, title, view = "paste", positions.ANALYSE, View.ANALYSE

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        before = table.scene
        # A game in progress is taken only as it is shown: covered, if it is paused.
        shared = before.shareable()
        position = before.display().position if shared.is_unfinished else shared.position
        has_numbers = position and any(map(position.is_open, range(position.size.cells)))
        self._board = position if has_numbers and before.view is not View.ANALYSE else None
        self._may_turn = before.display().may_turn

    def front(self) -> PastePage:
        return PastePage(bool(self.host.storage.raw(ANALYSIS)), self._board is not None)

    def commands(self) -> Commands:
        return {**super().commands(), "analyse-board": self._edit_board}

    def _edit_board(self) -> None:
        from ..editor.scene import EditorScene
        from ..editor.source import FROM_GAME

        source = FROM_GAME if self._may_turn else ""
        self.table.show(EditorScene(self.table, self._board, source, asks=True))
