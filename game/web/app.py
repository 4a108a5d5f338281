"""The game on the page: which sitting has the board, and what each move does to the screen."""

import time
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Protocol

from pyscript import document, window

from ..deal.classic import draw_field
from ..gestures.pointer import Intent, Pointer
from ..play.keeper import Keeper
from ..play.sitting import Sitting
from ..records.settings import load_settings
from ..records.vault import MemoryStore, Trouble, Vault
from ..rules import PRESETS, Mode, Position, Recording, Refusal, Status, Terms
from ..text import Voice, playing
from ..text.moves import describe_change, describe_no_change
from .board import Board
from .commands import run
from .dom import Js, Timer, button, element, plain
from .hud import Hud
from .jobs import Jobs
from .panel import Panel
from .store import BrowserStore

if TYPE_CHECKING:
    from ..records.history import Result

HINT_MARKS = ("clue", "hint-safe", "hint-mine", "hint-guess")
_TROUBLES = {
    Trouble.DAMAGED: playing.STORE_DAMAGED,
    Trouble.NEWER: playing.STORE_NEWER,
    Trouble.FULL: playing.STORE_FULL,
}


class Viewer(Protocol):
    """Borrows the board to show something else, while the sitting waits behind it."""

    recording: Recording
    position: Position
    status: Status
    ms: int

    def draw(self) -> None: ...
    def close(self) -> None: ...


