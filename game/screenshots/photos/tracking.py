"""Follows a grid across a photo, block by block, and fits a camera to it on the way.

A block is the two by two cells round a crossing of grid lines, and a camera maps cells to pixels.
Each block is sampled where the camera expects it. How far its lines lie from there corrects the
camera, which then predicts the next blocks well enough that no line is mistaken for another.
"""

from cmath import phase, rect
from collections.abc import Iterable
from math import log2, tau
from operator import add, mul
from typing import NamedTuple

from ...solver.pausable import Pausable
from ..edges import Grey, X, Y
from ..extent import Extent
from ..perspective import Point
from ..tiles import Spot
from .camera import Camera, Sighting
from .patches import picker
from .seeds import STRENGTH, Seed

_SAMPLES = 16
"""How many samples are taken across a cell when a crossing of grid lines is measured.

The block that is sampled is two cells each way, with the crossing in its middle.
"""
_SIDE = 2 * _SAMPLES + 2
_MIDDLE = int.from_bytes(b"\x80" * (_SIDE * (_SIDE - 2)))
_WAVE = [rect(1, tau * (index + 0.5) / _SAMPLES) for index in range(_SAMPLES)]
_FAINTEST = 20
"""A crossing of grid lines counts as seen only if its lines are stronger than this on both axes.

Noise gives less.
"""
_CLEAR = 150
"""The strength at which a measured grid line gets full weight in the camera fit.

A stronger line counts for no more, since it is no more exact.
"""
_GLYPH_WEIGHT = 1.5
"""The weight with which glyphs' edges are subtracted from all edges to locate the grid lines.

It is over 1 so that glyphs do not just cancel out, but mark the middles of cells in a game with no
lines.
"""
_GATE = 0.2
"""Lines further than this from their expected place, in cells, are ignored as not the grid's."""
_USUAL_ERROR = 0.05
"""A measurement that the fitted camera misses by this many cells has half weight in a refit."""
_REACH = 40
"""A grid is followed for this many cells from its starting point: more than expert's width."""
_MOST_BLOCKS = 400
"""Following a grid stops once this many line crossings have been examined.

So many cover the largest board whose cells a photo could show, and are enough to fit any camera.
"""
_FEWEST_LINES, _MOST_LINES = 8, 12
"""How many grid lines along an axis are measured to refit the camera.

With fewer lines than the first, all are measured. Otherwise they are thinned out towards the
second, which is enough for any camera.
"""
_FEWEST_PIXELS = 0.75
"""Samples are taken from the smallest copy of the photo that has this many pixels per sample.

That copy has the least noise, and still loses no line.
"""
_INKY_BLOCKS = 5
"""How many line crossings, those with the most ink nearby, have their cells checked for digits.

So many have enough digits to tell a board from a keyboard or a moiré.
"""
_HUNCH = 0.02
"""The weight of the starting guess in a camera fit.

It is so low that the guess decides only what no measurement does.
"""


class Track(NamedTuple):
    camera: Camera
    blocks: dict[Spot, float]
    """The line crossings at which the grid was seen, each with a score for the ink around it."""
    tried: int
    """How many line crossings were examined, whether or not the grid was seen there."""

    @property
    def extent(self) -> Extent:
        xs, ys = zip(*self.blocks, strict=True)
        return Extent(range(min(xs) - 1, max(xs) + 1), range(min(ys) - 1, max(ys) + 1))

    def inkiest(self) -> list[Spot]:
        """Return the cells that are most likely to have digits."""
        blocks = sorted(self.blocks, key=self.blocks.__getitem__, reverse=True)[:_INKY_BLOCKS]
        return [(x - dx, y - dy) for x, y in blocks for dx in (0, 1) for dy in (0, 1)]


class _Block(NamedTuple):
    waves: tuple[complex, complex]
    """For each axis, the pattern of edges that repeats once per cell, as a complex amplitude.

    Its length is the strength of the grid lines, and its angle is their offset from where they were
    expected.
    """
    ink: float

    @property
    def offsets(self) -> tuple[float, float]:
        """How far the grid lines lie from where they were expected, in cells, across and down."""
        return phase(self.waves[X]) / tau, phase(self.waves[Y]) / tau

    @property
    def strengths(self) -> tuple[float, float]:
        return abs(self.waves[X]), abs(self.waves[Y])


def follow_seed(levels: list[Grey], seed: Seed) -> Pausable[Track]:
    camera = Camera(levels[0].size, seed.lattice)
    first = [(x, y) for x in (-1, 1) for y in (-1, 1)]
    blocks = [block for spot in first if (block := _look(levels, camera, spot))]
    x, y = camera.point(*(phase(sum(b.waves[axis] for b in blocks)) / tau for axis in (X, Y)))
    camera = camera._replace(flat=camera.flat._replace(c=x, f=y))
    hunch = camera.sightings([(2 * x, 2 * y) for x, y in first], _HUNCH)
    sightings: list[Sighting] = []
    found: dict[Spot, float] = {}
    tried, ring = set(first), first
    while ring and len(tried) < _MOST_BLOCKS:
        fresh, seen = yield from _sight(levels, camera, ring, _GATE)
        if not seen:
            break
        sightings += fresh
        found |= seen
        camera = yield from _fit(camera, sightings, hunch, 1)
        near = {(x + dx, y + dy) for x, y in seen for dx in (-2, 0, 2) for dy in (-2, 0, 2)}
        ring = sorted(spot for spot in near - tried if max(map(abs, spot)) < _REACH)
        tried |= near
    return Track((yield from _fit(camera, sightings, hunch, 2)), found, len(tried))


