"""The interface for writing numbers, dates and lists as a locale does.

`Intl` implements it in a browser, and Babel elsewhere.
"""

from collections.abc import Sequence
from typing import Protocol


class Formats(Protocol):
    def number(self, value: float, least_decimals: int, most_decimals: int) -> str: ...

    def percent(self, whole: int) -> str: ...

    def date(self, day: str, with_year: bool) -> str:
        """Write an ISO date, `YYYY-MM-DD`, as the locale does, with the month's name in full."""

    def moment(self, epoch_ms: int, with_time: bool) -> str:
        """Write a timestamp's date, and its time if asked, in the device's time zone.

        The form is short enough for a table.
        """

    def from_now(self, count: int, unit: str) -> str:
        """Write a time from now, such as "in 3 hours". The unit is `minute`, `hour` or `day`."""

    def all_of(self, items: Sequence[str]) -> str:
        """Join items into a list such as "a, b and c"."""
