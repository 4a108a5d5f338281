"""Finds the places where a picture repeats both across and down, as a grid does, and the spacing.

Windows of several sizes slide over the picture. In each, the strength of the edges along an axis is
compared with itself at every shift, which is one multiplication of big integers.
"""

from operator import add
from typing import NamedTuple

from ..solver.pausable import Pausable
from .edges import Grey, X, Y, crossing_edges, sharpened

SMALLEST_PITCH = 8
"""The smallest cell size that is searched for, in pixels. A smaller cell's digit cannot be read."""
_BAND = 96
"""The width, in pixels, of the bands into which the picture is cut to search for a grid.

The smallest search window is two bands each way. Each larger one joins bands, and pixels, in pairs.
"""
_LONGEST_SHIFT = 64
"""The largest cell size that a search window looks for, in pixels at that window's scale.

A window must hold three cells, so larger cells are left to a larger window.
"""
_SHORTEST_IF_JOINED = 14
"""The smallest cell size that the larger search windows look for, in pixels at their own scale.

Smaller cells are left to the next smaller window, which sees them better.
"""
_MOST_WEIGHED = 1500
"""Only this many of the strongest repeating patterns are considered.

A patterned wallpaper gives thousands, and comparing them all would be slow.
"""
_MOST_ALIKE, _APART = 4, 9
"""The most repeating patterns kept for one cell size, and how many cells apart they must be.

Patterns so far apart may be different boards.
"""
_SAME_PITCH = 0.04
"""Two repeating patterns have the same cell size if their sizes differ by less than this share."""
_SQUARE, _MOST_OBLONG, _OBLONG_STRENGTH = 1.06, 1.4, 0.6
"""How a repeating pattern is treated by the ratio of its cells' longer side to their shorter.

Below the first it is square, and from the second it is dropped. In between, its strength is
multiplied by the third, since such cells are more often a table's.
"""
_FAINTEST = 60
"""A window whose strongest edge is weaker than this is skipped: it has only a JPEG's ripples."""
_LEAST_LIKENESS = 0.1
"""A shift is a candidate cell size only if the edges correlate with themselves by more than this.

Any picture reaches this much at some shift.
"""
_NEARLY_AS_GOOD = 0.75
"""A cell size has its score halved if it is a multiple of one with over this share of its score."""
_PITCHES_KEPT = 4
"""How many candidate cell sizes are kept for each axis of a window.

The right one is among so many, and each pair of a width and a height is one more pattern to
consider.
"""
_ROOT = bytes([round((255 * value) ** 0.5) for value in range(256)])


class Repeat(NamedTuple):
    strength: float
    centre: tuple[float, float]
    pitch: tuple[float, float]
    reach: int
    """Half the side of the square window in which the pattern was found, in pixels."""


def find_repeats(grey: Grey, most: int) -> Pausable[list[Repeat]]:
    """Return up to `most` places where the picture repeats like a grid, the strongest first.

    Of nearby places with the same cell size, only the strongest is kept.
    """
    bands: list[list[list[int]]] = [[], []]
    for axis in (X, Y):
        for start in range(0, grey.size[1 - axis], _BAND):
            beside = grey.within(1 - axis, start, start + _BAND)
            bands[axis].append(crossing_edges(grey, axis, range(grey.size[axis]), beside, 36))
            yield
    found: list[Repeat] = []
    scale = 1
    while scale == 1 or scale * _BAND < 1.5 * min(grey.size):
        found += yield from _scan(grey, bands, scale)
        for axis in (X, Y):
            halved = [list(map(add, band[::2], band[1::2])) for band in bands[axis]]
            bands[axis] = [_joined(halved, start) for start in range(0, len(halved), 2)]
            yield
        scale *= 2
    kept: list[Repeat] = []
    for repeat in sorted(found, reverse=True)[:_MOST_WEIGHED]:
        alike = [other for other in kept if _has_same_pitch(repeat, other)]
        # A patterned wallpaper must not take every place in the list.
        if len(alike) < _MOST_ALIKE and all(_is_far(repeat, other) for other in alike):
            kept.append(repeat)
        if len(kept) == most:
            break
        yield
    return kept


