"""Scores a guess by looking one move ahead, in a position that is too large to search exactly.

Each number that the cell could show is tried. That outcome scores about 1 if it proves cells safe,
and otherwise about the chance of surviving the next guess too.
"""

from contextlib import suppress
from typing import NamedTuple

from ..rules import ImpossiblePosition
from .clues import Clue, settle
from .coins import threats
from .counting import Memory, Share, count_board, proofs
from .masks import cells_of
from .pausable import Meter, Pausable
from .proof import Facts

# Tuned by self-play, on fields that the benchmark does not use.
_STUCK = 0.96
"""The factor that lowers the score of a guess's outcome if the player must then guess again.

Such an outcome is worth less than the odds of surviving the next guess, because an outcome that
proves a cell safe also brings that cell's number.
"""
_SAFEST_WEIGHT, _SECOND_WEIGHT = 0.75, 0.22
_ONE_SAFE_CELL, _STILL_STUCK, _EACH_MORE = 0.05, 0.1, 0.57
"""Weights for the penalty on a guess's outcome that proves only a few cells safe.

With one safe cell, the score is 1 less `_ONE_SAFE_CELL`, less `_STILL_STUCK` times what having to
guess again would cost. Each further safe cell multiplies that penalty by `_EACH_MORE`.
"""


class Outlook(NamedTuple):
    worth: float
    progress: float
    """The chance that the guessed cell, if it is safe, lets another cell be proven safe."""
    is_telling: bool
    """Whether the guessed cell could show more than one number, and so would tell something."""


class Lookahead:
    def __init__(self, facts: Facts, meter: Meter) -> None:
        self._facts = facts
        self.meter = meter
        self._memory: Memory = {}
        self.layouts = 0

    def count(
        self, clues: list[Clue], undecided: int, mines: int
    ) -> Pausable[tuple[list[Share], int]]:
        width = self._facts.shape.width
        return count_board(clues, undecided, mines, width, self.meter, self._memory)

    def begin(self) -> Pausable[list[Share]]:
        facts = self._facts
        shares, self.layouts = yield from self.count(facts.clues, facts.undecided, facts.counter[2])
        return shares

    def reliefs(self, mines: int) -> Pausable[dict[int, float]]:
        """Return a bonus factor for the score of guessing each cell in or beside a possible 50/50.

        In the layouts where that 50/50 turns out to be forced, the game is only half won whatever
        is played. So dying in those layouts loses half as much, and the cell's score is multiplied
        by 1 / (1 - half their share of all layouts). `mines` is a bit mask of the proven mines.
        """
        reliefs: dict[int, float] = {}
        for coin, witnesses in threats(self._facts, mines):
            with suppress(ImpossiblePosition):
                after = self._facts.after(coin.tails, coin.heads | witnesses)
                _, layouts, _, _ = yield from self._outcome(
                    after.clues, after.undecided, after.counter[2]
                )
                for cell in cells_of(coin.heads | coin.tails | witnesses):
                    reliefs[cell] = reliefs.get(cell, 1.0) / (1 - layouts / self.layouts)
        return reliefs

    def outlook(self, cell: int) -> Pausable[Outlook]:
        facts = self._facts.after(1 << cell, 0)
        around = facts.shape.block(cell) & facts.undecided
        worth = progress = survival = outcomes = 0.0
        for need in range(around.bit_count() + 1):
            with suppress(ImpossiblePosition):
                clues = [*facts.clues, (cell, around, need)]
                shares, layouts, safe, undecided = yield from self._outcome(
                    clues, facts.undecided, facts.counter[2]
                )
                chance = layouts / self.layouts
                worth += chance * self._worth(shares, safe, undecided)
                progress, survival = progress + chance * bool(safe), survival + chance
                outcomes += 1
        return Outlook(worth, progress / survival if survival else 0.0, outcomes > 1)

    def _outcome(
        self, clues: list[Clue], undecided: int, mines: int
    ) -> Pausable[tuple[list[Share], int, int, int]]:
        """Solve a hypothetical position, in which `mines` mines remain on the `undecided` cells.

        Return how often each cell is a mine, the number of layouts, a bit mask of the cells proven
        safe, and a bit mask of the cells that are still undecided.
        """
        clues, safe, found = yield from settle(clues, self._facts.shape.width, self.meter)
        undecided &= ~(safe | found)
        shares, layouts = yield from self.count(clues, undecided, mines - found.bit_count())
        more_safe, more_mines = proofs(shares)
        return shares, layouts, safe | more_safe, undecided & ~(more_safe | more_mines)

    def _worth(self, shares: list[Share], safe: int, undecided: int) -> float:
        safeties = sorted(
            1 - mined / layouts for _, mined, layouts in shares if 0 < mined < layouts
        )
        if not safeties:
            return 1.0
        best, second = safeties[-1], safeties[-2:][0]
        stuck: float = _STUCK * best**_SAFEST_WEIGHT * second**_SECOND_WEIGHT
        # A safe cell with nothing undecided beside it is no progress.
        useful = (safe & self._facts.shape.spread(undecided)).bit_count()
        if not useful:
            return stuck
        return 1 - (_ONE_SAFE_CELL + _STILL_STUCK * (1 - stuck)) * _EACH_MORE ** (useful - 1)
