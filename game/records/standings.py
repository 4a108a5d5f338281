"""Best times, win rates and streaks, derived from the history and never stored."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ..rules import Conditions, Level, Origin, Size
from ..solver.pausable import Pausable
from .books import FINDINGS, Finding
from .full_history import FullHistory
from .results import Result, each_game_once, in_steps
from .saves import SavedGames
from .storage import REPLAY

BEST_TIMES = 5
TREND_POINTS = 20
AVERAGED = (5, 20, 100)


class Category(NamedTuple):
    size: Size
    kind: str
    """The name of the game mode, such as `classic`, or `daily` for daily games."""
    level: Level

    @property
    def key(self) -> str:
        return f"{self.size.code} {self.kind} {self.level}".rstrip()


Groups: TypeAlias = dict[Category, list[Result]]


class Records(NamedTuple):
    """All the data that the Progress page shows."""

    groups: Groups
    findings: dict[str, Finding]
    replays: set[str]
    """The storage names of the replays that are still kept, whose games can be reviewed."""
    today: str
    is_whole: bool
    """False if the archive could not be read, so that older games are missing."""

    def nearest(self, key: str) -> str:
        """Return the key of the category to show: `key` if it has games, else the last played."""
        last_played = {category.key: games[-1].order for category, games in self.groups.items()}
        return max(last_played, key=lambda other: (other == key, last_played[other]), default=key)


class WinPeriod(NamedTuple):
    """A group of consecutive wins, averaged into one point of the progress chart."""

    ended_at: int
    wins: int
    mean_ms: int


class Average(NamedTuple):
    wins: int
    ms: int
    speed: float
    efficiency: float


class Standing(NamedTuple):
    played: int
    wins: list[Result]
    streak: int
    best_streak: int

    def best_times(self) -> list[Result]:
        return sorted(self.wins, key=lambda result: result.metrics.ms)[:BEST_TIMES]

    def averages(self) -> list[Average]:
        """Return the mean time, speed and efficiency over the last 5, 20 and 100 wins.

        With fewer wins than one of those, all the wins are averaged. A single win has no average.
        """
        averages = []
        for count in sorted({min(most, len(self.wins)) for most in AVERAGED} - {0, 1}):
            latest = [win.metrics for win in self.wins[-count:]]
            ms = sum(one.ms for one in latest) // count
            speed = sum(one.speed or 0 for one in latest) / count
            averages.append(
                Average(count, ms, speed, sum(one.efficiency for one in latest) / count)
            )
        return averages

    def trend(self) -> list[WinPeriod]:
        """Split the wins, in order, into at most `TREND_POINTS` groups for the progress chart.

        Each group has its mean time. All but the last have the same number of wins.
        """
        length = -(-len(self.wins) // TREND_POINTS) or 1
        runs = (self.wins[start : start + length] for start in range(0, len(self.wins), length))
        return [
            WinPeriod(run[-1].ended_at, len(run), sum(win.metrics.ms for win in run) // len(run))
            for run in runs
        ]


@lru_cache(maxsize=64)
def category_of(size: Size, conditions: Conditions) -> Category:
    return Category(
        size,
        conditions.origin if conditions.origin is Origin.DAILY else conditions.mode,
        conditions.level,
    )


def read_records(history: FullHistory, today: str) -> Pausable[Records]:
    storage, failures = history.storage, history.failures
    results = yield from history.results()
    going_on = {save.id for save in SavedGames(storage).all() if not save.given_up_at}
    groups: Groups = {}
    studied, findings, games = FINDINGS.read(storage), {}, set()
    for step in in_steps((yield from each_game_once(results, going_on))):
        for result in step:
            groups.setdefault(category_of(result.size, result.conditions), []).append(result)
            # A game that ended in two browsers was studied in each, and only the first counts.
            if result.conditions.origin is not Origin.PRACTICE and result.game not in games:
                games.add(result.game)
                if finding := studied.get(result.id):
                    findings[result.id] = finding._replace(ended_at=result.ended_at)
        yield
    replays = yield from history.names(REPLAY)
    return Records(groups, findings, replays, today, history.failures == failures)


def standing_of(results: Iterable[Result]) -> Standing:
    """Return the count of games played, the wins, and the current and best winning streaks.

    `results` are of one board and mode, oldest first. Only unassisted games on a field that was new
    to the player count.
    """
    played = streak = best_streak = 0
    wins = []
    for result in results:
        if result.conditions.are_fair:
            played += 1
            streak = streak + 1 if result.won else 0
            best_streak = max(best_streak, streak)
            if result.won:
                wins.append(result)
    return Standing(played, wins, streak, best_streak)


def best_other_time(result: Result, others: Iterable[Result]) -> int | None:
    """Return the time to beat, in ms: that of the best other fair win of this board and mode."""
    category = category_of(result.size, result.conditions)
    times = (
        other.metrics.ms
        for other in others
        if other.won
        and other.id != result.id
        and other.conditions.are_fair
        and category_of(other.size, other.conditions) == category
    )
    return min(times, default=None)
