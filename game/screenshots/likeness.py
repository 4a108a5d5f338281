"""Compares the images of two cells sample by sample, allowing for noise and a shift of one sample.

A cell's red, green and blue planes are one big integer with a byte for each sample, so that a
comparison is a few subtractions. A set of samples is such an integer too, with the top bit set in
the byte of each member.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import compress

from .glyphs import Colour
from .sampling import MARGIN, SPAN, Planes

Samples = int
"""A set of places in one cell's scaled image: a byte for each, with its top bit set if included."""

_NOISE = 24
"""Two values of a colour channel (0 to 255) count as the same if they differ by up to this.

A JPEG's ripples seldom exceed it, and any visible pen does.
"""
_AREA = SPAN * SPAN
_LENGTH = 3 * _AREA
_TOPS = int.from_bytes(b"\x80" * _LENGTH, "little")
_LEVELS = _TOPS - (_TOPS >> 7)
_PLANE = int.from_bytes(b"\x80" * _AREA, "little")
_DOWN, _ACROSS = 8, 8 * SPAN
"""The bit shifts that move a whole set of samples by one row, and by one column."""
# Levels are halved, so that the top bit of each byte is free to hold a comparison.
_HALVED = bytes([level // 2 for level in range(256)])
_LOWERED = bytes([max(level - _NOISE // 2, 0) for level in range(256)])
_RAISED = bytes([min(level + _NOISE // 2, 127) for level in range(256)])


def samples_at(places: Iterable[tuple[int, int]]) -> Samples:
    """Return the set of samples at these (column, row) places, counted from the cell's top left."""
    return from_indexes((x + MARGIN) * SPAN + y + MARGIN for x, y in places)


def from_indexes(places: Iterable[int]) -> Samples:
    chosen = bytearray(_AREA)
    for index in places:
        chosen[index] = 0x80
    return int.from_bytes(chosen, "little")


def inset(depth: int) -> Samples:
    """Return the set of a cell's samples that are at least `depth` samples inside its border."""
    inside = range(depth, SPAN - 2 * MARGIN - depth)
    return samples_at((x, y) for x in inside for y in inside)


def indexes(samples: Samples) -> list[int]:
    """Return the index of each of these samples in the bytes of one colour plane of a cell."""
    return list(compress(range(_AREA), samples.to_bytes(_AREA, "little")))


def grown(samples: Samples) -> Samples:
    """Return these samples and all that touch them."""
    samples |= samples << _DOWN | samples >> _DOWN
    return (samples | samples << _ACROSS | samples >> _ACROSS) & _PLANE


def solid(samples: Samples) -> Samples:
    """Return the samples that are part of a square of four, which leaves out specks and hairs."""
    samples &= samples >> _DOWN
    samples &= samples >> _ACROSS
    samples |= samples << _DOWN
    return samples | samples << _ACROSS


def joined(seeds: Samples, within: Samples) -> Samples:
    """Return the connected parts of `within` that include at least one sample of `seeds`."""
    found, before = seeds & within, 0
    while found != before:
        before, found = found, grown(found) & within
    return found


class Imprint:
    """A cell's scaled image, packed into one big integer for quick comparison with other cells."""

    def __init__(self, planes: Planes) -> None:
        self.planes = planes
        self._levels = int.from_bytes(b"".join(planes).translate(_HALVED), "little")

    def colour_at(self, index: int) -> Colour:
        return tuple(plane[index] for plane in self.planes)

    def unexplained_by(self, other: "Imprint") -> Samples:
        """Return this cell's samples whose colour `other` lacks at that place and next to it."""
        return self._outside(*other._limits)

    def difference(self, other: "Imprint") -> Samples:
        return self.unexplained_by(other) | other.unexplained_by(self)

    def coloured(self, colour: Colour) -> Samples:
        """Return the set of this cell's samples that have this colour, allowing for noise."""
        flat = b"".join(bytes([level // 2]) * _AREA for level in colour)
        return _PLANE ^ self._outside(*_with_noise(flat, flat))

    def _outside(self, least: int, most: int) -> Samples:
        inside = ((self._levels | _TOPS) - least) & (most - self._levels)
        return _PLANE ^ (_PLANE & inside & inside >> 8 * _AREA & inside >> 16 * _AREA)

    @cached_property
    def _limits(self) -> tuple[int, int]:
        """The lowest and highest level that each sample of another cell may have and still match.

        They cover this cell's levels at that place and next to it, plus noise, packed as two big
        integers.
        """
        least = most = self._levels
        for shift in (_DOWN, _ACROSS):
            least = _in_order(least, least >> shift)[0]
            most = _in_order(most, most >> shift)[1]
            least = _in_order(least, least << shift)[0]
            most = _in_order(most, most << shift)[1]
        room = _LENGTH + SPAN + 1
        return _with_noise(*(end.to_bytes(room, "little")[:_LENGTH] for end in (least, most)))


def _in_order(one: int, other: int) -> tuple[int, int]:
    """Return the bytewise minimum and maximum of two cell images packed as big integers."""
    is_greater = ((one | _TOPS) - (other & _LEVELS)) & _TOPS
    swap = (one ^ other) & (is_greater - (is_greater >> 7))
    return one ^ swap, other ^ swap


def _with_noise(least: bytes, most: bytes) -> tuple[int, int]:
    return (
        int.from_bytes(least.translate(_LOWERED), "little"),
        int.from_bytes(most.translate(_RAISED), "little") | _TOPS,
    )
