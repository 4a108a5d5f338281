"""Chooses the guess that is likeliest to win the game, which need not be the safest cell."""

from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from .coins import forced_coin
from .endgame import Endgame
from .outlook import Lookahead
from .pausable import Meter, OverBudget, Pausable
from .proof import Facts

_LAYOUTS_SEARCHED = 600
_SEARCH_BUDGET = 200_000
_LOOKAHEAD_BUDGET = 250_000
_CELLS_COMPARED = 20
_NEARLY_AS_SAFE = 0.88
_EACH_FAR_NEIGHBOUR = 0.004
"""The share of its score that a cell touching no number loses for each undecided neighbour.

Such cells are all equally safe, but one with fewer neighbours is likelier to prove something.
"""
_WORTH_TELLING = 1.02


class Why(Enum):
    COIN = auto()
    """The cell was chosen because it is part of a 50/50 that no later move can resolve."""
    SEARCHED = auto()
    AVERTS_COIN = auto()
    OUTLOOK = auto()
    SAFEST = auto()
    """The cell was chosen only for its low chance of a mine: no deeper comparison gave a result."""


class Guess(NamedTuple):
    cell: int
    why: Why
    odds: float
    lowest_odds: float
    win: float | None = None
    """The chance of winning the game by this guess and perfect play afterwards, from 0 to 1.

    It is `None` if the position was too large to search exactly.
    """
    progress: float = 0.0
    coin: int = 0
    """A bit mask of the cells of the forced 50/50 that this guess is part of, or 0 if none."""


class Guesser:
    """Finds the best cell to guess in a position where no cell is provably safe.

    `mines` is a bit mask of the provable mines, which `facts` must already treat as decided.
    """

    def __init__(self, facts: Facts, mines: int, effort: int = 1) -> None:
        self._facts, self._mines, self._effort = facts, mines, effort
        self._lookahead = Lookahead(facts, Meter())
        self._odds: dict[int, float] = {}
        self._endgame: Endgame | None = None
        self._reliefs: dict[int, float] = {}
        self._best_worth = 0.0

    def choose(self, avoided: int = 0) -> Pausable[Guess]:
        """Return the guess that is likeliest to win the game.

        Between equally good cells, one outside the bit mask `avoided` is preferred.
        """
        for cells, mined, layouts in (yield from self._lookahead.begin()):
            self._odds |= dict.fromkeys(cells, mined / layouts)
        cells = sorted(self._odds, key=lambda cell: (self._odds[cell], avoided >> cell & 1, cell))
        self._lookahead.meter = Meter(_LOOKAHEAD_BUDGET)
        guess = Guess(cells[0], Why.SAFEST, self._odds[cells[0]], self._odds[cells[0]])
        coin = 0
        with suppress(OverBudget):
            coin = yield from self._find_coin(cells)
        # A forced 50/50 goes first: waiting gains nothing, and once settled it gives new numbers.
        cells.sort(key=lambda cell: not coin >> cell & 1)
        if found := (yield from self._search(cells)):
            guess = guess._replace(cell=found[0], why=Why.SEARCHED, win=found[1])
        elif coin:
            guess = guess._replace(cell=cells[0])
        else:
            guess = yield from self._look_ahead(cells, guess)
        if coin >> guess.cell & 1:
            guess = guess._replace(why=Why.COIN, coin=coin)
        return guess._replace(odds=self._odds[guess.cell])

    def rate(self, cell: int, best: Guess) -> Pausable[float | None]:
        """Return the chance of winning by guessing `cell`, divided by that of the guess `best`.

        Call `choose` first. The ratio is an estimate unless the position is small enough to search
        exactly, and is `None` if it cannot be worked out.
        """
        self._lookahead.meter = Meter(_LOOKAHEAD_BUDGET)
        with suppress(OverBudget):
            if self._endgame and best.win:
                self._endgame.meter = Meter(_SEARCH_BUDGET)
                return (yield from self._endgame.wins_by(cell)) / self._endgame.layouts / best.win
            if best.why is Why.COIN:
                # The 50/50 can wait at little cost, so compare the cell with the other guesses.
                others = [one for one in self._odds if not best.coin >> one & 1]
                best = yield from self._look_ahead(sorted(others, key=self._odds.__getitem__), best)
            if self._best_worth:
                outlook = yield from self._lookahead.outlook(cell)
                return outlook.worth * self._reliefs.get(cell, 1.0) / self._best_worth
        return None

    def _find_coin(self, cells: list[int]) -> Pausable[int]:
        for cell in cells:
            if self._odds[cell] == 0.5:
                finding = forced_coin(self._facts, self._mines, cell, self._lookahead.meter)
                if coin := (yield from finding):
                    return coin.heads | coin.tails
        return 0

    def _search(self, cells: list[int]) -> Pausable[tuple[int, float] | None]:
        if self._lookahead.layouts <= _LAYOUTS_SEARCHED * self._effort:
            endgame = Endgame(Meter(_SEARCH_BUDGET * self._effort))
            with suppress(OverBudget):
                yield from endgame.lay_out(self._facts)
                cell, wins = yield from endgame.best(cells)
                self._endgame = endgame
                return cell, wins / endgame.layouts
        return None

    def _look_ahead(self, cells: list[int], guess: Guess) -> Pausable[Guess]:
        """Score the most promising cells by looking one move ahead, and return the best as a guess.

        If the work budget runs out, the best so far is returned, or `guess` if none was scored.
        """
        with suppress(OverBudget):
            self._reliefs = yield from self._lookahead.reliefs(self._mines)
            compared, floor = 0, 0.0
            for most, cell in self._candidates(cells):
                if most <= max(self._best_worth, floor) or compared == _CELLS_COMPARED:
                    break
                outlook = yield from self._lookahead.outlook(cell)
                if not outlook.is_telling:
                    continue
                compared, floor = compared + 1, floor or most * _NEARLY_AS_SAFE
                relief = self._reliefs.get(cell, 1.0)
                if outlook.worth * relief > self._best_worth:
                    self._best_worth = outlook.worth * relief
                    why = Why.AVERTS_COIN if relief > _WORTH_TELLING else Why.OUTLOOK
                    guess = guess._replace(cell=cell, why=why, progress=outlook.progress)
        return guess

    def _candidates(self, cells: list[int]) -> list[tuple[float, int]]:
        """Return (the highest score it could get, cell) for each cell worth trying, highest first.

        Cells that touch no number and have equivalent surroundings are represented by just one.
        """
        facts, block = self._facts, self._facts.shape.block
        touched = facts.touched
        alike: dict[object, tuple[float, int]] = {}
        for cell in cells:
            most = (1 - self._odds[cell]) * self._reliefs.get(cell, 1.0)
            if touched >> cell & 1 or cell in self._reliefs:
                alike[cell] = most, cell
            else:
                around = block(cell) & facts.undecided
                count = around.bit_count() - 1
                alike.setdefault(
                    (around & touched, count), (most * (1 - _EACH_FAR_NEIGHBOUR * count), cell)
                )
        return sorted(alike.values(), key=lambda candidate: -candidate[0])
