"""Reads the cells of a board whose place is known, and judges how well that went."""

from collections.abc import Callable
from typing import NamedTuple

from ..rules import NO_TOTAL, Look, Position, Side, Size, usual_total
from ..solver.pausable import Pausable
from .alignment import astray_digits
from .borders import Beyond, BoardStyle, look_beyond
from .clashes import contradiction, miscounted, sides_at, suspects
from .crowding import is_crowded
from .extent import Extent, Surveyor
from .markup import Markup, lift_marks
from .naming import Naming, name_cells
from .surroundings import gap_colours
from .tiles import DIGITS
from .values import SHORTEST_SIDE, STANDARD_SHAPES, Placement, Reading
from .walls import find_cut, seen_walls

_CELLS_TO_A_NUMBER = 10
"""Any grid has cells, so this many of them are worth one number in choosing between readings."""
_MANY_NUMBERS = 8
"""So many numbers that fit each other are no accident."""
_FEWEST_NUMBERS = 4
"""A small grid needs this many, since a few letters of any text pass for digits."""
_SMALL = 36
"""A grid with fewer cells than this may be a stray piece of a larger picture."""
_HIGH_NUMBERS = 0.4
"""A sudoku has this share of numbers over 4, with those over 6 counted twice. No field has."""
_SUDOKU_CLUES = 17
"""No sudoku has fewer numbers than this."""
_DOUBTFUL_CELLS, _DOUBTFUL_NUMBERS = 1 / 3, 0.7
"""A grid with more doubts than these shares of its cells and of its numbers is something else."""
_MARKED_CELLS = 0.7
"""Marks cover less than this share of a board. In a text, every letter crosses some border."""
_UNSURE_TO_SURE = 3
"""A table of text has more cells in doubt than this to each number that was read for sure."""
_DOUBTS_IF_ASKEW = 0.4
"""A lattice on which this share of the numbers wander has skipped or doubled some columns."""
_OBLONG = 0.1
"""Cells whose sides differ by more than this share are more often a table's."""
_FAULTS, _FAULTS_IF_SMALL, _FAULTS_IF_OBLONG = 0.3, 0.2, 0.05
"""The faults that a board may have for each number. The less it looks like one, the fewer."""
_FAULTS_IF_CLEAN, _DOUBTS_IF_CLEAN = 0.04, 1 / 15
"""With fewer faults to a number and doubts to a cell, no other lattice would read better."""
_SHAKY = 0.4
"""Text that passes for a board has at least this many cells in doubt to each number."""
_BLAME = 3
"""A misread cell makes a number fail within this many cells of it."""


class Candidate(NamedTuple):
    reading: Reading
    numbers: int
    sure: int
    """How many of the numbers are not in doubt."""
    faults: int
    """Cells that no board would show."""
    doubts: int
    """How many cells were hard to read, apart from those that a player has drawn on."""
    marks: int
    """How many cells a player has drawn on."""
    is_askew: bool
    """Whether the digits wander in their cells, as they do when the pitch is wrong."""
    is_crowded: bool
    """Whether the cells hold more than one character each, as they do on a terminal's text."""

    @property
    def worth(self) -> float:
        size = self.reading.position.size
        found = (self.numbers + size.cells / _CELLS_TO_A_NUMBER) / (1 + self.is_askew)
        return found - 2 * self.faults - self.doubts / 2 - self.marks / 4

    @property
    def is_board(self) -> bool:
        position = self.reading.position
        width, height, _ = position.size
        cells, looks = position.size.cells, position.looks
        hidden = looks.count(Look.COVERED) + looks.count(Look.FLAG)
        if not self.numbers:
            # A grid with no number could be anything, unless it has a standard shape.
            return (width, height) in STANDARD_SHAPES and not position.doubtful and hidden == cells
        high, highest = (sum(map(looks.count, range(least, 9))) for least in (5, 7))
        is_dense_crop = not self.faults and Look.FLAG in looks and self.numbers < _SUDOKU_CLUES
        is_high = high + highest > _HIGH_NUMBERS * self.numbers
        if is_high and self.numbers >= _MANY_NUMBERS and not is_dense_crop:
            return False
        if self.doubts > max(_DOUBTFUL_CELLS * cells, _DOUBTFUL_NUMBERS * self.numbers):
            return False
        if self.marks + self.doubts > _UNSURE_TO_SURE * (self.sure + 1) or self.is_crowded:
            return False
        if self.is_askew and self.doubts > _DOUBTS_IF_ASKEW * self.numbers:
            return False
        if self.marks > _MARKED_CELLS * cells or min(width, height) < SHORTEST_SIDE:
            return False
        left, top, right, bottom = self.reading.placement.box
        faults = self.faults / self.numbers
        if abs((right - left) * height / ((bottom - top) * width) - 1) >= _OBLONG:
            is_sound = faults <= _FAULTS_IF_OBLONG and not self.is_askew
            return self.numbers >= _MANY_NUMBERS and is_sound
        if cells < _SMALL:
            return self.numbers >= _FEWEST_NUMBERS and faults <= _FAULTS_IF_SMALL
        return hidden > 0 and faults <= _FAULTS

    @property
    def is_clean(self) -> bool:
        """Whether there is no need to look for a better one."""
        cells = self.reading.position.size.cells
        if (
            self.is_askew
            or self.doubts + self.marks > _DOUBTS_IF_CLEAN * cells
            or not self.is_board
        ):
            return False
        is_large = self.numbers >= _MANY_NUMBERS and cells >= _SMALL
        return is_large and self.faults <= _FAULTS_IF_CLEAN * self.numbers


