"""Finds seeds: small parts of a photo where two sets of evenly spaced lines cross, at any slant.

A band of pixel rows is added up along every slope. The slope of the lines gives the sum with the
sharpest peaks, and those peaks give their spacing. The same is done with columns.
"""

from bisect import bisect
from typing import NamedTuple

from ...solver.pausable import Pausable
from ..edges import Grey, X, Y
from ..perspective import Perspective, Point
from ..repeats import SMALLEST_PITCH, pitches

_BLOCK = 32
"""The side, in pixels, of the square blocks in which a photo is searched for grid lines.

The spacing of the lines is measured over three blocks. The sum of this many edge strengths still
fits a byte.
"""
_LONGEST_PITCH = 32
"""The widest spacing of grid lines that is accepted at one scale, in pixels.

A wider one is found more surely in the copy of the photo at half the size.
"""
_MOST_OBLONG = 1.35
"""The greatest ratio between a cell's longer and shorter sides that is accepted in a photo.

A tilt of 40 degrees stretches a square cell about this much.
"""
_BLOCKS_TRIED = 160
"""How many blocks of the photo, those with the sharpest lines, have their line spacing measured.

Measuring it is slow.
"""
_SHARP = 3000
"""The sharpness at which a block's lines count in full towards its strength as a piece of grid.

Fainter lines count for less, since moiré is faint and repeats perfectly.
"""
_PITCHES_KEPT = 2
"""How many candidate cell sizes are kept for each block of the photo.

One is too few, since large digits may make half the true size look better than the whole.
"""
_SAME_SLOPE, _SAME_PITCH = 0.1, 0.1
"""Neighbouring blocks show the same grid if their slopes and cell sizes differ by less than these.

The second is a share of the size. Perspective changes the lines by less from one block to the next.
"""
STRENGTH = bytes([bisect((2, 3, 5, 8, 13, 21, 34), abs(step - 128)) for step in range(256)])
"""A table from a change in brightness, plus 128, to an edge strength from 0 to 7.

It is nearly a logarithm, so that faint lines which repeat outweigh one strong edge.
"""
_SQUARE = bytes([min((step - 128) ** 2 // 32, 255) for step in range(256)])
_HALF = bytes([value // 2 for value in range(256)])


class Seed(NamedTuple):
    strength: float
    centre: Point
    slopes: tuple[float, float]
    """The slopes of the grid lines: dx/dy for the upright ones, and dy/dx for the level ones."""
    pitches: tuple[float, float]
    """The spacing of the grid lines in pixels, along a row of pixels and along a column."""

    @property
    def lattice(self) -> Perspective:
        """The map from cells to pixels for a grid with this seed's slopes and spacing.

        Cell (0, 0) starts at the seed's centre, which need not be on a real grid line.
        """
        (lean, dip), (x, y) = self.slopes, self.centre
        across, down = (pitch / (1 - lean * dip) for pitch in self.pitches)
        return Perspective(across, lean * down, x, dip * across, down, y, 0, 0)


class _Lines(NamedTuple):
    sharpness: int
    slope: float
    profile: bytes


def find_seeds(grey: Grey, scale: int) -> Pausable[list[Seed]]:
    """Return the seeds, or small pieces of grid, found in one copy of a photo.

    `grey` is the photo made `scale` times smaller. The seeds are in pixels of the full photo.
    """
    upright, level = (yield from _sharpest_lines(grey, X)), (yield from _sharpest_lines(grey, Y))
    blocks = {(x, y): (lines, level[y, x]) for (x, y), lines in upright.items()}
    ranked = sorted(blocks, key=lambda block: -min(lines.sharpness for lines in blocks[block]))
    found: dict[tuple[int, int], list[Seed]] = {}
    for x, y in ranked[:_BLOCKS_TRIED]:
        across, down = blocks[x, y]
        widths = _pitches(across)
        pairs = [
            ((one * other) ** 0.5, (width * scale, height * scale))
            for other, height in (_pitches(down) if widths else ())
            for one, width in widths
            if max(width / height, height / width) < _MOST_OBLONG
        ]
        centre = (x + 0.5) * _BLOCK * scale, (y + 0.5) * _BLOCK * scale
        clarity = min(min(across.sharpness, down.sharpness) / _SHARP, 1) ** 0.5
        found[x, y] = [
            Seed(likeness * clarity, centre, (across.slope, down.slope), pitch)
            for likeness, pitch in sorted(pairs, reverse=True)[:_PITCHES_KEPT]
        ]
        yield
    seeds = []
    for (x, y), own in found.items():
        near = [
            s for dx in (-1, 0, 1) for dy in (-1, 0, 1) for s in found.get((x + dx, y + dy), ())
        ]
        for seed in own:
            # Chance seldom gives two blocks the same lines.
            support = sum(other.strength for other in near if _is_alike(seed, other))
            seeds.append(seed._replace(strength=seed.strength * support**0.5))
        yield
    return seeds


def _pitches(lines: _Lines) -> list[tuple[float, float]]:
    least = min(lines.profile)
    found = pitches([4 * (value - least) for value in lines.profile], SMALLEST_PITCH)
    return [(likeness, pitch) for likeness, pitch in found if pitch <= _LONGEST_PITCH]


def _is_alike(one: Seed, other: Seed) -> bool:
    return all(
        abs(one.slopes[axis] - other.slopes[axis]) < _SAME_SLOPE
        and abs(one.pitches[axis] / other.pitches[axis] - 1) < _SAME_PITCH
        for axis in (X, Y)
    )


def _sharpest_lines(grey: Grey, axis: int) -> Pausable[dict[tuple[int, int], _Lines]]:
    """Return, for each square block of the picture, the sharpest set of lines that cross the axis.

    The key is the block's index along the axis, and then along the other axis.
    """
    length, found = grey.size[axis], {}
    middle = int.from_bytes(b"\x80" * length)
    starts = range(0, length - _BLOCK + 1, _BLOCK)
    for band in range(grey.size[1 - axis] // _BLOCK):
        lines = [grey.line(axis, band * _BLOCK + index, 0, length) for index in range(_BLOCK)]
        edges = [_steps(line, middle).translate(STRENGTH) for line in lines]
        profiles, scores = _slanted_sums(edges), {}
        for shift, profile in profiles.items():
            squares = _steps(profile.translate(_HALF), middle).translate(_SQUARE)
            sums = [0, *[sum(squares[start : start + _BLOCK]) for start in starts], 0]
            scores[shift] = list(map(sum, zip(sums, sums[1:], sums[2:], strict=False)))
        for block, sharpness in enumerate(zip(*scores.values(), strict=True)):
            shift = list(scores)[sharpness.index(max(sharpness))]
            window = profiles[shift][max(block - 1, 0) * _BLOCK : (block + 2) * _BLOCK]
            usual = sorted(sharpness)[len(sharpness) // 2]
            found[block, band] = _Lines(max(sharpness) - usual, shift / _BLOCK, window)
        yield
    return found


def _steps(line: bytes, middle: int) -> bytes:
    """Return, for each byte of the line, 128 plus the next byte minus the previous one.

    `middle` is a big integer with 128 in each byte.
    """
    after, before = line[1:] + line[-1:], line[:1] + line[:-1]
    return (middle + int.from_bytes(after) - int.from_bytes(before)).to_bytes(len(line))


def _slanted_sums(lines: list[bytes]) -> dict[int, bytes]:
    """Add up the lines of pixels along each slope, and return the sums by slope.

    A slope is given as its sideways shift, in pixels, from the first line to the last. The sums of
    two halves make those of the whole, so that most additions are shared.
    """
    length, room = len(lines[0]), 8 * len(lines)
    parts = [{0: int.from_bytes(line) << room} for line in lines]
    height = 1
    while len(parts) > 1:
        shifts = [(shift, int(shift / 2)) for shift in range(-height, height + 1)]
        parts = [
            {shift: upper[half] + _moved(lower[half], shift - half) for shift, half in shifts}
            for upper, lower in zip(parts[::2], parts[1::2], strict=True)
        ]
        height *= 2
    mask = (1 << 8 * length) - 1
    return {
        shift: (_moved(total, -shift // 2) >> room & mask).to_bytes(length)
        for shift, total in parts[0].items()
    }


def _moved(line: int, places: int) -> int:
    return line << 8 * places if places >= 0 else line >> -8 * places
