"""Which of a position's walls and flags an answer needs, and which make it impossible."""

from collections.abc import Collection
from typing import NamedTuple

from ..rules import ALL_SIDES, NO_TOTAL, Cause, ImpossiblePosition, Position, Side
from .analysis import Analysis, analyse
from .masks import cells_of, flagged_cells
from .pausable import Pausable

_BUDGET = 200_000
"""A question here counts the position again several times, so each count gets less."""


class Grounds(NamedTuple):
    walls: tuple[Side, ...]
    """The answer holds only if these sides are walls."""
    needs_flags: bool
    ignored_flags: bool
    """Some flags could not be proven, and were not trusted."""
    in_part: bool
    """Some of the cells are decided with no wall and no flag."""


def analyse_as_believed(position: Position) -> Pausable[tuple[Position, Analysis]]:
    """Count a position, without its flags if they cannot all be right.

    A refusal says so if cut sides would have made the position possible.
    """
    if position.trusts_flags and not (yield from analyse_if_possible(position)):
        position = position._replace(trusts_flags=False)
    try:
        return position, (yield from analyse(position))
    except ImpossiblePosition as error:
        if error.cause is Cause.IMPOSSIBLE_NUMBER and (walls := (yield from bad_walls(position))):
            sides = ",".join(side for side in Side if side in walls or side in position.cut)
            cause = Cause.IMPOSSIBLE_WITH_WALLS
            raise ImpossiblePosition(cause, **error.facts, sides=sides) from error
        raise


def bad_walls(position: Position) -> Pausable[tuple[Side, ...]]:
    """The fewest walls to cut for an impossible position to become possible, if any will do."""
    cut = ALL_SIDES
    if not (yield from analyse_if_possible(position._replace(cut=cut))):
        return ()
    for side in Side:
        if side not in position.cut and (
            yield from analyse_if_possible(position._replace(cut=cut - {side}))
        ):
            cut -= {side}
    return tuple(side for side in Side if side in cut - position.cut)


def grounds_of(position: Position, cells: Collection[int]) -> Pausable[Grounds]:
    """What is taken on trust to decide these cells. A board with its total is known to be whole."""
    cells = [cell for cell in cells if not position.is_open(cell)]

    def decided(other: Position) -> Pausable[frozenset[int]]:
        safe, mines, _ = yield from analyse(other, _BUDGET)
        return safe | mines

    def decides(other: Position) -> Pausable[bool]:
        return (yield from decided(other)).issuperset(cells)

    flags, walls, loose = cells_of(flagged_cells(position)), [], position
    for side in Side if position.size.mines == NO_TOTAL or position.cut else ():
        looser = loose._replace(cut=loose.cut | {side})
        if side in position.cut or (yield from decides(looser)):
            loose = looser
        else:
            walls.append(side)
    trusts, bare = position.trusts_flags, position._replace(cut=ALL_SIDES, trusts_flags=False)
    is_needed = trusts and flags and not (yield from decides(loose._replace(trusts_flags=False)))
    proven = (yield from analyse(position, _BUDGET)).mines if flags and not trusts else flags
    is_ignored = set(flags) - set(proven)
    in_part = (walls or is_needed) and not (yield from decided(bare)).isdisjoint(cells)
    return Grounds(tuple(walls), bool(is_needed), bool(is_ignored), bool(in_part))


def analyse_if_possible(position: Position) -> Pausable[Analysis | None]:
    """Count a position, or return `None` if no field could show it."""
    try:
        return (yield from analyse(position, _BUDGET))
    except ImpossiblePosition:
        return None
