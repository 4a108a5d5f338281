"""Turns a game's last few blunders and needless guesses into puzzles."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from random import Random
from typing import NamedTuple

from ..review import Explanation, Kind, Review, replay_slowly
from ..review.pace import Pace, find_pace
from ..rules import NO_TOTAL, Look, Position, Recording, Size, Status
from ..solver.analysis import Analysis, analyse
from ..solver.hints import Hint, next_step
from ..solver.masks import cells_of, flagged_cells, mask_of
from ..solver.pausable import Pausable
from ..solver.proof import COUNTER, Pattern, Sum, numbers_of
from ..solver.prove import facts_of
from .crops import Window, cut, window_around, with_proven_flags
from .puzzle import Goal, Puzzle, answers
from .supply import LARGEST_SIDE, Depth, easiest_steps, find_puzzle, offers_only

MOST_A_GAME = 3
"""The most mistakes of one game that become puzzles, or a careless game would bury all others."""
MOST_CELLS = 480
"""The most cells in a puzzle that is cropped from the board on which a mistake was made."""
_MARGINS = (0, 1, 2, 3, 4, 8, 100)
_WRONG_FOR_EACH_RIGHT = 2
"""How many wrong covered cells a cropped puzzle should have for each right one.

The crop is widened until it has, as far as a phone allows, so that guessing seldom solves it.
"""


class Mistake(NamedTuple):
    puzzle: Puzzle
    pattern: Pattern


class Study(NamedTuple):
    mistakes: list[Mistake]
    fatal: Explanation | None
    pace: Pace


def study(recording: Recording) -> Pausable[Study]:
    review = Review(recording, replayed=(yield from replay_slowly(recording)))
    yield from review.judge_all()
    turns = [
        turn for turn, kind in enumerate(review.kinds) if kind in (Kind.BLUNDER, Kind.NEEDLESS)
    ]
    mistakes = list[Mistake]()
    # The last mistake comes first, since in a lost game it is the one that mattered.
    for turn in reversed(turns):
        position, _, _, hint, _ = yield from review.explain(turn)
        if hint:
            mistakes.append((yield from _mistake(position, hint)))
        if len(mistakes) == MOST_A_GAME:
            break
    is_lost = review.status is Status.LOST
    fatal = (yield from review.explain(len(review.turns) - 1)) if is_lost else None
    return Study(mistakes, fatal, (yield from find_pace(review)))


def _mistake(position: Position, hint: Hint) -> Pausable[Mistake]:
    """Turn a mistake into a puzzle. `hint` is the deduction that the player missed in `position`.

    The puzzle is a crop of that position or, if no crop is fair, a new one on the same pattern.
    """
    key = hint.hardest_step
    pattern = key.pattern if isinstance(key, Sum) else Pattern.GROUP
    puzzle = (yield from _puzzle_of(position, hint, key)) if isinstance(key, Sum) else None
    if puzzle is None:
        puzzle = Puzzle(
            (
                yield from find_puzzle(
                    pattern, Depth.REDUCED, Random(mask_of(hint.safe + hint.mines))
                )
            )
        )
    return Mistake(puzzle, pattern)


def _puzzle_of(position: Position, hint: Hint, key: Sum) -> Pausable[Puzzle | None]:
    """Crop a position into a puzzle whose solution is `key`, the step that the player missed.

    Returns the smallest crop with enough wrong cells to make guessing a poor bet, or failing that
    the widest fair one. Returns `None` if no crop is fair.
    """
    goals = [goal for goal, cells in ((Goal.SAFE, key.safe), (Goal.MINE, key.mines)) if cells]
    goals.sort(key=lambda goal: (goal is Goal.MINE) != bool(key.mines & mask_of(hint.mines)))
    numbers, whole = numbers_of(hint.steps), (yield from analyse(position))
    uses_total = COUNTER in numbers
    undecided = _undecided(position, whole) if uses_total else set()
    least = window_around(position.size, numbers - {COUNTER} | undecided)
    puzzle = None
    for window in _widening(least, position.size):
        if puzzle and max(map(len, window)) > LARGEST_SIDE:
            break
        cells = window.cells(position.size)
        total = position.size.mines - len(whole.mines.difference(cells)) if uses_total else NO_TOTAL
        crop, _ = yield from with_proven_flags(cut(position, window, total))
        own = mask_of(numbers_of([key]) - {COUNTER}) | reduce(
            or_, (mask for _, mask, _ in key.terms)
        )
        crop = _isolate(crop, mask_of(index for index, cell in enumerate(cells) if own >> cell & 1))
        crop, analysis = yield from with_proven_flags(crop)
        first = yield from next_step(crop, analysis)
        if not (first and first.pattern is key.pattern and offers_only(crop, key.pattern)):
            continue
        for goal in goals:
            right = answers(crop, goal, analysis)
            wrong = crop.looks.count(Look.COVERED) - len(right)
            if right.intersection(first.safe + first.mines) and len(right) <= wrong:
                puzzle = Puzzle(crop, goal)
                if _WRONG_FOR_EACH_RIGHT * len(right) <= wrong:
                    return puzzle
                break
    return puzzle


def _undecided(position: Position, analysis: Analysis) -> set[int]:
    covered = (cell for cell in range(position.size.cells) if not position.is_open(cell))
    return set(covered) - analysis.mines


def _widening(least: Window, size: Size) -> Iterator[Window]:
    for margin in _MARGINS:
        columns, rows = (
            range(max(span.start - margin, 0), min(span.stop + margin, limit))
            for span, limit in zip(least, (size.width, size.height), strict=True)
        )
        if len(columns) * len(rows) <= MOST_CELLS:
            yield Window(columns, rows)


def _isolate(crop: Position, own: int) -> Position:
    """Return the crop with every easy deduction removed, except the one that the puzzle is about.

    `own` is the bit mask of that deduction's numbers and cells. Other provable mines are flagged,
    and other safe cells are opened with their numbers hidden. Any other number that would give away
    one of the cells in `own` is hidden too.
    """
    while True:
        looks = bytearray(crop.looks)
        for step in easiest_steps(facts_of(crop, flagged_cells(crop))):
            strangers = mask_of(numbers_of([step]) - {COUNTER}) & ~own
            elsewhere = (step.safe | step.mines) & ~own
            for cell in cells_of(elsewhere or strangers):
                looks[cell] = Look.FLAG if step.mines >> cell & 1 else Look.UNKNOWN
        if looks == crop.looks:
            return crop
        crop = crop._replace(looks=bytes(looks))
