"""Tracks which cells the player could have proven so far, as a review steps through a game.

A proof stays true as more cells open, so nothing is worked out twice. Most moves are settled by
single numbers, and nearly all others by a search near the cell. That keeps the cost of a review in
line with the length of its game.
"""

from collections.abc import Iterable
from contextlib import suppress

from ..rules import Change, Field, Look, neighbours
from ..solver.clues import Clue
from ..solver.coins import LARGEST_POCKET, Coin, coin_of
from ..solver.counting import count_locally, proofs
from ..solver.masks import cells_of, mask_of, shape_of
from ..solver.pausable import Meter, OverBudget, Pausable
from .kinds import Kind
from .other_fields import find_flips

_NEAR_NUMBERS = 12


class Knowledge:
    def __init__(self, field: Field, budget: int) -> None:
        self.safe: set[int] = set()
        """The cells that are proven safe but that the player has not opened yet."""
        self.mines: set[int] = set()
        self._field = field
        self._budget = budget
        self._around = neighbours(field.width, field.height)
        self._numbers: dict[int, int] = {}
        self._undecided = set(range(field.size.cells))
        self._far = set(self._undecided)
        self._far_mines = len(field.mines)

    def see(self, changes: list[Change]) -> None:
        opened = {cell: look for cell, look, _ in changes if look < Look.COVERED}
        self._numbers |= opened
        near = self._far & {other for cell in opened for other in (cell, *self._around[cell])}
        self._far -= near
        self._far_mines -= len(near & self._field.mines)
        self.learn(set(opened), set(), opened)
        self.safe.difference_update(opened)

    def learn(self, safe: set[int], mines: set[int], numbers: Iterable[int] = ()) -> None:
        """Record these cells as proven, then deduce all that follows from one number at a time.

        `numbers` are the cells of further numbers to check, such as those just opened.
        """
        to_check = {*numbers, *self._decide(safe, self.safe), *self._decide(mines, self.mines)}
        while to_check:
            cells, need = self._statement(to_check.pop())
            if cells and need in (0, len(cells)):
                to_check.update(self._decide(set(cells), self.mines if need else self.safe))

    def judge(self, opens: list[int]) -> Pausable[Kind | None]:
        """Classify a move that opens these cells as proven, a blunder or a needless guess.

        Return `None` if local reasoning cannot tell, so that the whole board must be analysed.
        """
        is_settled = True
        for cell in opens:
            with suppress(OverBudget):
                if (yield from self._settle(cell)):
                    continue
            is_settled = False
        if self.mines.intersection(opens):
            return Kind.BLUNDER
        if self.safe.issuperset(opens):
            return Kind.PROVEN
        if is_settled and self.safe:
            for cell in set(opens) - self.safe:
                with suppress(OverBudget):
                    if not (self._may_be_sealed(cell) or (yield from self._may_be_coin(cell))):
                        return Kind.NEEDLESS
        return None

    def _may_be_sealed(self, cell: int) -> bool:
        """Tell whether a cell may lie in a small isolated area, where a guess would be unavoidable.

        It does not if the undecided cells connected to it are too many, or touch a proven safe
        cell, whose number would tell something about them.
        """
        pocket, reached = [cell], {cell}
        for member in pocket:
            if self.safe.intersection(self._around[member]) or len(pocket) > LARGEST_POCKET:
                return False
            fresh = self._undecided.intersection(self._around[member]) - reached
            reached |= fresh
            pocket += fresh
        return True

    def _may_be_coin(self, cell: int) -> Pausable[bool]:
        """Tell whether a cell is in a 50/50 that may be forced, so that guessing it is no mistake.

        It may be forced if each cell whose number would resolve it is a mine, or may yet prove one.
        """
        mines, undecided, far = self._field.mines, self._undecided, self._far

        def is_touched(one: int) -> bool:
            return one in undecided and one not in far

        # The other layout of a forced 50/50 changes no number, not even one still covered.
        with suppress(OverBudget):
            if not find_flips(cell, mines, self._around, is_touched, lambda one: one not in mines):
                return False
        clues, cells = self._region(cell, len(self._numbers))
        coin = clues and (yield from coin_of(clues, 0, Meter(self._budget)))
        if not coin:
            return False
        on_board = Coin(*(mask_of(cells[bit] for bit in cells_of(side)) for side in coin))
        witnesses = set(cells_of(on_board.witnesses(shape_of(*self._field.size[:2]))))
        return witnesses - self.mines <= self._undecided - self._far - set(cells)

    def _decide(self, cells: set[int], into: set[int]) -> list[int]:
        """Add the still undecided `cells` to `into`, the set of proven safe cells or of mines.

        Return the cells of the open numbers beside those added, which need checking again.
        """
        new = cells & self._undecided
        into |= new
        self._undecided -= new
        self._far_mines -= len(new & self._far & self._field.mines)
        self._far -= new
        return [other for cell in new for other in self._around[cell] if other in self._numbers]

    def _statement(self, number: int) -> tuple[list[int], int]:
        around = self._around[number]
        cells = [cell for cell in around if cell in self._undecided]
        return cells, self._numbers[number] - len(self.mines.intersection(around))

    def _settle(self, cell: int) -> Pausable[bool]:
        """Try to prove a cell safe or a mine from the numbers linked to it, and record the result.

        Return whether that is final: the cell is proven, or the mine total could not prove it
        either.
        """
        if cell not in self._undecided:
            return True
        with suppress(OverBudget):
            if self._try_other_fields(cell) and (self.safe or cell not in self._undecided):
                return True
        cells = [cell]
        for most in (_NEAR_NUMBERS, len(self._numbers)):
            if cell not in self._undecided:
                return True
            clues, cells = self._region(cell, most)
            shares = yield from count_locally(clues, Meter(self._budget), self._field.width)
            safe, mines = proofs(shares)
            self.learn({cells[n] for n in cells_of(safe)}, {cells[n] for n in cells_of(mines)})
            if len(clues) < most:
                break
        return cell not in self._undecided or self._slack() >= len(cells)

    def _try_other_fields(self, cell: int) -> bool:
        """Test a cell by seeking another minefield that fits the numbers but differs at that cell.

        If there is none, record the cell as proven. Return whether the result is final: the cell is
        proven, or the other minefield can also be made to fit the mine total.
        """
        mines, undecided, numbers = self._field.mines, self._undecided, self._numbers
        flips = find_flips(cell, mines, self._around, undecided.__contains__, numbers.__contains__)
        if flips is None:
            self.learn({cell} - mines, {cell} & mines)
        return flips is None or self._slack() >= len(flips)

    def _slack(self) -> int:
        """Return how many mines could be either added to or taken from the cells beside no number.

        A layout near the numbers may differ from the real one by that many, and still fit the
        total.
        """
        return min(self._far_mines, len(self._far) - self._far_mines)

    def _region(self, cell: int, most: int) -> tuple[list[Clue], list[int]]:
        """Return up to `most` numbers linked to a cell, nearest first, and their undecided cells.

        In each number's bit mask, bit n stands for item n of the returned cells. Item 0 is `cell`.
        """
        cells, bits = [cell], {cell: 0}
        clues: dict[int, Clue] = {}
        for reached in cells:
            for number in self._around[reached]:
                if number in self._numbers and number not in clues and len(clues) < most:
                    around, need = self._statement(number)
                    for other in around:
                        if bits.setdefault(other, len(cells)) == len(cells):
                            cells.append(other)
                    clues[number] = number, sum(1 << bits[other] for other in around), need
        return list(clues.values()), cells
