"""Follows a lattice across a photo, block by block, and fits a camera to it on the way.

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
"""Samples across a cell. A block is two cells each way, with a crossing of lines in its middle."""
_SIDE = 2 * _SAMPLES + 2
_MIDDLE = int.from_bytes(b"\x80" * (_SIDE * (_SIDE - 2)))
_WAVE = [rect(1, tau * (index + 0.5) / _SAMPLES) for index in range(_SAMPLES)]
_FAINTEST = 20
"""The edges of a block must rise and fall by this much from line to line. Noise gives less."""
_CLEAR = 150
"""A block with stronger lines than this counts for no more, since it is no more exact."""
_GLYPH_WEIGHT = 1.5
"""Over 1, so that glyphs do not just cancel out, but mark the middles of cells with no lines."""
_GATE = 0.2
"""Lines that lie farther from their expected place, in cells, belong to something else."""
_USUAL_ERROR = 0.05
"""A sighting that is out by this many cells counts for half in the next fit."""
_REACH = 40
"""A lattice is followed for this many cells from its seed, which is more than expert's width."""
_MOST_BLOCKS = 400
"""These cover the largest board whose cells a photo could show, and fix any camera."""
_FEWEST_LINES, _MOST_LINES = 8, 12
"""With fewer lines than the first, each is measured. About the second number fix any camera."""
_FEWEST_PIXELS = 0.75
"""The smallest level with so many pixels to a sample has the least noise, and loses no line."""
_INKY_BLOCKS = 5
"""So many blocks have enough digits to tell a board from a keyboard or a moiré."""
_HUNCH = 0.02
"""The weight of the first guess in a fit. It decides only what no sighting does."""


class Track(NamedTuple):
    camera: Camera
    blocks: dict[Spot, float]
    """The crossings at which the lattice was seen, each with how much of a glyph is near it."""
    tried: int
    """How many blocks were looked at."""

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
    """How edges rise and fall along each axis: the length is how much, and the angle is where."""
    ink: float

    @property
    def offsets(self) -> tuple[float, float]:
        """How far the lines lie from where they were expected, in cells."""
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
    """Fit a camera to the lines of these cells alone, once for each gate."""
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
    """Return some lines between these cells, from the first to the last."""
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
    """Return the rows of a square of samples round a place, or none if it leaves the photo."""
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
    """Measure the block round a crossing, unless it is out of the photo."""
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
    """Return the edges between rows: summed for each row of a cell, and for each column."""
    steps = _MIDDLE + int.from_bytes(rows[2 * _SIDE :]) - int.from_bytes(rows[: -2 * _SIDE])
    edges = steps.to_bytes(_SIDE * (_SIDE - 2)).translate(STRENGTH)
    half = _SIDE * _SAMPLES
    folded = (int.from_bytes(edges[:half]) + int.from_bytes(edges[half:])).to_bytes(half)
    by_row = [sum(folded[start + 1 : start + _SIDE - 1]) for start in range(0, half, _SIDE)]
    by_column = [sum(folded[index::_SIDE]) for index in range(1, _SIDE - 1)]
    return by_row, list(map(add, by_column[:_SAMPLES], by_column[_SAMPLES:]))
