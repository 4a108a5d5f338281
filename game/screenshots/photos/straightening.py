"""Redraws some cells of a photo upright, all of one size, as a screenshot would show them."""

from array import array
from math import ceil, floor
from typing import NamedTuple

from ...solver.pausable import Pausable
from ..extent import Extent
from ..perspective import Point
from ..values import Pixels
from .camera import Camera
from .patches import picker

PITCH = 32
"""The side of a redrawn cell, in pixels.

The reader samples cells at this size, so need not rescale.
"""
_FEWEST_PIXELS, _MOST_PIXELS = 24, 48
"""A photo is doubled or halved to bring a cell's width in pixels towards this range.

Each redrawn pixel copies the nearest one, so fewer would give ragged strokes, and more would leave
noise and moiré that averaging removes.
"""
_LARGEST_DOUBLED = 700_000
"""A part of a photo with this many pixels or more is never doubled in size.

No real board is so large and yet has cells small enough to need it.
"""
_ROWS_AT_ONCE = 32


class _Part(NamedTuple):
    """A rectangle cut from the photo at `origin`, and resized by the factor `scale`."""

    rows: list[bytes]
    origin: Point
    scale: float


def straighten(pixels: Pixels, camera: Camera, extent: Extent) -> Pausable[Pixels]:
    """Return a picture of these cells of the photo, redrawn upright and `PITCH` pixels square each.

    Where a cell lies outside the photo, the photo's edge pixels are repeated.
    """
    columns, rows = extent
    points: dict[tuple[int, int], Point] = {}
    for y in range(rows.start, rows.stop + 1):
        points |= {(x, y): camera.point(x, y) for x in range(columns.start, columns.stop + 1)}
        yield
    pitch = camera.pitch(columns[len(columns) // 2], rows[len(rows) // 2])
    part = yield from _scaled(_cropped(pixels, list(points.values())), pitch)
    size, source = (len(part.rows[0]) // 4, len(part.rows)), array("I", b"".join(part.rows))
    (left, top), scale = part.origin, part.scale
    at = {spot: ((x - left) * scale, (y - top) * scale) for spot, (x, y) in points.items()}
    lines = []
    for y in rows:
        cells = []
        for x in columns:
            corners = at[x, y], at[x + 1, y], at[x + 1, y + 1], at[x, y + 1]
            cells.append(array("I", picker(corners, PITCH, size)(source)).tobytes())
        starts = range(0, 4 * PITCH * PITCH, 4 * PITCH)
        lines += [cell[start : start + 4 * PITCH] for start in starts for cell in cells]
        yield
    return Pixels(len(columns) * PITCH, len(rows) * PITCH, b"".join(lines))


def _cropped(pixels: Pixels, points: list[Point]) -> _Part:
    spans = []
    for places, length in zip(zip(*points, strict=True), pixels[:2], strict=True):
        start = min(max(floor(min(places)), 0), length - 1)
        spans.append((start, min(max(ceil(max(places)), start + 1), length)))
    (left, right), (top, bottom) = spans
    starts = range(top * pixels.width, bottom * pixels.width, pixels.width)
    rows = [pixels.rgba[4 * (start + left) : 4 * (start + right)] for start in starts]
    return _Part(rows, (left, top), 1)


def _scaled(part: _Part, pitch: float) -> Pausable[_Part]:
    rows, origin, scale = part
    while pitch * scale > _MOST_PIXELS and min(len(rows), len(rows[0]) // 4) > 1:
        rows, scale = (yield from _halved(rows)), scale / 2
    if pitch < _FEWEST_PIXELS and len(rows) * len(rows[0]) // 4 < _LARGEST_DOUBLED:
        # A pixel's middle becomes that of the first of its two copies.
        return _Part((yield from _doubled(rows)), (origin[0] + 0.25, origin[1] + 0.25), 2)
    return _Part(rows, origin, scale)


def _halved(rows: list[bytes]) -> Pausable[list[bytes]]:
    length, halved = len(rows[0]) // 8 * 4, []
    wide, narrow = _high_bits(len(rows[0])), _high_bits(length)
    for index, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=False)):
        both = array("I", _mean(upper, lower, wide)[: 2 * length])
        halved.append(_mean(both[::2].tobytes(), both[1::2].tobytes(), narrow))
        if index % _ROWS_AT_ONCE == 0:
            yield
    return halved


def _doubled(rows: list[bytes]) -> Pausable[list[bytes]]:
    narrow, wide = _high_bits(len(rows[0])), _high_bits(2 * len(rows[0]))
    doubled: list[bytes] = []
    for index, row in enumerate(rows):
        both = array("I", row + row)
        both[::2], both[1::2] = array("I", row), array("I", _mean(row, row[4:] + row[-4:], narrow))
        line = both.tobytes()
        doubled += [_mean(doubled[-1], line, wide), line] if doubled else [line]
        if index % _ROWS_AT_ONCE == 0:
            yield
    return doubled + doubled[-1:]


def _high_bits(length: int) -> int:
    return int.from_bytes(b"\xfe" * length)


def _mean(one: bytes, other: bytes, high_bits: int) -> bytes:
    """Return the bytewise mean of two byte strings, rounded down.

    It is the bits that both have, plus half of those that only one has. `high_bits` has 0xFE in
    each byte.
    """
    a, b = int.from_bytes(one), int.from_bytes(other)
    return ((a & b) + (((a ^ b) & high_bits) >> 1)).to_bytes(len(one))
