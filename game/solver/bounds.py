"""Turns a proof that adds and subtracts numbers into steps that take one number at a time.

Such a proof is called a sum: see `proof.py`. A person follows it more easily as a series of bounds,
each saying that a group of cells holds at least, or at most, so many mines.

A number uses the bounds already known on separate groups of its cells, and so bounds the rest.
Along a wall, a 1 allows at most one mine in the pair that it shares with a 2. The 2 uses that, and
so has at least one mine in its last cell. The numbers of a sum thus form a tree, whose root decides
cells. A sum whose numbers form a loop cannot be put in such an order.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from .clues import Clue
from .masks import cells_of, mask_of
from .pausable import Meter, OverBudget, Pausable
from .proof import COUNTER

_BUDGET = 40_000


class Bound(NamedTuple):
    """A deduction from one number: some of its neighbours hold at least, or at most, N mines."""

    number: int
    is_least: bool
    mines: int
    cells: int
    parts: tuple["Bound", ...]
    """The limits, deduced from other numbers, that this limit is worked out from.

    Each is a limit on the mines in a separate group of this number's other neighbours.
    """
    spare: int
    """A bit mask of the number's undecided neighbours that are in neither `cells` nor `parts`.

    The limit on `cells` holds whether or not these are mines.
    """

    @property
    def decides(self) -> bool:
        """Whether this limit forces its cells to be all mines or all safe, or is impossible."""
        return self.mines >= self.cells.bit_count() if self.is_least else self.mines <= 0

    @property
    def cannot_be_met(self) -> bool:
        return self.mines > self.cells.bit_count() if self.is_least else self.mines < 0

    @property
    def says_nothing(self) -> bool:
        return self.mines <= 0 if self.is_least else self.mines >= self.cells.bit_count()

    def in_order(self) -> Iterator["Bound"]:
        """Yield every bound that this one is deduced from, then this one, premises first."""
        for part in self.parts:
            yield from part.in_order()
        yield self


class _Node(NamedTuple):
    clue: Clue
    is_least: bool
    parent: int | None
    """The cell of the number one level up in the proof tree, or `None` for the root.

    That number's deduction uses the limit that this node puts on the cells they share.
    """
    cells: int
    free: int
    """A bit mask of this number's neighbours that the search has not yet put in any group.

    A group is a set of cells on which this number, or one below it in the tree, limits the mines.
    """


def find_bounds(
    add: Sequence[Clue], subtract: Sequence[Clue], wanted: int, mines_first: bool
) -> Pausable[Bound | None]:
    """Arrange a proof's added and subtracted numbers as a tree of "at least/at most" deductions.

    Return the root of the tree that is easiest to follow, or `None` if none is found. The root
    decides a cell of the bit mask `wanted`. If `wanted` is 0, the proof is a contradiction, and the
    root is a limit that cannot be met. `mines_first` prefers a root that proves mines to one that
    proves safe cells.
    """
    search = _TreeSearch(add, subtract)
    roots = [(clue, True) for clue in add] + [(clue, False) for clue in subtract]
    roots.sort(key=lambda root: (root[0][0] != COUNTER, root[1] != mines_first))
    trees: list[Bound] = []
    with suppress(OverBudget):
        for clue, is_least in roots:
            goal = clue[1] & wanted & search.uncancelled[is_least]
            target = goal & -goal
            if (target or not wanted) and not (trees and trees[0].is_least != is_least):
                root = _Node(clue, is_least, None, target, clue[1] ^ target)
                if nodes := (yield from search.grow([root])):
                    tree = _bound(nodes[0], nodes)
                    trees += [tree] if wanted or tree.cannot_be_met else []
            if trees and trees[0].number == COUNTER:
                break
    return min(trees, key=_difficulty, default=None)


def _difficulty(root: Bound) -> int:
    """Score how hard a tree of "at least/at most" deductions is to read. Lower is easier.

    Below the root, a deduction scores a point if it rests on others, and a point if it is an "at
    least" that leaves out some of its number's cells. Readers stumble on both.
    """
    below = [bound for part in root.parts for bound in part.in_order()]
    return sum(bool(bound.parts) + bool(bound.spare and bound.is_least) for bound in below)


class _TreeSearch:
    def __init__(self, add: Sequence[Clue], subtract: Sequence[Clue]) -> None:
        self._meter = Meter(_BUDGET)
        self._terms = {True: add, False: subtract}
        weights = Counter(cell for _, mask, _ in add for cell in cells_of(mask))
        weights.subtract(cell for _, mask, _ in subtract for cell in cells_of(mask))
        self.uncancelled = {
            True: mask_of(cell for cell in weights if weights[cell] > 0),
            False: mask_of(cell for cell in weights if weights[cell] < 0),
        }
        """Bit masks of the cells that do not cancel when the numbers are added and subtracted.

        The key `True` gives the cells left with a plus, and `False` those left with a minus. Every
        other cell of a number must be accounted for by another number in the proof tree.
        """

    def grow(self, nodes: list[_Node]) -> Pausable[list[_Node] | None]:
        """Extend a partial proof tree with more numbers, backtracking, until it is complete.

        It is complete when each cell that cancels out in the proof is in a group shared by a parent
        and a child. Return all its nodes, or `None` if it cannot be completed.
        """
        if self._meter.spend(10 + 5 * len(nodes)):
            yield
        if not (gap := self._tightest_gap(nodes)):
            return nodes
        index, cell, candidates = gap
        parent = nodes[index]
        for clue in candidates:
            shared = clue[1] & parent.free
            # Two numbers may share a cell of the parent, and either may be the one to take it.
            rivals = (other[1] for other in self._terms[not parent.is_least] if other != clue)
            for group in dict.fromkeys([shared, *(shared & ~rival for rival in rivals)]):
                if group >> cell & 1:
                    child = _Node(clue, not parent.is_least, parent.clue[0], group, clue[1] ^ group)
                    grown = [*nodes, child]
                    grown[index] = parent._replace(free=parent.free ^ group)
                    if found := (yield from self.grow(grown)):
                        return found
        return None

    def _tightest_gap(self, nodes: list[_Node]) -> tuple[int, int, list[Clue]] | None:
        """Choose the cell for which the proof tree should next get a number: the most constrained.

        Of the cells that still need a number to cancel them, take the one that the fewest unused
        numbers touch. Return its node's index, the cell and those numbers, or `None` if no cell is
        left.
        """
        used, tightest = {node.clue[0] for node in nodes}, None
        for index, node in enumerate(nodes):
            for cell in cells_of(node.free & ~self.uncancelled[node.is_least]):
                others = self._terms[not node.is_least]
                touching = [one for one in others if one[1] >> cell & 1 and one[0] not in used]
                if len(touching) <= 1:
                    return index, cell, touching
                if tightest is None or len(touching) < len(tightest[2]):
                    tightest = index, cell, touching
        return tightest


def _bound(node: _Node, nodes: list[_Node]) -> Bound:
    number, mask, need = node.clue
    children = (_bound(child, nodes) for child in nodes if child.parent == number)
    parts = tuple(part for part in children if not part.says_nothing)
    rest = mask ^ sum(part.cells for part in parts)
    cells = rest if node.parent is None else node.cells
    spare = rest ^ cells
    mines = need - sum(part.mines for part in parts) - node.is_least * spare.bit_count()
    return Bound(number, node.is_least, mines, cells, parts, spare)
