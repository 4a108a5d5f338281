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
    """A set of things that may be true of a position, but that the player has not confirmed.

    The solver tries such a set to report answers like "if the flags are right, this cell is safe".
    """

    walls: tuple[Side, ...] = ()
    """The sides where the position is cropped that are assumed to be the board's real edges."""
    total: int = NO_TOTAL
    """The number of mines that the board is assumed to have, or `NO_TOTAL` to assume none.

    A total applies only to a whole board, so `walls` then lists every cropped side.
    """
    flags: bool = False
    """Whether every flag is assumed to be on a mine."""
    cells: bool = False
    """Whether the cells that may have been misread are assumed to have been read correctly."""

    @property
    def parts(self) -> frozenset[str]:
        """The names of the things assumed: "total", "flags", "cells", and each side in `walls`."""
        others = {"total": self.total != NO_TOTAL, "flags": self.flags, "cells": self.cells}
        return frozenset((*self.walls, *(name for name in others if others[name])))

    def stated_in(self, position: Position) -> Position:
        """Return a copy of the position, changed so that it states these assumptions as facts."""
        if self.total != NO_TOTAL:
            size = position.size._replace(mines=self.total)
            position = position._replace(size=size, likely_total=NO_TOTAL)
        return position._replace(
            cut=position.cut.difference(self.walls),
            trusts_flags=position.trusts_flags or self.flags,
            doubtful=frozenset() if self.cells else position.doubtful,
        )


class Conditional(NamedTuple):
    """The further cells that would be safe or mines if some unconfirmed assumptions were true.

    Cells that are certain without the assumptions are left out.
    """

    assumed: Assumptions
    safe: tuple[int, ...]
    mines: tuple[int, ...]
    guess: Guess | None = None


class Answers(NamedTuple):
    position: Position
    """The position that was solved: the one given, with `trusts_flags` off if it had to be.

    Flags stop being trusted when they cannot all be on mines.
    """
    analysis: Analysis
    """The safe cells, mines and probabilities that follow without assuming anything."""
    conditional: tuple[Conditional, ...]
    """The answers that hold only under an assumption, such as that the flags are right.

    The one whose assumption is most worth asking the player to confirm comes first.
    """
    guess: Guess | None
    """The best cell to guess, or `None` if a cell is safe or the odds cannot be worked out.

    The odds need the whole board and its mine total.
    """
    flags_clash: bool
    """Whether the flags contradict the position, so that at least one of them must be wrong."""

    @property
    def safe(self) -> frozenset[int]:
        return self.analysis.safe

    @property
    def mines(self) -> frozenset[int]:
        return self.analysis.mines


def find_answers(given: Position, effort: int = 1) -> Pausable[Answers]:
    """Solve a position: find what is certain, what holds under assumptions, and the best guess.

    An assumption is something unconfirmed, such as that the flags are right. `effort` multiplies
    the size of endgame that is searched exactly for the best guess.
    """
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
        # If the flags are assumed to be right, the flagged cells are not worth listing as mines.
        mines = outcome.mines - flagged if assumed.flags else outcome.mines
        decided_by[assumed] = decided = outcome.safe | mines
        # List an answer only if it gives odds, or decides a cell that fewer assumptions do not.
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
    """Return each set of assumptions that is worth trying on a position, the smallest set first.

    A set may assume that cropped sides are real edges, that the likely mine total holds, that
    doubtful cells were read correctly, and that the flags are right.
    """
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
    """Tell whether the outermost row or column on this side has an open number above zero.

    Only then does it matter whether the board goes on beyond that side.
    """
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
    """Tell whether these assumptions are the kind for which probabilities and a guess are given.

    That kind assumes a mine total, which probabilities need, and does not assume that the flags are
    right, which they do not need.
    """
    return assumed.total != NO_TOTAL and not assumed.flags


def _rank(one: Conditional) -> tuple[int, ...]:
    """Return the sort key that orders answers which depend on assumptions, the most useful first.

    First come those that assume a mine total but not the flags, led by the one that also assumes
    that doubtful cells were read correctly: the player can confirm it with one press and get the
    full answer. Of the others, those with a safe cell come first, then those that assume least.
    """
    if _is_for_odds(one.assumed):
        return 0, not one.assumed.cells
    return 1, not one.safe, len(one.assumed.parts), len(one.assumed.walls), -len(one.safe)
