"""The answer to a position: what its facts prove, and what would follow from each assumption.

The page, the command, shared pictures and links all get their answer from `find_answers`.
An assumption is tried by stating it in a copy of the position, which is then solved like any
other. So the solver itself never meets anything but facts.
"""

from itertools import combinations
from typing import NamedTuple

from ..rules import NO_TOTAL, Look, Position, Side
from .analysis import Analysis
from .grounds import analyse_as_believed, analyse_if_possible
from .guess import Guess
from .hints import find_guess
from .masks import cells_of, flagged_cells
from .pausable import Pausable


class Assumptions(NamedTuple):
    """Some things that may be true of a position, and that nobody has stated."""

    walls: tuple[Side, ...] = ()
    """These cut sides are really walls."""
    total: int = NO_TOTAL
    """The board has this many mines. A total needs a whole board, so `walls` then has every cut."""
    flags: bool = False
    """Every flag is on a mine."""
    cells: bool = False
    """The doubtful cells were read right."""

    @property
    def parts(self) -> frozenset[str]:
        """The name of each thing that is assumed."""
        others = {"total": self.total != NO_TOTAL, "flags": self.flags, "cells": self.cells}
        return frozenset((*self.walls, *(name for name in others if others[name])))

    def stated_in(self, position: Position) -> Position:
        """Return the position in which these assumptions are facts."""
        if self.total != NO_TOTAL:
            size = position.size._replace(mines=self.total)
            position = position._replace(size=size, likely_total=NO_TOTAL)
        return position._replace(
            cut=position.cut.difference(self.walls),
            trusts_flags=position.trusts_flags or self.flags,
            doubtful=frozenset() if self.cells else position.doubtful,
        )


class Conditional(NamedTuple):
    """The cells that some assumptions would decide, beyond those that are certain."""

    assumed: Assumptions
    safe: tuple[int, ...]
    mines: tuple[int, ...]
    guess: Guess | None = None


class Answers(NamedTuple):
    position: Position
    """The position that was given, but with no trust in flags that cannot all be right."""
    analysis: Analysis
    """What the facts prove."""
    conditional: tuple[Conditional, ...]
    """The one that is most worth asking the player about comes first."""
    guess: Guess | None
    """The best guess, on a whole board with a total and no safe cell."""
    flags_clash: bool
    """Whether the flags cannot all be right."""

    @property
    def safe(self) -> frozenset[int]:
        return self.analysis.safe

    @property
    def mines(self) -> frozenset[int]:
        return self.analysis.mines


def find_answers(given: Position, effort: int = 1) -> Pausable[Answers]:
    """Answer a position. With more `effort`, larger endgames are searched for the best guess."""
    position, analysis = yield from analyse_as_believed(given)
    certain, flagged = analysis.safe | analysis.mines, set(cells_of(flagged_cells(position)))
    decided_by = {Assumptions(): certain}
    impossible: list[Assumptions] = []
    found: list[Conditional] = []
    for assumed in _candidates(position, has_unproven_flags=not flagged <= analysis.mines):
        if any(other.parts < assumed.parts for other in impossible):
            continue
        stated = assumed.stated_in(position)
        if not (outcome := (yield from analyse_if_possible(stated))):
            impossible.append(assumed)
            continue
        # That a flag is on a mine is no news to one who assumes it.
        mines = outcome.mines - flagged if assumed.flags else outcome.mines
        decided_by[assumed] = decided = outcome.safe | mines
        # An answer is worth listing only if no part of its condition would have been enough.
        by_less = (cells for other, cells in decided_by.items() if other.parts < assumed.parts)
        gives_odds = bool(_is_for_odds(assumed) and outcome.probabilities)
        if gives_odds or decided.difference(*by_less):
            guess = (yield from _best_guess(stated, outcome, effort)) if gives_odds else None
            safe, mines = outcome.safe - certain, mines - certain
            found.append(Conditional(assumed, tuple(sorted(safe)), tuple(sorted(mines)), guess))
    # The solver gives back another position only if it had to stop trusting the flags.
    flags_clash = position != given or Assumptions(flags=True) in impossible
    return Answers(
        position,
        analysis,
        tuple(sorted(found, key=_rank)),
        (yield from _best_guess(position, analysis, effort)),
        flags_clash,
    )


def _candidates(position: Position, has_unproven_flags: bool) -> list[Assumptions]:
    """Return each set of assumptions that could decide something, the smallest first."""
    has_stated_total = position.size.mines != NO_TOTAL
    sides = [one for one in position.cut_in_order if has_stated_total or _has_number(position, one)]
    candidates = [
        Assumptions(walls)
        for count in range(len(sides) + 1)
        for walls in combinations(sides, count)
    ]
    if position.likely_total != NO_TOTAL and not has_stated_total:
        candidates.append(Assumptions(tuple(position.cut_in_order), position.likely_total))
    if position.doubtful_clues:
        candidates += [one._replace(cells=True) for one in candidates]
    if has_unproven_flags and not position.trusts_flags:
        candidates += [one._replace(flags=True) for one in candidates]
    return sorted((one for one in candidates if one.parts), key=lambda one: len(one.parts))


def _has_number(position: Position, side: Side) -> bool:
    """Whether a side has a number along it. Only then does it matter what lies beyond."""
    looks, width = position.looks, position.size.width
    along = {
        Side.TOP: looks[:width],
        Side.RIGHT: looks[width - 1 :: width],
        Side.BOTTOM: looks[-width:],
        Side.LEFT: looks[::width],
    }
    return any(Look.N0 < look < Look.COVERED for look in along[side])


def _best_guess(position: Position, analysis: Analysis, effort: int) -> Pausable[Guess | None]:
    if analysis.safe or not analysis.probabilities or position.is_partial:
        return None
    return (yield from find_guess(position, analysis, effort))


def _is_for_odds(assumed: Assumptions) -> bool:
    """Whether this assumes what odds need: the total. They need no trust in the flags."""
    return assumed.total != NO_TOTAL and not assumed.flags


def _rank(one: Conditional) -> tuple[int, ...]:
    """Put first the total with the doubtful cells, since one press then gives the full answer.

    Of the others, those with a safe cell come first, and among them those that assume least.
    """
    if _is_for_odds(one.assumed):
        return 0, not one.assumed.cells
    return 1, not one.safe, len(one.assumed.parts), len(one.assumed.walls), -len(one.safe)
