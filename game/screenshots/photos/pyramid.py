"""Makes copies of a grey picture at half size, quarter size and so on, which have less noise."""

from ...solver.pausable import Pausable
from ..edges import Grey

_HALF = bytes([value // 2 for value in range(256)])
_HALF_UP = bytes([(value + 1) // 2 for value in range(256)])
_SMALLEST = 64
"""The picture is not halved to a side of fewer pixels than this, which could not show a grid."""
_ROWS_AT_ONCE = 256


def shrink(grey: Grey) -> Pausable[list[Grey]]:
    levels = [grey]
    while min(levels[-1].size) >= 2 * _SMALLEST:
        levels.append((yield from _halved(levels[-1])))
    return levels


def _halved(grey: Grey) -> Pausable[Grey]:
    stride, (width, height) = grey.size[0], (side // 2 * 2 for side in grey.size)
    parts = []
    for top in range(0, height, _ROWS_AT_ONCE):
        starts = range(top * stride, min(top + _ROWS_AT_ONCE, height) * stride, stride)
        rows = [grey.levels[start : start + width] for start in starts]
        pairs = _added(b"".join(rows[::2]), b"".join(rows[1::2])).translate(_HALF)
        parts.append(_added(pairs[::2], pairs[1::2]).translate(_HALF_UP))
        yield
    return Grey((width // 2, height // 2), b"".join(parts))


def _added(one: bytes, other: bytes) -> bytes:
    return (int.from_bytes(one) + int.from_bytes(other)).to_bytes(len(one))
