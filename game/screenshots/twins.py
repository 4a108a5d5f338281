"""Sorts a board's cells into twins: sets of cells whose images are the same but for noise.

A game draws the same few images again and again, and a pen never does. So a cell with twins is as
the game drew it, and shows what a drawn-on cell would look like without the drawing.
"""

from collections.abc import Sequence
from math import dist

from ..solver.pausable import Pausable
from .likeness import inset, solid
from .tiles import Tile

_COMPARED = inset(1)
"""The samples of two cells that are compared: all but the outermost, which mix with neighbours'."""
_SPECKS = 4
"""Two cell images count as the same if solid patches of difference total at most this many samples.

The smallest dot that a player makes has more.
"""
_SAME_GROUND = 14
"""Two cells can count as the same only if their backgrounds are within this RGB distance.

Backgrounds further apart are two colours, as on a chequered board.
"""
_MOST_TRIED = 12
"""The most sets of identical cells that a new cell is compared with, the largest first.

A noisy picture has many small sets, and trying them all would take too long.
"""


class Twins:
    """A set of cells whose images are the same but for noise, with one of those images."""

    def __init__(self, tile: Tile, width: int) -> None:
        self.tile, self._width = tile, width
        self.cells: list[int] = []

    @property
    def is_scattered(self) -> bool:
        """Whether these cells do not all lie in one row, column or diagonal.

        If so, no straight pen stroke could have made them look alike.
        """
        places = [divmod(cell, self._width) for cell in self.cells]
        return len(places) > 1 and all(
            len({down * y + across * x for y, x in places}) > 1
            for down, across in ((1, 0), (0, 1), (1, 1), (1, -1))
        )


def find_twins(tiles: Sequence[Tile], width: int) -> Pausable[list[Twins]]:
    """Return groups of the cells whose images are the same but for noise, the largest first.

    Every cell is in exactly one group.
    """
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
