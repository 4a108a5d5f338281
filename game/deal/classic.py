"""Places mines uniformly at random. Classic games use this, and no-guess games start from it."""

from random import Random

from ..rules import Field, Size, neighbours


def draw_field(size: Size, first: int, random: Random) -> Field:
    """Draw a field, uniformly among those that leave `first` and its neighbours clear."""
    cells = list(range(size.cells))
    for cell in sorted((first, *neighbours(size.width, size.height)[first]), reverse=True):
        del cells[cell]
    # Not `sample`: Python keeps only `random()` the same from one version to the next,
    # and the daily field must be the same everywhere.
    fraction, count = random.random, len(cells)
    for index in range(size.mines):
        pick = index + int(fraction() * (count - index))
        cells[index], cells[pick] = cells[pick], cells[index]
    return Field(size.width, size.height, frozenset(cells[: size.mines]))
