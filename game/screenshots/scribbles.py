"""Finds the marks that stay inside one cell: a dot, a tick, a letter or a written digit.

Such a mark crosses no border. It shows as a number that is unlike the board's own numbers.
"""

from collections.abc import Sequence
from functools import cache, partial
from itertools import compress
from math import dist
from operator import itemgetter

from ..solver.pausable import Pausable
from .glyphs import Colour, Glyph, median
from .likeness import Samples, from_indexes, grown, indexes, inset, solid
from .tiles import DIGITS, Tile
from .twins import Twins

_FACE = inset(6)
_FACE_INDEXES = indexes(_FACE)
_ON_FACE = itemgetter(*_FACE_INDEXES)
_CORE = 12
"""The thinnest glyph has this many samples of its full ink."""
_OFF_HUE = 36
"""A sample this far from every blend of the ground's hue and the ink's has another ink."""
_OFF_LIGHT = 50
"""So has one that is this much lighter than both, or darker. Rescaling leaves fainter halos."""
_MOST_MODELS = 8
"""So many of the commonest digits show how much stray colour the picture itself has."""
_MOST_OTHERS = 40
"""A digit with no twin is compared with so many others, to bound the time on a noisy picture."""
_STRAY = 10
"""So many samples of a second colour, beyond what other digits have, are a mark."""
_SURE = 0.9
"""A digit with no twin is a fact only if the network is this sure of it."""
_TALLER = 3
"""A game's digits differ in height by no more than this many samples."""
_OTHER_INK = 70
"""A game draws a digit in one ink. Blurring moves it by less than this."""
_SAME_INK = 25
"""Two digits whose inks are this close have one ink."""
_SAME_GROUND = 14
_RESHAPED = 16
"""A digit that differs from its like in so many solid samples has been drawn on."""
_FEW = 4
"""A player may stamp one mark on a few cells, and so make twins."""


def find_scribbles(twins: list[Twins], crossed: Sequence[int]) -> Pausable[dict[int, Samples]]:
    """For each digit that seems drawn on, or drawn by hand, return the samples of stray ink."""
    digits = [
        (one, one.tile.glyph)
        for one in twins
        if one.tile.symbol in DIGITS and one.tile.glyph and one.cells[0] not in crossed
    ]
    if not (rare := [(one, glyph) for one, glyph in digits if len(one.cells) <= _FEW]):
        return {}
    strays: dict[Twins, Samples] = {}
    for one, _ in digits[:_MOST_MODELS] + rare:
        if one not in strays:
            # A large glyph tints the ring from which its tile's ground is taken.
            grounds = {one.tile.ground, digits[0][0].tile.ground}
            tried = (_stray_ink(one.tile, ground) for ground in grounds)
            strays[one] = min(tried, key=int.bit_count)
            yield
    found: dict[int, Samples] = {}
    for one, glyph in rare:
        if others := [pair for pair in digits[:_MOST_OTHERS] if pair[0] is not one]:
            # Some games give every digit an outline or a shadow.
            models = [other for other, _ in others[: _MOST_MODELS - 1]]
            usual = median([strays[other].bit_count() for other in models for _ in other.cells])
            if strays[one].bit_count() > 2 * usual + _STRAY:
                found.update(dict.fromkeys(one.cells, grown(strays[one])))
            elif len(one.cells) == 1 and _is_unlike(one.tile, glyph, others):
                found[one.cells[0]] = 0
            yield
    return found


def _stray_ink(tile: Tile, ground: Colour) -> Samples:
    """Return the samples that are no blend of the tile's ground and its glyph's ink.

    A JPEG blurs hue more than light, so the two are judged apart.
    """
    colours = list(zip(*map(_ON_FACE, tile.imprint.planes), strict=True))
    ink = sorted(colours, key=partial(dist, ground))[-_CORE]
    (light, hue), (ink_light, ink_hue) = _light_and_hue(ground), _light_and_hue(ink)
    darkest, lightest = min(light, ink_light) - _OFF_LIGHT, max(light, ink_light) + _OFF_LIGHT
    way = ink_hue - hue

    @cache
    def is_stray(colour: Colour) -> bool:
        its_light, its_hue = _light_and_hue(colour)
        # The core of a stroke may have twice the hue that the glyph has on the whole.
        share = min(max(((its_hue - hue) / way).real, 0), 2) if way else 0
        return abs(its_hue - hue - share * way) > _OFF_HUE or not darkest < its_light < lightest

    return solid(from_indexes(compress(_FACE_INDEXES, map(is_stray, colours))))


def _light_and_hue(colour: Colour) -> tuple[float, complex]:
    """Split a colour as a JPEG does. The hue is a point in a plane, with grey at zero."""
    red, green, blue = colour
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    return light, complex(0.71 * (red - light), 0.56 * (blue - light))


def _is_unlike(tile: Tile, glyph: Glyph, others: list[tuple[Twins, Glyph]]) -> bool:
    """Whether a digit with no twin differs from the other digits in more than noise."""
    same = [(one.tile, other) for one, other in others if one.tile.symbol == tile.symbol]
    peers = [(one, other) for one, other in same if _is_on_same_ground(one, tile)]
    if any(
        dist(glyph.colour, other.colour) < _OTHER_INK
        and solid(tile.imprint.difference(one.imprint) & _FACE).bit_count() <= _RESHAPED
        for one, other in peers
    ):
        return False
    height = median([other.height for one, other in others for _ in one.cells])
    if peers or tile.certainty < _SURE or abs(glyph.height - height) > _TALLER:
        return True
    return not same and _has_ink_of_another(glyph, others)


def _is_on_same_ground(one: Tile, other: Tile) -> bool:
    return dist(one.ground, other.ground) < _SAME_GROUND


def _has_ink_of_another(glyph: Glyph, others: list[tuple[Twins, Glyph]]) -> bool:
    """Whether this is another digit with a mark of its own colour, where each digit has its ink."""
    inks = {one.tile.symbol: other.colour for one, other in reversed(others)}
    alike = sum(dist(glyph.colour, ink) < _SAME_INK for ink in inks.values())
    return alike == 1 and len(inks) > 1
