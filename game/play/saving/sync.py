"""Keeps the live game in step with its save, which other tabs write too, and records its end."""

from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from ...records.saves import Save, SavedGames
from ...records.storage import Storage, new_id
from ...rules import Conditions, Game, Origin
from ..live_game import LiveGame
from ..platform import Calendar

if TYPE_CHECKING:
    from ...records.archive import Archive
    from ...records.full_history import FullHistory
    from ...records.history import History
    from ...records.results import Result


class News(Enum):
    """What another tab did with a game."""

    NONE = auto()
    HELPED = auto()
    FURTHER = auto()
    ENDED = auto()


class SaveSync:
    def __init__(
        self, storage: Storage, archive: "Archive", owner: str, calendar: Calendar
    ) -> None:
        self.storage, self._archive = storage, archive
        self.saved = SavedGames(storage)
        self.owner = owner
        self.calendar = calendar
        self._latest = 0

    @cached_property
    def history(self) -> "History":
        """The finished games, loaded on first use: neither the start nor a move needs them."""
        from ...records.history import History

        return History(self.storage)

    @cached_property
    def full_history(self) -> "FullHistory":
        from ...records.full_history import FullHistory

        return FullHistory(self.storage, self._archive, self.history)

    def saves(self) -> list[Save]:
        """The saves of this page or embed, the latest first."""
        own = [save for save in self.saved.all() if save.owner == self.owner]
        self._latest = max([self._latest, *(max(save.saved_at, save.given_up_at) for save in own)])
        return sorted(own, key=lambda save: -save.saved_at)

    def stamp(self, after: int = 0) -> int:
        """The time now or, if the clock was set back, just after the latest that is stored."""
        self._latest = max(self.calendar.epoch_ms(), self._latest + 1, after + 1)
        return self._latest

    def is_late(self, conditions: Conditions) -> bool:
        """Whether this is the daily of a day that ended more than an hour ago."""
        return conditions.origin is Origin.DAILY and conditions.day < self.calendar.day(-1 / 24)

    def snapshot(self, live: LiveGame) -> Save:
        return live.as_save(self.owner, self.stamp())

    def catch_up(self, live: LiveGame) -> News:
        """Bring the live game up to date with its save.

        A game has one position, clock and set of conditions in every tab.
        """
        if not live.was_saved:
            return News.NONE
        stored = self.saved.get(live.id)
        if stored is None:
            if not self.result_of(live.id, live.conditions.day):
                return News.NONE
            live.become_practice()
            return News.ENDED
        news = (
            News.HELPED
            if stored.conditions.assisted and not live.conditions.assisted
            else News.NONE
        )
        if news is News.HELPED:
            live.mark_assisted()
        if live.game.is_over:
            return news
        live.advance_clock(stored.ms)
        is_further = stored.progress > self.snapshot(live).progress
        if is_further and (game := self.saved.replay(stored)):
            live.take_over(game)
            live.questions = set(stored.questions)
            return News.FURTHER
        return news

    def is_store_behind(self, live: LiveGame) -> bool:
        """Whether the store lacks something of this game, or has it as given up."""
        stored, own = self.saved.get(live.id), self.snapshot(live)
        return stored is None or (
            stored.is_put_away
            or stored.progress < own.progress
            or stored.conditions != own.conditions
        )

    def result_of(self, game: str, day: str = "") -> "Result | None":
        """How a game was won or lost, if it was."""
        results = self.history.mentioning(day or game)
        return next((one for one in results if one.game == game and not one.given_up), None)

    def record(self, live: LiveGame) -> "Result":
        game = live.game
        order = self.stamp(after=self.history.latest_order())
        result = self._result(f"{live.id}-{new_id()}", game, live.conditions, order)
        result = result._replace(is_late=self.is_late(live.conditions))
        self.history.add(result)
        # After the result, so that a tab which finds the save gone can see why.
        self.saved.remove(live.id)
        self.storage.retry()
        self.history.keep_replay(result, game.recording())
        return result

    def record_given_up(self, save: Save) -> None:
        """Count a game as given up. Its moves are not kept: another tab may yet go on with it."""
        name = f"{save.id}-{save.given_up_at:x}"
        counts = save.conditions.origin is Origin.DEALT and save.turns > 1
        if not (counts and (game := self.saved.replay(save)) and game.turns > 1):
            from ...records.books import GIVEN_UP

            GIVEN_UP.merge(self.storage, {save.id: save.turns})
        elif not self.history.mentioning(name):
            result = self._result(name, game, save.conditions, save.given_up_at)
            self.history.add(result._replace(given_up=True))

    def _result(self, name: str, game: Game, conditions: Conditions, order: int) -> "Result":
        from ...metrics import measure
        from ...records.results import Result

        ended_at = min(self.calendar.epoch_ms(), order)
        result = Result(name, ended_at, game.size, conditions, not game.safe_left, measure(game))
        return result._replace(is_flagless=game.is_flagless, set_back_ms=order - ended_at)