def _joined(bands: list[list[int]], start: int) -> list[int]:
    return list(map(add, *bands[start : start + 2])) if start + 1 < len(bands) else bands[start]


def _scan(grey: Grey, bands: list[list[list[int]]], scale: int) -> Pausable[list[Repeat]]:
    profiles: list[list[list[int]]] = [[], []]
    for axis in (X, Y):
        for start in range(max(len(bands[axis]) - 1, 1)):
            band = _joined(bands[axis], start)
            # Smoothed, since a pitch is seldom a whole number of pixels.
            peaks = sharpened(list(map(add, band, band[1:])), 4)
            profiles[axis].append([peak if peak > 0 else 0 for peak in peaks])
            yield
    found, reach = [], _BAND * scale
    shortest = SMALLEST_PITCH if scale == 1 else _SHORTEST_IF_JOINED
    for row, across in enumerate(profiles[X]):
        for column, down in enumerate(profiles[Y]):
            widths = pitches(across[column * _BAND : (column + 2) * _BAND], shortest)
            heights = widths and pitches(down[row * _BAND : (row + 2) * _BAND], shortest)
            x, y = (
                (index * reach + min((index + 2) * reach, side)) / 2
                for index, side in zip((column, row), grey.size, strict=True)
            )
            for one, width in widths:
                for other, height in heights:
                    if (ratio := max(width / height, height / width)) < _MOST_OBLONG:
                        strength = (one * other) ** 0.5 * (
                            1 if ratio < _SQUARE else _OBLONG_STRENGTH
                        )
                        pitch = width * scale, height * scale
                        found.append(Repeat(strength, (x, y), pitch, reach))
            yield
    return found


def pitches(profile: list[int], shortest: int) -> list[tuple[float, float]]:
    """Return the few spacings at which a list of edge strengths best repeats, the best first.

    Each is a pair of a score and the spacing, which is about `shortest` places or more.
    """
    count, top = len(profile), max(profile, default=0)
    if count < 3 * shortest or top < _FAINTEST:
        return []
    # The square root keeps the few long lines of a frame from drowning the cells' edges.
    values = bytes([255 * value // top for value in profile]).translate(_ROOT)
    places = bytearray(4 * count)
    places[::4] = values
    product = int.from_bytes(places, "little") * (int.from_bytes(places, "big") >> 24)
    sums = memoryview(product.to_bytes(8 * count, "little")).cast("I")[count - 1 :]
    square = (sum(values) / count) ** 2
    whole = sums[0] - count * square + 1
    longest = min(_LONGEST_SHIFT, count * 2 // 5)
    likeness = [(sums[i] - (count - i) * square) / whole for i in range(2 * longest + 2)]
    peaks = []
    for shift in range(shortest, longest + 1):
        before, here, after = likeness[shift - 1 : shift + 2]
        if here > _LEAST_LIKENESS and before < here >= after:
            exact = shift + (after - before) / (2 * (2 * here - before - after))
            twice = max(likeness[2 * shift - 1 : 2 * shift + 2])
            peaks.append((here + max(twice, 0) / 2, exact))
    # What repeats at one pitch also repeats at its multiples.
    ranked = []
    for score, pitch in peaks:
        is_multiple = any(s > _NEARLY_AS_GOOD * score and _divides(p, pitch) for s, p in peaks)
        ranked.append((score / 2 if is_multiple else score, pitch))
    return sorted(ranked, reverse=True)[:_PITCHES_KEPT]


def _divides(part: float, whole: float) -> bool:
    return whole > 1.5 * part and abs(whole - round(whole / part) * part) < 1


def _has_same_pitch(one: Repeat, other: Repeat) -> bool:
    return all(abs(one.pitch[axis] / other.pitch[axis] - 1) < _SAME_PITCH for axis in (X, Y))


def _is_far(one: Repeat, other: Repeat) -> bool:
    return any(abs(one.centre[i] - other.centre[i]) > _APART * other.pitch[i] for i in (X, Y))