class App:
    def __init__(self, shell: Js) -> None:
        self.shell = shell
        self.embedded: bool = shell.embedded
        self.say = Voice(document.documentElement.lang)
        self.board = Board(shell.grid, self.say)
        self.panel = Panel(self.say, shell.grid, self.embedded)
        self.hud = Hud(self._draw_clock)
        self.jobs = Jobs(self.refuse)
        self.has_storage = shell.storage is not None
        store = BrowserStore(shell.storage) if self.has_storage else MemoryStore()
        self.vault = Vault(store, self._report)
        self.keeper = Keeper(self.vault, shell.place, lambda: int(time.time() * 1000))
        self.settings = load_settings(self.vault)
        self.pointer = Pointer(self.settings.long_press_ms)
        self.random = Random()

        self.size, self.mode = PRESETS["beginner"], Mode.CLASSIC
        """What a new game is dealt on."""
        self._now_ms: Callable[[], float] = window.performance.now.bind(window.performance)
        self.sitting = Sitting(Recording(self.size, None), Terms(), self._now_ms)
        self.result: Result | None = None
        self.viewer: Viewer | None = None
        self.shows_odds = False
        self.waiting: list[Callable[[], None]] = []
        """Input that came while a field was being looked for."""
        self._saver = Timer(self.save)
        self._aside_drawer = Timer(self.draw_aside)

    def new_game(self) -> None:
        # From a replay or a position, the game in progress is out of sight: it is kept.
        self.begin(Recording(self.size, None), Terms(self.mode), park=self.viewer is not None)
        self.panel.announce(self.say(playing.DEALT, board=playing.board_name(self.say, self.size)))

    def begin(
        self, recording: Recording, terms: Terms, *, park: bool, ms: int = 0, taken_from: str = ""
    ) -> None:
        self.keeper.leave(self.sitting, park)
        flag_mode = self.sitting.flag_mode
        self.sitting = Sitting(recording, terms, self._now_ms, ms)
        self.sitting.flag_mode = flag_mode
        self.result = None
        self.keeper.begin(self.sitting, taken_from)
        self.shell.remember(self.keeper.slot.name)
        self.panel.dismiss("refusal", "dense", "elsewhere")
        self.view(None)

    def view(self, viewer: Viewer | None) -> None:
        """Lend the board to a viewer, or give it back to the sitting."""
        if self.viewer:
            self.viewer.close()
        self.viewer, self.shows_odds = viewer, False
        self.jobs.cancel("deal", "daily", "best", "position")
        self.waiting.clear()
        self.pointer.cancel()
        self.panel.fill("message")
        self.mind_clock()
        self.redraw()
        # Looking for other saved games means reading them, which can wait for the paint.
        self._aside_drawer.set(0)

    def position(self) -> Position:
        return self.viewer.position if self.viewer else self.sitting.game.position()

    def redraw(self) -> None:
        position = self.position()
        self._forget_hint()
        self.board.show(position)
        self.hud.show_choice(self.size, self.mode)
        self.hud.show_toggle("flag-mode", self.sitting.flag_mode)
        self.hud.show_toggle("odds", self.shows_odds)
        self._draw_state(position.mines_left)
        if self.viewer:
            self.viewer.draw()
        elif self.result:
            run(self, "draw-ending")

    def perform(self, intent: Intent) -> None:
        sitting, game = self.sitting, self.sitting.game
        if "deal" in self.jobs:
            self.waiting.append(lambda: self.perform(intent))
        elif self.viewer or game.is_over:
            self.panel.announce(self.say(playing.LOOK_ONLY if self.viewer else playing.GAME_OVER))
        elif not sitting.needs_field(intent):
            self._play(intent)
        elif sitting.terms.mode is Mode.NO_GUESS:
            run(self, "deal-no-guess", str(intent.cell))
        else:
            game.lay(draw_field(game.size, intent.cell, self.random))
            self._play(intent)

    def _play(self, intent: Intent) -> None:
        game = self.sitting.game
        was_running = self.sitting.is_running
        action, changes = self.sitting.act(intent)
        if self.sitting.is_running and not was_running:
            # A first move that had to wait may be played after the player has left the page.
            self.mind_clock()
        if action is None or not changes:
            self.panel.announce(describe_no_change(self.say, action, game.position(), intent.cell))
        else:
            self.board.paint(changes)
            self._forget_hint()
            self._draw_state(game.mines_left)
            if game.is_over:
                run(self, "end-game")
            else:
                self.panel.announce(describe_change(self.say, action, changes, game.mines_left))
        if not self._saver.is_set:
            self._saver.set(0)

    def preview(self) -> None:
        sunk, counted = self.sitting.preview(None if self.viewer else self.pointer.aim)
        self.board.mark("pressed", sunk)
        self.board.mark("counted", counted)

    def save(self) -> None:
        self.keeper.save(self.sitting)

    def mind_clock(self) -> None:
        """It runs only while the game is in front of the player."""
        if self.viewer or document.hidden:
            self.sitting.pause()
        else:
            self.sitting.resume()
        self._draw_clock()

    def mark_assisted(self) -> None:
        if not self.sitting.terms.assisted:
            self.sitting.mark_assisted()
            self.save()
            self.draw_aside()

    def dress(self) -> None:
        """Apply the settings."""
        self.pointer.long_press_ms = self.settings.long_press_ms
        language = self.shell.dress(plain(self.settings._asdict()))
        if language != self.say.language:
            self.say = Voice(language)
            self.board.speak(self.say)
            self.panel.speak(self.say)
            self.redraw()
            self.draw_aside()
        self._draw_clock()

    def refuse(self, refusal: Refusal) -> None:
        from ..text.refusals import explain

        self.panel.notify("refusal", lambda say: explain(say, refusal))

    def draw_aside(self) -> None:
        """The terms of a game in progress, and the way back to a parked one."""
        children = []
        if not self.viewer and not self.sitting.game.is_over:
            children = self.tags()
        if not self.viewer and (parked := self.keeper.parked()):
            children.append(button(self.say(playing.BACK_TO_GAME), "resume", parked))
        self.panel.fill("aside", *children)

    def tags(self) -> list[Js]:
        names = playing.term_names(self.say, self.sitting.terms)
        return [element("span", name, class_="tag") for name in names]

    def _forget_hint(self) -> None:
        self.jobs.cancel("hint", "odds")
        self.board.unmark(*HINT_MARKS)
        self.panel.remark("")

    def _draw_state(self, mines_left: int) -> None:
        self.board.set_status((self.viewer or self.sitting.game).status.value)
        self.hud.show_counter(mines_left)
        self._draw_clock()
        if self.shows_odds:
            run(self, "draw-odds")

    def _draw_clock(self) -> None:
        ms = (self.viewer or self.sitting).ms
        if self.viewer or self.sitting.game.is_over:
            self.hud.show_clock(self.say.hundredths(ms), None)
        else:
            ticks = self.sitting.is_running and self.settings.clock
            self.hud.show_clock(str(ms // 1000), 1000 - ms % 1000 if ticks else None)

    def _report(self, trouble: Trouble) -> None:
        self.panel.notify(trouble.name, lambda say: say(_TROUBLES[trouble]))
