"""The books in which a player's learning, and small facts about their games, are kept.

A row of learning begins with a figure that only grows, such as a time or a best score, so the
greater of two rows is the newer.
"""

from collections.abc import Callable
from functools import partial
from operator import or_
from typing import Any, NamedTuple

from ..rules import Position, Size
from .book import Book, Row, greatest, latest
from .checks import Damaged, checked, matching, whole
from .saves import SIGNS, looks_of
from .storage import LEARN

_MOST_CELLS = 480
MASTERED = 5
"""A drill that has been solved this many times in a row is not shown again."""


class Score(NamedTuple):
    """The exercises done in a lesson, or the best of the timed runs."""

    best: int


class Skill(NamedTuple):
    changed_at: int
    points: int


class Drill(NamedTuple):
    changed_at: int
    due_at: int
    run: int
    """How many times in a row it has been solved when it was due."""
    tries: int
    goal: str
    pattern: str
    width: int
    mines: int
    signs: str

    @property
    def position(self) -> Position:
        size = Size(self.width, len(self.signs) // self.width, self.mines)
        return Position(size, looks_of(self.signs))


class Finding(NamedTuple):
    """A game that has been studied, under the id of its result."""

    ended_at: int
    loss: str
    """`blunder`, `needless` or `forced`. It is empty for a win, or a loss that was not judged."""
    pattern: str
    """The one that was missed in that loss."""
    slowest: str = ""
    """The pattern that cost most time, and how much."""
    slowest_ms: int = 0


def _row(make: Callable[..., Row], *checks: Callable[[Any], object]) -> Callable[[Any], Row]:
    """Return a function that reads a stored list as a row, with one check for each column."""

    def read(values: object) -> Row:
        columns = checked(values, list)
        if len(columns) != len(checks):
            raise Damaged
        return make(*(check(value) for check, value in zip(checks, columns, strict=True)))

    return read


def _drill(*columns: Any) -> Drill:
    drill = Drill(*columns)
    if not (drill.width and -1 <= drill.mines <= _MOST_CELLS) or len(drill.signs) % drill.width:
        raise Damaged
    return drill


def _newer_drill(one: Drill, other: Drill) -> Drill:
    """Return the drill that changed last. A mistake that is made again keeps its count of tries."""
    return max(one, other)._replace(tries=max(one.tries, other.tries))


def _drills_to_keep(drills: dict[str, Drill]) -> dict[str, Drill]:
    """Keep every drill in progress. Only untried ones and mastered ones have limits."""
    untried = {name: drill for name, drill in drills.items() if not drill.tries}
    mastered = {name: drill for name, drill in drills.items() if drill.run >= MASTERED}
    in_progress = {name: one for name, one in drills.items() if one.tries and one.run < MASTERED}
    return greatest(300)(untried) | greatest(1000)(mastered) | in_progress


_word = partial(matching, pattern=r"[\w-]{0,40}")
_goal = partial(matching, pattern="safe|mine")
_signs = partial(matching, pattern=f"[{SIGNS}]{{1,{_MOST_CELLS}}}")
_integer = partial(checked, kind=int)
_score = _row(Score, partial(whole, most=100_000))

LESSONS = Book(LEARN + "lessons", greatest(100), _score)
RUNS = Book(LEARN + "runs", greatest(10), _score)
SKILLS = Book(LEARN + "skills", greatest(100), _row(Skill, whole, partial(whole, most=1000)))
DRILLS = Book(
    LEARN + "drills",
    _drills_to_keep,
    _row(_drill, whole, whole, whole, whole, _goal, _word, whole, _integer, _signs),
    join=_newer_drill,
)
FINDINGS = Book(
    LEARN + "findings", greatest(1000), _row(Finding, whole, _word, _word, _word, whole)
)
LEARNING: tuple[Book[Any], ...] = (LESSONS, RUNS, SKILLS, DRILLS, FINDINGS)

GIVEN_UP: Book[int] = Book("given-up", latest(200), whole, field="numbers")
"""The turns of each game that was given up with no result, so that no backup brings it back."""
ATTEMPTS: Book[int] = Book("attempts", latest(500), whole, join=or_, field="numbers")
"""For each puzzle, bits that say whether the player took a hint, answered it or got it wrong."""
HELPED: Book[int] = Book("helped", latest(200), whole)
"""The dates whose daily field the player has seen before playing it. Each row is just 1."""
