"""Fits evenly spaced lines to a picture, to a fraction of a pixel.

A profile is cut into lengths of one pitch, and these are added up: it is folded. The right pitch
gives the sharpest fold, and the fold shows where in that length one cell ends.
"""

from math import atan2, ceil, cos, floor, sin, tau
from operator import mul
from typing import NamedTuple

from .edges import Grey, crossing_edges, parallel_edges, sharpened

_MISSING = 0.14
"""A cell is whole although the picture lacks this share of it."""
_SQUARE = 0.03
"""Rounding to pixels makes the sides of a square cell differ by up to this share."""
_ROUGH, _MOST_SLACK = 0.03, 0.08
"""A repeat's pitch is out by up to the first share. Past the second, a fit may skip a line."""
_FOLD_LENGTH = 40
"""A profile is stretched until a pitch has so many places, to fit to a fraction of a pixel."""
_LINE_REACHES = 0.22, 0.18, 0.18
"""A line's edges are sought within these shares of a cell, in turn. A glyph's lie farther off."""
_FAINTEST_LINE = 0.1
"""Edges with less than this share of the fold's strongest are noise, and move no line."""


class Ruler(NamedTuple):
    """The lines between cells along one axis. Cell 0 starts at `origin`."""

    origin: float
    pitch: float

    def start(self, index: float) -> float:
        return self.origin + index * self.pitch

    def cell_at(self, place: float) -> int:
        return floor((place - self.origin) / self.pitch)

    def whole_cells(self, pixels: range) -> range:
        first = ceil((pixels.start - self.origin) / self.pitch - _MISSING)
        return range(first, floor((pixels.stop - self.origin) / self.pitch + _MISSING))


def is_square(rulers: tuple[Ruler, Ruler]) -> bool:
    return abs(rulers[0].pitch / rulers[1].pitch - 1) < _SQUARE


def find_rulers(
    grey: Grey, axis: int, along: range, beside: range, pitch: float
) -> tuple[Ruler, Ruler]:
    """From a rough pitch: cells that are centred on the glyphs, and cells between the lines."""
    edges = crossing_edges(grey, axis, along, beside)
    pitch = _sharpest(edges, pitch, _ROUGH * pitch)
    lines, start = _fold(edges, pitch)
    glyphs, _ = _fold(parallel_edges(grey, axis, along, beside, ceil(pitch / 16)), pitch)
    angles = [tau * (place + 0.5) / len(glyphs) for place in range(len(glyphs))]
    middle = atan2(sum(map(mul, glyphs, map(sin, angles))), sum(map(mul, glyphs, map(cos, angles))))
    strongest = (lines.index(max(lines)) + 0.5) / len(lines)
    one, other = (
        Ruler(along.start + start - 0.5 + pitch * _line_near(lines, phase), pitch)
        for phase in (middle / tau + 0.5, strongest)
    )
    return one, other


def refit(grey: Grey, axis: int, along: range, beside: range, ruler: Ruler, slack: float) -> Ruler:
    """The best ruler whose ends lie within about `slack` pixels of this one's."""
    edges = crossing_edges(grey, axis, along, beside)
    pitch = _sharpest(edges, ruler.pitch, min(2 * slack / len(along), _MOST_SLACK) * ruler.pitch)
    lines, start = _fold(edges, pitch)
    start += along.start - 0.5
    middle = ruler.cell_at((along.start + along.stop) / 2)
    phase = _line_near(lines, (ruler.start(middle) - start) / pitch)
    return Ruler(start + (phase - middle) * pitch, pitch)


def _sharpest(edges: list[int], pitch: float, slack: float) -> float:
    count = int(len(edges) / (pitch + 1.4 * slack))
    if count < 3:
        return pitch
    zoom = ceil(_FOLD_LENGTH / pitch)
    peaks = _zoomed(sharpened(edges, ceil(pitch / 5)), zoom)
    length = int((pitch - slack) * zoom) + 1

    def sharpness(tried: float) -> int:
        fold = _sum_cuts(peaks, tried * zoom, count, length)
        return sum(map(mul, fold, fold))

    for step in (slack / 4, slack / 16):
        scores = [sharpness(pitch + step * k) for k in range(-4, 5)]
        # Cuts fall on whole samples, so several pitches may tie.
        best = [k for k, score in enumerate(scores, -4) if score == max(scores)]
        pitch += step * sum(best) / len(best)
    return pitch


def _fold(profile: list[int], pitch: float) -> tuple[list[int], float]:
    """The fold, and the place in the profile at which it starts."""
    zoom, count = ceil(_FOLD_LENGTH / pitch), max(int(len(profile) / pitch), 1)
    fold = _sum_cuts(_zoomed(profile, zoom), pitch * zoom, count, round(pitch * zoom))
    return fold, max(len(profile) - count * pitch, 0) / 2


def _zoomed(profile: list[int], zoom: int) -> list[int]:
    zoomed = profile * zoom
    for offset in range(zoom):
        zoomed[offset::zoom] = profile
    return zoomed


def _sum_cuts(profile: list[int], pitch: float, count: int, length: int) -> list[int]:
    first = max(len(profile) - count * pitch, 0) / 2
    starts = [round(first + index * pitch) for index in range(count)]
    return list(map(sum, zip(*[profile[at : at + length] for at in starts], strict=False)))


def _line_near(fold: list[int], phase: float) -> float:
    """The middle of the edges near a phase. A line has two, and a pair of bevels more."""
    count = len(fold)
    usual = sorted(fold)[count * 2 // 5]
    for reach in _LINE_REACHES:
        places = range(round((phase - reach) * count), round((phase + reach) * count))
        weights = [max(fold[place % count] - usual, 0) for place in places]
        if max(weights, default=0) > _FAINTEST_LINE * (max(fold) - usual):
            phase = (sum(map(mul, weights, places)) / sum(weights) + 0.5) / count
    return phase
