"""Everything that can be known of a position. Flags are ignored, unless it trusts them."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from ..rules import Cause, ImpossiblePosition, Position
from .clues import flag_clues, impossible_at, read_clues, settle
from .counting import count_board, count_locally, proofs
from .cuts import widened
from .masks import cells_of, mask_of, nonzero_numbers, open_cells, shape_of
from .pausable import BUDGET, Meter, OverBudget, Pausable


class Analysis(NamedTuple):
    safe: frozenset[int]
    mines: frozenset[int]
    probabilities: tuple[float | None, ...] | None
    """Each cell's chance of a mine, `None` for an open cell.

    Past the budget this is `None` as a whole: `safe` and `mines` are still true, but may
    leave out cells that could be proven. With no mine total it is empty.
    """


def analyse(position: Position, budget: int = BUDGET, known: int = 0) -> Pausable[Analysis]:
    """Count a position. `known` masks mines that the player knows of, as after a loss."""
    if position.doubtful:
        return (yield from _analyse_with_doubts(position, budget, known))
    if position.cut:
        return (yield from _analyse_crop(position, budget, known))
    size, meter = position.size, Meter(budget)
    _check_enclosed_numbers(position)
    yield
    clues, undecided = read_clues(position, known)
    clues[:0] = flag_clues(position, undecided)
    yield
    safe, mines = 0, known
    try:
        clues, safe, mines = yield from settle(clues, size.width, meter)
        mines |= known
        undecided &= ~(safe | mines)
        if position.has_total:
            mines_left = size.mines - mines.bit_count()
            shares, _ = yield from count_board(clues, undecided, mines_left, size.width, meter)
        else:
            shares = yield from count_locally(clues, meter, size.width)
    except OverBudget:
        return Analysis(frozenset(cells_of(safe)), frozenset(cells_of(mines)), None)
    except ImpossiblePosition as error:
        if error.cause is Cause.IMPOSSIBLE_TOTAL:
            error.facts["mines"] = size.mines
        raise

    more_safe, more_mines = proofs(shares)
    safe_cells, mine_cells = cells_of(safe | more_safe), cells_of(mines | more_mines)
    if not position.has_total:
        return Analysis(frozenset(safe_cells), frozenset(mine_cells), ())
    chances = [(safe_cells, 0.0), (mine_cells, 1.0)]
    chances += [(cells, mined / layouts) for cells, mined, layouts in shares]
    probabilities: list[float | None] = [None] * size.cells
    for cells, chance in chances:
        for cell in cells:
            probabilities[cell] = chance
    return Analysis(frozenset(safe_cells), frozenset(mine_cells), tuple(probabilities))


def _analyse_with_doubts(position: Position, budget: int, known: int) -> Pausable[Analysis]:
    """Count the facts. A doubtful cell that was read as open gets no answer of its own."""
    safe, mines, chances = yield from analyse(position.facts(), budget, known)
    opened = set(filter(position.is_open, position.doubtful))
    chances = chances and tuple(None if n in opened else one for n, one in enumerate(chances))
    return Analysis(safe - opened, mines - opened, chances)


def _analyse_crop(position: Position, budget: int, known: int) -> Pausable[Analysis]:
    wide, margins = widened(position)
    try:
        found = yield from analyse(wide, budget, mask_of(margins.to_wide(cells_of(known))))
    except ImpossiblePosition as error:
        for fact, margin in (("row", margins.top), ("column", margins.left)):
            error.facts[fact] = cast(int, error.facts[fact]) - margin
        raise
    safe, mines = (frozenset(margins.to_crop(cells)) for cells in (found.safe, found.mines))
    return Analysis(safe, mines, found.probabilities)


def chances_of(analysis: Analysis, position: Position) -> Sequence[float | None]:
    """Each cell's chance of a mine. With no mine total, only certainties have a figure."""
    if position.has_total:
        return analysis.probabilities or ()
    certain = dict.fromkeys(analysis.safe, 0.0) | dict.fromkeys(analysis.mines, 1.0)
    return [certain.get(cell) for cell in range(position.size.cells)]


def _check_enclosed_numbers(position: Position) -> None:
    """Refuse a number other than zero that has no covered neighbour, and so gives no clue."""
    shape = shape_of(position.size.width, position.size.height)
    numbers = nonzero_numbers(position)
    if enclosed := numbers & ~shape.spread(shape.everything ^ open_cells(position)):
        raise impossible_at(cells_of(enclosed)[0], position.size.width)
