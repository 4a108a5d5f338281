"""Wipes faint marks off cells that were hard to read: dust, a scratch or a patch of moiré."""

from collections.abc import Container

from ...solver.pausable import Pausable
from ..extent import Extent
from ..network import NO_SYMBOL, Symbol
from ..sampling import INNER, MARGIN, SPAN
from ..tiles import Spot, Tile, Tiles

_FAINT = 0.45
"""Ink with less than this share of the usual digit's contrast may be wiped off as a smudge."""
_MOTTLED = 0.15
"""A photo has moiré or noise if over this share of its cells have ink that is no known symbol."""
_RARE = (Symbol.D5, Symbol.D6, Symbol.D7, Symbol.D8)
"""The digits that are wiped off as smudges whenever they are faint.

A shapeless smudge is most often taken for one of these, and a board seldom has them.
"""
_FACE = range(MARGIN + 5, MARGIN + INNER - 5)
"""The rows and columns of a cell's samples that are painted over to wipe off a smudge.

The rest hold the bevel, which tells whether the cell is covered.
"""


class WipedTiles(Tiles):
    """A view of a grid's cell images in which chosen cells have had their ink wiped off."""

    def __init__(self, tiles: Tiles) -> None:
        super().__init__(tiles.pixels, tiles.rulers)
        self._tiles = tiles
        self.wiped: dict[Spot, Tile] = {}

    def __getitem__(self, spot: Spot) -> Tile:
        return self.wiped.get(spot) or self._tiles[spot]

    def wipe(self, spot: Spot) -> None:
        tile = self._tiles[spot]
        red, green, blue = map(_filled, tile.imprint.planes, tile.ground)
        self.wiped[spot] = Tile((red, green, blue))


def is_mottled(tiles: Tiles, extent: Extent) -> bool:
    """Tell whether so many cells have unrecognised ink that it must be moiré or noise."""
    spots = extent.spots()
    inked = sum(bool(t.glyph) and t.symbol in NO_SYMBOL for t in map(tiles.__getitem__, spots))
    return inked > _MOTTLED * len(spots)


def without_smudges(tiles: Tiles, extent: Extent, doubtful: Container[int]) -> Pausable[WipedTiles]:
    spots, clean = extent.spots(), WipedTiles(tiles)
    digits = (tile for tile in map(tiles.__getitem__, spots) if tile.is_digit)
    contrasts = sorted(tile.glyph.contrast for tile in digits if tile.glyph)
    for cell, spot in enumerate(spots if contrasts else ()):
        tile = tiles[spot]
        is_faint = tile.glyph and tile.glyph.contrast < _FAINT * contrasts[len(contrasts) * 2 // 3]
        if is_faint and (cell in doubtful or tile.symbol in NO_SYMBOL or tile.symbol in _RARE):
            clean.wipe(spot)
            yield
    return clean


def _filled(plane: bytes, level: int) -> bytes:
    filled = bytearray(plane)
    for x in _FACE:
        filled[x * SPAN + _FACE.start : x * SPAN + _FACE.stop] = bytes([level]) * len(_FACE)
    return bytes(filled)
