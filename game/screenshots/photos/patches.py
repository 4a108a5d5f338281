"""Finds the pixels of a photo that make up a slanted square.

The places of all its samples are the 32-bit lanes of one big integer, so they take a few
multiplications in all, and the picture is then read in one call.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter

from ..perspective import Corners

_WEIGHT_BITS, _FRACTION_BITS = 12, 4
_POINT = _WEIGHT_BITS + _FRACTION_BITS
_OUTSIDE = 4096
"""The furthest that a corner may lie outside the picture, in pixels.

A corner further out is moved in, so that its coordinates fit the packed arithmetic.
"""


def picker(
    corners: Corners, side: int, size: tuple[int, int]
) -> Callable[[Sequence[int]], Sequence[int]]:
    """Return a function that takes a picture's pixels and samples the shape between `corners`.

    It gives `side` rows of `side` samples. `size` is the picture's width and height, and a sample
    that lies outside takes the nearest pixel.
    """
    ones, weights = _lanes(side)
    places = []
    for axis, length in enumerate(size):
        ends = [corner[axis] for corner in corners]
        is_inside = min(ends) >= 0 and max(ends) < length - 1
        if not is_inside:
            ends = [min(max(end, -_OUTSIDE), length + _OUTSIDE) + _OUTSIDE for end in ends]
        total = sum(map(int.__mul__, weights, [int(end * (1 << _FRACTION_BITS)) for end in ends]))
        lanes = total >> _POINT & ones * 0xFFFF
        if not is_inside:
            lanes = _beyond(lanes, _OUTSIDE, ones) - _beyond(lanes, _OUTSIDE + length - 1, ones)
        places.append(lanes)
    indexes = (places[1] * size[0] + places[0]).to_bytes(4 * side * side, "little")
    return itemgetter(*memoryview(indexes).cast("I").tolist())


def _beyond(lanes: int, limit: int, ones: int) -> int:
    """Return by how much each number packed in `lanes` exceeds `limit`, or 0, packed the same way.

    Each number has 32 bits of one big integer, and `ones` has a 1 in each such place.
    """
    gaps = lanes + ones * (0x10000 - limit)
    return gaps & (gaps >> 16 & ones) * 0xFFFF


@cache
def _lanes(side: int) -> tuple[int, list[int]]:
    """Return the constants for interpolating a `side` by `side` square of samples from its corners.

    They are big integers with 32 bits for each sample: one with a 1 for every sample, and one for
    each corner with its weight in every sample.
    """
    whole, steps = 1 << _WEIGHT_BITS, [(index + 0.5) / side for index in range(side)]
    shares = []
    for v in steps:
        for u in steps:
            right, lower, both = round(whole * u), round(whole * v), round(whole * u * v)
            shares.append((whole - right - lower + both, right - both, both, lower - both))
    weights = [int.from_bytes(array("I", lane), "little") for lane in zip(*shares, strict=True)]
    return sum(weights) >> _WEIGHT_BITS, weights
