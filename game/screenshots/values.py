"""The types that the screenshot reader takes and returns: pixels, a placement and a reading."""

from math import dist
from typing import NamedTuple

from ..rules import Position
from .perspective import Corners

STANDARD_SHAPES = {(9, 9), (16, 16), (30, 16), (16, 30)}
"""The (columns, rows) of the three standard levels, with expert both ways round.

A grid that is no board seldom has one of these sizes by chance.
"""
SHORTEST_SIDE = 3
"""The fewest rows or columns that a board found in a picture may have.

Two are too few to show that anything repeats.
"""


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
        """The left, top, right and bottom of the smallest upright rectangle round the board."""
        xs, ys = zip(*self.corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def squared(self) -> "Placement":
        """Return the upright rectangular placement through the middles of this one's sides."""
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = self.corners
        sides = (x0 + x3) / 2, (y0 + y1) / 2, (x1 + x2) / 2, (y2 + y3) / 2
        return Placement.upright(*sides, self.columns, self.rows)

    @property
    def slant(self) -> float:
        """How far the placement is from an upright rectangle: its worst corner's gap, in cells."""
        pitch = dist(*self.corners[:2]) / self.columns
        return max(map(dist, self.corners, self.squared().corners)) / max(pitch, 1)


class Reading(NamedTuple):
    position: Position
    """The position that was read, with its cut-off sides, doubtful cells and any likely mine total.

    It may be impossible, if a cell was misread.
    """
    placement: Placement
    groups: tuple[int, ...]
    """For each cell, the id of its group. Cells that look alike in the picture have the same id."""
