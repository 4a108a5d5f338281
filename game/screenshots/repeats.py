"""Finds the places where a picture repeats both across and down, and at what pitch.

Windows of several sizes slide over the picture. In each, the profile of edges is compared with
itself at every shift, which is one multiplication of big integers.
"""

from operator import add
from typing import NamedTuple

from ..solver.pausable import Pausable
from .edges import Grey, X, Y, crossing_edges, sharpened

SMALLEST_PITCH = 8
"""A smaller cell has no room for a digit that could be read."""
_BAND = 96
"""A window is two bands each way. Larger ones join bands and places in pairs."""
_LONGEST_SHIFT = 64
"""A window must hold three cells. Larger ones are found by a larger window."""
_SHORTEST_IF_JOINED = 14
"""A larger window leaves shorter shifts than this to the smaller one, which sees them better."""
_MOST_WEIGHED = 1500
"""A patterned wallpaper gives thousands of repeats, and weighing them all would be slow."""
_MOST_ALIKE, _APART = 4, 9
"""So many repeats of one pitch are kept, if they lie so many cells apart, as two boards would."""
_SAME_PITCH = 0.04
"""Two windows on one board measure its pitch to within this share."""
_SQUARE, _MOST_OBLONG, _OBLONG_STRENGTH = 1.06, 1.4, 0.6
"""Cells between these two shapes count for this share, since they are more often a table's."""
_FAINTEST = 60
"""A profile with no higher peak has only a JPEG's ripples."""
_LEAST_LIKENESS = 0.1
"""Any profile is this much like itself at some shift."""
_NEARLY_AS_GOOD = 0.75
"""A pitch is taken for a multiple of another that has this share of its likeness."""
_PITCHES_KEPT = 4
"""The right pitch is among so many, and each pair of them costs a repeat."""
_ROOT = bytes([round((255 * value) ** 0.5) for value in range(256)])


class Repeat(NamedTuple):
    strength: float
    centre: tuple[float, float]
    pitch: tuple[float, float]
    reach: int
    """Half the side of the window."""


def find_repeats(grey: Grey, most: int) -> Pausable[list[Repeat]]:
    """The strongest first, and one for each pitch in each place."""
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
    """The few shifts at which a profile is most like itself, each after that likeness."""
    count, top = len(profile), max(profile, default=0)
    if count < 3 * shortest or top < _FAINTEST:
        return []
    # A root, so that the few long lines of a frame do not drown the cells.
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
