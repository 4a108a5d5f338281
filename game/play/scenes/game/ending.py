"""The result of a finished game, with why it was lost or which records it set."""

from typing import TYPE_CHECKING

from ....records.full_history import FullHistory
from ....records.results import Result, each_game_once
from ....records.standings import is_best_time
from ....records.streaks import daily_streaks
from ....rules import Game, Origin
from ....solver.pausable import Pausable, Pending
from ....text import Words, ending, playing
from ...panes import Button, Message, ResultPane
from ...scene import Host

if TYPE_CHECKING:
    from ....review import Review

_AGAIN = Button("new", ending.PLAY_AGAIN, "new-game", is_main=True)
REVIEW = Button("review", ending.REVIEW, "review")
WHY_LOST = Button("hint", ending.WHY, "why")
_AFTER_A_WIN = REVIEW, Button("share", ending.SHARE, "share"), _AGAIN


class Ending:
    def __init__(self, host: Host, result: Result, game: Game) -> None:
        self._host, self._result, self._game = host, result, game
        self._records: list[Words] = []
        self._why_lost: list[Words] = []
        self.habit: Words | None = None
        """A sentence about a mistake that the player repeated in this lost game, or `None`."""

    def look_into(self, history: FullHistory) -> None:
        """Announce the game's result, and start background work to find more to say about it.

        For a loss that is its cause and any repeated mistake. For a win it is a best time or a
        daily streak.
        """
        host, result = self._host, self._result
        if not result.won:
            host.jobs.start("ending", self._find_why_lost(), self._look_for_habit)
        if result.won or "ending" in host.jobs:
            self._announce()
        if is_best_time(result, ()):
            host.jobs.start("ending", self._find_records(history), lambda _: host.redraw(), 0)

    def pane(self) -> ResultPane:
        result, conditions = self._result, self._result.conditions
        tags: tuple[Words, ...] = (*playing.condition_names(conditions), *self._records)
        tags += (ending.LATE,) * (result.is_late and result.won)
        habit = (self.habit,) if self.habit else ()
        lines = (*self._why_lost, *habit, self._outcome())
        lines += (ending.main_figures(result.metrics),) * result.won
        links = [*[REVIEW] * (not result.won), Button("", ending.DETAILS, "figures")]
        if conditions.origin is Origin.DAILY:
            links.append(Button("", ending.COPY_RESULT, "share-daily", conditions.day))
        return ResultPane(
            "won" if result.won else "lost",
            Message(ending.TITLES[result.won], tags, lines),
            _AFTER_A_WIN if result.won else (WHY_LOST, _AGAIN),
            tuple(links),
        )

    def _outcome(self) -> Words:
        return ending.outcome(self._result.metrics.ms, self._game.safe_left)

    def _announce(self) -> None:
        self._host.redraw()
        labels = ending.TITLES[self._result.won], self._outcome()
        self._host.screen.announce(playing.read_out(labels, [*self._why_lost, self.habit]))

    def _find_why_lost(self) -> Pausable["Review"]:
        loaded = Pending[None]()
        self._host.device.when_loaded(lambda: loaded.give(None), quietly=True)
        yield from loaded
        from ....argument.losses import cause_of_loss  # downloaded later
        from ....review import Review  # downloaded later

        review = Review(self._game.recording())
        explanation = yield from review.explain(len(review.turns) - 1)
        self._why_lost = [cause_of_loss(explanation)]
        return review

    def _look_for_habit(self, review: "Review") -> None:
        from ....argument.losses import find_habit  # downloaded later

        def done(habit: Words | None) -> None:
            self.habit = habit
            if habit:
                self._announce()

        self._announce()
        self._host.jobs.start("habit", find_habit(review), done)

    def _find_records(self, history: FullHistory) -> Pausable[None]:
        result, failures = self._result, history.failures
        results = yield from each_game_once((yield from history.results(result.size.code)))
        # If some older games could not be read, a better time may be among them.
        if history.failures == failures and is_best_time(result, results):
            self._records.append(ending.BEST_TIME)
        if result.conditions.origin is Origin.DAILY and not result.is_late:
            days, _ = daily_streaks(results, result.conditions.day)
            if days > 1:
                self._records.append(ending.STREAK.about(days=days))
