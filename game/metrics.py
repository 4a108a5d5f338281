"""3BV and its kin: how much work a field holds, and how well a game did it."""

from typing import NamedTuple

from .rules import Field, Game, neighbours


class Metrics(NamedTuple):
    ms: int
    bbbv: int
    """The fewest presses that clear the field without chords."""
    solved: int
    """The part of the 3BV that was done."""
    clicks: int

    @property
    def speed(self) -> float | None:
        """3BV per second. A game that ended on its first move has none."""
        return self.solved * 1000 / self.ms if self.ms else None

    @property
    def estimated_ms(self) -> int | None:
        """How long the whole field would have taken at this pace."""
        return round(self.ms * self.bbbv / self.solved) if self.solved and self.ms else None

    @property
    def efficiency(self) -> float:
        return self.solved / self.clicks if self.clicks else 0.0


def presses(field: Field) -> list[list[int]]:
    """One entry for each unit of 3BV: the zeros of a zone, or a number outside every zone."""
    numbers, around = field.numbers(), neighbours(field.width, field.height)
    reached = set(field.mines)
    units = []
    for start in range(len(numbers)):
        if numbers[start] or start in reached:
            continue
        reached.add(start)
        zone = [start]
        for cell in zone:
            fresh = [other for other in around[cell] if other not in reached]
            reached.update(fresh)
            zone += [other for other in fresh if not numbers[other]]
        units.append(zone)
    return units + [[cell] for cell in range(len(numbers)) if cell not in reached]


def count_openings(field: Field) -> int:
    numbers = field.numbers()
    return sum(not numbers[unit[0]] for unit in presses(field))


def count_islands(field: Field) -> int:
    """Groups of touching numbers that no opening uncovers."""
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
    solved = sum(all(map(position.is_open, unit)) for unit in units)
    return Metrics(game.ms, len(units), solved, len(game.moves))
