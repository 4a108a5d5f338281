"""The exact chance of winning a small position, with best play from there on.

Every layout is listed, and a set of layouts is an integer with a bit for each. Opening a cell
splits a set by the number that it shows, and drops the layouts that have a mine there. So

    wins(one layout) = 1
    wins(set) = the most, over all cells, of the sum of wins(part) over that cell's parts

Two facts cut the search. A cell that shows the same number in every layout tells nothing, so it
is never worth its risk. And a safe cell that tells something is opened with no thought.
"""

from itertools import combinations
from typing import TypeAlias

from .clues import Clue
from .masks import cells_of, mask_of
from .pausable import Meter, Pausable
from .proof import Facts

_Cell: TypeAlias = tuple[int, list[int]]
"""What opening one cell would do: (the layouts in which it is safe, those split by number).

The second item has one set of mine layouts for each number that the cell can show. A set of layouts
is an integer with a bit for each.
"""


class Endgame:
    def __init__(self, meter: Meter) -> None:
        self.layouts = 0
        self.meter = meter
        self._cells: dict[int, _Cell] = {}
        self._known: dict[int, int] = {}

    def lay_out(self, facts: Facts) -> Pausable[None]:
        layouts = yield from _all_layouts(facts, self.meter)
        self.layouts = len(layouts)
        for cell in cells_of(facts.undecided):
            block, parts = facts.shape.block(cell), [0] * 9
            for index, layout in enumerate(layouts):
                if not layout >> cell & 1:
                    parts[(layout & block).bit_count()] |= 1 << index
            self._cells[cell] = sum(parts), [part for part in parts if part]
            if self.meter.spend(len(layouts) // 2):
                yield

    def best(self, preferred: list[int]) -> Pausable[tuple[int, int]]:
        """Return the best cell to open next, and in how many mine layouts best play then wins.

        `preferred` lists the cells to consider. A tie goes to the one that comes earlier in it.
        """
        telling = [cell for cell in preferred if len(self._cells[cell][1]) > 1]
        best, most = max(preferred, key=lambda cell: self._cells[cell][0].bit_count()), 0
        for cell in telling or [best]:
            wins = yield from self.wins_by(cell, most)
            if wins > most:
                best, most = cell, wins
        return best, most

    def wins_by(self, cell: int, to_beat: int = 0) -> Pausable[int]:
        """Return the number of mine layouts in which opening `cell`, then playing perfectly, wins.

        Once the count cannot exceed `to_beat`, the search may stop and return an inexact figure
        that is at most `to_beat`.
        """
        safe, parts = self._cells[cell]
        return self._sum(safe.bit_count(), parts, list(self._cells.values()), to_beat)

    def _sum(self, safe: int, parts: list[int], cells: list[_Cell], to_beat: int) -> Pausable[int]:
        wins = safe
        for part in sorted(parts, key=int.bit_count, reverse=True):
            if wins <= to_beat or not part & part - 1:
                break
            won = self._known.get(part) or (yield from self._wins(part, cells))
            wins -= part.bit_count() - won
        return wins

    def _wins(self, layouts: int, cells: list[_Cell]) -> Pausable[int]:
        if self.meter.spend(10 + 3 * len(cells)):
            yield
        telling = []
        for safe, parts in cells:
            if len(left := [some for part in parts if (some := part & layouts)]) > 1:
                telling.append((safe & layouts, left))
        telling.sort(key=lambda cell: -cell[0].bit_count())
        most = 1
        for safe, parts in telling:
            if safe.bit_count() <= most:
                break
            most = max(most, (yield from self._sum(safe.bit_count(), parts, telling, most)))
            if safe == layouts:
                break
        self._known[layouts] = most
        return most


def _all_layouts(facts: Facts, meter: Meter) -> Pausable[list[int]]:
    """Return every mine layout that fits the numbers and the total, as bit masks of the mines.

    Layouts are built up one number at a time, preferring a number that overlaps those done so far.
    """
    total, layouts, placed = facts.counter[2], [0], 0
    clues: list[Clue] = list(facts.clues)
    while clues:
        clues.sort(key=lambda clue: (bool(clue[1] & placed), -(clue[1] & ~placed).bit_count()))
        _, mask, need = clues.pop()
        fresh = cells_of(mask & ~placed)
        ways = {n: list(map(mask_of, combinations(fresh, n))) for n in range(need + 1)}
        placed |= mask
        fewest = total - (facts.undecided & ~placed).bit_count()
        layouts = [
            layout | way
            for layout in layouts
            for way in ways.get(need - (layout & mask).bit_count(), ())
            if fewest <= (layout | way).bit_count() <= total
        ]
        if meter.spend(len(layouts)):
            yield
    far = cells_of(facts.undecided & ~placed)
    return [
        layout | mask_of(way)
        for layout in layouts
        for way in combinations(far, total - layout.bit_count())
    ]
