"""Scales one cell of a picture to a square of a fixed size, whose pixels are called samples.

A whole line of pixels is one big integer, so that an average of lines takes a few additions.
"""

from collections.abc import Callable
from functools import lru_cache

from .values import Pixels

INNER = 32
"""The width and height to which every cell is scaled, in samples (the scaled cell's pixels)."""
MARGIN = 4
"""How many extra samples are taken beyond each side of a cell, to take in the grid lines."""
SPAN = INNER + 2 * MARGIN

Planes = tuple[bytes, bytes, bytes]
"""A scaled cell's red, green and blue bytes, each as `SPAN` columns of `SPAN` samples."""
Box = tuple[range, range]
"""The columns and the rows of pixels that may be read. Those outside are treated as cropped off."""
_Taps = tuple[tuple[int, ...], ...]


def sample_cell(
    pixels: Pixels, left: float, top: float, width: float, height: float, box: Box | None = None
) -> Planes:
    xs, ys = box or (range(pixels.width), range(pixels.height))
    across, down = _taps(left, width, xs), _taps(top, height, ys)
    first, length = across[0][0], 4 * (across[-1][-1] + 1 - across[0][0])
    rgba, stride = pixels.rgba, 4 * pixels.width

    def row(y: int) -> bytes:
        start = y * stride + 4 * first
        return rgba[start : start + length]

    def column(x: int) -> bytes:
        start = 4 * (x - first)
        return rows[start::length] + rows[start + 1 :: length] + rows[start + 2 :: length]

    rows = b"".join(_averages(row, down, length))
    columns = _averages(column, across, 3 * SPAN)
    red, green, blue = (
        b"".join([line[start : start + SPAN] for line in columns]) for start in (0, SPAN, 2 * SPAN)
    )
    return red, green, blue


@lru_cache(256)
def _taps(start: float, pitch: float, limits: range) -> _Taps:
    """Return, for each sample along one axis of a cell, the four pixel places that it averages.

    The cell starts at pixel `start` and is `pitch` pixels long. Coordinates are kept within
    `limits`.
    """
    step = pitch / INNER
    reach = max(step, 1) / 8
    first = start + (0.5 - MARGIN) * step
    places = [int(first + i * step + k * reach) for i in range(SPAN) for k in (-3, -1, 1, 3)]
    if places[0] not in limits or places[-1] not in limits:
        places = [min(max(place, limits.start), limits.stop - 1) for place in places]
    return tuple(zip(*[iter(places)] * 4, strict=True))


def _averages(line: Callable[[int], bytes], taps: _Taps, length: int) -> list[bytes]:
    # The sum of four bytes would overflow a byte, so their two low bits are added separately.
    low_bits = int.from_bytes(b"\3" * length)
    high, low = {}, {}
    for index in set().union(*taps):
        whole = int.from_bytes(line(index))
        low[index] = rest = whole & low_bits
        high[index] = (whole ^ rest) >> 2
    return [
        (
            high[a] + high[b] + high[c] + high[d]
            + ((low[a] + low[b] + low[c] + low[d]) >> 2 & low_bits)
        ).to_bytes(length)
        for a, b, c, d in taps
    ]  # fmt: skip
