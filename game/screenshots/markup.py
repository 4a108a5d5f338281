"""Removes a player's drawings from the images of a board's cells, and says which cells had them."""

from collections.abc import Sequence
from typing import NamedTuple

from ..solver.pausable import Pausable
from .glyphs import Colour
from .mending import mend
from .scribbles import find_scribbles
from .strokes import find_strokes
from .tiles import Tile
from .twins import find_twins


class Markup(NamedTuple):
    tiles: list[Tile]
    """The image of each cell as it would most likely look without the player's drawings."""
    marked: set[int]
    illegible: set[int]
    """The drawn-on cells in which what lies under the drawing could not be read."""
    models: list[Tile]
    """One example of each different cell image that is not drawn on, the commonest first."""
    pens: list[Colour]


def lift_marks(tiles: Sequence[Tile], width: int) -> Pausable[Markup]:
    twins = yield from find_twins(tiles, width)
    pens, covers = yield from find_strokes(tiles, width, twins)
    scribbles = yield from find_scribbles(twins, list(covers))
    marked = {*covers, *scribbles}
    models = [one.tile for one in twins if marked.isdisjoint(one.cells)]
    mended, illegible = yield from mend(tiles, models, covers, scribbles)
    return Markup(mended, marked, illegible, models, pens)
