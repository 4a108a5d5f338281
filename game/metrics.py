"""Measures how much work a field holds (3BV, openings, islands) and how well a game did it."""

from typing import NamedTuple

from .rules import Field, Game, neighbours


class Metrics(NamedTuple):
    ms: int
    bbbv: int
    """The field's 3BV: the fewest clicks that clear it without chords."""
    solved: int
    """How many of the field's 3BV the player cleared. In a won game it equals `bbbv`."""
    clicks: int

    @property
    def speed(self) -> float | None:
        """The 3BV cleared per second, or `None` if no time passed, as in a game of one move."""
        return self.solved * 1000 / self.ms if self.ms else None

    @property
    def estimated_ms(self) -> int | None:
        """The milliseconds that the whole field would have taken at this game's 3BV per second."""
        return round(self.ms * self.bbbv / self.solved) if self.solved and self.ms else None

    @property
    def efficiency(self) -> float:
        return self.solved / self.clicks if self.clicks else 0.0


def presses(field: Field) -> list[list[int]]:
    """Return a list of cells for each click that the field's 3BV counts.

    Each list holds either all the zeros of one opening, or one number that borders no opening.
    """
    numbers, around = field.numbers(), neighbours(field.width, field.height)
    reached = set(field.mines)
    units = []
    for start in range(len(numbers)):
        if numbers[start] or start in reached:
            continue
        reached.add(start)
        zone, ring = [], [start]
        while ring:
            zone += ring
            fresh = set[int]().union(*[around[cell] for cell in ring]) - reached
            reached |= fresh
            ring = [cell for cell in fresh if not numbers[cell]]
        units.append(zone)
    return units + [[cell] for cell in range(len(numbers)) if cell not in reached]


def count_openings(field: Field) -> int:
    numbers = field.numbers()
    return sum(not numbers[unit[0]] for unit in presses(field))


def count_islands(field: Field) -> int:
    """Count the islands: groups of touching numbers that no opening (area of zeros) uncovers."""
    numbers, around = field.numbers(), neighbours(field.width, field.height)
    left, islands = {unit[0] for unit in presses(field) if numbers[unit[0]]}, 0
    while left:
        islands, island = islands + 1, [left.pop()]
        for cell in island:
            island += left.intersection(around[cell])
            left.difference_update(around[cell])
    return islands


def measure(game: Game) -> Metrics:
    field, position = game.field, game.position()
    units = presses(field) if field else []
    solved = sum(not game.safe_left or all(map(position.is_open, unit)) for unit in units)
    return Metrics(game.ms, len(units), solved, len(game.moves))
