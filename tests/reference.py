"""Minesweeper written the plainest way, sharing no code with the game."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product


def touching(cell, width, height):
    return {
        other
        for other in range(width * height)
        if other != cell
        and abs(other % width - cell % width) <= 1
        and abs(other // width - cell // width) <= 1
    }


class Model:
    def __init__(self, width, height, mines):
        self.around = [touching(cell, width, height) for cell in range(width * height)]
        self.mines = mines
        self.opened, self.flags, self.exploded = set(), set(), set()

    def number(self, cell):
        return len(self.around[cell] & self.mines)

    @property
    def status(self):
        if self.exploded:
            return "lost"
        if len(self.opened) + len(self.mines) == len(self.around):
            return "won"
        return "playing" if self.opened else "ready"

    def play(self, action, cell):
        """Returns the ring in which each cell opened."""
        wave = set()
        if self.status in ("won", "lost"):
            pass
        elif action == "FLAG":
            self.flags |= {cell} - self.opened
        elif action == "UNFLAG":
            self.flags -= {cell}
        elif action == "OPEN":
            wave = {cell}
        elif cell in self.opened and len(self.around[cell] & self.flags) == self.number(cell):
            wave = self.around[cell]
        rings, ring = {}, 0
        while wave := wave - self.opened - self.flags:
            self.exploded |= wave & self.mines
            wave = wave - self.mines
            self.opened |= wave
            rings |= dict.fromkeys(wave, ring)
            wave = {other for zero in wave if not self.number(zero) for other in self.around[zero]}
            ring += 1
        return rings

    def look(self, cell):
        if cell in self.opened:
            return f"N{self.number(cell)}"
        if cell in self.exploded:
            return "EXPLODED"
        if cell in self.flags:
            return "WRONG" if self.exploded and cell not in self.mines else "FLAG"
        if cell in self.mines:
            return {"lost": "MINE", "won": "FLAG"}.get(self.status, "COVERED")
        return "COVERED"


def layouts(position):
    """Every set of mines that fits a position."""
    (width, height, mines), looks = position[:2]
    covered = [cell for cell, look in enumerate(looks) if look in (9, 10)]
    numbers = [
        (touching(cell, width, height), look) for cell, look in enumerate(looks) if look <= 8
    ]
    totals = range(len(covered) + 1) if mines < 0 else [mines]
    candidates = (set(one) for total in totals for one in combinations(covered, total))
    return [one for one in candidates if all(len(one & near) == count for near, count in numbers)]


def chances(position):
    fitting = layouts(position)
    return {
        cell: Fraction(sum(cell in layout for layout in fitting), len(fitting))
        for cell, look in enumerate(position.looks)
        if look in (9, 10)
    }


def wins_by_cell(position):
    """For each covered cell, the chance of winning by opening it and then playing best.

    It tries every cell in every state, and takes no short cut.
    """
    width, height, _ = position.size

    def by(cell, fitting, covered):
        groups = {}
        for layout in fitting:
            if cell not in layout:
                groups.setdefault(len(layout & touching(cell, width, height)), []).append(layout)
        return sum(best(frozenset(group), covered - {cell}) for group in groups.values())

    @cache
    def best(fitting, covered):
        if covered in fitting:
            return 1
        return max(by(cell, fitting, covered) for cell in covered)

    fitting = frozenset(map(frozenset, layouts(position)))
    covered = frozenset(cell for cell, look in enumerate(position.looks) if look in (9, 10))
    return {cell: Fraction(by(cell, fitting, covered), len(fitting)) for cell in covered}


def statements(position, decided):
    """By `(column, row)`, and `None` for the counter: the undecided cells, and their mines."""
    (width, height, total), looks = position[:2]
    covered = {cell for cell, look in enumerate(looks) if look in (9, 10)}
    found = {None: (covered, total)} if total >= 0 else {}
    for cell in (cell for cell, look in enumerate(looks) if look <= 8):
        row, column = divmod(cell, width)
        near = {
            j * width + i
            for j in range(max(row - 1, 0), min(row + 2, height))
            for i in range(max(column - 1, 0), min(column + 2, width))
        }
        found[column, row] = near & covered, looks[cell]
    return {
        name: (cells - set(decided), count - sum(decided.get(cell, 0) for cell in cells))
        for name, (cells, count) in found.items()
    }


def add_up(known, signs):
    """What a signed sum of statements decides, or `None` if it cannot be met."""
    weights, value = {}, 0
    for name, sign in signs:
        cells, count = known[name]
        value += sign * count
        for cell in cells:
            weights[cell] = weights.get(cell, 0) + sign
    most, least = (sum(w for w in weights.values() if w * way > 0) for way in (1, -1))
    if not least <= value <= most:
        return None
    way = 1 if value == most else -1 if value == least else 0
    return {cell: int(weight * way > 0) for cell, weight in weights.items() if weight * way}


def check_step(position, step, decided):
    """Checks a step as `inspect --json` prints it, and returns what is decided after it."""

    def cell(place):
        return place[1] * position.size.width + place[0]

    def outcome(terms, given):
        signs = [(tuple(one), 1) for one in terms["add"]]
        signs += [(tuple(one), -1) for one in terms["subtract"]]
        return add_up(
            statements(position, given), signs + [(None, terms["total"])] * abs(terms["total"])
        )

    claimed = {cell(one): 0 for one in step["safe"]} | {cell(one): 1 for one in step["mines"]}
    assert claimed
    if "suppose" not in step:
        assert outcome(step, decided) == claimed
        return decided | claimed
    supposed, is_mine = cell(step["suppose"]["cell"]), step["suppose"]["mine"]
    assert (claimed, supposed in decided) == ({supposed: int(not is_mine)}, False)
    inside = decided | {supposed: int(is_mine)}
    for inner in step["steps"]:
        inside = check_step(position, inner, inside)
    assert outcome(step["contradiction"], inside) is None
    return decided | claimed


def fewest_terms(position, decided, most):
    known = {name: one for name, one in statements(position, decided).items() if one[0]}
    for count in range(1, most + 1):
        for names in combinations(known, count):
            for signs in product((1, -1), repeat=count - 1):
                if add_up(known, zip(names, (1, *signs), strict=True)):
                    return count
    return None


def can_be_met(facts):
    """Whether some layout meets all these statements: pairs of cells and their least and most."""
    cells = sorted({cell for group, _, _ in facts for cell in group})
    boxes = Counter(tuple(cell in group for group, _, _ in facts) for cell in cells)
    # Cells in the same statements are alike, so only how many of them are mines matters.
    boxes = sorted(boxes.items(), reverse=True)

    @cache
    def fill(done, counts):
        room = [sum(size for inside, size in boxes[done:] if inside[n]) for n in range(len(facts))]
        limits = zip(counts, room, facts, strict=True)
        if any(count > most or count + left < least for count, left, (_, least, most) in limits):
            return False
        if done == len(boxes):
            return True
        inside, size = boxes[done]
        return any(
            fill(done + 1, tuple(c + mines * i for c, i in zip(counts, inside, strict=True)))
            for mines in range(size + 1)
        )

    return fill(0, (0,) * len(facts))


def count_words(text):
    return sum(any(sign.isalnum() for sign in word) for word in text.split())


MOST_WORDS = 36
"""The most words that a step may have, in any language."""


def check_walkthrough(position, steps, known_mines):
    """Holds each bound and answer that `inspect --json` prints to the numbers lit so far."""

    def cells(places):
        return {row * position.size.width + column for column, row in places}

    said, lit = statements(position, dict.fromkeys(known_mines, 1)), {}
    for step in steps:
        assert 0 < count_words(step["text"]) <= MOST_WORDS, step["text"]
        if step["number"]:
            name = None if step["number"] == "counter" else tuple(step["number"])
            lit[name] = said[name][0], said[name][1], said[name][1]
        groups = [(cells(one["cells"]), one["least"], one["most"]) for one in step["groups"]]
        assert all(position.looks[cell] == 9 for group, _, _ in groups for cell in group)
        answers = [(cells(step["safe"]), 0), (cells(step["mines"]), len(step["mines"]))]
        claims = groups + [(group, count, count) for group, count in answers if group]
        drawn = [cell for group, _, _ in claims for cell in group]
        assert len(drawn) == len(set(drawn)), step
        for group, least, most in claims:
            assert 0 <= least <= most <= len(group), step
            assert not can_be_met([*lit.values(), (group, 0, least - 1)]), step
            assert not can_be_met([*lit.values(), (group, most + 1, len(group))]), step
