"""How a game ended, as a stored row, and which results count."""

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from ..metrics import Metrics
from ..rules import Conditions, Origin, Size
from .checks import Damaged, checked, conditions_from, matching, size_from, whole
from .saves import game_id
from .storage import REPLAY

_COLUMNS = 17


class Result(NamedTuple):
    id: str
    ended_at: int
    size: Size
    conditions: Conditions
    won: bool
    metrics: Metrics
    given_up: bool = False
    is_flagless: bool = False
    """The player placed no flag."""
    is_late: bool = False
    """It is a daily that was finished after its day."""
    set_back_ms: int = 0
    """How far the device's clock was behind a time that had already been stored."""

    @property
    def order(self) -> int:
        """A time that sorts games as they were played, even if the clock was set back."""
        return self.ended_at + self.set_back_ms

    @property
    def game(self) -> str:
        return game_id(self.id, self.conditions)

    @property
    def replay_name(self) -> str:
        return f"{REPLAY}{self.order:014}:{self.id}"

    def row(self) -> list[Any]:
        """Return the result as the list that is stored, and that `parse_row` reads."""
        mode, origin, assisted, day, level = self.conditions
        return [
            *(self.id, self.ended_at, self.size.code, mode, origin, assisted, day, self.won),
            *self.metrics,
            *(self.given_up, level, self.is_flagless, self.is_late, self.set_back_ms),
        ]


def parse_row(row: object) -> Result:
    if len(values := checked(row, list)) != _COLUMNS:
        raise Damaged
    name, ended_at, board, mode, origin, assisted, day, won = values[:8]
    given_up, level, is_flagless, is_late, set_back_ms = values[12:]
    mode, origin, day, level = (checked(text, str) for text in (mode, origin, day, level))
    return Result(
        matching(name, r"[\w-]{1,40}"),
        whole(ended_at),
        _size(checked(board, str)),
        _conditions(mode, origin, day, level, checked(assisted, bool)),
        checked(won, bool),
        Metrics(*map(whole, values[8:12])),
        checked(given_up, bool),
        checked(is_flagless, bool),
        checked(is_late, bool),
        whole(set_back_ms),
    )


_size = lru_cache(maxsize=64)(size_from)


@lru_cache(maxsize=64)
def _conditions(mode: str, origin: str, day: str, level: str, assisted: bool) -> Conditions:
    """Read a result's conditions. Thousands of results share a few, so they are cached."""
    return conditions_from(
        {"mode": mode, "origin": origin, "assisted": assisted, "day": day, "level": level}
    )


def parse_rows(rows: object) -> tuple[list[Result], list[object]]:
    """The results, and the rows that are damaged."""
    results, damaged = [], []
    for row in checked(rows, list):
        try:
            results.append(parse_row(row))
        except Damaged:
            damaged.append(row)
    return results, damaged


def in_order(results: Iterable[Result]) -> list[Result]:
    """The results, oldest first and each once: two tabs may have imported the same file.

    Version 3 could add a second copy of a result, marked as assisted. The first one stands.
    """
    ranked = sorted(results, key=lambda one: (one.conditions.assisted, one.ended_at), reverse=True)
    by_id = {result.id: result for result in ranked}
    return sorted(by_id.values(), key=lambda result: (result.order, result.id))


def each_game_once(results: Iterable[Result], going_on: Container[str] = ()) -> list[Result]:
    """The history as it counts, oldest first.

    A game that was finished in two browsers counts the first time, and is practice after that.
    Giving up counts only if the game did not go on afterwards.
    """
    ordered = in_order(results)
    counted: dict[str, Result] = {}
    for result in ordered:
        earlier = counted.get(result.game)
        if result.conditions.origin.is_unseen and (earlier is None or earlier.given_up):
            counted[result.game] = result
    history = []
    for result in ordered:
        counts = counted.get(result.game, result) is result
        if not result.given_up:
            practice = result._replace(
                conditions=result.conditions._replace(origin=Origin.PRACTICE)
            )
            history.append(
                practice if result.conditions.origin.is_unseen and not counts else result
            )
        elif counts and result.game not in going_on:
            history.append(result)
    return history
