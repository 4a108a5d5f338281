"""Finds the grids in a photo, and scores each as a board by the digits that sit in its cells."""

from math import dist
from typing import NamedTuple

from ...solver.pausable import Pausable
from ..edges import Grey
from ..sampling import INNER, SPAN
from ..search import digits_worth
from ..tiles import Spot, Tile
from .seeds import Seed, find_seeds
from .tracking import Track, follow_seed, sample_square

_MOST_PIXELS = 1_300_000
"""A copy of the photo with this many pixels or more is not searched for grids, only smaller ones.

Cells that only so large a copy could show are too small to read.
"""
_MOST_SEEDS, _MOST_BLOCKS = 45, 1200
"""The search for grids ends after this many starting points, or this many line crossings examined.

That takes about half a second.
"""
_FEWEST_BLOCKS = 3
"""A grid whose lines were seen at fewer crossings than this is discarded as an accident."""
_SAME_PITCH = 0.12
"""A starting point may lie on a grid already found if their cell sizes are within this share."""
_NEAR = 1.6
"""A starting point within this many cells of a grid already found, of its cell size, is skipped."""
_FINEST = 10
"""Grids whose cells are no more than this many pixels across are ignored in a photo.

Such cells cannot be read, and the pattern is often the screen's own pixels.
"""
_UPRIGHT = 0.04
"""A grid's lines count as slanted if their slope is more than this.

Slopes are measured in steps of a little less, so one step still counts as upright.
"""
_DISTINCT = 0.5
"""The strength that a slanted piece of grid in a screenshot needs to be tried as a photo's board.

Text gives many weaker ones at every slope, and most boards give a stronger one.
"""
_TWICE = bytes([min(2 * level, 255) for level in range(256)])


class Lattice(NamedTuple):
    track: Track
    digits: list[Spot]
    worth: float


class Finder:
    """Finds a photo's grids one at a time, from the strongest starting point to the weakest."""

    def __init__(self, levels: list[Grey], seeds: list[Seed]) -> None:
        self._levels, self._seeds = levels, sorted(seeds)
        self._seeds_left, self._blocks_left = _MOST_SEEDS, _MOST_BLOCKS

    def next_lattice(self) -> Pausable[Lattice | None]:
        while self._seeds and self._seeds_left and self._blocks_left > 0:
            seed = self._seeds.pop()
            track = yield from follow_seed(self._levels, seed)
            self._seeds_left -= 1
            self._blocks_left -= track.tried
            yield from self._drop_seeds_on(track)
            if len(track.blocks) >= _FEWEST_BLOCKS:
                return (yield from _weighed(self._levels, track))
        return None

    def _drop_seeds_on(self, track: Track) -> Pausable[None]:
        camera, kept = track.camera, []
        seen = [(camera.point(*spot), camera.pitch(*spot)) for spot in track.blocks]
        for seed in self._seeds:
            pitch = sum(seed.pitches) / 2
            if not any(
                abs(other / pitch - 1) < _SAME_PITCH and dist(point, seed.centre) < _NEAR * pitch
                for point, other in seen
            ):
                kept.append(seed)
            yield
        self._seeds = kept


def all_seeds(levels: list[Grey]) -> Pausable[list[Seed]]:
    seeds = []
    for depth, grey in enumerate(levels):
        if len(grey.levels) < _MOST_PIXELS:
            seeds += yield from find_seeds(grey, 1 << depth)
    return [seed for seed in seeds if sum(seed.pitches) > 2 * _FINEST]


def askew_seeds(seeds: list[Seed]) -> list[Seed]:
    """Return the seeds (small pieces of grid) that are both slanted and strong.

    In a screenshot, only these may belong to a photo that it shows.
    """
    return [
        seed
        for seed in seeds
        if max(map(abs, seed.slopes)) > _UPRIGHT and seed.strength > _DISTINCT
    ]


def _weighed(levels: list[Grey], track: Track) -> Pausable[Lattice]:
    digits: dict[Spot, Tile] = {}
    for x, y in track.inkiest():
        rows = sample_square(levels, track.camera, (x + 0.5, y + 0.5), SPAN, INNER)
        plane = b"".join([rows[index::SPAN] for index in range(SPAN)]).translate(_TWICE)
        if plane and (tile := Tile((plane, plane, plane))).is_digit:
            digits[x, y] = tile
        yield
    return Lattice(track, list(digits), digits_worth(list(digits.values())))
