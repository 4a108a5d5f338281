"""How a game ended, as a stored row, and which results count."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..metrics import Metrics
from ..rules import Conditions, Origin, Size
from ..solver.pausable import Pausable
from .checks import Damaged, checked, conditions_from, matching, size_from, whole
from .saves import game_id
from .storage import REPLAY

_COLUMNS = 17
_A_STEP = 500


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


def parse_rows(rows: object, holding: str = "") -> tuple[list[Result], list[object]]:
    """Return the results of these rows, and separately the rows that are damaged.

    With `holding`, a row is skipped unless one of its columns is that text, which saves time.
    """
    results, damaged = [], []
    for row in checked(rows, list):
        try:
            if not holding or holding in checked(row, list):
                results.append(parse_row(row))
        except Damaged:
            damaged.append(row)
    return results, damaged


def in_steps(results: Sequence[Result]) -> Iterator[Sequence[Result]]:
    """Cut a long history into parts that are short enough to handle between two pauses."""
    return (results[start : start + _A_STEP] for start in range(0, len(results), _A_STEP))


def in_order(results: Sequence[Result]) -> Pausable[list[Result]]:
    """Return the results oldest first, and each once, though it may be stored in several places.

    Of two rows with one id, an unassisted one stands, and then the one that ended first.
    """
    by_id: dict[str, tuple[int, str, Result]] = {}
    for step in in_steps(results):
        for result in step:
            if (known := by_id.get(result.id)) is None or _rank(result) < _rank(known[2]):
                by_id[result.id] = result.order, result.id, result
        yield
    ordered = sorted(by_id.values())
    yield
    return [result for _, _, result in ordered]


def _rank(result: Result) -> tuple[bool, int]:
    return result.conditions.assisted, result.ended_at


def each_game_once(
    results: Sequence[Result], going_on: Container[str] = ()
) -> Pausable[list[Result]]:
    """Return the history as it counts, oldest first.

    A game that was finished in two browsers counts the first time, and is practice after that.
    Giving up counts only if the game was not finished later, and is not among those `going_on`.
    """
    ordered = yield from in_order(results)
    counted: dict[str, Result] = {}
    for step in in_steps(ordered):
        for result in step:
            earlier = counted.get(game := result.game)
            if result.conditions.origin.is_unseen and (earlier is None or earlier.given_up):
                counted[game] = result
        yield
    history = []
    for step in in_steps(ordered):
        for result in step:
            counts = counted.get(result.game, result) is result
            if result.given_up:
                history += [result] if counts and result.game not in going_on else []
            elif counts or not result.conditions.origin.is_unseen:
                history.append(result)
            else:
                practice = result.conditions._replace(origin=Origin.PRACTICE)
                history.append(result._replace(conditions=practice))
        yield
    return history
