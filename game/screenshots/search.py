"""Fits a grid at each place where a picture repeats, and scores it by the digits in its cells."""

from math import hypot
from typing import NamedTuple

from ..solver.pausable import Pausable
from .edges import Grey, X, Y
from .lattice import Ruler, find_rulers, is_square, refit
from .network import Symbol
from .repeats import Repeat
from .tiles import Spot, Tile, Tiles
from .values import Pixels

_TRIED = 14
"""The most cells with ink that are put through the network to score a possible grid.

So many tell a board from a pattern, and more would slow every search.
"""
_RADIUS = 11
"""Digits are sought only within this many cells of where a repeating pattern was found.

Further away, a roughly fitted grid may have drifted off them.
"""
_OBLONG, _CLEAR_REPEAT = 0.1, 0.4
"""A grid whose cells are out of square by the first share needs a pattern as strong as the second.

Otherwise it is not read.
"""
_WORTH_IF_OBLONG = 4
"""A grid whose cells are not square is read only if its digits score more than this.

Such a grid is more often a table. A clear low digit scores about 1.
"""
_STRONG_WORTH, _STRENGTH_SPARED = 3.5, 0.2
"""The two terms of the score that a grid's digits need for the grid to be read at once.

The score needed is the first, divided by the strength of the repeating pattern plus the second. The
divisor is at most 1.
"""
_BARE_REPEAT, _BARE_WORTH = 0.55, 4
"""The limits for a grid to be tried as a board that is nearly all covered.

Its pattern must repeat more strongly than the first, and its digits must score less than the
second.
"""
_HIGH_DIGIT, _HIGH_WORTH = 5, -0.2
"""Digits from the first value up each add the second, a penalty, to a grid's score as a board.

Letters are often mistaken for high digits.
"""
_WIDEST = 20
"""A grid is not refitted to a longer stretch once its fit reaches this many cells each way.

The cell size is then accurate enough for any board.
"""
_SLACK = 0.08
"""Two fits count as the same grid if their lines are within this share of a cell.

It is also how far a refit to a longer stretch may move the lines.
"""
_GLYPH = 0.24, 0.5, 0.78
"""Where a glyph starts, has its middle and ends, as shares of its cell."""
_FAINTEST, _CLEAR_INK = 6, 40
"""Two levels of contrast in a cell's middle, used to pick the cells most likely to hold a glyph.

Up to the first, it is noise. Above the second, a cell ranks no higher.
"""
_NEARNESS = 5
"""When cells are ranked for a digit check, ink this many cells from the centre counts half.

The centre is that of the window in which the grid was found.
"""


class Lead(NamedTuple):
    """A grid fitted to part of the picture, which may be a board, with the digits found in it."""

    worth: float
    rulers: tuple[Ruler, Ruler]
    digits: list[Spot]
    repeat: Repeat
    is_bare: bool
    """Whether the grid may be a board that is nearly all covered, with hardly a number."""

    @property
    def is_possible(self) -> bool:
        across, down = self.rulers
        if abs(across.pitch / down.pitch - 1) >= _OBLONG and self.repeat.strength < _CLEAR_REPEAT:
            return False
        return self.worth > (0 if is_square(self.rulers) else _WORTH_IF_OBLONG)

    @property
    def is_strong(self) -> bool:
        needed = _STRONG_WORTH / min(self.repeat.strength + _STRENGTH_SPARED, 1)
        return self.worth >= needed and is_square(self.rulers)


