"""Reads what shows beneath a stroke, by putting a clean tile in the place of each crossed one."""

from collections.abc import Sequence

from ..solver.pausable import Pausable
from .likeness import Samples, grown, indexes, inset
from .network import Symbol
from .strokes import RIM
from .tiles import Tile

_COMPARED = inset(1)
_FACE = inset(5)
_IN_SIGHT = 4
"""A difference that shows counts this many times as much as one that the stroke may explain."""
_CLOSE = 14
"""A clean tile that differs in no more samples than this, beside the stroke, is the same tile."""
_LEGIBLE = 0.85
"""With the stroke wiped off, the network must be this sure of a glyph that no clean tile has."""
_PLAINLY = 0.98
"""The network is hardly ever this sure that a mere stroke is a flag."""
_MOST_MODELS = 40
"""Only so many of the commonest tiles are tried, to bound the time."""


def mend(
    tiles: Sequence[Tile],
    clean: list[Tile],
    strokes: dict[int, Samples],
    scribbles: dict[int, Samples],
) -> Pausable[tuple[list[Tile], set[int]]]:
    """Return the tiles as they would look with no marks, and the cells where that is a guess."""
    mended, illegible = list(tiles), set[int]()
    if not (models := [tile for tile in clean if tile.symbol != Symbol.OTHER][:_MOST_MODELS]):
        return mended, illegible
    for cell, cover in strokes.items():
        mended[cell], is_legible = _beneath_stroke(tiles[cell], cover, models)
        if not is_legible:
            illegible.add(cell)
        yield
    for cell, stray in scribbles.items():
        mended[cell] = _beneath_scribble(tiles[cell], stray, models)
        yield
    return mended, illegible


def _gaps(tile: Tile, models: list[Tile]) -> dict[Tile, Samples]:
    return {model: tile.imprint.difference(model.imprint) & _COMPARED for model in models}


def _cost(gap: Samples, cover: Samples) -> int:
    return _IN_SIGHT * (gap & ~cover).bit_count() + (gap & cover).bit_count()


def _beneath_stroke(tile: Tile, cover: Samples, models: list[Tile]) -> tuple[Tile, bool]:
    gaps = _gaps(tile, models)
    best = min(models, key=lambda model: _cost(gaps[model], cover))
    left_over = (gaps[best] & ~cover & _FACE).bit_count()
    # A flag's cloth often has the pen's red, and would be wiped off with the stroke.
    if tile.symbol == Symbol.FLAG and tile.certainty > _PLAINLY and best.symbol == Symbol.BLANK:
        return tile, True
    if left_over <= _CLOSE:
        return best, True
    wiped = _wiped(tile, cover, min(models, key=lambda model: _cost(gaps[model] & RIM, cover)))
    for tried in (wiped, tile):
        if tried.is_digit and tried.certainty > _LEGIBLE:
            return tried, True
    # Much of what a pen draws passes for a flag, so some of it must be left when wiped.
    if tile.symbol == Symbol.FLAG and wiped.symbol != Symbol.BLANK and not best.is_digit:
        return tile, True
    # Under a translucent pen, no sample of the right tile need be as it was.
    return best, best.symbol != Symbol.FLAG and best.symbol in (wiped.symbol, tile.symbol)


def _beneath_scribble(tile: Tile, stray: Samples, models: list[Tile]) -> Tile:
    """Of a tile's two inks, either may be the mark and the other a digit."""
    if not (stray and tile.glyph):
        return tile
    gaps = _gaps(tile, [model for model in models if model.symbol != Symbol.BLANK])
    for cover in (stray, grown(grown(tile.imprint.coloured(tile.glyph.colour)))):
        best = min(gaps, key=lambda model: _cost(gaps[model], cover), default=None)
        if best and (gaps[best] & ~cover).bit_count() <= _CLOSE:
            return best
    return tile


def _wiped(tile: Tile, cover: Samples, model: Tile) -> Tile:
    """Return the tile with the model's rim and ground in the place of the stroke."""
    planes = [bytearray(plane) for plane in tile.imprint.planes]
    face, rim = indexes(cover & _FACE), indexes(cover & ~_FACE)
    for plane, clean, level in zip(planes, model.imprint.planes, model.ground, strict=True):
        for index in face:
            plane[index] = level
        for index in rim:
            plane[index] = clean[index]
    red, green, blue = map(bytes, planes)
    return Tile((red, green, blue))
