"""Finds examples to show a player: numbers that contradict each other, or a layout that fits."""

from contextlib import suppress

from ..rules import Position
from .clues import Clue, flag_clues, read_clues
from .counting import count_board, count_locally, proofs
from .cuts import widened
from .masks import cells_of, distance, mask_of, nonzero_numbers, shape_of, trusted_flags
from .pausable import Meter, OverBudget, Pausable
from .prove import facts_of
from .region import split_regions

_WHOLE_LAYOUT_CELLS = 480
_NEAR = 6
_LAYOUT_BUDGET = 300_000
"""The units of solver work that may be spent on finding an example layout of mines.

The limit is low because the layout is only an illustration, and is not worth a long wait.
"""


def find_clash(position: Position) -> Pausable[list[int]]:
    """Return the cells of the numbers (and trusted flags) that make a position impossible.

    These are either the numbers that are each impossible alone, or a set that contradict each
    other, pared down to those needed. An empty list means that no clash was found among them, which
    leaves the mine total at fault.
    """
    if position.is_partial:
        wide, margins = widened(position)
        return margins.to_crop((yield from find_clash(wide)))
    width, (clues, covered) = position.size.width, read_clues(position)
    clues = sorted(clues + flag_clues(position, covered))
    shape = shape_of(width, position.size.height)
    alone = cells_of(nonzero_numbers(position) & ~shape.spread(covered))
    alone += [cell for cell, mask, need in clues if need > mask.bit_count()]
    if alone:
        return alone
    meter, clash = Meter(), []
    with suppress(OverBudget):
        for region in (yield from split_regions(clues, meter)):
            yield from region.count(meter)
            if not region.ways:
                failing = clues[region.failing_clue()][0]
                clash = [clues[index] for index in region.clue_indexes]
                # Try dropping the farthest numbers first, so that those kept lie close together.
                for clue in sorted(clash, key=lambda clue: -distance(clue[0], failing, width)):
                    fewer = [other for other in clash if other is not clue]
                    clash = clash if (yield from _can_be_met(fewer, meter)) else fewer
                break
    return sorted(cell for cell, _, _ in clash)


def _can_be_met(clues: list[Clue], meter: Meter) -> Pausable[bool]:
    for region in (yield from split_regions(clues, meter)):
        yield from region.count(meter)
        if not region.ways:
            return False
    return True


def find_layout(position: Position, cell: int, is_mine: bool) -> Pausable[list[int] | None]:
    """Return the mines of one layout that fits the position, with `cell` a mine or not as asked.

    `cell` must be one that could be either. On a board larger than expert, only the mines near it
    are returned. Return `None` if the search takes too long.
    """
    layout, width, meter = trusted_flags(position), position.size.width, Meter(_LAYOUT_BUDGET)
    facts = facts_of(position, layout)
    is_whole = position.size.cells <= _WHOLE_LAYOUT_CELLS
    wanted = mask_of(
        one for one in cells_of(facts.undecided) if is_whole or distance(one, cell, width) <= _NEAR
    )
    safe, mines = (0, 1 << cell) if is_mine else (1 << cell, 0)
    try:
        while True:
            facts, layout = facts.after(safe, mines), layout | mines
            touched = facts.touched
            if not touched & wanted:
                break
            if facts.mines_left is None:
                shares = yield from count_locally(facts.clues, meter, width)
            else:
                counting = count_board(facts.clues, facts.undecided, facts.mines_left, width, meter)
                shares, _ = yield from counting
            safe, mines = proofs(shares)
            # If nothing is forced, choose a mine: any undecided cell is one in some layout.
            mines |= 0 if safe | mines else 1 << cells_of(touched & wanted)[0]
    except OverBudget:
        return None
    far, left = cells_of(facts.undecided), (facts.mines_left or 0) if is_whole else 0
    spread = (far[n * len(far) // left] for n in range(left))
    return sorted({*cells_of(layout & wanted), *spread})
