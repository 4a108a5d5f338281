"""Redraws part of a photo to look like a screenshot, and reads the cells of the result."""

from collections import Counter
from collections.abc import Callable
from math import exp
from typing import NamedTuple

from ...rules import Look
from ...solver.pausable import Pausable
from ..board import Candidate, read_board
from ..extent import Extent, Surveyor
from ..lattice import Ruler
from ..tiles import Spot, Tiles
from ..values import Pixels
from .bounds import WHOLE, is_in_sight, unsure_sides
from .camera import Camera
from .focus import sharpened, softened
from .lighting import even_out
from .smudges import is_mottled, without_smudges
from .straightening import PITCH, straighten

Report = Callable[[float], object]
_SURE, _FEW = 0.9, 3
"""A digit in a photo is doubtful if it is both uncertain and rare, by these two limits.

The network's probability for it is under the first, and its group of look-alike cells is no larger
than the second. The check is needed because the network was not trained on photos.
"""
_MOST_FAULTS = 0.05
"""With over this many faults per number, plus one, every open cell of a photo is marked doubtful.

A fault is a cell that no real board would show. With so many, others are misread too, where no rule
shows it.
"""


class Redrawn(NamedTuple):
    camera: Camera
    surveyor: Surveyor


class _Attempt(NamedTuple):
    found: Candidate
    tiles: Tiles


def redraw(pixels: Pixels, camera: Camera, cells: Extent) -> Pausable[Redrawn]:
    upright = yield from even_out((yield from straighten(pixels, camera, cells)))
    across, down = (Ruler(-span.start * PITCH, PITCH) for span in cells)
    return Redrawn(camera, Surveyor(Tiles((yield from softened(upright)), (across, down))))


def read_cells(redrawn: Redrawn, extent: Extent, report: Report) -> Pausable[Candidate]:
    """Read the cells of a straightened photo, and return the best of up to three attempts.

    A reading with faults is tried again with faint smudges wiped off, and then with the picture
    blurred or sharpened.
    """

    def attempt(tiles: Tiles) -> Pausable[_Attempt]:
        surveyor = Surveyor(tiles)
        yield from surveyor.learn(extent)
        return _Attempt((yield from read_board(surveyor, extent, report)), tiles)

    def best() -> _Attempt:
        return max(attempts, key=lambda one: one.found.worth)

    tiles, unsure = redrawn.surveyor.tiles, set[Spot]()
    attempts = [_Attempt((yield from read_board(redrawn.surveyor, extent, report)), tiles)]
    if best().found.faults or best().found.marks:
        clean = yield from without_smudges(tiles, extent, best().found.reading.position.doubtful)
        if clean.wiped:
            attempts.append((yield from attempt(clean)))
            unsure = {spot for spot in clean.wiped if tiles[spot].is_digit}
    if best().found.faults and best().found.numbers:
        is_noisy = is_mottled(tiles, extent)
        pixels = yield from (softened(tiles.pixels, 2) if is_noisy else sharpened(tiles.pixels))
        attempts.append((yield from attempt(Tiles(pixels, tiles.rulers))))
    looks = best().found.reading.position.looks
    for other, _ in attempts:
        pairs = zip(extent.spots(), looks, other.reading.position.looks, strict=True)
        unsure |= {spot for spot, *two in pairs if Look.N1 <= min(two) < max(two) <= Look.N8}
    return _as_photographed(best(), redrawn.camera, extent, unsure)


def _as_photographed(
    best: _Attempt, camera: Camera, extent: Extent, unsure: set[Spot]
) -> Candidate:
    """Return the reading with the extra doubtful cells and cut sides that a photo calls for.

    A cut side is one where the board may go on. The placement's corners are moved from the
    straightened picture to the photo.
    """
    found, tiles = best
    position = found.reading.position
    is_unsound = found.faults > 1 + _MOST_FAULTS * found.numbers
    doubtful, alike = set(position.doubtful), Counter(found.reading.groups)
    for cell, (spot, look) in enumerate(zip(extent.spots(), position.looks, strict=True)):
        is_rare = Look.N1 <= look <= Look.N8 and alike[found.reading.groups[cell]] <= _FEW
        is_unsure = spot in unsure or (is_rare and exp(tiles[spot].scores[look]) < _SURE)
        if is_unsure or not is_in_sight(camera, spot, WHOLE) or (is_unsound and look <= Look.N8):
            doubtful.add(cell)
    cut = position.cut | unsure_sides(camera, extent, position)
    position = position._replace(cut=cut, doubtful=frozenset(doubtful))
    placement = found.reading.placement._replace(corners=camera.corners(*extent))
    return found._replace(reading=found.reading._replace(position=position, placement=placement))
