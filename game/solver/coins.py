"""Finds the guesses that no later move can spare the player, such as forced 50/50s.

A "coin" is a 50/50: a set of cells with just two possible mine layouts. It is forced if each cell
that could be opened around it touches as many mines in one layout as in the other.
"""

from collections.abc import Iterator
from functools import reduce
from operator import xor
from typing import NamedTuple

from .clues import Clue
from .counting import count_locally, proofs
from .masks import Shape, cells_of
from .pausable import Meter, Pausable
from .proof import Facts
from .region import split_regions

LARGEST_POCKET = 40
"""The most cells that an isolated area may have for a guess in it to count as unavoidable.

A larger area is treated as open ground, where a safe cell elsewhere should be played first.
"""


class Coin(NamedTuple):
    """A 50/50: cells with just two possible mine layouts, each given as a bit mask of its mines."""

    heads: int
    tails: int

    def witnesses(self, shape: Shape) -> int:
        """Return a bit mask of the cells around this 50/50 whose number would resolve it.

        They are the cells that touch more mines in one of its two layouts than in the other.
        """
        cells, found = self.heads | self.tails, 0
        for cell in cells_of(shape.spread(cells) & ~cells):
            block = shape.block(cell)
            found |= ((block & self.heads).bit_count() != (block & self.tails).bit_count()) << cell
        return found


def coin_of(clues: list[Clue], cell: int, meter: Meter) -> Pausable[Coin | None]:
    """Return the 50/50 made of `cell` and all cells whose state is fixed by whether it is a mine.

    Return `None` if the two cases put different numbers of mines on those cells.
    """
    ways = []
    for is_mine in (True, False):
        clues_then = [
            (number, mask & ~(1 << cell), need - (is_mine and mask >> cell & 1))
            for number, mask, need in clues
        ]
        ways.append(proofs((yield from count_locally([c for c in clues_then if c[1]], meter, 1))))
    (safe, mines), (safe_otherwise, mines_otherwise) = ways
    coin = Coin(mines & safe_otherwise | 1 << cell, safe & mines_otherwise)
    return coin if coin.heads.bit_count() == coin.tails.bit_count() else None


def forced_coin(facts: Facts, mines: int, cell: int, meter: Meter) -> Pausable[Coin | None]:
    """Return the 50/50 that contains `cell` if no cell that can be opened would resolve it.

    Otherwise return `None`. `mines` is a bit mask of every provable mine, and `facts` must leave
    out every cell that is provably safe or a mine.
    """
    coin = yield from coin_of(tied_to(facts.clues, 1 << cell), cell, meter)
    return coin if coin and not coin.witnesses(facts.shape) & ~mines else None


def sealed_pocket(facts: Facts, safe: int, cell: int, meter: Meter) -> Pausable[int]:
    """Return the undecided area around `cell` as a bit mask, if play elsewhere cannot help there.

    The area ("pocket") is all undecided cells linked to `cell` by touching or by sharing a number.
    Return 0 if it touches a provably safe cell (the bit mask `safe`), if it has more than
    `LARGEST_POCKET` cells, or if the number of mines in it is not fixed.
    """
    pocket, before = 1 << cell, 0
    while pocket != before:
        before, pocket = pocket, facts.shape.spread(pocket) & facts.undecided
        for _, mask, _ in tied_to(facts.clues, pocket):
            pocket |= mask
    if facts.shape.spread(pocket) & safe or pocket.bit_count() > LARGEST_POCKET:
        return 0
    if pocket == facts.undecided:
        return pocket
    clues = tied_to(facts.clues, pocket)
    regions = yield from split_regions(clues, meter)
    for region in regions:
        yield from region.count(meter)
    touched = sum(len(box.cells) for region in regions for box in region.boxes)
    has_one_count = all(len(region.ways) == 1 for region in regions)
    return pocket if touched == pocket.bit_count() and has_one_count else 0


def tied_to(clues: list[Clue], cells: int) -> list[Clue]:
    """Return the numbers that touch the bit mask `cells`, or are linked to them by shared cells."""
    tied: list[Clue] = []
    while len(tied) < len(tied := [clue for clue in clues if clue[1] & cells]):
        for _, mask, _ in tied:
            cells |= mask
    return tied


def threats(facts: Facts, mines: int) -> Iterator[tuple[Coin, int]]:
    """Yield the pairs and 2x2 squares of undecided cells that may become forced 50/50s.

    Each comes with a bit mask of the one undecided cell whose number could still resolve it, or 0
    if there is none. Only places near a corner or a proven mine (the bit mask `mines`) are tried.
    """
    shape, undecided = facts.shape, facts.undecided
    width, last = shape.width, shape.everything.bit_length() - 1
    corners = 1 | 1 << width - 1 | 1 << last - width + 1 | 1 << last
    for cell in cells_of(shape.spread(shape.spread(mines) | corners) & undecided):
        right, below = cell + 1, cell + width
        shapes: list[tuple[tuple[int, ...], tuple[int, ...]]] = [((cell,), (below,))]
        if right % width:
            shapes += [((cell,), (right,)), ((cell, below + 1), (right, below))]
        for heads, tails in shapes:
            coin = Coin(sum(1 << one for one in heads), sum(1 << one for one in tails))
            if not (coin.heads | coin.tails) & ~undecided:
                blocks = map(shape.block, heads + tails)
                witnesses = reduce(xor, blocks) & ~(mines | coin.heads | coin.tails)
                if not witnesses & ~undecided and witnesses.bit_count() <= 1:
                    yield coin, witnesses
