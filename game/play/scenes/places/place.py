"""Holds the base class of a place's front page, which has no board of its own."""

from abc import abstractmethod

from ....records.tab_state import Bookmark
from ....rules import PRESETS, Position, Status
from ...commands import Commands, ignore
from ...display import Display
from ...help import Help
from ...panes import Front, PlacePane
from ...scene import Scene, Shareable
from ...table import Table

_BEHIND = Position.covered(PRESETS["beginner"])


class PlaceScene(Scene):
    name: str
    """The scene's name in `routes.py`, which is also its value of the URL parameter `view`."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.table, self.help = table, Help(table, lambda: _BEHIND)

    @abstractmethod
    def front(self) -> Front:
        """Return what the page shows, as data."""

    def display(self) -> Display:
        return Display(_BEHIND, Status.READY, self.help.overlay, PlacePane(self.front()))

    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, {}, {"view": self.name})

    def commands(self) -> Commands:
        return {"new-game": ignore}

    def shareable(self) -> Shareable:
        return Shareable()

    def enter(self) -> None:
        self.screen.announce(self.title)
