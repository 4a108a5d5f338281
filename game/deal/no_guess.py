"""Fields that logic alone can finish: whole fields are drawn until one is solvable."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from ..rules import PRESETS, Field, Level, Size
from ..solver.pausable import OverBudget, Pausable, finish
from .classic import draw_field
from .sweep import Sweep

PATIENCE_SECONDS = 4.0
DAILY_SIZE = PRESETS["intermediate"]
DAILY_FIRST = 7 * DAILY_SIZE.width + 7


def draw_solvable(
    size: Size, first: int, random: Random, level: Level = Level.ANY
) -> Pausable[Field]:
    """Return a random field of this difficulty that can be solved from `first` without guessing.

    Every such field is equally likely. If none exists, the search never ends.
    """
    while True:
        field = draw_field(size, first, random)
        found = yield from grade(field, first, level or Level.HARD)
        if found and level in (Level.ANY, found):
            return field
        yield


def try_solvable(
    size: Size, first: int, random: Random, seconds: Callable[[], float], level: Level = Level.ANY
) -> Pausable[Field | None]:
    """Return a random field that needs no guess, or `None` if the search takes too long.

    Only a custom size gives up, after `PATIENCE_SECONDS` on the clock `seconds`. Only time spent
    working counts, because a tab in the background is paused between steps.
    """
    patience = PATIENCE_SECONDS
    steps = draw_solvable(size, first, random, level)
    while size in PRESETS.values() or patience > 0:
        started = seconds()
        try:
            next(steps)
        except StopIteration as stop:
            field: Field = stop.value
            return field
        patience -= seconds() - started
        yield
    return None


def daily_field(year: int, month: int, day: int) -> Pausable[Field]:
    """Generate the daily no-guess field for a date. Its first cell to open is `DAILY_FIRST`."""
    return draw_solvable(DAILY_SIZE, DAILY_FIRST, Random(year * 10_000 + month * 100 + day))


@lru_cache(maxsize=3)
def field_of_day(day: str) -> Field:
    """Return the daily field for an ISO date. It takes only milliseconds, so it never pauses."""
    return finish(daily_field(*map(int, day.split("-"))))


def grade(field: Field, first: int, hardest: Level = Level.HARD) -> Pausable[Level | None]:
    """Return a field's difficulty: the hardest kind of deduction needed to solve it from `first`.

    The simplest kind is always tried first. Return `None` if the field needs a guess, a deduction
    above `hardest`, or more work than the solver's budget.
    """
    sweep, level = Sweep(field, first), Level.EASY
    while not sweep.is_won:
        if not (decided := sweep.by_single_numbers()):
            # With the counter at 0, opening what is left takes no deduction.
            if not sweep.undecided & sweep.mines:
                break
            if hardest is Level.EASY:
                return None
            level = Level.HARD if level is Level.HARD else Level.MEDIUM
            yield
            facts = sweep.facts()
            if not (decided := sweep.by_pairs(facts)):
                if hardest is Level.MEDIUM:
                    return None
                level = Level.HARD
                try:
                    decided = yield from sweep.by_counting(facts)
                except OverBudget:
                    return None
                if not decided & sweep.clear:
                    return None
        sweep.decide(decided)
    return level