def snap(
    levels: list[Grey], camera: Camera, extent: Extent, gates: Iterable[float]
) -> Pausable[Camera]:
    """Return the camera refitted to the grid lines inside `extent` alone.

    There is a round for each value in `gates`, which is how far from its expected place a line is
    accepted, in cells.
    """
    xs, ys = (_crossings(cells) for cells in extent)
    ends = [
        (x, y)
        for x in (extent.columns.start, extent.columns.stop)
        for y in (extent.rows.start, extent.rows.stop)
    ]
    for gate in gates:
        sightings, _ = yield from _sight(levels, camera, [(x, y) for x in xs for y in ys], gate)
        camera = yield from _fit(camera, sightings, camera.sightings(ends, _HUNCH), 3)
    return camera


def _crossings(cells: range) -> list[int]:
    """Return the indexes of some grid lines between these cells, spread from first to last."""
    inner = cells[1:]
    step = 1 if len(inner) < _FEWEST_LINES else max(2, len(inner) // _MOST_LINES)
    return sorted({*inner[::step], *inner[-1:]})


def _sight(
    levels: list[Grey], camera: Camera, spots: list[Spot], gate: float
) -> Pausable[tuple[list[Sighting], dict[Spot, float]]]:
    sightings, seen = [], {}
    for x, y in spots:
        block = _look(levels, camera, (x, y))
        if block and min(block.strengths) > _FAINTEST and max(map(abs, block.offsets)) < gate:
            point = camera.point(x + block.offsets[X], y + block.offsets[Y])
            sightings += [
                Sighting(point, axis, (x, y)[axis], min(strength / _CLEAR, 1))
                for axis, strength in enumerate(block.strengths)
            ]
            seen[x, y] = block.ink
        yield
    return sightings, seen


def _fit(
    camera: Camera, sightings: list[Sighting], hunch: list[Sighting], rounds: int
) -> Pausable[Camera]:
    camera, errors = camera.refitted(sightings + hunch)
    for _ in range(rounds):
        yield
        weighed = [
            Sighting(point, axis, cells, weight / (1 + (error / _USUAL_ERROR) ** 2))
            for (point, axis, cells, weight), error in zip(sightings, errors, strict=False)
        ]
        camera, errors = camera.refitted(weighed + hunch)
    return camera


def sample_square(
    levels: list[Grey], camera: Camera, middle: Point, side: int, per_cell: int
) -> bytes:
    """Return `side` rows of `side` grey samples, centred on the grid place `middle`.

    There are `per_cell` samples across a cell. The result is empty if the square is partly outside
    the photo.
    """
    (u, v), reach = middle, side / per_cell / 2
    ways = (-1, -1), (1, -1), (1, 1), (-1, 1)
    corners = [camera.point(u + du * reach, v + dv * reach) for du, dv in ways]
    width, height = camera.size
    if not all(0 <= x <= width and 0 <= y <= height for x, y in corners):
        return b""
    pixels_per_sample = (corners[1][X] - corners[0][X]) / side
    depth = min(int(log2(max(pixels_per_sample / _FEWEST_PIXELS, 1))), len(levels) - 1)
    grey, scale = levels[depth], 1 << depth
    one, two, three, four = ((x / scale, y / scale) for x, y in corners)
    return bytes(picker((one, two, three, four), side, grey.size)(grey.levels))


def _look(levels: list[Grey], camera: Camera, spot: Spot) -> _Block | None:
    """Measure the grid lines and the ink in the four cells round a crossing of lines.

    Return None if those cells are partly outside the photo.
    """
    if not (rows := sample_square(levels, camera, spot, _SIDE, _SAMPLES)):
        return None
    columns = b"".join([rows[index::_SIDE] for index in range(_SIDE)])
    (upright, upright_by_row), (level, level_by_column) = _folds(columns), _folds(rows)
    # Lines have edges only across an axis, and glyphs have them both ways.
    glyphs = sum(map(mul, level_by_column, _WAVE), 0j), sum(map(mul, upright_by_row, _WAVE), 0j)
    lines = sum(map(mul, upright, _WAVE), 0j), sum(map(mul, level, _WAVE), 0j)
    waves = lines[X] - _GLYPH_WEIGHT * glyphs[X], lines[Y] - _GLYPH_WEIGHT * glyphs[Y]
    return _Block(waves, -(glyphs[X] + glyphs[Y]).real)


def _folds(rows: bytes) -> tuple[list[int], list[int]]:
    """Return the strength of the edges between a block's rows, summed by row and summed by column.

    The block is two cells each way, and both sums are folded to the length of one cell.
    """
    steps = _MIDDLE + int.from_bytes(rows[2 * _SIDE :]) - int.from_bytes(rows[: -2 * _SIDE])
    edges = steps.to_bytes(_SIDE * (_SIDE - 2)).translate(STRENGTH)
    half = _SIDE * _SAMPLES
    folded = (int.from_bytes(edges[:half]) + int.from_bytes(edges[half:])).to_bytes(half)
    by_row = [sum(folded[start + 1 : start + _SIDE - 1]) for start in range(0, half, _SIDE)]
    by_column = [sum(folded[index::_SIDE]) for index in range(1, _SIDE - 1)]
    return by_row, list(map(add, by_column[:_SAMPLES], by_column[_SAMPLES:]))
