"""Chooses among equally safe cells, by what each would show once it is open."""

from contextlib import suppress

from ..rules import ImpossiblePosition, Position
from .clues import Clue, read_clues, settle
from .counting import count_board
from .masks import shape_of
from .steps import Meter, OverBudget, Steps

_CELLS_COMPARED = 12
_BUDGET = 300_000
_ANOTHER_GUESS = 0.9
"""Having to guess again is worth less than its odds: a safe cell also brings a number."""


def choose_guess(position: Position, safest: list[int], mines: int) -> Steps[int]:
    """`mines` masks every provable mine, and no cell is provably safe."""
    width = position.size.width
    block = shape_of(width, position.size.height).block
    clues, undecided = read_clues(position, mines)
    left = position.size.mines - mines.bit_count()
    # A cell with few undecided neighbours is the likeliest to prove something about them.
    cells = sorted(safest, key=lambda cell: (block(cell) & undecided).bit_count())
    if len(cells) == 1:
        return cells[0]
    meter, outlooks = Meter(_BUDGET), {}
    with suppress(OverBudget):
        for cell in cells[:_CELLS_COMPARED]:
            others = undecided ^ 1 << cell
            rest = [(number, mask & others, need) for number, mask, need in clues]
            around = block(cell) & others
            outcomes = []
            for need in range(around.bit_count() + 1):
                with suppress(ImpossiblePosition):
                    shown = [*rest, (cell, around, need)]
                    outcomes.append((yield from _outcome(shown, others, left, width, meter)))
            total = sum(layouts for layouts, _ in outcomes)
            outlooks[cell] = sum(layouts / total * worth for layouts, worth in outcomes)
    return max(outlooks, key=outlooks.__getitem__, default=cells[0])


def _outcome(
    clues: list[Clue], undecided: int, mines: int, width: int, meter: Meter
) -> Steps[tuple[int, float]]:
    """How many layouts lead here, and how good that is, from 0 to 1."""
    clues, safe, found = yield from settle(clues, width, meter)
    undecided &= ~(safe | found)
    left = mines - found.bit_count()
    shares, layouts = yield from count_board(clues, undecided, left, width, meter)
    risk = min((mined / out_of for _, mined, out_of in shares), default=0.0)
    return layouts, 1.0 if safe or not risk or risk == 1 else (1 - risk) * _ANOTHER_GUESS
