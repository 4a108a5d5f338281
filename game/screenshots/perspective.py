"""Maps a flat rectangle to the four-sided shape that it has in a photo."""

from typing import NamedTuple

Point = tuple[float, float]
Corners = tuple[Point, Point, Point, Point]
"""The (x, y) corners of a four-sided shape: top left, top right, bottom right and bottom left."""


class Perspective(NamedTuple):
    """The homography that takes (u, v) to (au + bv + c, du + ev + f) / (gu + hv + 1)."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float
    g: float
    h: float

    @classmethod
    def onto(cls, corners: Corners, width: float, height: float) -> "Perspective":
        """Return the map from a `width` by `height` rectangle at the origin to `corners`.

        The corners must make a convex shape.
        """
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
        skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
        area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
        g = (skew_x * (y3 - y2) - (x3 - x2) * skew_y) / area
        h = ((x1 - x2) * skew_y - skew_x * (y1 - y2)) / area
        a, d = (x1 - x0 + g * x1) / width, (y1 - y0 + g * y1) / width
        b, e = (x3 - x0 + h * x3) / height, (y3 - y0 + h * y3) / height
        return cls(a, b, x0, d, e, y0, g / width, h / height)

    def point(self, u: float, v: float) -> Point:
        a, b, c, d, e, f, g, h = self
        depth = g * u + h * v + 1
        return (a * u + b * v + c) / depth, (d * u + e * v + f) / depth


def is_convex(corners: Corners) -> bool:
    """Whether the corners run clockwise round a shape with no dent, as a rectangle's do."""
    turns = zip(corners, corners[1:] + corners[:1], corners[2:] + corners[:2], strict=True)
    return all(
        (x1 - x0) * (y2 - y1) > (y1 - y0) * (x2 - x1) for (x0, y0), (x1, y1), (x2, y2) in turns
    )
