"""What one tab remembers for a reload, and for Back and Forward."""

from collections.abc import Mapping
from typing import NamedTuple

from ..rules import PRESETS, Conditions, Level, Mode, Size
from .checks import Payload, checked, member, size_from
from .storage import NOTE, Storage, Store

_BOOKMARKS_KEPT = 30


class Choice(NamedTuple):
    """The board, mode and level of the next game."""

    size: Size = PRESETS["beginner"]
    mode: Mode = Mode.CLASSIC
    level: Level = Level.ANY
    """The difficulty of no-guess games. It is remembered, but unused, in classic mode."""

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.mode, level=self.level if self.mode is Mode.NO_GUESS else Level.ANY)


class Bookmark(NamedTuple):
    """What is needed to restore a scene (a game, the editor, a lesson…) on Back or a reload."""

    scene: str
    """The name by which `play/routes.py` knows the scene to restore."""
    state: Payload = {}  # noqa: RUF012
    address: Mapping[str, str] = {}
    """The URL parameters to show in the address bar for the scene. They are not stored."""

    def payload(self) -> Payload:
        return {"scene": self.scene, "state": self.state}


def parse_bookmark(value: object) -> Bookmark:
    fields = checked(value, dict)
    return Bookmark(checked(fields.get("scene"), str), checked(fields.get("state"), dict))


class TabState(NamedTuple):
    game: str
    choice: Choice
    flag_mode: bool
    has_ended: bool = False


class TabStore:
    """Stores one tab's current game and choices, and the scene at each entry of its history.

    The player is not told if these are damaged, since only the tab's place is lost.
    """

    def __init__(self, store: Store, name: str) -> None:
        self._storage, self._key = Storage(store, lambda problem: None), NOTE + name

    def read(self) -> TabState | None:
        return self._storage.read(self._key, _parse_state)

    def write(self, state: TabState) -> None:
        size, mode, level = state.choice
        fields = {"game": state.game, "flag_mode": state.flag_mode, "ended": state.has_ended}
        self._storage.write(self._key, {**fields, "board": size.code, "mode": mode, "level": level})

    def read_bookmark(self, entry: str) -> Bookmark | None:
        return self._storage.read(f"{self._key}#{entry}", parse_bookmark)

    def write_bookmark(self, entry: str, bookmark: Bookmark, paint: Payload) -> None:
        """Store which scene to restore for an entry of the browser's history, dropping old entries.

        `paint` is the board that the page is to draw for it while Python is still loading.
        """
        # The names of entries sort by age.
        for old in self._storage.names(f"{self._key}#")[:-_BOOKMARKS_KEPT]:
            self._storage.remove(old)
        self._storage.write(f"{self._key}#{entry}", bookmark.payload() | {"paint": paint})


def _parse_state(fields: Payload) -> TabState:
    mode, level = member(fields.get("mode"), Mode), member(fields.get("level"), Level)
    choice = Choice(size_from(fields.get("board")), mode, level)
    game, flag_mode = checked(fields.get("game"), str), fields.get("flag_mode") is True
    return TabState(game, choice, flag_mode, bool(fields.get("ended")))
