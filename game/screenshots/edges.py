"""Turns a picture grey, and measures how much edge it has at each place along an axis."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from operator import add
from typing import NamedTuple

from ..solver.pausable import Pausable
from .values import Pixels

X, Y = 0, 1
_CHUNK = 4 << 17
_EIGHTH, _QUARTER = (bytes([value >> shift for value in range(256)]) for shift in (3, 2))
# Nearly a logarithm, so that a faint line that repeats counts for more than a strong one alone.
_STRENGTH = bytes([bisect((2, 3, 5, 9, 15, 25, 40), abs(step - 128)) for step in range(256)])
_GOLDEN = 0.618034


class Grey(NamedTuple):
    size: tuple[int, int]
    levels: bytes
    """The brightness of each pixel, row by row, from 0 to 127 so that a difference fits a byte."""

    def line(self, axis: int, index: int, start: int, stop: int) -> bytes:
        """Return pixels `start` to `stop` of row `index` for `X`, or of that column for `Y`."""
        width = self.size[X]
        if axis == X:
            return self.levels[index * width + start : index * width + stop]
        return self.levels[start * width + index : stop * width : width]

    def within(self, axis: int, start: float, stop: float) -> range:
        last = self.size[axis] - 1
        return range(min(max(round(start), 0), last), max(min(round(stop), last + 1), 1))


def to_grey(pixels: Pixels) -> Pausable[Grey]:
    parts = []
    for start in range(0, len(pixels.rgba), _CHUNK):
        red, green, blue = (pixels.rgba[start + i : start + _CHUNK : 4] for i in range(3))
        shares = red.translate(_EIGHTH), green.translate(_QUARTER), blue.translate(_EIGHTH)
        parts.append(sum(map(int.from_bytes, shares)).to_bytes(len(red)))
        yield
    return Grey((pixels.width, pixels.height), b"".join(parts))


def crossing_edges(grey: Grey, axis: int, along: range, beside: range, most: int = 72) -> list[int]:
    """Return, for each pixel place in `along`, the strength of the edges that cross the axis there.

    That is the change from the previous pixel, summed over at most `most` of the rows or columns in
    `beside`.
    """
    lines = [grey.line(axis, index, along.start, along.stop) for index in some_of(beside, most)]
    return _differences(lines, [line[:1] + line[:-1] for line in lines])


def parallel_edges(grey: Grey, axis: int, along: range, beside: range, gap: int) -> list[int]:
    """Return, for each pixel place in `along`, the strength of the edges parallel to the axis.

    Pixel lines in `beside` are compared with those `gap` pixels away. Glyphs have such edges, but
    grid lines that cross the axis do not, so the peaks show where the glyphs are.
    """
    indexes, last = some_of(beside, 108), grey.size[1 - axis] - 1
    return _differences(
        [grey.line(axis, index, along.start, along.stop) for index in indexes],
        [grey.line(axis, min(index + gap, last), along.start, along.stop) for index in indexes],
    )


def sharpened(profile: Sequence[int], reach: int) -> list[int]:
    """Return how far each value is above the mean of those within `reach` places of it.

    Each result is multiplied by the window's size, `2 * reach + 1`, to stay a whole number.
    """
    sums = [0, *accumulate([*profile[:1]] * reach + [*profile] + [*profile[-1:]] * reach)]
    count = 2 * reach + 1
    return [
        count * value - after + before
        for value, before, after in zip(profile, sums, sums[count:], strict=False)
    ]


def some_of(indexes: range, most: int) -> Sequence[int]:
    # The picks are spread by the golden ratio, since even steps could all land on grid lines.
    if len(indexes) <= most:
        return indexes
    return [indexes[int(i * _GOLDEN % 1 * len(indexes))] for i in range(most)]


def _differences(lines: list[bytes], others: list[bytes]) -> list[int]:
    length = len(lines[0])
    middle, profile = int.from_bytes(b"\x80" * length), [0] * length
    strengths = [
        int.from_bytes(
            (middle + int.from_bytes(line) - int.from_bytes(other))
            .to_bytes(length)
            .translate(_STRENGTH)
        )
        for line, other in zip(lines, others, strict=True)
    ]
    # The sum of 36 strengths, each at most 7, still fits a byte.
    for start in range(0, len(strengths), 36):
        profile = list(map(add, profile, sum(strengths[start : start + 36]).to_bytes(length)))
    return profile
