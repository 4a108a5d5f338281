"""Sorts a board's tiles into twins, which are the same sample for sample.

A game draws the same few tiles again and again, and a pen never does. So a tile with twins is as
the game drew it, and shows what a marked tile would look like without its mark.
"""

from collections.abc import Sequence
from math import dist

from ..solver.pausable import Pausable
from .likeness import inset, solid
from .tiles import Tile

_COMPARED = inset(1)
"""A cell's outermost samples are mixed with its neighbours'."""
_SPECKS = 4
"""Twins may differ in this many samples. The smallest dot that a player makes has more."""
_SAME_GROUND = 14
"""Grounds further apart than this are two colours, as on a chequered board."""
_MOST_TRIED = 12
"""A noisy picture has few twins, and trying every pair of its tiles would take too long."""


class Twins:
    """The cells that show one tile."""

    def __init__(self, tile: Tile, width: int) -> None:
        self.tile, self._width = tile, width
        self.cells: list[int] = []

    @property
    def is_scattered(self) -> bool:
        """Whether no straight stroke could have made these cells alike."""
        places = [divmod(cell, self._width) for cell in self.cells]
        return len(places) > 1 and all(
            len({down * y + across * x for y, x in places}) > 1
            for down, across in ((1, 0), (0, 1), (1, 1), (1, -1))
        )


def find_twins(tiles: Sequence[Tile], width: int) -> Pausable[list[Twins]]:
    """Return sets that hold every cell once, with the largest first."""
    found: list[Twins] = []
    known: dict[Tile, Twins] = {}
    for cell, tile in enumerate(tiles):
        if tile not in known:
            alike = [
                twins
                for twins in found
                if twins.tile.symbol == tile.symbol
                and dist(twins.tile.ground, tile.ground) < _SAME_GROUND
            ]
            alike.sort(key=lambda twins: -len(twins.cells))
            match = next((one for one in alike[:_MOST_TRIED] if _is_twin(tile, one.tile)), None)
            if not match:
                found.append(match := Twins(tile, width))
            known[tile] = match
            yield
        known[tile].cells.append(cell)
    return sorted(found, key=lambda twins: -len(twins.cells))


def _is_twin(one: Tile, other: Tile) -> bool:
    difference = one.imprint.difference(other.imprint) & _COMPARED
    return solid(difference).bit_count() <= _SPECKS and difference.bit_count() <= 5 * _SPECKS
