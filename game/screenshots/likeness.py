"""Compares tiles sample by sample, with room for noise and for a shift of one sample.

A tile's three planes are one big integer with a byte for each sample, so that a comparison is a
few subtractions. A set of samples is such an integer too, with the top bit of each byte set.
"""

from collections.abc import Iterable
from functools import cached_property
from itertools import compress

from .glyphs import Colour
from .sampling import MARGIN, SPAN, Planes

Samples = int
"""A set of the samples of one tile."""

_NOISE = 24
"""Levels this close are the same. A JPEG's ripples seldom exceed it, and any visible pen does."""
_AREA = SPAN * SPAN
_LENGTH = 3 * _AREA
_TOPS = int.from_bytes(b"\x80" * _LENGTH, "little")
_LEVELS = _TOPS - (_TOPS >> 7)
_PLANE = int.from_bytes(b"\x80" * _AREA, "little")
_DOWN, _ACROSS = 8, 8 * SPAN
"""The shifts that move every sample by one row and by one column."""
# Levels are halved, so that the top bit of each byte is free to hold a comparison.
_HALVED = bytes([level // 2 for level in range(256)])
_LOWERED = bytes([max(level - _NOISE // 2, 0) for level in range(256)])
_RAISED = bytes([min(level + _NOISE // 2, 127) for level in range(256)])


def samples_at(places: Iterable[tuple[int, int]]) -> Samples:
    """Return the samples at these columns and rows, which count from the cell's own corner."""
    return from_indexes((x + MARGIN) * SPAN + y + MARGIN for x, y in places)


def from_indexes(places: Iterable[int]) -> Samples:
    chosen = bytearray(_AREA)
    for index in places:
        chosen[index] = 0x80
    return int.from_bytes(chosen, "little")


def inset(depth: int) -> Samples:
    """Return the samples that lie at least this far inside the cell."""
    inside = range(depth, SPAN - 2 * MARGIN - depth)
    return samples_at((x, y) for x in inside for y in inside)


def indexes(samples: Samples) -> list[int]:
    """Return where these samples are in a plane."""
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
    """Return the parts of `within` that hold a seed."""
    found, before = seeds & within, 0
    while found != before:
        before, found = found, grown(found) & within
    return found


class Imprint:
    """A tile's samples, in the form in which they are compared."""

    def __init__(self, planes: Planes) -> None:
        self.planes = planes
        self._levels = int.from_bytes(b"".join(planes).translate(_HALVED), "little")

    def colour_at(self, index: int) -> Colour:
        return tuple(plane[index] for plane in self.planes)

    def unexplained_by(self, other: "Imprint") -> Samples:
        """Return the samples whose colour the other tile does not have at or beside that place."""
        return self._outside(*other._limits)

    def difference(self, other: "Imprint") -> Samples:
        return self.unexplained_by(other) | other.unexplained_by(self)

    def coloured(self, colour: Colour) -> Samples:
        """Return the samples that have this colour."""
        flat = b"".join(bytes([level // 2]) * _AREA for level in colour)
        return _PLANE ^ self._outside(*_with_noise(flat, flat))

    def _outside(self, least: int, most: int) -> Samples:
        inside = ((self._levels | _TOPS) - least) & (most - self._levels)
        return _PLANE ^ (_PLANE & inside & inside >> 8 * _AREA & inside >> 16 * _AREA)

    @cached_property
    def _limits(self) -> tuple[int, int]:
        """The least and the most that each sample of a like tile may be."""
        least = most = self._levels
        for shift in (_DOWN, _ACROSS):
            least = _in_order(least, least >> shift)[0]
            most = _in_order(most, most >> shift)[1]
            least = _in_order(least, least << shift)[0]
            most = _in_order(most, most << shift)[1]
        room = _LENGTH + SPAN + 1
        return _with_noise(*(end.to_bytes(room, "little")[:_LENGTH] for end in (least, most)))


def _in_order(one: int, other: int) -> tuple[int, int]:
    """Return the lesser and the greater level of each sample."""
    is_greater = ((one | _TOPS) - (other & _LEVELS)) & _TOPS
    swap = (one ^ other) & (is_greater - (is_greater >> 7))
    return one ^ swap, other ^ swap


def _with_noise(least: bytes, most: bytes) -> tuple[int, int]:
    return (
        int.from_bytes(least.translate(_LOWERED), "little"),
        int.from_bytes(most.translate(_RAISED), "little") | _TOPS,
    )
