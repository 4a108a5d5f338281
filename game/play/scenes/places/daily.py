"""The front page of Daily: today's field, the streak, and the last seven days."""

from ....records.results import Result
from ....records.saves import daily_id
from ....records.streaks import daily_streaks
from ....rules import Origin
from ....text import places
from ...display import View
from ...panes import DailyPage
from ...table import Table
from .place import PlaceScene

_DAYS_SHOWN = 7


def start(table: Table, _: object) -> None:
    table.show(DailyScene(table))


class DailyScene(PlaceScene):
    name, title, view = "calendar", places.DAILY, View.DAILY

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._results: list[Result] = []

    def front(self) -> DailyPage:
        # Stepping by half days skips no date when the clocks change.
        halves = range(0, -2 * _DAYS_SHOWN - 2, -1)
        days = sorted({self.host.calendar.day(half / 2) for half in halves})[-_DAYS_SHOWN:]
        played = {one.conditions.day: one for one in self._results}
        begun = (save.id for save in self.table.games.saves() if save.turns > 1)
        return DailyPage(
            tuple((day, played.get(day)) for day in days),
            *daily_streaks(self._results, days[-1]),
            wins=sum(one.won for one in played.values()),
            is_begun=daily_id(days[-1]) in begun,
        )

    def enter(self) -> None:
        super().enter()
        self.reread()

    def reread(self) -> None:
        def show(results: list[Result]) -> None:
            self._results = [one for one in results if one.conditions.origin is Origin.DAILY]
            self.host.redraw()

        self.jobs.start("dailies", self.table.games.history.dailies(), show)
