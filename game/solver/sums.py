"""Searches for the shortest proof that adds and subtracts numbers' equations (a "sum").

Counting the layouts has already told which cells are safe or mines. A sum is then a proof exactly
when it leaves a plus only on mines, a minus only on safe cells, and nothing on the others. So the
search takes a cell that breaks this, and tries each number that would mend it, to a growing depth.
Cells that touch the same numbers are handled as one "box", as in `region`.
"""

from .masks import cells_of
from .pausable import Meter, Pausable
from .proof import Facts, Pattern, Sum

MOST_TERMS = 40
_MOST_NUMBERS_ALONE = 9
"""The most numbers that a proof may add and subtract, if it does not use the mine counter.

A longer one is harder to follow than a proof by contradiction.
"""


class SumSearch:
    def __init__(self, facts: Facts, safe: int, mines: int, meter: Meter) -> None:
        self._facts = facts
        self._meter = meter
        touching: dict[int, list[int]] = {}
        far = facts.undecided & ~facts.touched
        for index, (_, mask, _) in enumerate(facts.clues):
            for cell in cells_of(mask):
                touching.setdefault(cell, []).append(index)
        boxes: dict[tuple[int, ...], int] = {(): far} if far else {}
        for cell, indexes in touching.items():
            boxes[tuple(indexes)] = boxes.get(tuple(indexes), 0) | 1 << cell

        self._cells = list(boxes.values())
        self._clues_of = list(boxes)
        self._boxes_of: list[list[int]] = [[] for _ in facts.clues]
        for box, key in enumerate(boxes):
            for index in key:
                self._boxes_of[index].append(box)
        self._truth = [1 if not c & ~mines else -1 if not c & ~safe else 0 for c in self._cells]
        self._weights: list[int] = []
        self._wrong: set[int] = set()
        self._signs: dict[int, int] = {}
        self._goal = -1

    def shortest(self, wanted: int, most_terms: int = MOST_TERMS) -> Pausable[Sum | None]:
        """Find the proof that adds and subtracts the fewest numbers to decide a cell of `wanted`.

        `wanted` is a bit mask. At equal length, a proof without the mine counter is preferred, then
        one of a safe cell. Return `None` if more than `most_terms` terms would be needed.
        """
        goals = [
            box for box, cells in enumerate(self._cells) if cells & wanted and self._truth[box]
        ]
        goals.sort(key=self._truth.__getitem__)
        # The counter covers every cell, and nothing can take it off those that touch no number.
        has_far = bool(self._clues_of) and not self._clues_of[0]
        totals = [total for total in (0, -1, 1) if not has_far or total in (0, self._truth[0])]
        totals = [0] if self._facts.mines_left is None else totals
        for terms in range(1, most_terms + 1):
            for total in totals:
                for goal in goals if total or terms <= _MOST_NUMBERS_ALONE else ():
                    self._begin(goal, total)
                    if (yield from self._mend(terms - abs(total), set())):
                        return self._sum(total)
        return None

    def _begin(self, goal: int, total: int) -> None:
        self._goal, self._signs = goal, {}
        self._weights = [total] * len(self._cells)
        self._wrong = set(filter(self._is_wrong, range(len(self._cells)) if total else (goal,)))

    def _is_wrong(self, box: int) -> bool:
        weight = self._weights[box]
        return weight * self._truth[box] <= 0 and (weight != 0 or box == self._goal)

    def _shift(self, index: int, sign: int) -> None:
        for box in self._boxes_of[index]:
            self._weights[box] += sign
            (self._wrong.add if self._is_wrong(box) else self._wrong.discard)(box)

    def _mend(self, terms_left: int, tried: set[tuple[int, int]]) -> Pausable[bool]:
        """Add or subtract up to `terms_left` more numbers, to make the current sum a valid proof.

        Tell whether that succeeded; if so, the numbers stay in the sum. `tried` holds the (number's
        index, sign) pairs that are known to lead nowhere from here.
        """
        if not self._wrong:
            return True
        if self._meter.spend(3 + len(self._wrong)):
            yield
        if not terms_left:
            return False
        choices = []
        for box in self._wrong:
            weight = self._weights[box]
            sign = self._truth[box] if not weight else -1 if weight > 0 else 1
            free = (index for index in self._clues_of[box] if index not in self._signs)
            if not (terms := [(index, sign) for index in free if (index, sign) not in tried]):
                return False
            choices.append(terms)
        choices.sort(key=len)
        # Wrong boxes that no single term can mend together each need a term of their own.
        seen: set[tuple[int, int]] = set()
        needed = 0
        for terms in choices:
            if seen.isdisjoint(terms):
                needed += 1
                seen.update(terms)
        if needed > terms_left:
            return False

        tried = set(tried)
        for index, sign in choices[0]:
            self._signs[index] = sign
            self._shift(index, sign)
            if (yield from self._mend(terms_left - 1, tried)):
                return True
            self._shift(index, -sign)
            del self._signs[index]
            tried.add((index, sign))
        return False

    def _sum(self, total: int) -> Sum:
        facts, signs = self._facts, sorted(self._signs.items())
        add, subtract = (
            (*(facts.clues[i] for i, s in signs if s == sign), *[facts.counter] * (total == sign))
            for sign in (1, -1)
        )
        weighted = list(zip(self._cells, self._weights, strict=True))
        safe = sum(cells for cells, weight in weighted if weight < 0)
        mines = sum(cells for cells, weight in weighted if weight > 0)
        return Sum(add, subtract, safe, mines, Pattern.COUNT if total else Pattern.GROUP)
