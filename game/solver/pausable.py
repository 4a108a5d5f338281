"""Long work is written as a generator, which yields wherever its caller may pause it."""

from collections.abc import Callable, Generator
from typing import Any, Generic, TypeAlias, TypeVar

Answer = TypeVar("Answer")
Pausable: TypeAlias = Generator[Any, None, Answer]
"""The type of long work that is written as a generator, and returns an `Answer` in the end.

It yields `None` where its caller may pause it, or a `Pending` answer that it must wait for.
"""


class Pending(Generic[Answer]):
    """An answer that the browser will give later. Pausable work waits for it with `yield from`."""

    answer: Answer

    def __init__(self) -> None:
        self.on_answer: Callable[[], object] = lambda: None

    def give(self, answer: Answer) -> "Pending[Answer]":
        self.answer = answer
        self.on_answer()
        return self

    def __iter__(self) -> Pausable[Answer]:
        if not hasattr(self, "answer"):
            yield self
        return self.answer


BUDGET = 3_000_000
"""The most units of work that the solver may spend on a position before it gives up.

One unit is one step of counting: extending one partial layout of mines.
"""
STEP = 2_000


class OverBudget(Exception):
    """Counting took too much work. The solver catches this, and returns a result with no odds."""


class Meter:
    def __init__(self, budget: int = BUDGET) -> None:
        self._left = budget
        self._since_pause = 0

    def spend(self, units: int) -> bool:
        """Charge units of work to the budget, and tell whether it is time for the caller to pause.

        Raises `OverBudget` once the budget is exceeded.
        """
        self._left -= units
        if self._left < 0:
            raise OverBudget
        self._since_pause += units
        if self._since_pause < STEP:
            return False
        self._since_pause = 0
        return True


def finish(steps: Pausable[Answer]) -> Answer:
    """Run pausable work to its end without a pause, and return its answer."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        answer: Answer = stop.value
        return answer
