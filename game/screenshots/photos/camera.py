"""Maps places on a board's grid to pixels of a photo, with perspective and lens distortion."""

from collections.abc import Sequence
from math import dist, hypot
from operator import mul
from typing import NamedTuple

from ..edges import X
from ..perspective import Corners, Perspective, Point

_FARTHEST = 1e6
"""The pixel coordinate, far outside any photo, given to a grid place that is beyond the horizon."""
_WILDEST_BEND = 0.2
"""A camera fit is discarded if its lens distortion exceeds this, which is beyond a fisheye's."""
_STIFF_SLANT, _STIFF_BEND = 0.01, 2.0
"""How strongly a camera fit is pulled towards no perspective, and towards no lens distortion.

The pull matters only while there are few measurements. Each value is the square of a measurement's
error, 0.03 cells, over the square of a usual value: 0.3 and 0.02.
"""


class Sighting(NamedTuple):
    """A measurement for a camera fit: the photo's `point` lies at `cells` on one grid axis."""

    point: Point
    axis: int
    cells: float
    weight: float


class Camera(NamedTuple):
    size: tuple[int, int]
    flat: Perspective
    """The map from grid places, in cells, to pixels of the photo, before lens distortion."""
    bend: float = 0
    """The lens distortion: the share by which it pulls the photo's corners towards the centre."""

    def point(self, u: float, v: float) -> Point:
        if self.flat.g * u + self.flat.h * v + 1 < 1 / _FARTHEST:
            return _FARTHEST, _FARTHEST
        x, y = self.flat.point(u, v)
        middle_x, middle_y = self.size[0] / 2, self.size[1] / 2
        x, y = x - middle_x, y - middle_y
        radius = min((x * x + y * y) / (middle_x * middle_x + middle_y * middle_y), 2)
        scale = 1 + self.bend * radius / (1 + 2 * self.bend * radius)
        return middle_x + x / scale, middle_y + y / scale

    def corners(self, columns: range, rows: range) -> Corners:
        left, right, top, bottom = columns.start, columns.stop, rows.start, rows.stop
        at = self.point
        return at(left, top), at(right, top), at(right, bottom), at(left, bottom)

    def pitch(self, u: float, v: float) -> float:
        """Return the size of a cell near this place, in pixels."""
        here = self.point(u, v)
        return (dist(here, self.point(u + 1, v)) + dist(here, self.point(u, v + 1))) / 2

    def sees(self, u: float, v: float) -> bool:
        x, y = self.point(u, v)
        return 0 <= x <= self.size[0] and 0 <= y <= self.size[1]

    def sightings(self, places: Sequence[Point], weight: float) -> list[Sighting]:
        """Return made-up measurements that put these grid places where this camera does.

        A fit falls back on them where real measurements are lacking.
        """
        return [
            Sighting(self.point(*place), axis, cells, weight)
            for place in places
            for axis, cells in enumerate(place)
        ]

    def refitted(self, sightings: Sequence[Sighting]) -> tuple["Camera", list[float]]:
        """Return the camera that best fits the measurements, and each measurement's error in cells.

        The map from pixels to cells, u = (ax + by + c) / (gx + hy + 1), is linear in its unknowns
        once it is multiplied out. So is the lens distortion, if this camera's a and b are used for
        it.
        """
        middle_x, middle_y = self.size[0] / 2, self.size[1] / 2
        unit = hypot(middle_x, middle_y)
        a, b, _, d, e, *_ = self.flat
        scale = unit / (a * e - b * d)
        rows = []
        for (x, y), axis, cells, _ in sightings:
            x, y = (x - middle_x) / unit, (y - middle_y) / unit
            bent = (x * x + y * y) * scale * (e * x - b * y if axis == X else a * y - d * x)
            own = (x, y, 1, 0, 0, 0) if axis == X else (0, 0, 0, x, y, 1)
            rows.append((*own, -cells * x, -cells * y, bent, cells))
        stiffness = [0] * 6 + [_STIFF_SLANT, _STIFF_SLANT, _STIFF_BEND]
        found = least_squares(rows, [sighting.weight for sighting in sightings], stiffness)
        errors = [sum(map(mul, row, found)) - row[-1] for row in rows]
        a, b, c, d, e, f, g, h, bend = found
        # The adjugate of a homography is its inverse.
        across = e - f * h, c * h - b, b * f - c * e
        down = f * g - d, a - c * g, c * d - a * f
        depth = d * h - e * g, b * g - a * h, a * e - b * d
        if not depth[2] or abs(bend) > _WILDEST_BEND:
            return self, errors
        terms = [unit * one + middle_x * deep for one, deep in zip(across, depth, strict=True)]
        terms += [unit * one + middle_y * deep for one, deep in zip(down, depth, strict=True)]
        flat = Perspective(*(term / depth[2] for term in (*terms, *depth[:2])))
        if flat.a * flat.e == flat.b * flat.d:
            return self, errors
        return Camera(self.size, flat, bend), errors


def least_squares(
    rows: Sequence[Sequence[float]], weights: Sequence[float], stiffness: Sequence[float]
) -> list[float]:
    """Return the factors by which each row's other terms best add up to its last, by least squares.

    `weights` has a weight for each row, and `stiffness` says how firmly each factor is held to
    zero.
    """
    columns, count = list(zip(*rows, strict=True)), len(stiffness)
    matrix = [[0.0] * (count + 1) for _ in range(count)]
    for i in range(count):
        weighted = list(map(mul, columns[i], weights))
        for j in range(i, count + 1):
            matrix[i][j] = sum(map(mul, weighted, columns[j]))
        matrix[i][:i] = [matrix[j][i] for j in range(i)]
        # The tiny extra term keeps the pivots from being zero.
        matrix[i][i] += stiffness[i] + 1e-9
    for i in range(count):
        pivot = [term / (matrix[i][i] or 1) for term in matrix[i]]
        matrix = [[t - row[i] * p for t, p in zip(row, pivot, strict=True)] for row in matrix]
        matrix[i] = pivot
    return [row[-1] for row in matrix]
