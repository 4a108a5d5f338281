"""Evens out the lighting on a straightened photo, so that cells of one kind have one colour.

From one cell to the next, a small change of colour is the light's, and a large one is the board's.
The small changes are added up to a smooth map of the light, which is then divided out.
"""

from collections.abc import Sequence
from functools import cache
from math import cos, exp, log, pi
from operator import itemgetter, mul, sub

from ...solver.pausable import Pausable
from ..values import Pixels
from .straightening import PITCH

_Grid = list[list[float]]
_HAZE = 30
"""The amount added to each colour level before the lighting is measured or divided out.

It allows for dark cells being changed more by glare than by shade.
"""
_LARGEST_CHANGE = 0.08
"""A colour change of less than this share from cell to cell is the light's, and not the board's."""
_REACH = 2
"""Each change of light is the median of the changes within this many cells.

That keeps any one cell from distorting the estimate of the lighting.
"""
_WAVES = 12
"""How many cosine waves along each axis model the lighting. Faster changes are not corrected."""
_INSET = 6
"""A cell's colour is taken this many pixels from its sides: inside its bevel, outside its glyph."""
_BLOCK = PITCH // 2
"""The side, in pixels, of the squares that each get one correction for lighting.

The squares meet away from the grid lines, so that their seams are not mistaken for lines.
"""
_FINEST = 0.004
"""Corrections for lighting are rounded to steps of this share, which is about one colour level."""
_LOGARITHM = [log(level + _HAZE) for level in range(256)]


def even_out(pixels: Pixels) -> Pausable[Pixels]:
    width, height, rgba = pixels
    length = 4 * width * PITCH
    starts = range(0, len(rgba), length)
    grounds: list[_Grid] = [[], [], []]
    for start in starts:
        for channel, grid in enumerate(grounds):
            grid.append(_grounds(rgba[start + channel : start + length : 4], width))
        yield
    across = yield from _changes(grounds)
    down = yield from _changes([_turned(grid) for grid in grounds])
    lit = bytearray(rgba)
    for channel in range(3):
        field = _integrated(across[channel], _turned(down[channel]))
        yield
        gains = _turned([_doubled(column) for column in _turned([_doubled(row) for row in field])])
        for row, start in enumerate(starts):
            band = slice(start + channel, start + length, 4)
            lit[band] = _divided(rgba[band], width, gains[2 * row : 2 * row + 3])
            yield
    return Pixels(width, height, bytes(lit))


def _grounds(band: bytes, width: int) -> list[float]:
    """Return the logarithm of each cell's background level, for one channel of one row of cells."""
    near, far = _INSET, PITCH - 1 - _INSET
    sides = [(along, side) for along in range(near, far + 1, 3) for side in (near, far)]
    places = {y * width + x for a, b in sides for x, y in ((a, b), (b, a))}
    ring, view = itemgetter(*places), memoryview(band)
    rings = (sorted(ring(view[left:])) for left in range(0, width, PITCH))
    return [_LOGARITHM[levels[len(levels) // 2]] for levels in rings]


def _changes(grounds: list[_Grid]) -> Pausable[list[_Grid]]:
    """Return, for each colour channel, the change in light from each cell to the next across.

    `grounds` holds the logarithm of each cell's background level. Large changes are the board's
    own, and are left out.
    """
    # Cells two apart are compared, since some boards are chequered.
    steps = [
        [
            [(after - before) / 2 for before, after in zip(row, row[2:], strict=False)]
            for row in grid
        ]
        for grid in grounds
    ]
    small = [
        [step if max(map(abs, step)) < _LARGEST_CHANGE else () for step in zip(*rows, strict=True)]
        for rows in zip(*steps, strict=True)
    ]
    changes: list[_Grid] = [[], [], []]
    for y in range(len(small)):
        rows, medians = small[max(y - _REACH, 0) : y + _REACH + 1], []
        for x in range(len(grounds[0][0]) - 1):
            near = [step for row in rows for step in row[max(x - _REACH, 0) : x + _REACH] if step]
            is_known = len(near) > _REACH
            medians.append(list(map(_median, zip(*near, strict=True))) if is_known else [0.0] * 3)
        for channel, grid in enumerate(changes):
            grid.append([median[channel] for median in medians])
        yield
    return changes


def _median(values: Sequence[float]) -> float:
    ordered = sorted(values)
    return (ordered[len(values) // 2] + ordered[(len(values) - 1) // 2]) / 2


def _integrated(across: _Grid, down: _Grid) -> _Grid:
    """Return the light at each cell that best fits these changes between neighbouring cells.

    A cosine transform solves that least-squares problem in one pass.
    """
    inflows = [
        [list(map(sub, [0.0, *row], [*row, 0.0])) for row in grid]
        for grid in (across, _turned(down))
    ]
    total = [
        list(map(sum, zip(*rows, strict=True)))
        for rows in zip(inflows[0], _turned(inflows[1]), strict=True)
    ]
    (xs, x_costs), (ys, y_costs) = _cosines(len(total[0])), _cosines(len(total))
    spectrum = [
        [
            term / (x_cost + y_cost) if x_cost + y_cost else 0
            for term, x_cost in zip(row, x_costs, strict=True)
        ]
        for row, y_cost in zip(_applied(ys, _applied(xs, total)), y_costs, strict=True)
    ]
    return _applied(_turned(ys), _applied(_turned(xs), spectrum))


def _cosines(count: int) -> tuple[_Grid, list[float]]:
    """Return the slowest cosine waves over `count` cells, and the squared steepness of each."""
    orders = range(min(count, _WAVES))
    waves = [
        [
            cos(pi * order * (index + 0.5) / count) * ((1 + bool(order)) / count) ** 0.5
            for index in range(count)
        ]
        for order in orders
    ]
    return waves, [2 - 2 * cos(pi * order / count) for order in orders]


def _applied(waves: _Grid, grid: _Grid) -> _Grid:
    return [[sum(map(mul, wave, row)) for row in grid] for wave in waves]


def _turned(grid: _Grid) -> _Grid:
    return list(map(list, zip(*grid, strict=True)))


def _divided(plane: bytes, width: int, gains: _Grid) -> bytes:
    """Return one colour channel of a row of cells with the uneven lighting divided out.

    `gains` has the logarithm of the light for each square of half a cell.
    """
    starts = range(-_BLOCK // 2, width, _BLOCK)
    blocks = itemgetter(*[slice(max(start, 0), start + _BLOCK) for start in starts])
    tables = [[_table(round(gain / _FINEST)) for gain in row] for row in gains]
    lines = []
    for y, start in enumerate(range(0, len(plane), width)):
        line = blocks(plane[start : start + width])
        lines.append(b"".join(map(bytes.translate, line, tables[(y + _BLOCK // 2) // _BLOCK])))
    return b"".join(lines)


def _doubled(values: list[float]) -> list[float]:
    """Return values for the cells' edges and middles in turn, interpolated from the middles."""
    doubled = values[:1]
    for value, after in zip(values, values[1:] + values[-1:], strict=True):
        doubled += [value, (value + after) / 2]
    return doubled


@cache
def _table(steps: int) -> bytes:
    gain = exp(-steps * _FINEST)
    return bytes([min(max(round((level + _HAZE) * gain - _HAZE), 0), 255) for level in range(256)])
