"""Separates the symbol on a cell from its background, as input for the neural network.

Ink is distance from the cell's own colour, so light and dark themes give the same glyph. It is
cropped to the strokes that reach the middle, and scaled to a fixed box.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from .sampling import INNER, MARGIN, SPAN, Planes

Colour = tuple[int, ...]
_Picker = Callable[[bytes], Sequence[int]]
SHAPE = 12 * 16
"""How many of a glyph's features, at the start of the list, give its shape as a grid of ink.

The features for its colours, size and place follow them.
"""
FEATURES = SHAPE + 2 * 6 * 8 + 6
FULL = 32
"""The value that stands for full strength, such as solid ink, in a glyph's features."""
_FAINTEST = 14
"""A cell whose ink contrasts less than this with its background has no glyph.

Such ink is a sheen or a JPEG's ripple.
"""
_WHOLE_SIDE = 22
"""A row or column near a cell's edge is left out of the glyph if more samples than this have ink.

So long a line is a bevel or a border.
"""
_NARROWEST = 0.6
"""The least width of the box that a glyph is scaled from, as a share of the glyph's height.

It keeps a narrow 1 from being stretched into a slab.
"""
_INKED = 8
"""A sample's colour is given to the network only if it has more ink than this, out of `FULL`."""


class Glyph(NamedTuple):
    features: list[int]
    colour: Colour
    height: int
    middle: tuple[float, float]
    contrast: int


def _square(inset: int) -> set[int]:
    inside = range(MARGIN + inset, SPAN - MARGIN - inset)
    return {x * SPAN + y for x in inside for y in inside}


def _bits(places: set[int]) -> int:
    return sum(1 << place for place in places)


_RING: _Picker = itemgetter(*sorted(_square(5) - _square(7))[::3])
_MIDDLE: _Picker = itemgetter(*sorted(_square(8))[::3])
_ZONE, _CORE = _bits(_square(3)), _bits(_square(9))
_COLUMN, _ROW = _bits(set(range(SPAN))), _bits(set(range(0, SPAN * SPAN, SPAN)))
_OUTER_LINES = [
    line & _ZONE
    for inset in range(MARGIN + 3, MARGIN + 7)
    for place in (inset, SPAN - 1 - inset)
    for line in (_COLUMN << place * SPAN, _ROW << place)
]


def median(values: Iterable[int]) -> int:
    """Return the middle value, or the higher of the two middle ones.

    The standard library's `median` would bring three more modules into the browser.
    """
    ordered = sorted(values)
    return ordered[len(ordered) // 2]


def background(planes: Planes) -> Colour:
    return tuple(median(_RING(plane)) for plane in planes)


def find_glyph(planes: Planes, ground: Colour) -> Glyph | None:
    total = sum(
        int.from_bytes(plane.translate(_distances(level)), "little")
        for plane, level in zip(planes, ground, strict=True)
    )
    ink = total.to_bytes(SPAN * SPAN, "little")
    peak = sorted(_MIDDLE(ink))[-2]
    if peak < _FAINTEST or not (strokes := _strokes(ink, peak)):
        return None
    left, right = ((strokes & -strokes).bit_length() - 1) // SPAN, strokes.bit_length() // SPAN + 1
    rows = [y for y in range(MARGIN, SPAN - MARGIN) if strokes & _ROW << y]
    top, width, height = rows[0], right - left, rows[-1] + 1 - rows[0]
    fine, coarse = _pickers(width, height)
    start = (left - 8) * SPAN + top
    padding = bytes(8 * SPAN)

    def box(plane: bytes) -> bytes:
        return (padding + plane)[len(padding) + start :]

    # Ink outside the glyph's own columns is dropped, so a narrow glyph has nothing beside it.
    own = bytes(left * SPAN) + ink[left * SPAN : right * SPAN].translate(_scaled(peak)) + padding
    features = list(fine(box(own)))
    reds, greens, blues = (coarse(box(plane)) for plane in planes)
    inked = coarse(box(own))
    samples = list(zip(inked, reds, greens, blues, strict=True))
    light, redness, scale = sum(ground), ground[0] - ground[1], 3 * peak + 30
    features += [FULL * (r + g + b - light) // scale if i > _INKED else 0 for i, r, g, b in samples]
    features += [FULL * (r - g - redness) // scale if i > _INKED else 0 for i, r, g, _ in samples]
    features += [
        2 * width - INNER,
        2 * height - INNER,
        3 * (left + right - SPAN),
        3 * (2 * top + height - SPAN),
        min(FULL * width // height, 2 * FULL) - FULL,
        min(peak, 2 * FULL) - FULL,
    ]
    strongest = sorted(samples)[-6:]
    colour = tuple(sum(sample[channel] for sample in strongest) // 6 for channel in (1, 2, 3))
    return Glyph(features, colour, height, (left + width / 2, top + height / 2), peak)


def _strokes(ink: bytes, peak: int) -> int:
    """Return the glyph as a bit mask of the inked samples that are connected to the cell's middle.

    `ink` is each sample's contrast with the background, and `peak` is the glyph's contrast.
    """
    inked = int(ink.translate(_above(peak * 2 // 5))[::-1], 2) & _ZONE
    # A bevel or a border runs the length of a side, which no glyph does.
    for line in [line for line in _OUTER_LINES if (inked & line).bit_count() > _WHOLE_SIDE]:
        inked &= ~line
    found, before = inked & _CORE, 0
    while found != before:
        before = found
        found |= found << 1 | found >> 1
        found = (found | found << SPAN | found >> SPAN) & inked
    return found


@lru_cache(1024)
def _pickers(width: int, height: int) -> tuple[_Picker, _Picker]:
    # A narrow glyph is not stretched to the full box, or a 1 would be a slab.
    wide = max(width, _NARROWEST * height)

    def picker(columns: int, rows: int) -> _Picker:
        xs = [int(8 + (width - wide) / 2 + (x + 0.5) * wide / columns) for x in range(columns)]
        ys = [int((y + 0.5) * height / rows) for y in range(rows)]
        return itemgetter(*[x * SPAN + y for x in xs for y in ys])

    return picker(12, 16), picker(6, 8)


@cache
def _distances(level: int) -> bytes:
    return bytes([abs(value - level) // 3 for value in range(256)])


@cache
def _above(level: int) -> bytes:
    return b"0" * (level + 1) + b"1" * (255 - level)


@cache
def _scaled(peak: int) -> bytes:
    # The faintest ink is dropped: it is noise, or a gradient.
    return bytes([min(max(40 * value // peak - 5, 0), FULL) for value in range(256)])
