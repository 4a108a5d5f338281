"""A part of a photo that has been made to look like a screenshot, and the reading of its cells."""

from collections.abc import Callable
from typing import NamedTuple

from ...solver.pausable import Pausable
from ..board import Candidate, read_board
from ..extent import Extent, Surveyor
from ..lattice import Ruler
from ..tiles import Tiles
from ..values import Pixels
from .bounds import is_in_sight, unsure_sides
from .camera import Camera
from .focus import sharpened, softened
from .lighting import even_out
from .straightening import PITCH, straighten

Report = Callable[[float], object]


class Redrawn(NamedTuple):
    camera: Camera
    cells: Extent
    """Those that were drawn: the board, and some more all round."""
    raw: Pixels
    surveyor: Surveyor


def redraw(pixels: Pixels, camera: Camera, cells: Extent) -> Pausable[Redrawn]:
    raw = yield from even_out((yield from straighten(pixels, camera, cells)))
    return Redrawn(camera, cells, raw, _surveyor((yield from softened(raw)), cells))


def read_cells(redrawn: Redrawn, extent: Extent, report: Report) -> Pausable[Candidate]:
    """Noise wants a soft picture and blur a sharp one, so a poor reading is tried both ways."""
    best = yield from read_board(redrawn.surveyor, extent, report)
    if best.faults or len(best.reading.position.doubtful) > 1:
        surveyor = _surveyor((yield from sharpened(redrawn.surveyor.tiles.pixels)), redrawn.cells)
        yield from surveyor.learn(extent)
        other = yield from read_board(surveyor, extent, report)
        best = max(best, other, key=lambda candidate: candidate.worth)
    return _as_photographed(best, redrawn.camera, extent)


def _surveyor(pixels: Pixels, cells: Extent) -> Surveyor:
    across, down = (Ruler(-span.start * PITCH, PITCH) for span in cells)
    return Surveyor(Tiles(pixels, (across, down)))


def _as_photographed(found: Candidate, camera: Camera, extent: Extent) -> Candidate:
    position = found.reading.position
    unseen = {cell for cell, spot in enumerate(extent.spots()) if not is_in_sight(camera, spot)}
    cut = position.cut | unsure_sides(camera, extent, position)
    position = position._replace(cut=cut, doubtful=position.doubtful | unseen)
    placement = found.reading.placement._replace(corners=camera.corners(*extent))
    return found._replace(reading=found.reading._replace(position=position, placement=placement))
