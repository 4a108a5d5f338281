"""Blurs or sharpens a picture. For speed, a whole row of pixels is handled as one big integer."""

from ...solver.pausable import Pausable
from ..values import Pixels

_TWO_THIRDS = bytes([round(2 * level / 3) for level in range(256)])
_LESS_A_THIRD = bytes([85 - round(level / 3) for level in range(256)])
_RESTORED = bytes([min(max(3 * (level - 85), 0), 255) for level in range(256)])
_ROWS_AT_ONCE = 64
_PIXEL = 32
"""The bits of a pixel."""


def softened(pixels: Pixels, reach: int = 1) -> Pausable[Pixels]:
    """Mix each pixel with those `reach` away on all sides, which quiets noise and moiré."""
    length = 4 * pixels.width
    high_bits, shift = int.from_bytes(b"\xfe" * length), _PIXEL * reach

    def mixed(before: int, here: int, after: int) -> int:
        beside = (before & after) + (((before ^ after) & high_bits) >> 1)
        # This mean is rounded up, as the first was down.
        return (here | beside) - (((here ^ beside) & high_bits) >> 1)

    rows, lines = [], []
    for y in range(pixels.height):
        row = int.from_bytes(pixels.rgba[y * length : (y + 1) * length])
        rows.append(mixed(row << shift, row, row >> shift))
        if y % _ROWS_AT_ONCE == 0:
            yield
    for y, row in enumerate(rows):
        above, below = rows[max(y - reach, 0)], rows[min(y + reach, len(rows) - 1)]
        lines.append(mixed(above, row, below).to_bytes(length))
        if y % _ROWS_AT_ONCE == 0:
            yield
    return pixels._replace(rgba=b"".join(lines))


def sharpened(pixels: Pixels) -> Pausable[Pixels]:
    """Double each pixel's difference from its surroundings, which undoes some of a blur."""
    soft = yield from softened(pixels, 2)
    parts, length = [], 4 * pixels.width * _ROWS_AT_ONCE
    for start in range(0, len(pixels.rgba), length):
        own, around = (picture.rgba[start : start + length] for picture in (pixels, soft))
        # A third of the result is worked out, since that fits a byte.
        total = sum(
            map(int.from_bytes, (own.translate(_TWO_THIRDS), around.translate(_LESS_A_THIRD)))
        )
        parts.append(total.to_bytes(len(own)).translate(_RESTORED))
        yield
    return pixels._replace(rgba=b"".join(parts))
