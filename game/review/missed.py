"""Which safe cell to show a player who guessed: a near one, with a proof that is easy to follow."""

from collections.abc import Set

from ..rules import Position
from ..solver.analysis import Analysis
from ..solver.hints import explain_cell
from ..solver.masks import cells_of, flagged_cells, mask_of
from ..solver.patterns import pairs, singles
from ..solver.pausable import Pausable
from ..solver.prove import facts_of

_NUMBERS_IN_A_SHORT_PROOF = 3
_NEAREST_TRIED = 3


def missed_cell(position: Position, analysis: Analysis, guessed: int) -> Pausable[int]:
    """Choose the safe cell to show a player who guessed needlessly at the cell `guessed`.

    Of a few safe cells near the guess, return the nearest with a short proof or, failing that, the
    one with the shortest proof.
    """

    def nearest(cells: Set[int]) -> list[int]:
        by_distance = sorted(cells, key=lambda cell: (apart(position, cell, guessed), cell))
        return by_distance[:_NEAREST_TRIED]

    lengths: dict[int, int] = {}
    for cell in dict.fromkeys(nearest(analysis.safe) + nearest(_plainly_safe(position, analysis))):
        hint = yield from explain_cell(position, cell, analysis)
        if not hint.steps:
            continue
        lengths[cell] = sum(len(step.terms) for step in hint.steps)
        if lengths[cell] <= _NUMBERS_IN_A_SHORT_PROOF:
            return cell
    return min(lengths, key=lengths.__getitem__, default=nearest(analysis.safe)[0])


def apart(position: Position, one: int, other: int) -> int:
    """Return the square of the straight-line distance between two cells."""
    width = position.size.width
    return (one // width - other // width) ** 2 + (one % width - other % width) ** 2


def _plainly_safe(position: Position, analysis: Analysis) -> set[int]:
    """Return the first safe cells that deductions from one or two numbers reveal.

    While such deductions find only mines, those are taken as known and the search is repeated. The
    set is empty if no safe cell turns up.
    """
    facts = facts_of(position, flagged_cells(position) & mask_of(analysis.mines))
    while steps := [*singles(facts), *pairs(facts)]:
        if safe := {cell for step in steps for cell in cells_of(step.safe)}:
            return safe
        facts = facts.after(0, mask_of(cell for step in steps for cell in cells_of(step.mines)))
    return set()
