"""Whether a guess had to be made, and how good it was."""

from contextlib import suppress
from typing import NamedTuple

from ..rules import Position
from ..solver.analysis import Analysis
from ..solver.coins import forced_coin, sealed_pocket, tied_to
from ..solver.guess import Guess, Guesser
from ..solver.masks import cells_of, mask_of
from ..solver.pausable import Meter, OverBudget, Pausable
from ..solver.prove import facts_of
from .kinds import Rating

_AS_GOOD, _NEARLY_AS_GOOD = 0.99, 0.95
"""The thresholds for rating a guess as best, and as fair. Below both, it is poor.

Each is the guess's chance of winning divided by the best guess's.
"""


class Rated(NamedTuple):
    rating: Rating | None
    best: Guess | None = None
    """The guess that the player should have made, or `None` unless it was clearly better."""


class Unavoidable(NamedTuple):
    is_coin: bool = False
    pocket: int = 0
    """A bit mask of the isolated area around the guess, which no move elsewhere could help with.

    It is 0 if the guess was unavoidable because it was a forced 50/50.
    """


def find_unavoidable(
    position: Position, analysis: Analysis, cell: int
) -> Pausable[Unavoidable | None]:
    """Return why guessing `cell` could not have been avoided by playing elsewhere first.

    The cell is either in a forced 50/50 or in a small isolated area. Return `None` if it is in
    neither, or if that takes too long to work out.
    """
    safe, mines, meter = mask_of(analysis.safe), mask_of(analysis.mines), Meter()
    facts = facts_of(position, mines).after(safe, 0)
    with suppress(OverBudget):
        is_even = analysis.probabilities and analysis.probabilities[cell] == 0.5
        if is_even and (yield from forced_coin(facts, mines, cell, meter)):
            return Unavoidable(is_coin=True)
        if pocket := (yield from sealed_pocket(facts, safe, cell, meter)):
            return Unavoidable(pocket=pocket)
    return None


def rate_guess(position: Position, analysis: Analysis, cell: int) -> Pausable[Rated]:
    """Rate a guess that the player had to make, by comparing `cell` with the best guess."""
    unavoidable = yield from find_unavoidable(position, analysis, cell)
    if unavoidable and unavoidable.is_coin:
        return Rated(Rating.COIN)
    mines = mask_of(analysis.mines)
    facts = facts_of(position, mines)
    if unavoidable and analysis.safe:
        # No guess is needed elsewhere yet, so compare only with the isolated area's own cells.
        pocket, chances = unavoidable.pocket, analysis.probabilities or ()
        clues = tied_to(facts.after(mask_of(analysis.safe), 0).clues, pocket)
        inside = round(sum(chances[one] or 0 for one in cells_of(pocket)))
        facts = facts._replace(clues=clues, undecided=pocket, mines_left=inside)
    guesser = Guesser(facts, mines)
    best = yield from guesser.choose()
    share = 1.0 if best.cell == cell else (yield from guesser.rate(cell, best))
    if share is None:
        return Rated(None)
    if share >= _AS_GOOD:
        return Rated(Rating.BEST)
    return Rated(Rating.FAIR if share >= _NEARLY_AS_GOOD else Rating.POOR, best)
