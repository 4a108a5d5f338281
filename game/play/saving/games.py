"""The player's unfinished games: the live one, those that wait, and what is dealt next.

Nothing else writes these. `docs/storage.md` states the promises that this keeps.
"""

from collections.abc import Callable, Iterable

from ...records.saves import PAGE, Save, signs_of
from ...records.storage import Storage
from ...records.tab_state import Choice, TabState
from ...rules import PRESETS, Conditions, Game, Mode, Origin, Status
from ...text import keeping
from ..commands import ignore
from ..display import Notice
from ..jobs import Jobs
from ..live_game import ClockStop, LiveGame
from ..platform import Platform
from .after_game import AfterGame
from .sync import News, SaveSync
from .waiting import MOST_WAITING, Waiting

TURNS_TO_SETTLE = 5
"""Stray presses follow a stray New game. After this many moves, the player means the new one."""


class Games:
    def __init__(self, platform: Platform, storage: Storage, refresh: Callable[[], None]) -> None:
        self._screen, self._now, self._refresh = platform.screen, platform.scheduler.now, refresh
        self._jobs = Jobs(platform.scheduler, self._screen.refuse)
        self.sync = SaveSync(storage, platform.owner, platform.calendar)
        self.waiting = Waiting(self.sync)
        self.after_game = AfterGame(platform, self.sync, lambda: self.live.is_running, refresh)
        self.choice = Choice(PRESETS["beginner"])
        self.flag_mode = self.is_hidden = False
        self.live = self._blank()
        self._watched: dict[str, float] = {}
        """The games whose position another scene shows, each with when its clock read zero."""
        self.on_moved_elsewhere: Callable[[], object] = ignore
        """Called when another tab has played on in the live game."""

    def deal(self) -> None:
        """Start a game on the chosen board.

        If the live game is on the board it is given up, with Undo. If not, it waits.
        """
        if self.live.is_on_board:
            self.save()
            if self.live.needs_saving:
                self.waiting.give_up(self._snapshot())
            self._make_live(self._blank())
        else:
            self._switch_to(self._blank())

    def begin(self, game: Game, conditions: Conditions, name: str = "") -> None:
        """Start a game whose mines are already laid. The live game waits."""
        self._switch_to(LiveGame(game, conditions, self._now, name))

    def resume(self, name: str) -> bool:
        """Make a saved game the live one, and return whether that could be done."""
        if name == self.live.id and self.live.is_unfinished:
            return True
        save = self.sync.saved.get(name)
        game = save and self.sync.saved.replay(save)
        if not (save and game):
            return False
        live, conditions = LiveGame(game, save.conditions, self._now, save.id), save.conditions
        live.advance_clock(save.ms)
        live.questions = set(save.questions)
        live.set_stop(ClockStop.PAUSED, save.is_paused)
        if conditions.origin is Origin.DEALT and self.sync.owner == PAGE:
            level = conditions.level if conditions.mode is Mode.NO_GUESS else self.choice.level
            self.choice = Choice(save.size, conditions.mode, level)
        self._switch_to(live)
        return True

    def reopen(self, name: str) -> bool:
        """Make a finished game the live one again, and return whether its moves were still kept."""
        result = self.sync.result_of(name)
        recording = result and self.sync.history.replay(result.replay_name)
        if result and recording:
            self._make_live(LiveGame(Game.replay(recording), result.conditions, self._now, name))
            self.live.result = result
        return bool(recording)

    def tab_state(self) -> TabState:
        live = self.live
        has_ended = live.game.is_over or live.copy_of
        ended = signs_of(live.game.position().as_seen()) if has_ended else ""
        return TabState(live.copy_of or live.id, self.choice, self.flag_mode, ended)

    def save(self) -> None:
        self._jobs.cancel("save")
        if self.live.is_unfinished:
            self._catch_up()
        if self.live.needs_saving:
            self.sync.saved.put(self._snapshot())
            self.live.was_saved = True

    def save_soon(self) -> None:
        """Save in a task of its own, so that the move is painted first."""
        if "save" not in self._jobs:
            self._jobs.after("save", 0, self.save)
        if self.live.game.turns >= TURNS_TO_SETTLE and self.waiting.has_undo:
            self._jobs.after("settle", 0, self._settle)

    def mark_assisted(self) -> None:
        if not self.live.conditions.assisted:
            self.live.mark_assisted()
            self.save_soon()

    def finish(self) -> None:
        """Record the live game, which has just ended."""
        live = self.live
        self._catch_up()
        live.result = self.sync.record(live)
        if live.game.turns >= TURNS_TO_SETTLE or live.game.status is Status.WON:
            self.waiting.settle()
        else:
            self.waiting.record_given_up()
        self.after_game.follow(live)

    def set_hidden(self, is_hidden: bool) -> None:
        self.run_clocks(self._watched)
        self.is_hidden = is_hidden
        self.live.set_stop(ClockStop.HIDDEN, is_hidden)
        if is_hidden:
            self.save()

    def run_clocks(self, names: Iterable[str]) -> None:
        """Run the clocks of these saved games alone, because another scene shows their position."""
        saved, now = self.sync.saved, self._now()
        for name, zero_at in () if self.is_hidden else self._watched.items():
            if (save := saved.get(name)) and save.ms < now - zero_at:
                saved.put(save._replace(ms=int(now - zero_at)))
        self._watched = {name: now - save.ms for name in names if (save := saved.get(name))}
        if self._watched:
            self._jobs.after("clocks", 1000, lambda: self.run_clocks(self._watched))

    def sync_with_store(self) -> None:
        self.after_game.look_at_today()
        if self.live.is_unfinished:
            self._catch_up()
            if self.sync.is_store_behind(self.live):
                self.save()

    def after_import(self) -> None:
        """Follow a backup, in which games may have been given up. Undo brings them back."""
        self.waiting, stored = Waiting(self.sync), self.sync.saved.get(self.live.id)
        if stored and stored.given_up_at:
            self._make_live(self._blank())

    def _blank(self) -> LiveGame:
        return LiveGame(Game(self.choice.size), self.choice.conditions, self._now)

    def _snapshot(self) -> Save:
        return self.sync.snapshot(self.live)._replace(flag_mode=self.flag_mode)

    def _switch_to(self, live: LiveGame) -> None:
        self.save()
        one_more_waits = self.live.is_unfinished
        self._make_live(live)
        if one_more_waits and (dropped := self.waiting.make_room(live.id)):
            words = keeping.CROWDED.about(most=MOST_WAITING, game=keeping.game_name(dropped))
            self._screen.notify(Notice.CROWDED, words)

    def _make_live(self, live: LiveGame) -> None:
        self._jobs.cancel("settle")
        self.live = live
        live.set_stop(ClockStop.HIDDEN, self.is_hidden)
        self._screen.notify(Notice.ELSEWHERE, None)

    def _settle(self) -> None:
        self.waiting.settle()
        self._screen.notify(Notice.CROWDED, None)
        self._refresh()

    def _catch_up(self) -> None:
        news = self.sync.catch_up(self.live)
        if news is News.ENDED:
            self._screen.notify(Notice.ELSEWHERE, keeping.FINISHED_ELSEWHERE)
        elif news is News.FURTHER:
            self.live.set_stop(ClockStop.HIDDEN, self.is_hidden)
            self.on_moved_elsewhere()
        if news is not News.NONE:
            self._refresh()
