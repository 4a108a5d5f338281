"""Counts the layouts of one region: cells tied together by the numbers that they touch.

Cells that touch the same numbers are interchangeable, and form a box. Boxes are filled one
after another. Partial layouts that have given each number as many mines as each other
have the same future, so they are merged and only counted. The work then grows with the
width of the frontier, and not with the number of layouts.

Take two 1s under four covered cells. The first touches a b c, and the second b c d:

    a b c d
      1 1

The boxes are [a], [b c] and [d]. After each, a layer maps (mines in all, mines given to the
first 1, mines given to the second) to its number of layouts:

    [a]      (0, 0, 0): 1    (1, 1, 0): 1
    [b c]    (1, 1, 1): 2    (1, 1, 0): 1     the first 1 has no cell left, so it must be met
    [d]      (1, 1, 1): 2    (2, 1, 1): 1

So `ways` is {1: 2, 2: 1}: b or c alone, or a with d. `weigh` walks the same layers backwards.
"""

from math import comb
from typing import NamedTuple

from .clues import Clue
from .masks import cells_of
from .pausable import STEP, Meter, Pausable

# A partial layout is one integer: its mines in the low bits, then a slot for each number.
# A slot's top bit is a guard, so one addition compares every slot with its bound.
_TOTAL_BITS = 14
_TOTAL = (1 << _TOTAL_BITS) - 1
_SLOT_BITS = 5
_GUARD = 1 << _SLOT_BITS - 1
_WAYS = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]


class Box(NamedTuple):
    cells: list[int]
    clues: tuple[int, ...]
    """The numbers that every cell of this box touches, as indexes into the list of constraints."""


class Region:
    def __init__(self, clues: list[Clue], boxes: list[Box]) -> None:
        self.boxes = boxes
        self.clue_indexes = list(dict.fromkeys(index for box in boxes for index in box.clues))
        self.ways: dict[int, int] = {}
        """For each total of mines in the region, how many layouts have it. Set by `count`."""
        self._clues = clues
        self._layers = [{0: 1}]
        self._one_mine: list[int] = []
        # In a region with many numbers, partial layouts are long integers, and slower to add.
        self._cost = 1 + len(self.clue_indexes) // 100

    def count(self, meter: Meter) -> Pausable[None]:
        slots = {index: _TOTAL_BITS + _SLOT_BITS * n for n, index in enumerate(self.clue_indexes)}
        room = {index: self._clues[index][1].bit_count() for index in slots}
        for box in self.boxes:
            one_mine, guards, too_many, enough = 1, 0, 0, 0
            for index in box.clues:
                slot, need = slots[index], self._clues[index][2]
                room[index] -= len(box.cells)
                one_mine += 1 << slot
                guards += _GUARD << slot
                too_many += (_GUARD - 1 - need) << slot
                enough += (_GUARD - max(need - room[index], 0)) << slot
            choices = _WAYS[len(box.cells)]
            layer: dict[int, int] = {}
            for done, (layout, ways) in enumerate(self._layers[-1].items(), 1):
                for choice in choices:
                    if (layout + too_many) & guards:
                        break
                    if (layout + enough) & guards == guards:
                        layer[layout] = layer.get(layout, 0) + ways * choice
                    layout += one_mine
                if not done % STEP:
                    yield
            self._layers.append(layer)
            self._one_mine.append(one_mine)
            if meter.spend((10 + 2 * len(layer)) * self._cost):
                yield
        self.ways = {layout & _TOTAL: ways for layout, ways in self._layers[-1].items()}

    def failing_clue(self) -> int:
        """Return the index of a number to blame, after `count` has found that no layout fits.

        It is one that touches the cells at which the last partial layouts were ruled out.
        """
        return self.boxes[self._layers.index({}) - 1].clues[-1]

    def weigh(self, outside: dict[int, int], meter: Meter) -> Pausable[list[int]]:
        """Return, for each box, the mines in it summed over every layout of the whole board.

        A box is a group of cells that touch the same numbers. `outside` maps each count of mines in
        this region to the number of ways to fill the rest of the board. Call `count` first.
        """
        future = {layout: outside[layout & _TOTAL] for layout in self._layers[-1]}
        cost = self._cost + max(outside.values()).bit_length() // 1000
        sums = []
        for index in reversed(range(len(self.boxes))):
            choices, one_mine = _WAYS[len(self.boxes[index].cells)], self._one_mine[index]
            earlier, mine_sum = {}, 0
            for done, (start, ways) in enumerate(self._layers[index].items(), 1):
                layout, endings, mined = start, 0, 0
                for mines, choice in enumerate(choices):
                    if layout in future:
                        weight = future[layout] * choice
                        endings += weight
                        mined += weight * mines
                    layout += one_mine
                if endings:
                    earlier[start] = endings
                    mine_sum += ways * mined
                if not done % STEP:
                    yield
            sums.append(mine_sum)
            future = earlier
            if meter.spend((5 + len(self._layers[index])) * cost):
                yield
        return sums[::-1]


def split_regions(clues: list[Clue], meter: Meter) -> Pausable[list[Region]]:
    """Split the cells beside numbers into regions that share no number, ready to be counted.

    Within a region, cells that touch the same numbers are grouped into a box, and the boxes are
    ordered along the frontier so that few numbers are partly filled at any one time.
    """
    touching: dict[int, list[int]] = {}
    for index, (_, mask, _) in enumerate(clues):
        for cell in cells_of(mask):
            touching.setdefault(cell, []).append(index)
        if meter.spend(5):
            yield
    boxes: dict[tuple[int, ...], list[int]] = {}
    for cell, indexes in touching.items():
        boxes.setdefault(tuple(indexes), []).append(cell)
    unfilled: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for key in boxes:
        for index in key:
            unfilled[index].append(key)

    regions = []
    for start in sorted(range(len(clues)), key=lambda index: len(unfilled[index])):
        begun = {start: None} if unfilled[start] else {}
        order = []
        while begun:
            # Take the number with the fewest boxes left, so that few are partly filled at once.
            nearest = min(begun, key=lambda index: len(unfilled[index]))
            key = unfilled[nearest][0]
            order.append(Box(boxes[key], key))
            for index in key:
                unfilled[index].remove(key)
                begun[index] = None
                if not unfilled[index]:
                    del begun[index]
            if meter.spend(5 + len(begun)):
                yield
        if order:
            regions.append(Region(clues, order))
    return regions
