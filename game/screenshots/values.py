"""What the reader of screenshots is given, and what it gives back."""

from math import dist
from typing import NamedTuple

from ..rules import Position
from .perspective import Corners

STANDARD_SHAPES = {(9, 9), (16, 16), (30, 16), (16, 30)}
"""The columns and rows of the three usual levels. A grid seldom has one of them by chance."""
SHORTEST_SIDE = 3
"""Two rows or columns are too few to show that anything repeats."""


class Pixels(NamedTuple):
    width: int
    height: int
    rgba: bytes
    """Four bytes for each pixel, row by row. Every pixel is opaque."""


class Placement(NamedTuple):
    """Where the whole cells of a board lie in a picture, in pixels."""

    corners: Corners
    columns: int
    rows: int

    @classmethod
    def upright(
        cls, left: float, top: float, right: float, bottom: float, columns: int, rows: int
    ) -> "Placement":
        return cls(((left, top), (right, top), (right, bottom), (left, bottom)), columns, rows)

    @property
    def box(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of the smallest upright rectangle around it."""
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def squared(self) -> "Placement":
        """Return the upright placement whose sides go through the middles of this one's."""
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = self.corners
        sides = (x0 + x3) / 2, (y0 + y1) / 2, (x1 + x2) / 2, (y2 + y3) / 2
        return Placement.upright(*sides, self.columns, self.rows)

    @property
    def slant(self) -> float:
        """How far a corner lies from that of the upright placement, at most, in cells."""
        pitch = dist(*self.corners[:2]) / self.columns
        return max(map(dist, self.corners, self.squared().corners)) / max(pitch, 1)


class Reading(NamedTuple):
    position: Position
    """It has its cut sides, its doubtful cells and any likely total, and may be impossible."""
    placement: Placement
    groups: tuple[int, ...]
    """For each cell, a number that it shares with those that look like it."""
