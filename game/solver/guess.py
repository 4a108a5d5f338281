"""Chooses among equally safe cells, by what each would show once it is open."""

from contextlib import suppress

from ..rules import ImpossiblePosition, Position
from .clues import Clue, read_clues, settle
from .counting import count_board
from .masks import shape_of
from .steps import Meter, OverBudget, Steps

_CELLS_COMPARED = 40
_BUDGET = 300_000
# These weights were tuned on seeds 10,000 to 12,499, which the benchmark does not use.
_EACH_SAFE_CELL = 0.02
_SAFE_CELLS_COUNTED = 5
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
    """How many layouts lead here, and what that is worth: about the odds of the next move."""
    clues, safe, found = yield from settle(clues, width, meter)
    undecided &= ~(safe | found)
    left = mines - found.bit_count()
    shares, layouts = yield from count_board(clues, undecided, left, width, meter)
    risk = min((mined / out_of for _, mined, out_of in shares), default=0.0)
    proven = safe.bit_count() + sum(len(cells) for cells, mined, _ in shares if not mined)
    if proven or risk in (0, 1):
        return layouts, 1 + _EACH_SAFE_CELL * min(proven, _SAFE_CELLS_COUNTED)
    return layouts, (1 - risk) * _ANOTHER_GUESS
