"""Gives the board to one scene at a time, and takes each command to its handler."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ..gestures.intents import InputSettings, Intent
from ..records.checks import Damaged
from ..records.saves import PAGE
from ..records.settings import change_settings, load_settings
from ..records.storage import HISTORY, LEARN
from ..records.tab_state import Bookmark, Choice, TabStore
from ..rules import Origin, Refusal, Size
from ..solver.pausable import Pausable
from ..text import Words, playing
from . import routes
from .address import Address
from .commands import Commands, call
from .display import Notice, PageState
from .jobs import Jobs
from .platform import Platform
from .saving.games import Games
from .scene import Scene

if TYPE_CHECKING:
    from .dialogs import Dialog

_OPENING_JOB = "opening"
_HAVE_A_TITLE = Origin.DAILY, Origin.RACE
_AT_ONCE_MS = 100
"""An ordinary game opens in one go, so that no press lands on the board that it replaces."""


class Table:
    scene: Scene
    _shown: Size

    def __init__(self, platform: Platform, address: Address) -> None:
        """Make a table, which has no scene until `arrival.arrive` gives it one."""
        self.screen, self.scheduler = platform.screen, platform.scheduler
        self.calendar, self.random = platform.calendar, platform.random
        self.owner, self.is_embedded = platform.owner, platform.owner != PAGE
        self.when_loaded, self.address = platform.when_loaded, address
        self.load_picture = platform.load_picture
        self.storage = platform.storage
        self.settings = load_settings(self.storage)
        self.tab = TabStore(platform.tab_store, f"{platform.owner}:{platform.choice}")
        self.games = Games(platform, self.storage, self.refresh)
        self.jobs = Jobs(self.scheduler, self._refuse)
        self.dialog_jobs = Jobs(self.scheduler, self._refuse)
        self.common_commands: Commands = {}
        """Those that choose the next game. They work in any scene, with nothing to download."""
        self.dialog: Dialog | None = None
        self._dialog_commands: Commands = {}
        self._is_arriving = False
        self._entry = address.entry
        self._place: tuple[str, Mapping[str, str]] | None = None
        """The scene and the parameters of that entry in the history, once it has some."""
        self._leave_scene: Callable[[], None] = lambda: None

    @property
    def has_only_its_content(self) -> bool:
        """Whether this is an embed of a link, a position or the daily, with no game to close to."""
        is_dealt = self.games.live.conditions.origin is Origin.DEALT
        return self.is_embedded and self.address.asks_for_more_than_a_game and is_dealt

    def act(self, intent: Intent) -> None:
        self.games.after_game.postpone()
        if adjusted := self.scene.help.adjust(intent):
            self.scene.act(adjusted)

    def run(self, name: str, value: str = "") -> bool:
        """Run a command. Returns false if nothing takes it now, as with a key of another scene."""
        if handler := self.handlers().get(name):
            self.refusing(lambda: call(handler, value))
        elif route := routes.find_command(name):
            self._use(route[0], lambda module: getattr(module, route[1])(self, value))
        else:
            return False
        return True

    def handlers(self) -> Commands:
        own = {**self.scene.help.commands(), **self.scene.commands()}
        return {**self.common_commands, **own, **self._dialog_commands}

    def refusing(self, action: Callable[[], object]) -> None:
        """Do something that bad input may stop, and if it does, say why."""
        try:
            action()
        except Refusal as refusal:
            self._refuse(refusal)

    def show(self, scene: Scene) -> None:
        """Give the board to a scene. The game in progress waits behind it."""
        self._keep_bookmark()
        self._leave_scene()
        self.jobs.cancel_all()
        self.games.save()
        self.close_dialog()
        self.scene, self._leave_scene = scene, scene.leave
        self.screen.notify(Notice.REFUSAL, None)
        self.screen.notify(Notice.READING, None)
        scene.enter()
        self.screen.clear(is_blank=self.games.live.is_on_board and not self.games.live.is_begun)
        self.refresh()

    def bookmark(self) -> Bookmark:
        return self.scene.bookmark()

    def restore(self, bookmark: Bookmark) -> None:
        """Bring back a scene. If its bookmark is damaged, the board stays as it is."""

        def restore_with(module: ModuleType) -> None:
            with suppress(Damaged):
                module.restore(self, bookmark.state)

        if bookmark.scene in routes.SCENES:
            self._use(routes.SCENES[bookmark.scene], restore_with)

    def visit(self, address: Address) -> None:
        """Follow Back, Forward, or a link in the address bar, to another entry in the history."""

        def go() -> None:
            self._keep_bookmark()
            self.address, self._entry, self._place = address, address.entry, None
            with self.arriving():
                if address.fragment:
                    self.run("open-link", address.fragment)
                else:
                    bookmark = self.tab.read_bookmark(address.entry) or address.bookmark(False)
                    self.restore(bookmark or Bookmark("game"))

        self.when_loaded(go)

    def open_address(self) -> None:
        """Show what the address asks for, if that is more than a game."""
        if bookmark := self.address.bookmark(self.is_embedded):
            self.restore(bookmark)
        elif self.address.fragment:
            self.run("open-link", self.address.fragment)
        elif self.address.word("view") == "daily":
            self.run("daily")

    def open_slowly(
        self, reading: Pausable[Callable[[], object]], at_once_ms: int = _AT_ONCE_MS
    ) -> None:
        """Read something in slices, then call the function that it returns to show it."""
        self.jobs.start(_OPENING_JOB, reading, self.refusing, at_once_ms)
        if _OPENING_JOB in self.jobs:
            self.screen.notify(Notice.READING, playing.READING)

    @contextmanager
    def arriving(self) -> Iterator[None]:
        """Leave the address and the tab's state alone until the first scene is the right one."""
        self._is_arriving = True
        try:
            yield
        finally:
            self._is_arriving = False
        self.refresh()

    def open_dialog(self, dialog: "Dialog", commands: Commands, news: Words | None = None) -> None:
        """Open or update the dialog. Its commands last until it closes."""
        self.dialog, self._dialog_commands = dialog, commands
        self.screen.show_dialog(dialog, news)

    def close_dialog(self) -> None:
        self.dialog, self._dialog_commands = None, {}
        self.dialog_jobs.cancel_all()
        self.screen.show_dialog(None)

    def input_settings(self) -> InputSettings:
        settings = self.settings
        return InputSettings(
            self.games.flag_mode,
            settings.question_marks,
            settings.number_flags,
            settings.long_press_removes,
            settings.keys.get("flag-cell", "f"),
        )

    def change_settings(self, **changes: Any) -> None:
        change_settings(self.storage, changes)
        self._load_settings()
        self.redraw()

    def show_language(self, has_arrived: bool) -> None:
        """Follow a language's download, which was asked for by a change of the settings."""
        self.screen.notify(Notice.LANGUAGE, None if has_arrived else playing.LANGUAGE_NOT_LOADED)
        if has_arrived:
            self.screen.apply_settings(self.settings)
            self.refresh()
            self.screen.show_dialog(self.dialog)
        else:
            self.close_dialog()
            # The choice would otherwise leave the next visit in English.
            self.change_settings(language=self.screen.say.language)

    def remember_choice(self, choice: Choice) -> None:
        """Choose the next game, and the first of a later visit. An embed keeps its own board."""
        if not self.is_embedded:
            self.games.choice = size, mode, level = choice
            self.change_settings(board=size.name, mode=mode.value, level=level.value)

    def set_hidden(self, is_hidden: bool) -> None:
        """Stop or start the game's clock with the page.

        A page that comes back may have been frozen, and so have heard nothing of other tabs.
        """
        self.games.set_hidden(is_hidden)
        if is_hidden:
            self.refresh()
        else:
            self.sync_with_store()

    def sync_with_store(self) -> None:
        """Follow what another tab, or an import, has written."""
        self._load_settings()
        self.games.sync_with_store()
        self.refresh()

    def redraw(self) -> None:
        self.screen.show(self.scene.display())

    def refresh(self) -> None:
        """Redraw the scene and the page around it, and remember both for a reload."""
        games, live = self.games, self.games.live
        is_dealt = live.conditions.origin is Origin.DEALT
        is_between_games = live.result.won if live.result else not live.game.has_field
        display = self.scene.display()
        self.screen.show(display)
        self.screen.show_page_state(
            PageState(
                view=self.scene.view,
                title=self.scene.title,
                is_plain_game=live.is_on_board and live.conditions.origin not in _HAVE_A_TITLE,
                lit=games.choice.size if live.is_on_board and is_dealt else None,
                is_daily=live.is_on_board and live.conditions.day == self.calendar.day(),
                mode=games.choice.mode,
                level=games.choice.level,
                flag_mode=games.flag_mode,
                undo=games.waiting.next_undo(live.id) if live.is_on_board else None,
                waiting=tuple(games.waiting.games(live.id)) if live.is_on_board else (),
                today=games.after_game.today if live.is_on_board and is_between_games else (),
                is_newcomer=not self.storage.names((HISTORY, LEARN)),
            )
        )
        # A link stays in the address until it has been read, so that a reload cannot lose it.
        if not (self._is_arriving or _OPENING_JOB in self.jobs):
            bookmark, self._shown = self.bookmark(), display.position.size
            last, self._place = self._place, (bookmark.scene, bookmark.address)
            if last != self._place:
                self._entry = self.screen.show_address(bookmark.address, is_new=last is not None)
            self.tab.write_bookmark(self._entry, bookmark, self._shown)
            self.tab.write(games.tab_state())

    def _keep_bookmark(self) -> None:
        if self._place:
            self.tab.write_bookmark(self._entry, self.bookmark(), self._shown)

    def _use(self, module: str, use: Callable[[ModuleType], object]) -> None:
        def load_and_use() -> None:
            self.refusing(lambda: use(routes.load(module)))

        if routes.is_imported(module):
            load_and_use()
        else:
            self.when_loaded(load_and_use)

    def _refuse(self, refusal: Refusal) -> None:
        self.screen.notify(Notice.READING, None)
        self.screen.refuse(refusal)
        self.refresh()

    def _load_settings(self) -> None:
        settings = load_settings(self.storage)
        if settings != self.settings:
            self.settings = settings
            self.screen.apply_settings(settings)
