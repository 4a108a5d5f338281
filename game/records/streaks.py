"""The run of days on which that day's field was won."""

from collections.abc import Iterable

from ..rules import Origin
from .results import Result


def daily_streaks(results: Iterable[Result], today: str) -> tuple[int, int]:
    """The streak as of a day, and the best ever. A day that is still to be played breaks none."""
    dailies = (one for one in results if one.conditions.origin is Origin.DAILY and not one.is_late)
    won = {day_number(one.conditions.day): one.won and one.conditions.are_fair for one in dailies}
    runs: dict[int, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(day - 1, 0) + 1 if won[day] else 0
    last = day_number(today)
    return runs.get(last, runs.get(last - 1, 0)), max(runs.values(), default=0)


def day_number(day: str) -> int:
    """Days since a fixed date. `datetime` would be a large download for this alone."""
    year, month, date = map(int, (day or "0-0-0").split("-"))
    # Years start in March here, so that a leap day is the last of its year.
    year, month = divmod(year * 12 + month - 3, 12)
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date
