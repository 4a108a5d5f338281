"""Fits evenly spaced grid lines to a picture, to a fraction of a pixel.

A profile is the strength of the edges at each place along an axis. It is cut into lengths of one
pitch (the size of a cell), and these are added up: it is folded. The right pitch gives the sharpest
fold, and the fold shows where in that length one cell ends.
"""

from math import atan2, ceil, cos, floor, sin, tau
from operator import mul
from typing import NamedTuple

from .edges import Grey, crossing_edges, parallel_edges, sharpened

_MISSING = 0.14
"""A cell still counts as whole if the picture's edge cuts off up to this share of it."""
_SQUARE = 0.03
"""Cells count as square if their width and height differ by less than this share.

Rounding to pixels can make them differ so much.
"""
_ROUGH, _MOST_SLACK = 0.03, 0.08
"""How far a fit searches from the given cell size, as shares of that size.

The first is for a rough size, which may be that far out. The second is the most for a refit, since
a wider search may skip a grid line.
"""
_FOLD_LENGTH = 40
"""The fewest steps into which a cell's length is divided when grid lines are fitted.

The edge measurements are stretched to this, so that the fit is to a fraction of a pixel.
"""
_LINE_REACHES = 0.22, 0.18, 0.18
"""How far from its estimate a grid line's edges are sought, in cells, in each of three rounds.

A glyph's edges lie further off.
"""
_FAINTEST_LINE = 0.1
"""Edges weaker than this share of the strongest are noise, and do not move a fitted grid line."""


class Ruler(NamedTuple):
    """The grid lines along one axis: cell 0 starts at pixel `origin`, and is `pitch` long."""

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
    """Return two candidate fits of the grid lines along one axis, from a rough cell size `pitch`.

    The first centres the cells on the glyphs, and the second puts their borders on the strongest
    edges. `along` and `beside` are the pixels to examine, on this axis and on the other.
    """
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
    """Return one axis's grid lines, fitted again to the edges in the pixels `along` by `beside`.

    The lines at the two ends move by no more than about `slack` pixels from those of `ruler`.
    """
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
        # The profile is cut at whole samples, so several pitches may tie.
        best = [k for k, score in enumerate(scores, -4) if score == max(scores)]
        pitch += step * sum(best) / len(best)
    return pitch


def _fold(profile: list[int], pitch: float) -> tuple[list[int], float]:
    """Cut the profile into pieces of one cell's length, `pitch`, and add them up place by place.

    Return that sum, stretched for precision, and the place in the profile at which the first piece
    starts.
    """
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
    """Return where the grid line nearest to `phase` lies.

    Both are shares of a cell's length. `fold` holds the edge strength at each place across a cell.
    The result is the weighted middle of the nearby edges, since a line has two, and a pair of
    bevels more.
    """
    count = len(fold)
    usual = sorted(fold)[count * 2 // 5]
    for reach in _LINE_REACHES:
        places = range(round((phase - reach) * count), round((phase + reach) * count))
        weights = [max(fold[place % count] - usual, 0) for place in places]
        if max(weights, default=0) > _FAINTEST_LINE * (max(fold) - usual):
            phase = (sum(map(mul, weights, places)) / sum(weights) + 0.5) / count
    return phase
