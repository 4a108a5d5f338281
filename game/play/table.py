"""Gives the board to one scene at a time, and takes each command to its handler."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from ..gestures.intents import InputSettings, Intent
from ..records.checks import Damaged, Payload
from ..records.saves import PAGE
from ..records.tab_state import Bookmark
from ..rules import Refusal
from ..solver.pausable import Pausable
from ..text import playing
from .commands import Commands, call
from .dialog_slot import DialogSlot
from .display import Notice
from .first_paint import paint_of
from .jobs import Jobs
from .navigation import Navigation
from .platform import Platform
from .preferences import Preferences
from .saving.games import Games
from .scene import Scene

_OPENING_JOB = "opening"
_AT_ONCE_MS = 100
"""An ordinary game opens in one go, so that no press lands on the board that it replaces."""


class Routes(Protocol):
    """What `routes.py` has. It imports the table, so the table cannot import it."""

    def find_command(self, name: str) -> "Callable[[Table, str], object] | None": ...
    def find_scene(self, name: str) -> "Callable[[Table, Payload], object] | None": ...


class Table:
    scene: Scene

    def __init__(self, platform: Platform, routes: Callable[[], Routes]) -> None:
        """Make a table, which has no scene until `arrival.arrive` gives it one."""
        self.screen, self.device, self._routes = platform.screen, platform.device, routes
        self.scheduler, self.calendar = platform.scheduler, platform.calendar
        self.random, self.storage, self.owner = platform.random, platform.storage, platform.owner
        self.jobs = Jobs(self.scheduler, self.refuse)
        self.background = Jobs(self.scheduler, self.refuse)
        """These jobs go on when the scene changes or the dialog closes."""
        self.dialog = DialogSlot(self.screen, Jobs(self.scheduler, self.refuse))
        self.preferences = Preferences(self.storage, self.screen, self.redraw)
        self.games = Games(platform, self.preferences, self.refresh)
        self.navigation = Navigation(platform)
        self.common_commands: Commands = {}
        """These choose the next game. They work in any scene, with nothing to download."""

    def act(self, intent: Intent) -> None:
        """Hand a press on a cell to the scene."""
        self.games.note_press()
        if adjusted := self.scene.help.adjust(intent):
            self.scene.act(adjusted)

    def run(self, name: str, value: str = "") -> None:
        """Run a command. One that nothing takes now, such as a key of another scene, is ignored."""

        def follow_route() -> None:
            if command := self._routes().find_command(name):
                self.refusing(lambda: command(self, value))

        if handler := self.handlers().get(name):
            self.refusing(lambda: call(handler, value))
        else:
            self.device.when_loaded(follow_route)

    def handlers(self) -> Commands:
        """Return the commands that are at hand now. The dialog's come before the scene's."""
        own = {**self.scene.help.commands(), **self.scene.commands()}
        return {**self.common_commands, **own, **self.dialog.commands}

    def show(self, scene: Scene) -> None:
        """Give the board to a scene. The game in progress waits behind it."""
        if hasattr(self, "scene"):
            self.navigation.keep(self.bookmark())
            self.scene.leave()
        self.jobs.cancel_all()
        self.games.save()
        self.dialog.close()
        self.scene = scene
        self.screen.notify(Notice.REFUSAL, None)
        self.screen.notify(Notice.READING, None)
        scene.enter()
        self.screen.clear(scene.is_blank)
        self.refresh()

    def restore(self, bookmark: Bookmark) -> None:
        """Bring back a scene. If its bookmark is damaged, the board stays as it is."""

        def follow_route() -> None:
            if restore := self._routes().find_scene(bookmark.scene):
                with suppress(Damaged):
                    self.refusing(lambda: restore(self, bookmark.state))

        self.device.when_loaded(follow_route)

    def bookmark(self) -> Bookmark:
        return self.scene.bookmark()

    def open_slowly(
        self, reading: Pausable[Callable[[], object]], at_once_ms: int = _AT_ONCE_MS
    ) -> None:
        """Read something in slices, then call the function that it returns to show it."""
        self.jobs.start(_OPENING_JOB, reading, self.refusing, at_once_ms)
        if _OPENING_JOB in self.jobs:
            self.screen.notify(Notice.READING, playing.READING)

    def input_settings(self) -> InputSettings:
        return self.preferences.for_input(self.games.flag_mode)

    def redraw(self) -> None:
        self.screen.show(self.scene.display())

    def refresh(self) -> None:
        """Redraw the scene and the page around it, and remember both for a reload."""
        games, display = self.games, self.scene.display()
        page = self.scene.page_state()._replace(
            choice=games.choice, flag_mode=games.flag_mode, is_newcomer=games.is_newcomer
        )
        self.screen.show(display)
        self.screen.show_page_state(page)
        # A link stays in the address until it has been read, so that a reload cannot lose it.
        if _OPENING_JOB not in self.jobs:
            paint = paint_of(display, page, self.screen.say, self.owner != PAGE)
            self.navigation.follow(self.bookmark(), paint, games.tab_state())
        games.store_paints_soon()

    def refusing(self, action: Callable[[], object]) -> None:
        """Do something that bad input may stop, and if it does, say why."""
        try:
            action()
        except Refusal as refusal:
            self.refuse(refusal)

    def refuse(self, refusal: Refusal) -> None:
        self.screen.notify(Notice.READING, None)
        self.screen.refuse(refusal)
        self.refresh()
