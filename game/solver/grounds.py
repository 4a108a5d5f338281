"""Finds what an answer takes on trust: that the sides are real edges, or the flags right.

A side that is the board's real edge is a "wall", and one where it may go on is "cut". This module
also finds which walls or flags make a position impossible.
"""

from collections.abc import Collection
from typing import NamedTuple

from ..rules import ALL_SIDES, NO_TOTAL, Cause, ImpossiblePosition, Position, Side
from .analysis import Analysis, analyse
from .masks import cells_of, flagged_cells
from .pausable import Pausable

_BUDGET = 200_000
"""The units of solver work allowed for each analysis of a variant of the position.

It is less than usual, because one question here analyses several variants.
"""


class Grounds(NamedTuple):
    walls: tuple[Side, ...]
    """The sides that must be the board's real edges, and not crops, for the answer to hold."""
    needs_flags: bool
    ignored_flags: bool
    """Whether the position has flags that the solver neither trusted nor could prove right."""
    in_part: bool
    """Whether the answer relies on board edges or flags, yet some of its cells need neither."""


def analyse_as_believed(position: Position) -> Pausable[tuple[Position, Analysis]]:
    """Analyse a position, and return the position that was used along with its analysis.

    If its trusted flags cannot all be right, a copy that does not trust them is used. If it is
    still impossible, raise `ImpossiblePosition`, naming any sides that would make it possible if
    the board went on beyond them.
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
    """Return the edges that make a position impossible: it fits if the board goes on past them.

    No side in the result can be spared. It is empty if no choice of sides would help.
    """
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
    """Find which board edges and flags must be taken on trust to prove these cells safe or mines.

    An uncropped board with a stated mine total is known to be whole, so its edges are not listed.
    """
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
    """Analyse a position on a small work budget, or return `None` if no mine layout fits it."""
    try:
        return (yield from analyse(position, _BUDGET))
    except ImpossiblePosition:
        return None
