"""Photographs a screenshot whose position is known, and marks a reading of the photo."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from PIL import Image

from game.rules import ImpossiblePosition, Look, Position
from game.screenshots.perspective import Perspective, Point
from game.screenshots.reader import read_screenshot, working_size
from game.screenshots.values import Pixels, Placement, Reading
from game.solver.analysis import analyse
from game.solver.pausable import finish

from .boards import draw_window, play
from .photos import Photo, any_shot, photograph
from .samples import Sample, pixels_of
from .skins import Skin

_UNTRAINED = 3_000_000
_WHOLE = ((9, 9), (16, 16), (30, 16))
"""The real screenshots of these sizes are whole boards, even where no frame shows it."""
_ENOUGH = 0.55
"""Of a board that runs off the photo, a reading must have this share of the cells in sight.

It can hold only a rectangle of them, and a slanted frame cuts off their corners.
"""


class Trial(NamedTuple):
    name: str
    photo: Photo
    position: Position

    def pixels(self) -> Pixels:
        """Return the photo as the reader is given it."""
        image = self.photo.image
        image = image.resize(working_size(*image.size), Image.Resampling.BILINEAR)
        return Pixels(*image.size, image.convert("RGBA").tobytes())

    def cells_of(self, placement: Placement) -> list[int | None]:
        """For each cell of a reading, return the true cell under its middle, if there is one."""
        size, (width, height, _) = self.photo.lens.size, self.position.size
        scale, view = size[0] / working_size(*size)[0], Perspective.onto(*placement)
        cells: list[int | None] = []
        for row in range(placement.rows):
            for column in range(placement.columns):
                x, y = view.point(column + 0.5, row + 0.5)
                u, v = self.photo.cell_at(scale * x, scale * y)
                cells.append(int(v) * width + int(u) if 0 < u < width and 0 < v < height else None)
        return cells

    def placed_by_hand(self, random: Random) -> Placement:
        """Return corners that are each up to a third of a cell out, both ways."""
        size, (width, height, _) = self.photo.lens.size, self.position.size
        scale = working_size(*size)[0] / size[0]

        def near(column: int, row: int) -> Point:
            x, y = self.photo.point(*(at + random.uniform(-1, 1) / 3 for at in (column, row)))
            return scale * x, scale * y

        corners = near(0, 0), near(width, 0), near(width, height), near(0, height)
        return Placement(corners, width, height)

    def cells_in_sight(self) -> int:
        (right, bottom), (width, height, _) = self.photo.lens.size, self.position.size
        points = {
            (u, v): self.photo.point(u, v) for u in range(width + 1) for v in range(height + 1)
        }
        seen = {spot for spot, (x, y) in points.items() if 0 <= x <= right and 0 <= y <= bottom}
        return sum({(u + 1, v), (u, v + 1), (u + 1, v + 1)} <= seen for u, v in seen)

    def is_read_as(self, reading: Reading) -> bool:
        truth, found = self.position, reading.position
        if (found.size[:2], found.looks) == (truth.size[:2], truth.looks):
            return True
        cells, in_sight = self.cells_of(reading.placement), self.cells_in_sight()
        if in_sight == truth.size.cells or len(set(cells)) < max(len(cells), _ENOUGH * in_sight):
            return False
        return [None if cell is None else truth.looks[cell] for cell in cells] == list(found.looks)

    def false_answers(self, reading: Reading) -> int:
        """Count the certain answers of a reading that do not follow from the true position."""
        try:
            found = finish(analyse(reading.position))
        except ImpossiblePosition:
            return 0
        truth, cells = finish(analyse(self.position)), self.cells_of(reading.placement)
        opened = {cell for cell, look in enumerate(self.position.looks) if look <= Look.N8}
        safe = truth.safe | opened
        return sum(cells[cell] not in safe for cell in found.safe) + sum(
            cells[cell] not in truth.mines for cell in found.mines
        )


def drawn_trial(seed: int, fonts: Sequence[str] = ("",), megapixels: float = 0) -> Trial:
    random = Random(seed)
    position = play(random, *random.choice([(9, 9), (16, 16), (30, 16), (30, 16), (12, 10)]))
    skin = Skin(_UNTRAINED + seed, fonts)
    image, board = draw_window(position, skin, random.uniform(16, 44), random)
    photo = photograph(image, board, any_shot(random, board, megapixels), random)
    return Trial(f"{skin.style}-{seed}", photo, position)


def real_trial(sample: Sample, seed: int, megapixels: float = 0) -> Trial:
    """The labels have no places and no cuts, so those come from reading the screenshot itself."""
    random = Random(f"{sample.name} {seed}")
    plain = finish(read_screenshot(pixels_of(sample.image)))
    shot = any_shot(random, plain.placement, megapixels)
    photo = photograph(sample.image, plain.placement, shot, random)
    cut = frozenset() if sample.position.size[:2] in _WHOLE else plain.position.cut
    return Trial(f"{sample.name}-{seed}", photo, sample.position._replace(cut=cut))
