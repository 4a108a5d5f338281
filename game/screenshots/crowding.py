"""Tells a board from a terminal's text, where a fitted grid may put several characters in a cell.

Some of those pass for digits, and a position would be invented. But a game's glyph lies on the
middle of its cell and leaves the borders bare, which several characters cannot all do.
"""

from collections.abc import Sequence
from math import dist

from ..solver.pausable import Pausable
from .network import Symbol
from .sampling import INNER, MARGIN, SPAN
from .surroundings import median_colour
from .tiles import Tile

_ALONG = range(MARGIN + 4, MARGIN + INNER - 4)
"""The places along a cell's border or middle line that are checked for ink, in samples.

The ends are left out, since a tile may have round corners.
"""
_MIDDLE = [x * SPAN + y for x in (SPAN // 2 - 1, SPAN // 2) for y in _ALONG]
_BORDERS = [
    [at * across + along * down for along in _ALONG]
    for across, down in ((SPAN, 1), (1, SPAN))
    for at in (MARGIN, MARGIN + INNER - 1)
]
_SOME = 3
"""A character crosses a cell's border if this many samples there are ink and as many are bare.

A grid line does not count, since it leaves none bare.
"""
_INK, _BARE = 0.6, 0.12
"""Two shares of a glyph's contrast, which sort a cell's samples into ink and background.

A sample is ink if it differs from the background by more than the first, and bare if by less than
the second.
"""
_SAME_PAGE, _ON_PAGE = 30, 0.7
"""The limits in the test that a grid has one background colour, as a terminal has.

A cell's background must be within the first, an RGB distance, of the median. The second is the
least share of the cells that must pass.
"""
_MOST_TRIED = 30
"""The most non-blank cells that are examined to tell a terminal's text from a board."""
_CROWDED = 0.45
"""A grid is taken for text if over this share of its non-blank cells hold several characters.

A player's pen stroke makes some cells seem so too, but not so many.
"""


def is_crowded(tiles: Sequence[Tile]) -> Pausable[bool]:
    # A terminal has one colour behind all its characters.
    page = median_colour([tile.ground for tile in tiles] or [(0, 0, 0)])
    if sum(dist(tile.ground, page) < _SAME_PAGE for tile in tiles) < _ON_PAGE * len(tiles):
        return False
    inked = [tile for tile in tiles if tile.symbol != Symbol.BLANK]
    tried, crowded = inked[:: len(inked) // _MOST_TRIED + 1], 0
    for tile in tried:
        inked_middle, _ = _count(tile, _MIDDLE)
        crowded += not inked_middle or any(min(_count(tile, line)) >= _SOME for line in _BORDERS)
        yield
    return crowded > _CROWDED * len(tried)


def _count(tile: Tile, places: list[int]) -> tuple[int, int]:
    """Return how many of the tile's samples at `places` are ink, and how many are background."""
    contrast = dist(tile.glyph.colour, tile.ground) if tile.glyph else 0
    gaps = [dist(tile.imprint.colour_at(place), tile.ground) for place in places]
    return sum(gap > _INK * contrast for gap in gaps), sum(gap < _BARE * contrast for gap in gaps)
