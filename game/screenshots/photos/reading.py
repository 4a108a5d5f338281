"""Reads a board from a photo: finds its grid, redraws it upright, and reads it as a screenshot."""

from math import dist

from ...rules import Side
from ...solver.pausable import Pausable
from ..board import Candidate
from ..crispness import CRISP, crispness
from ..edges import Grey
from ..extent import Extent, around_numbers
from ..perspective import Perspective
from ..values import SHORTEST_SIDE, Pixels, Placement
from .bounds import completed, grown, in_sight, without_frame
from .camera import Camera
from .finding import Finder, Lattice, all_seeds, askew_seeds
from .pyramid import shrink
from .redrawn import Report, read_cells, redraw
from .tracking import snap

_READINGS = 3
"""The most grids in one photo whose cells are read, since reading is slow."""
_STRONG, _WEAK = 5, 1
"""Two thresholds on a grid's worth, which grows with the digits that a quick look found in it.

A grid worth `_STRONG` has its cells read at once. One worth over `_WEAK` is read only if no better
grid turns out to be a board.
"""
_LARGE = 16
"""A grid seen at this many line crossings may be a board, though no digit was recognised in it.

Only every second line is examined, so a beginner's board gives 20.
"""
_MANY_NUMBERS = 40
"""A board read with this many numbers ends the search of a photo, even if some of them conflict."""
_BORDER = 2
"""How many extra cells are redrawn round a photographed board, to see how it ends."""
_FARTHER = 6
"""How many more rows or columns are redrawn on a side where the board fills the redrawn area."""
_DRAWINGS = 3
"""The most times that a photo's grid is redrawn upright while its fit and its size are refined.

One that has not settled by then will not.
"""
_DRIFT = 0.15
"""A photographed board is redrawn if refitting its grid moves a corner by this share of a cell."""
_UPRIGHT = 0.25
"""A grid may be a screenshot's if its corners are within this many cells of an upright rectangle.

What lies round a screenshot's board may pull the fit so far askew.
"""
_NEAR, _ROUGH = (0.25,), (0.5, 0.3, 0.2)
"""How far from its expected place a grid line is accepted, in cells, in each round of a fit.

The first is for a grid that the search found, and the second for one that a player placed.
"""


def find_in_photo(
    pixels: Pixels, grey: Grey, report: Report, only_askew: bool = False
) -> Pausable[Candidate | None]:
    """Return the best reading of a board in a photo, or None if there is none.

    An upright, crisp grid is not read, since it is a screenshot's. With `only_askew`, only slanted
    grids are tried.
    """
    levels = yield from shrink(grey)
    seeds = yield from all_seeds(levels)
    finder = Finder(levels, askew_seeds(seeds) if only_askew else seeds)
    found: list[Candidate] = []
    weak: list[Lattice] = []
    while len(found) < _READINGS and (lattice := (yield from finder.next_lattice())):
        report(0)
        if _is_in_screenshot(grey, lattice):
            if lattice.worth >= _STRONG:
                break
        elif lattice.worth >= _STRONG:
            found.append((yield from _read_lattice(pixels, levels, lattice, report)))
            if _is_final(found[-1]):
                break
        elif _promise(lattice) > _WEAK:
            weak.append(lattice)
    else:
        weak.sort(key=_promise, reverse=True)
        for lattice in weak[: _READINGS - 1 - len(found)]:
            if not any(candidate.is_board for candidate in found):
                found.append((yield from _read_lattice(pixels, levels, lattice, report)))
    boards = [candidate for candidate in found if candidate.is_board]
    return max(boards, key=lambda candidate: candidate.worth, default=None)


def _promise(lattice: Lattice) -> float:
    """Return a score for ranking a grid with few digits: its digits' worth, plus a bonus if large.

    The bonus is there because blur may hide a board's digits from a quick look.
    """
    return max(round(lattice.worth), 0) + _STRONG / 2 * (len(lattice.track.blocks) >= _LARGE)


def _is_in_screenshot(grey: Grey, lattice: Lattice) -> bool:
    columns, rows = lattice.track.extent
    place = Placement(lattice.track.camera.corners(columns, rows), len(columns), len(rows))
    return place.slant < _UPRIGHT and crispness(grey, place.box) >= CRISP


def _is_final(found: Candidate) -> bool:
    return found.is_clean or (found.is_board and found.numbers >= _MANY_NUMBERS)


def _read_lattice(
    pixels: Pixels, levels: list[Grey], lattice: Lattice, report: Report
) -> Pausable[Candidate]:
    camera, cells = lattice.track.camera, grown(lattice.track.extent, _BORDER)
    middle = cells.columns[len(cells.columns) // 2], cells.rows[len(cells.rows) // 2]
    seeds = lattice.digits or [middle, *lattice.track.inkiest()]
    for _ in range(_DRAWINGS):
        redrawn = yield from redraw(pixels, camera, cells)
        surveyor, tiles = redrawn.surveyor, redrawn.surveyor.tiles
        extent = yield from around_numbers(tiles, seeds)
        extent = yield from surveyor.measure(extent)
        extent = yield from surveyor.with_covers(extent)
        extent = yield from in_sight(camera, (yield from completed(tiles, extent)))
        # The board alone gives better lines than a lattice that also took in its surroundings.
        before, camera = camera, (yield from snap(levels, camera, extent, _NEAR))
        drift = max(map(dist, before.corners(*extent), camera.corners(*extent)))
        short = [side for side in Side if not tiles.is_whole(extent.strip(side, 1)[0])]
        is_hopeless = min(map(len, extent)) < SHORTEST_SIDE
        if is_hopeless or (not short and drift < _DRIFT * before.pitch(0, 0)):
            break
        for side in short:
            cells = cells.moved(side, _FARTHER)
    found = yield from read_cells(redrawn, extent, report)
    # A frame that was read as cells can explain at most one fault for each of its cells.
    inner = without_frame(tiles, found.reading.position, extent)
    if inner != extent and found.faults <= max(map(len, extent)):
        other = yield from read_cells(redrawn, inner, report)
        return other if other.faults <= found.faults else found
    return found


def read_between_corners(
    pixels: Pixels, grey: Grey, placement: Placement, report: Report
) -> Pausable[Candidate]:
    """Read the board between four corners that a player has placed roughly on a photo.

    The corners may make any convex shape.
    """
    extent = Extent(range(placement.columns), range(placement.rows))
    given = Camera(grey.size, Perspective.onto(*placement))
    snapped = yield from snap((yield from shrink(grey)), given, extent, _ROUGH)
    found = []
    for camera in (snapped, given):
        redrawn = yield from redraw(pixels, camera, grown(extent, _BORDER))
        yield from redrawn.surveyor.learn(extent)
        found.append((yield from read_cells(redrawn, extent, report)))
        if not found[-1].faults:
            break
    return max(found, key=lambda candidate: candidate.worth)