def read_board(
    surveyor: Surveyor, extent: Extent, report: Callable[[float], object]
) -> Pausable[Candidate]:
    spots, tiles = extent.spots(), []
    for index, spot in enumerate(spots):
        tiles.append(surveyor.tiles[spot])
        if index % 64 == 0:
            report(index / len(spots))
        yield
    width, height = map(len, extent)
    markup = yield from lift_marks(tiles, width)
    naming = yield from name_cells(markup, width)
    marked, astray = naming.marked, astray_digits(markup.tiles)
    doubtful = frozenset(naming.doubtful.union(marked, astray))
    position = Position(Size(width, height, NO_TOTAL), naming.looks, doubtful=doubtful)
    position = yield from _with_sides(position, surveyor, extent, markup)
    position = yield from _without_misread_marks(position, marked)
    faulty, faults = yield from _find_faults(position, naming)
    position = position._replace(doubtful=position.doubtful | faulty)
    doubts = len(position.doubtful - marked)
    blamed = yield from suspects(position, naming.groups)
    position = position._replace(doubtful=position.doubtful | blamed)
    reading = Reading(position, _placement(surveyor, extent), naming.groups)
    numbers = sum(position.looks.count(number) for number in range(1, 9))
    faults += naming.strange
    unmarked = [tile for cell, tile in enumerate(tiles) if cell not in marked]
    is_shaky = len(position.doubtful) > _SHAKY * numbers
    crowded = is_shaky and (yield from is_crowded(unmarked))
    sure = numbers - sum(position.looks[cell] in DIGITS for cell in position.doubtful)
    return Candidate(reading, numbers, sure, faults, doubts, len(marked), bool(astray), crowded)


def _with_sides(
    position: Position, surveyor: Surveyor, extent: Extent, markup: Markup
) -> Pausable[Position]:
    """Return the position with its cuts, its likely total, and any doubt about where it ends."""
    style = BoardStyle(markup.models, (yield from gap_colours(surveyor.tiles, extent)))
    borders, unsure, doubtful = {}, set(), set(position.doubtful)
    for side in Side:
        borders[side] = yield from look_beyond(surveyor, extent, side, style)
        outer = [cell for cell in range(position.size.cells) if side in sides_at(position, cell)]
        if (yield from surveyor.is_unsure(extent, side)):
            unsure.add(side)
            doubtful.update(outer)
        elif borders[side].beyond is Beyond.PART_CELLS:
            # With room for whole cells beyond them, the search has given up too early.
            is_early = surveyor.tiles.is_whole(extent.strip(side, 2)[0])
            doubtful.update([outer[len(outer) // 2]] if is_early else [])
    walls = (yield from seen_walls(surveyor, extent, borders, style)) - unsure
    framed = frozenset(side for side in walls if borders[side].beyond is Beyond.FRAME)
    short, _ = yield from miscounted(position.facts())
    cut = yield from find_cut(position.facts(), walls, framed, short)
    goes_on = any(border.beyond is Beyond.PART_CELLS for border in borders.values())
    likely_total = NO_TOTAL if goes_on else usual_total(*position.size[:2])
    return position._replace(cut=cut, doubtful=frozenset(doubtful), likely_total=likely_total)


def _without_misread_marks(position: Position, marked: set[int]) -> Pausable[Position]:
    """Cover the marked cells whose best reading makes the position impossible."""
    looks = bytearray(position.looks)
    while suspected := [cell for cell in marked if looks[cell] < Look.COVERED]:
        best = position._replace(looks=bytes(looks), doubtful=position.doubtful - marked)
        if (failed := (yield from contradiction(best))) is None:
            break
        row, column = divmod(failed, width := position.size.width)
        gaps = {c: max(abs(c // width - row), abs(c % width - column)) for c in suspected}
        if (nearest := min(gaps.values())) > _BLAME:
            break
        for cell in suspected:
            if gaps[cell] == nearest:
                looks[cell] = Look.COVERED
    return position._replace(looks=bytes(looks))


def _find_faults(position: Position, naming: Naming) -> Pausable[tuple[set[int], int]]:
    """Return the cells that break a rule and so may be misread, and how many faults there are."""
    looks, marked = position.looks, naming.marked
    short, over = yield from miscounted(position)
    clashing = {cell for cell in short if not sides_at(position, cell) & position.cut}
    if not clashing:
        failed = yield from contradiction(position._replace(doubtful=frozenset()))
        clashing = set() if failed is None else {failed}
    # An empty cell opens its neighbours.
    unopened = {
        cell
        for cell, look in enumerate(looks)
        if look == Look.N0
        and any(looks[c] == Look.COVERED and c not in marked for c in position.around(cell))
    }
    over = [cell for cell in over if marked.isdisjoint((cell, *position.around(cell)))]
    faults = len(clashing - marked) + len(over) + len(unopened - marked) // 2
    # A number with too many flags has a wrong flag beside it, unless its like have too many too.
    groups = [naming.groups[cell] for cell in over]
    misread = {
        cell
        for cell, group in zip(over, groups, strict=True)
        if looks[cell] == Look.N0 or 2 * groups.count(group) > naming.groups.count(group)
    }
    return unopened | misread, faults


def _placement(surveyor: Surveyor, extent: Extent) -> Placement:
    across, down = surveyor.tiles.rulers
    left, right = across.start(extent.columns.start), across.start(extent.columns.stop)
    top, bottom = down.start(extent.rows.start), down.start(extent.rows.stop)
    return Placement.upright(left, top, right, bottom, *map(len, extent))
