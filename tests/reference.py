"""Minesweeper written the plainest way, sharing no code with the game."""

from fractions import Fraction
from itertools import combinations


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
    (width, height, mines), looks = position
    covered = [cell for cell, look in enumerate(looks) if look > 8]
    numbers = [
        (touching(cell, width, height), look) for cell, look in enumerate(looks) if look <= 8
    ]
    candidates = map(set, combinations(covered, mines))
    return [one for one in candidates if all(len(one & near) == count for near, count in numbers)]


def chances(position):
    fitting = layouts(position)
    return {
        cell: Fraction(sum(cell in layout for layout in fitting), len(fitting))
        for cell, look in enumerate(position.looks)
        if look > 8
    }


def forced_by(position, numbers, known_mines, cell):
    """The values that a cell can take under these numbers alone, whatever the total."""
    (width, height, _), looks = position
    needs = [(touching(number, width, height), looks[number]) for number in numbers]
    free = {other for near, _ in needs for other in near if looks[other] > 8} - known_mines
    return {
        cell in mines
        for count in range(len(free) + 1)
        for chosen in combinations(free, count)
        for mines in [known_mines.union(chosen)]
        if all(len(mines & near) == need for near, need in needs)
    }
