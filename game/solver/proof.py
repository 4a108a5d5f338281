"""What a proof is, as data.

A number states how many mines its undecided neighbours hold, and the counter states the same
of all undecided cells. Add some statements and subtract others. If the result is as large as
its cells allow, every cell left with a plus is a mine, and every cell left with a minus is
safe. For 1-2 along a wall, `(b + c + d = 2) - (a + b + c = 1)` gives `d - a = 1`.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from .clues import Clue
from .masks import Shape

COUNTER = -1
"""The dummy cell index that marks a constraint as the mine counter's, and not a number's."""


class Pattern(StrEnum):
    """The kind of reasoning that a proof step uses. Members run from the easiest to the hardest."""

    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    HOLE = "hole"
    TRIANGLE = "triangle"
    PAIR = "pair"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    COUNT = "count"
    GROUP = "group"
    CHAIN = "chain"


class Sum(NamedTuple):
    """A proof step that adds and subtracts equations of the form "these cells hold N mines".

    `safe` and `mines` are bit masks of the cells that it decides. If both are empty, the resulting
    equation has a larger total than its cells can reach: the step is a contradiction.
    """

    add: tuple[Clue, ...]
    subtract: tuple[Clue, ...]
    safe: int = 0
    mines: int = 0
    pattern: Pattern = Pattern.SINGLE
    beside: tuple[int, ...] = ()
    """The cells of numbers that belong to the step's named pattern but that its proof does not use.

    An example is the second 1 of a 1-2-1.
    """

    @property
    def terms(self) -> tuple[Clue, ...]:
        return self.add + self.subtract


class Chain(NamedTuple):
    """A proof step by contradiction: it supposes the opposite of its conclusion and refutes it."""

    steps: tuple["Sum | Chain", ...]
    contradiction: Sum
    safe: int
    mines: int
    pattern: Pattern = Pattern.CHAIN

    @property
    def terms(self) -> tuple[Clue, ...]:
        return tuple(term for step in (*self.steps, self.contradiction) for term in step.terms)


Step: TypeAlias = Sum | Chain


class Facts(NamedTuple):
    """The state of a proof: the undecided cells, the numbers beside them, and the mines left."""

    shape: Shape
    clues: list[Clue]
    undecided: int
    mines_left: int | None

    @property
    def counter(self) -> Clue:
        """The mine counter as a constraint: all the undecided cells together hold `mines_left`.

        If `mines_left` is unknown, its count is 0 and means nothing.
        """
        return COUNTER, self.undecided, self.mines_left or 0

    @property
    def touched(self) -> int:
        """A bit mask of the undecided cells that touch at least one number."""
        return reduce(or_, (mask for _, mask, _ in self.clues), 0)

    def after(self, safe: int, mines: int) -> "Facts":
        """Return the facts that remain once the bit masks `safe` and `mines` are taken as decided.

        A number with no undecided neighbour left is dropped, unless it has the wrong count of
        mines: then it is kept, so that the contradiction can be found.
        """
        decided, clues = safe | mines, []
        for clue in self.clues:
            cell, mask, need = clue
            if mask & decided:
                clue = cell, mask & ~decided, need - (mask & mines).bit_count()
            if clue[1] or clue[2]:
                clues.append(clue)
        left = None if self.mines_left is None else self.mines_left - mines.bit_count()
        return Facts(self.shape, clues, self.undecided & ~decided, left)


def needed_for(last: Step, earlier: Sequence[Step], shape: Shape) -> tuple[Step, ...]:
    """Return the `earlier` proof steps that `last` depends on, directly or not, in order."""
    kept, relied_on = [], cells_read_by([last], shape)
    for step in reversed(earlier):
        if (step.safe | step.mines) & relied_on:
            kept.append(step)
            relied_on |= cells_read_by([step], shape)
    return tuple(reversed(kept))


def cells_read_by(steps: Sequence[Step], shape: Shape) -> int:
    cells = 0
    for number, _, _ in (term for step in steps for term in step.terms):
        cells |= shape.everything if number == COUNTER else shape.block(number)
    return cells


def numbers_of(steps: Sequence[Step]) -> set[int]:
    """Return the cells of all the numbers that these proof steps use or include in their patterns.

    If a step uses the mine counter, the set also holds `COUNTER`.
    """
    beside = (number for step in steps if isinstance(step, Sum) for number in step.beside)
    return {*beside, *(number for step in steps for number, _, _ in step.terms)}
