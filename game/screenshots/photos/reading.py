"""Reads a board from a photo: finds its lattice, redraws it, and gives that to the plain reader."""

from collections.abc import Callable

from ...rules import NO_TOTAL, Side
from ...solver.pausable import Pausable
from ..board import Candidate, read_board
from ..edges import Grey
from ..extent import Extent, Surveyor
from ..lattice import Ruler
from ..perspective import Perspective
from ..tiles import Tiles
from ..values import Pixels, Placement
from .camera import Camera
from .pyramid import shrink
from .straightening import PITCH, straighten
from .tracking import snap

_Report = Callable[[float], object]
_BORDER = 2


def read_between_corners(
    pixels: Pixels, grey: Grey, placement: Placement, report: _Report
) -> Pausable[Candidate]:
    """Read the cells that a player has placed roughly, between any convex corners."""
    extent = Extent(range(placement.columns), range(placement.rows))
    given = Camera(grey.size, Perspective.onto(*placement))
    snapped = yield from snap((yield from shrink(grey)), given, extent, (0.5, 0.3, 0.2))
    found = []
    for camera in (snapped, given):
        found.append((yield from _read(pixels, camera, extent, report)))
        if not found[-1].faults:
            break
    return max(found, key=lambda candidate: candidate.worth)


def _read(pixels: Pixels, camera: Camera, extent: Extent, report: _Report) -> Pausable[Candidate]:
    drawn = Extent(*(range(cells.start - _BORDER, cells.stop + _BORDER) for cells in extent))
    upright = yield from straighten(pixels, camera, drawn)
    across, down = (Ruler(-cells.start * PITCH, PITCH) for cells in drawn)
    surveyor = Surveyor(Tiles(upright, (across, down)))
    yield from surveyor.learn(extent)
    found = yield from read_board(surveyor, extent, report)
    position = found.reading.position
    unseen = {
        cell
        for cell, (x, y) in enumerate(extent.spots())
        if not all(camera.sees(x + dx, y + dy) for dx in (0.2, 0.8) for dy in (0.2, 0.8))
        or not (found.numbers or found.is_board)
    }
    cut = position.cut | {
        side
        for side in Side
        if not all(camera.sees(x + 0.5, y + 0.5) for x, y in extent.strip(side, 1))
    }
    position = position._replace(
        cut=cut,
        doubtful=position.doubtful | unseen,
        likely_total=NO_TOTAL if cut else position.likely_total,
    )
    placement = found.reading.placement._replace(corners=camera.corners(*extent))
    return found._replace(reading=found.reading._replace(position=position, placement=placement))
