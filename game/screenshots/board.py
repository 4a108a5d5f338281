"""Reads the cells of a board that has been located in a picture, and scores that reading."""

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
"""In the score that chooses between readings, this many cells count as much as one number.

Cells count for little, since any grid has them.
"""
_MANY_NUMBERS = 8
"""A reading with at least this many numbers has enough to be judged by them.

So many do not fit each other by accident.
"""
_FEWEST_NUMBERS = 4
"""A small grid is accepted as a board only if it has at least this many numbers.

A few letters of any text pass for digits.
"""
_SMALL = 36
"""A grid with fewer cells than this must pass stricter tests to be accepted as a board.

It may be a stray piece of a larger picture.
"""
_HIGH_NUMBERS = 0.4
"""A grid is rejected as a sudoku if more than this share of its numbers are over 4.

Those over 6 count twice. No Minesweeper board has so many high numbers.
"""
_SUDOKU_CLUES = 17
"""The fewest numbers that a sudoku can have, so a grid with fewer may be a dense board's crop."""
_DOUBTFUL_CELLS, _DOUBTFUL_NUMBERS = 1 / 3, 0.7
"""A grid is no board if its doubtful cells exceed both these shares: of cells, and of numbers."""
_MARKED_CELLS = 0.7
"""A grid is no board if more than this share of its cells seem to be drawn on by a player.

It is more likely text, in which every letter crosses a cell's border as a pen stroke does.
"""
_UNSURE_TO_SURE = 3
"""A grid is no board if it has over this many doubtful cells for each number read for sure.

It is more likely a table of text. Cells that seem drawn on count as doubtful.
"""
_DOUBTS_IF_ASKEW = 0.4
"""A grid whose digits are out of place is rejected above this many doubtful cells per number.

Such a grid has skipped or doubled some columns.
"""
_OBLONG = 0.1
"""Cells whose width and height differ by this share must pass stricter tests to be a board.

They are more often a table's.
"""
_FAULTS, _FAULTS_IF_SMALL, _FAULTS_IF_OBLONG = 0.3, 0.2, 0.05
"""The most faults per number that a grid may have and still be accepted as a board.

A fault is a cell that no real board would show. The limits are for an ordinary grid, a small one,
and one whose cells are not square.
"""
_FAULTS_IF_CLEAN, _DOUBTS_IF_CLEAN = 0.04, 1 / 15
"""The most faults per number, and doubtful cells per cell, of a reading that ends the search.

A fault is a cell that no real board would show. No other grid would read better than one within
both limits.
"""
_SHAKY = 0.4
"""A reading with over this many doubtful cells per number is tested for being a terminal's text."""
_BLAME = 3
"""How far a misread cell may be, in cells, from the number that it makes impossible.

A drawn-on cell that is further away is not blamed for the contradiction.
"""


class Candidate(NamedTuple):
    reading: Reading
    numbers: int
    sure: int
    """How many of the numbers are not in doubt."""
    faults: int
    """How many cells show what no real board would: a broken rule, or an unknown symbol."""
    doubts: int
    """How many cells were hard to read, apart from those that a player has drawn on."""
    marks: int
    """How many cells a player has drawn on."""
    is_askew: bool
    """Whether the digits sit at differing places in their cells, as when the cell size is wrong."""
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
        """Whether this reading is so good that the search for a better one can stop."""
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
    """Return the position with what the picture shows about the board's four sides filled in.

    That is which sides are cut (the board may go on there), the likely mine total, and doubt on the
    outer cells of a side whose place is unsure.
    """
    style = BoardStyle(markup.models, (yield from gap_colours(surveyor.tiles, extent)))
    borders, unsure, doubtful = {}, set(), set(position.doubtful)
    for side in Side:
        borders[side] = yield from look_beyond(surveyor, extent, side, style)
        outer = [cell for cell in range(position.size.cells) if side in sides_at(position, cell)]
        if (yield from surveyor.is_unsure(extent, side)):
            unsure.add(side)
            doubtful.update(outer)
        elif borders[side].beyond is Beyond.PART_CELLS:
            # If the picture has room for whole cells further out, the board's end was found too
            # early, so one outer cell is put in doubt.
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
    """Return the position with drawn-on cells set to covered where they cause a contradiction.

    `marked` holds the cells that a player has drawn on. Those nearest to the failing number are
    covered first.
    """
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
    # Too many flags round a number usually means a wrong flag. The number itself is suspect if it
    # is a 0, or if most cells that look like it have too many flags too.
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
