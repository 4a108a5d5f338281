"""Keeps the current game in step with its save, which other tabs write too, and records its end."""

from collections.abc import Callable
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
    """What another tab did with this tab's game: nothing, took help, played on or ended it."""

    NONE = auto()
    HELPED = auto()
    FURTHER = auto()
    ENDED = auto()


class SaveSync:
    def __init__(
        self,
        storage: Storage,
        open_archive: Callable[[], "Archive"],
        owner: str,
        calendar: Calendar,
    ) -> None:
        self.storage, self._open_archive = storage, open_archive
        self.saved = SavedGames(storage)
        self.owner = owner
        self.calendar = calendar
        self._latest = 0

    @cached_property
    def history(self) -> "History":
        """The store of finished games.

        It is loaded on first use, since neither starting the page nor making a move needs it.
        """
        from ...records.history import History

        return History(self.storage)

    @cached_property
    def full_history(self) -> "FullHistory":
        from ...records.full_history import FullHistory

        return FullHistory(self.storage, self._open_archive(), self.history)

    def saves(self) -> list[Save]:
        """Return the unfinished games that this page or embed has saved, the latest first."""
        own = [save for save in self.saved.all() if save.owner == self.owner]
        self._latest = max([self._latest, *(max(save.saved_at, save.given_up_at) for save in own)])
        return sorted(own, key=lambda save: -save.saved_at)

    def stamp(self, after: int = 0) -> int:
        """Return a timestamp in epoch milliseconds that is later than `after` and all earlier ones.

        It is the time now, unless the device's clock was set back. Then it is just after the latest
        timestamp that was given out or seen in a save.
        """
        self._latest = max(self.calendar.epoch_ms(), self._latest + 1, after + 1)
        return self._latest

    def is_late(self, conditions: Conditions) -> bool:
        """Tell whether a game is the daily game of a day that ended more than an hour ago."""
        return conditions.origin is Origin.DAILY and conditions.day < self.calendar.day(-1 / 24)

    def snapshot(self, live: LiveGame) -> Save:
        return live.as_save(self.owner, self.stamp())

    def catch_up(self, live: LiveGame) -> News:
        """Update the current game with what other tabs have saved of it, and return what they did.

        This gives a game the same position, clock and assisted status in every tab. If another tab
        has finished it, it becomes a practice copy here.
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
        """Tell whether the current game needs saving because its stored copy is out of date.

        That is so if the copy is missing, is less far on, has other conditions or is marked as
        given up.
        """
        stored, own = self.saved.get(live.id), self.snapshot(live)
        return stored is None or (
            stored.is_put_away
            or stored.progress < own.progress
            or stored.conditions != own.conditions
        )

    def result_of(self, game: str, day: str = "") -> "Result | None":
        """Return the result of the game with this id, or `None` if it has not been won or lost.

        For a daily game, `day` is its date, by which the result is looked up.
        """
        results = self.history.mentioning(day or game)
        return next((one for one in results if one.game == game and not one.given_up), None)

    def record(self, live: LiveGame) -> "Result":
        game = live.game
        order = self.stamp(after=self.history.latest_order())
        result = self._result(f"{live.id}-{new_id()}", game, live.conditions, order)
        result = result._replace(is_late=self.is_late(live.conditions))
        self.history.add(result)
        # The save is removed after the result is added, so that a tab which finds it gone can see
        # why.
        self.saved.remove(live.id)
        self.storage.retry()
        self.history.keep_replay(result, game.recording())
        return result

    def record_given_up(self, save: Save) -> None:
        """Record that a game was given up, as a result if it was freshly dealt and really played.

        Of any other game only the id and the number of moves are noted. No replay is kept, since
        another tab may yet go on with the game.
        """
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