def try_repeat(pixels: Pixels, grey: Grey, repeat: Repeat) -> Pausable[Lead]:
    window = _window(grey, repeat, repeat.reach)
    across = find_rulers(grey, X, window[X], window[Y], repeat.pitch[X])
    yield
    down = find_rulers(grey, Y, window[Y], window[X], repeat.pitch[Y])
    leads: list[Lead] = []
    for rulers in zip(across, down, strict=True):
        if leads and (leads[0].worth > _TRIED / 2 or all(map(_agree, rulers, leads[0].rulers))):
            break
        yield
        tiles, digits = Tiles(pixels, rulers), []
        for tried, spot in enumerate(_inked(grey, tiles, repeat)):
            if tiles[spot].is_digit:
                digits.append(spot)
            elif tried >= _TRIED / 2 and not digits:
                break
            yield
        worth = digits_worth([tiles[spot] for spot in digits])
        middle = tiles[rulers[X].cell_at(repeat.centre[X]), rulers[Y].cell_at(repeat.centre[Y])]
        is_blank = middle.symbol == Symbol.BLANK and worth < _BARE_WORTH
        is_bare = is_blank and repeat.strength > _BARE_REPEAT
        leads.append(Lead(worth, rulers, digits, repeat, is_bare))
    return max(leads, key=lambda lead: lead.worth)


def digits_worth(digits: list[Tile]) -> float:
    """Score how strongly these digits suggest a board. Each clear low digit adds about 1."""
    # Most of a board's numbers are low. Any upright line looks like a 1, though.
    worth = sum(
        tile.certainty * (1 if tile.symbol < _HIGH_DIGIT else _HIGH_WORTH) for tile in digits
    )
    return worth / 2 if len({tile.symbol for tile in digits}) == 1 else worth


def widened(grey: Grey, lead: Lead) -> Pausable[tuple[Ruler, Ruler]]:
    """Return the grid's lines for each axis, with the cell size refitted over longer stretches.

    They are then accurate far from the window in which the grid was found.
    """
    rulers, reach = list(lead.rulers), lead.repeat.reach
    beside = _window(grey, lead.repeat, reach)
    for axis in (X, Y):
        for times in (2, 4):
            if reach * times / 2 < min(grey.size[axis], _WIDEST * rulers[axis].pitch):
                along = _window(grey, lead.repeat, reach * times)[axis]
                slack = _SLACK * rulers[axis].pitch
                pitch = refit(grey, axis, along, beside[1 - axis], rulers[axis], slack).pitch
                # The window's own cells stay where its digits were read.
                middle = (lead.repeat.centre[axis] - rulers[axis].origin) / rulers[axis].pitch
                rulers[axis] = Ruler(lead.repeat.centre[axis] - middle * pitch, pitch)
                yield
    return rulers[X], rulers[Y]


def _window(grey: Grey, repeat: Repeat, reach: int) -> list[range]:
    return [grey.within(axis, at - reach, at + reach) for axis, at in enumerate(repeat.centre)]


def _agree(one: Ruler, other: Ruler) -> bool:
    return abs(((one.origin - other.origin) / one.pitch + 0.5) % 1 - 0.5) < _SLACK


def _inked(grey: Grey, tiles: Tiles, repeat: Repeat) -> list[Spot]:
    """Return the few cells near the repeating pattern that are the most likely to hold a glyph.

    Their middle has contrast both across and down. The strongest and nearest come first.
    """
    spans = []
    for axis, ruler in enumerate(tiles.rulers):
        middle = ruler.cell_at(repeat.centre[axis])
        spans.append(
            [
                (index, index - middle, *(int(ruler.start(index + at)) for at in _GLYPH))
                for index in tiles.whole[axis]
                if abs(index - middle) <= _RADIUS
            ]
        )
    found = []
    for y, dy, top, row, bottom in spans[Y]:
        for x, dx, left, column, right in spans[X]:
            line = grey.line(X, row, left, right + 1)
            if (contrast := max(line) - min(line)) > _FAINTEST:
                # A 1 may fill the middle column, so a second one is looked at.
                line = grey.line(Y, column, top, bottom + 1)
                other = grey.line(Y, (left + column) // 2, top, bottom + 1)
                upright = max(max(line) - min(line), max(other) - min(other))
                if upright > _FAINTEST:
                    ink = min(contrast, upright, _CLEAR_INK)
                    found.append((ink / (_NEARNESS + hypot(dx, dy)), (x, y)))
    return [spot for _, spot in sorted(found, reverse=True)[:_TRIED]]
