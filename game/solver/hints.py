"""The simplest thing that can be proven in a position, and the numbers that prove it."""

from enum import Enum, auto
from typing import NamedTuple

from ..rules import Position
from .analysis import Analysis, analyse
from .clues import Clue, read_clues, telling_pairs
from .counting import count_locally, proofs
from .guess import choose_guess
from .masks import cells_of, flagged_cells, mask_of
from .steps import BUDGET, Meter, OverBudget, Steps

_PROOFS_COMPARED = 12
"""How many provable cells are tried, in search of the one that rests on fewest numbers."""


class Reason(Enum):
    NUMBER = auto()
    PAIR = auto()
    GROUP = auto()
    TOTAL = auto()
    GUESS = auto()
    TOO_HARD = auto()
    NOTHING_LEFT = auto()


class Hint(NamedTuple):
    reason: Reason
    cells: tuple[int, ...] = ()
    are_mines: bool = False
    numbers: tuple[int, ...] = ()
    """The open cells that it rests on."""
    mines: int = 0
    """The mines that a pair's second number lacks, or for `TOTAL` the mines not yet found."""
    odds: float = 0.0
    wrong_flag: bool = False


def find_hint(
    position: Position, shown_mines: frozenset[int] = frozenset(), budget: int = BUDGET
) -> Steps[Hint]:
    """`shown_mines` were proven by earlier hints: a player without flags moves on from them."""
    flags, known = flagged_cells(position), mask_of(shown_mines)
    analysis = None
    if flags & ~known:
        analysis = yield from analyse(position, budget)
        known |= flags & mask_of(analysis.mines)
    clues, undecided = read_clues(position, known)
    mines_left = position.size.mines - known.bit_count()

    if analysis and (wrong := flags & mask_of(analysis.safe)):
        hint = yield from _explain(clues, wrong, 0, mines_left, budget)
        return hint._replace(wrong_flag=True)
    if plain := _plain_hint(clues, undecided, mines_left, position.size.width):
        return plain
    analysis = analysis or (yield from analyse(position, budget))
    safe, mines = mask_of(analysis.safe), mask_of(analysis.mines) & ~known
    if safe | mines:
        return (yield from _explain(clues, safe, mines, mines_left, budget))
    return (yield from _best_guess(position, analysis, undecided))


def _plain_hint(clues: list[Clue], undecided: int, mines_left: int, width: int) -> Hint | None:
    """What one number, the bare total or two numbers show. Safe cells come before mines."""
    for cell, mask, need in clues:
        if need == 0:
            return Hint(Reason.NUMBER, tuple(cells_of(mask)), False, (cell,))
    for cell, mask, need in clues:
        if need == mask.bit_count():
            return Hint(Reason.NUMBER, tuple(cells_of(mask)), True, (cell,))
    if undecided and mines_left in (0, undecided.bit_count()):
        return Hint(Reason.TOTAL, tuple(cells_of(undecided)), mines_left > 0, (), mines_left)
    hints = []
    for (cell, mask, _), (other, other_mask, need) in telling_pairs(clues, width):
        safe = other_mask & ~mask
        cells = tuple(cells_of(safe or mask & ~other_mask))
        hints.append(Hint(Reason.PAIR, cells, not safe, (cell, other), need))
    return min(hints, key=lambda hint: hint.are_mines, default=None)


def _explain(clues: list[Clue], safe: int, mines: int, mines_left: int, budget: int) -> Steps[Hint]:
    """Find few numbers that prove one of these cells. If none do, it takes the mine total."""
    meter = Meter(budget)
    hints = []
    try:
        local_safe, local_mines = proofs((yield from count_locally(clues, meter)))
        targets = cells_of(safe & local_safe) + cells_of(mines & local_mines)
        if not targets:
            numbers = tuple(cell for cell, _, _ in clues if mines_left)
            return Hint(Reason.TOTAL, tuple(cells_of(safe or mines)), not safe, numbers, mines_left)
        for cell in targets[:_PROOFS_COMPARED]:
            numbers = tuple(clue[0] for clue in (yield from _support(clues, cell, meter)))
            hints.append(Hint(Reason.GROUP, (cell,), bool(mines >> cell & 1), numbers))
    except OverBudget:
        pass
    return min(hints, key=lambda hint: len(hint.numbers), default=Hint(Reason.TOO_HARD))


def _support(clues: list[Clue], cell: int, meter: Meter) -> Steps[list[Clue]]:
    """Widen around a provable cell until it is proven, then drop the numbers not needed."""
    reached = 1 << cell
    support: list[Clue] = []
    while not (yield from _decides(support, cell, meter)):
        support += [clue for clue in clues if clue[1] & reached and clue not in support]
        for _, mask, _ in support:
            reached |= mask
    for clue in support[::-1]:
        fewer = [other for other in support if other is not clue]
        if (yield from _decides(fewer, cell, meter)):
            support = fewer
    return sorted(support)


def _decides(clues: list[Clue], cell: int, meter: Meter) -> Steps[bool]:
    safe, mines = proofs((yield from count_locally(clues, meter)))
    return bool((safe | mines) >> cell & 1)


def _best_guess(position: Position, analysis: Analysis, undecided: int) -> Steps[Hint]:
    if not undecided:
        return Hint(Reason.NOTHING_LEFT)
    if analysis.probabilities is None:
        return Hint(Reason.TOO_HARD)
    chances = {cell: analysis.probabilities[cell] or 0.0 for cell in cells_of(undecided)}
    odds = min(chances.values())
    safest = [cell for cell, chance in chances.items() if chance == odds]
    cell = yield from choose_guess(position, safest, mask_of(analysis.mines))
    return Hint(Reason.GUESS, (cell,), odds=odds)
