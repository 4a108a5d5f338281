"""Plays a field whose mines are known using only deductions, deciding many cells in each step."""

from ..rules import Field, Look, Position
from ..solver.clues import Clue, telling_pairs
from ..solver.counting import count_board, proofs
from ..solver.masks import cells_of, mask_of, shape_of
from ..solver.pausable import Meter, Pausable
from ..solver.proof import Facts


class Sweep:
    """Plays a field whose mines are known using only deductions, to see if it needs a guess.

    Each `by_` method returns a bit mask of the cells that one kind of deduction decides.

    The mines are read only to stand in for the numbers: a number has all its mines when no
    undecided mine touches it. That lets one operation apply every single number at once.
    """

    def __init__(self, field: Field, first: int) -> None:
        self.field = field
        self.shape = shape_of(field.width, field.height)
        self.mines = mask_of(field.mines)
        self.clear = self.shape.everything ^ self.mines
        self.undecided = self.shape.everything ^ 1 << first

    @property
    def is_won(self) -> bool:
        return not self.undecided & self.clear

    def decide(self, cells: int) -> None:
        self.undecided &= ~cells

    def by_single_numbers(self) -> int:
        spread, undecided = self.shape.spread, self.undecided
        opened = self.clear & ~undecided
        met = ~spread(undecided & self.mines) | ~spread(undecided & self.clear)
        return spread(opened & met) & undecided

    def by_pairs(self, facts: Facts) -> int:
        decided = 0
        for one, other in telling_pairs(facts.clues, self.field.width):
            decided |= one[1] ^ other[1]
        return decided

    def by_counting(self, facts: Facts) -> Pausable[int]:
        """Return a bit mask of the cells proven safe or mines by counting every possible layout.

        Raises `OverBudget` if that takes too much work.
        """
        left = facts.counter[2]
        shares, _ = yield from count_board(
            facts.clues, facts.undecided, left, self.field.width, Meter()
        )
        safe, mines = proofs(shares)
        return safe | mines

    def facts(self) -> Facts:
        shape, undecided = self.shape, self.undecided
        clues: list[Clue] = []
        for cell in cells_of(self.clear & ~undecided & shape.spread(undecided)):
            mask = shape.block(cell) & undecided
            clues.append((cell, mask, (mask & self.mines).bit_count()))
        return Facts(shape, clues, undecided, (undecided & self.mines).bit_count())

    def position(self) -> Position:
        """Return the board as a player would see it now, with a flag on each proven mine."""
        looks = bytearray(self.field.numbers())
        for look, cells in ((Look.FLAG, self.mines), (Look.COVERED, self.undecided)):
            for cell in cells_of(cells):
                looks[cell] = look
        return Position(self.field.size, bytes(looks))
