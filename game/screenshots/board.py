"""Reads the cells of a board whose place is known, and judges how well that went."""

from collections.abc import Callable
from typing import NamedTuple

from ..rules import NO_TOTAL, Look, Position, Side, Size, usual_total
from ..solver.pausable import Pausable
from .alignment import astray_digits
from .borders import find_cut, is_standard, look_beyond, stands_on_page
from .clashes import contradiction, miscounted, sides_at
from .extent import Extent, Surveyor
from .naming import name_cells
from .values import Placement, Reading


class Candidate(NamedTuple):
    reading: Reading
    numbers: int
    faults: int
    """Cells that no board would show."""
    is_askew: bool
    """Whether the digits wander in their cells, as they do when the pitch is wrong."""

    @property
    def worth(self) -> float:
        size = self.reading.position.size
        found = (self.numbers + size.cells / 10) / (1 + self.is_askew)
        return found - 2 * self.faults - len(self.reading.position.doubtful) / 2

    @property
    def is_board(self) -> bool:
        position = self.reading.position
        width, height, _ = position.size
        hidden = position.looks.count(Look.COVERED) + position.looks.count(Look.FLAG)
        if not self.numbers:
            return (
                is_standard(position)
                and not self.reading.position.doubtful
                and hidden == width * height
            )
        # A sudoku has as many high numbers as low ones. A minefield never has.
        high, highest = (sum(map(position.looks.count, range(least, 9))) for least in (5, 7))
        if self.numbers >= 8 and high + highest > 0.4 * self.numbers:
            return False
        if len(self.reading.position.doubtful) > max(width * height / 3, 0.7 * self.numbers):
            return False
        left, top, right, bottom = self.reading.placement.box
        if not 0.9 < (right - left) * height / ((bottom - top) * width) < 1.1:
            # Oblong cells are more often a table's.
            return self.numbers >= 8 and self.faults <= 0.05 * self.numbers and not self.is_askew
        if width * height < 36:
            return (
                self.numbers > 3 and min(width, height) >= 3 and self.faults <= 0.2 * self.numbers
            )
        return min(width, height) >= 3 and hidden > 0 and self.faults <= 0.3 * self.numbers

    @property
    def is_clean(self) -> bool:
        """Whether there is no need to look for a better one."""
        cells = self.reading.position.size.cells
        if self.is_askew or len(self.reading.position.doubtful) > cells / 15 or not self.is_board:
            return False
        return self.numbers >= 8 and cells >= 36 and self.faults <= 0.04 * self.numbers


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
    looks, doubtful, groups, strange = yield from name_cells(tiles, width)
    position = Position(Size(width, height, NO_TOTAL), looks)
    borders = {}
    for side in Side:
        borders[side] = yield from look_beyond(surveyor, extent, side)
        if (yield from surveyor.is_unsure(extent, side)):
            doubtful.update(cell for cell in range(len(spots)) if side in sides_at(position, cell))
    doubtful.update(astray := astray_digits(tiles))
    short, over = yield from miscounted(position)
    is_on_page = stands_on_page(surveyor, extent)
    position = position.with_cut((yield from find_cut(position, borders, short, is_on_page)))
    for side in position.cut:
        # A cut with whole cells' room beyond it may be where the search gave up.
        if surveyor.tiles.is_whole(extent.strip(side, 2)[0]):
            strip = extent.strip(side)
            doubtful.add(spots.index(strip[len(strip) // 2]))
    clashing = {cell for cell in short if not sides_at(position, cell) & position.cut}
    if not clashing and (cell := (yield from contradiction(position))) is not None:
        clashing.add(cell)
    # An empty cell opens its neighbours.
    unopened = {
        cell
        for cell, look in enumerate(looks)
        if look == Look.N0 and Look.COVERED in [looks[other] for other in position.around(cell)]
    }
    across, down = surveyor.tiles.rulers
    left, right = across.start(extent.columns.start), across.start(extent.columns.stop)
    top, bottom = down.start(extent.rows.start), down.start(extent.rows.stop)
    placement = Placement.upright(left, top, right, bottom, width, height)
    position = position._replace(
        trusts_flags=False,
        doubtful=frozenset(doubtful.union(clashing, over, unopened)),
        likely_total=NO_TOTAL if position.cut else usual_total(width, height),
    )
    reading = Reading(position, placement, groups)
    numbers = sum(looks.count(number) for number in range(1, 9))
    faults = len(clashing) + len(over) + strange + len(unopened) // 2
    return Candidate(reading, numbers, faults, bool(astray))
