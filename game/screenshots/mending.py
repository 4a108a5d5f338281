"""Recovers what lies under a player's drawing, by matching each drawn-on cell to a clean one."""

from collections.abc import Sequence

from ..solver.pausable import Pausable
from .likeness import Samples, grown, indexes, inset
from .network import Symbol
from .strokes import RIM
from .tiles import Tile

_COMPARED = inset(1)
_FACE = inset(5)
_IN_SIGHT = 4
"""In matching a drawn-on cell to a clean one, a difference outside the stroke has this weight.

A difference under the stroke, which the stroke may explain, has a weight of 1.
"""
_CLOSE = 14
"""A drawn-on cell matches a clean one if at most this many samples differ outside the drawing."""
_LEGIBLE = 0.85
"""How sure the network must be of the digit in a drawn-on cell that matches no clean cell."""
_PLAINLY = 0.98
"""A drawn-on cell stays a flag if the network is surer than this, though it best matches a blank.

The network is hardly ever so sure that a mere pen stroke is a flag.
"""
_MOST_MODELS = 40
"""A drawn-on cell is compared with only this many of the commonest clean tiles, to save time."""


def mend(
    tiles: Sequence[Tile],
    clean: list[Tile],
    strokes: dict[int, Samples],
    scribbles: dict[int, Samples],
) -> Pausable[tuple[list[Tile], set[int]]]:
    """Return the tiles as they would look with no player's drawings, and the illegible cells.

    `strokes` and `scribbles` give the samples that a drawing hides in each cell. `clean` holds
    examples of tiles with no drawing.
    """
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
    # A pen stroke often passes for a flag, so a flag is believed only if something is left once the
    # stroke is wiped off.
    if tile.symbol == Symbol.FLAG and wiped.symbol != Symbol.BLANK and not best.is_digit:
        return tile, True
    # A translucent pen may change every sample, so the best match is trusted if the network reads
    # the same symbol, unless that is a flag.
    return best, best.symbol != Symbol.FLAG and best.symbol in (wiped.symbol, tile.symbol)


def _beneath_scribble(tile: Tile, stray: Samples, models: list[Tile]) -> Tile:
    """Return the clean tile in `models` that matches a scribbled-on tile, or else the tile itself.

    The tile has two colours of ink: `stray` and its glyph's. Each is tried as the scribble, since
    either may be the digit.
    """
    if not (stray and tile.glyph):
        return tile
    gaps = _gaps(tile, [model for model in models if model.symbol != Symbol.BLANK])
    for cover in (stray, grown(grown(tile.imprint.coloured(tile.glyph.colour)))):
        best = min(gaps, key=lambda model: _cost(gaps[model], cover), default=None)
        if best and (gaps[best] & ~cover).bit_count() <= _CLOSE:
            return best
    return tile


def _wiped(tile: Tile, cover: Samples, model: Tile) -> Tile:
    """Return a copy of the tile with the samples in `cover`, a pen stroke, painted out.

    They take the clean `model`'s own samples near the rim, and its background colour further in.
    """
    planes = [bytearray(plane) for plane in tile.imprint.planes]
    face, rim = indexes(cover & _FACE), indexes(cover & ~_FACE)
    for plane, clean, level in zip(planes, model.imprint.planes, model.ground, strict=True):
        for index in face:
            plane[index] = level
        for index in rim:
            plane[index] = clean[index]
    red, green, blue = map(bytes, planes)
    return Tile((red, green, blue))
