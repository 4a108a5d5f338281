"""Finds a player's drawings that stay inside one cell: a dot, a tick, a letter or a digit.

Such a drawing crosses no border. It shows as a number that is unlike the board's own numbers.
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
"""A glyph's ink colour is that of the sample with this rank in distance from the background.

Even the thinnest glyph has this many samples of its full ink.
"""
_OFF_HUE = 36
"""A sample is a second ink if its hue is this far from every blend of background and glyph."""
_OFF_LIGHT = 50
"""A sample is a second ink if it is this much lighter, or darker, than both background and glyph.

The halos that rescaling leaves are fainter.
"""
_MOST_MODELS = 8
"""How many of the commonest digit images are measured to learn how much stray colour is normal."""
_MOST_OTHERS = 40
"""The most other digit images that a rare one is compared with, to bound the time."""
_STRAY = 10
"""A digit is drawn on if its samples of a second ink exceed twice the usual count by over this."""
_SURE = 0.9
"""A digit that matches no other cell counts as drawn on if the network is less sure than this."""
_TALLER = 3
"""A digit that matches no other cell counts as drawn on if its height is off by more than this.

The unit is samples, of which a cell has 32 across. A game's own digits differ by no more.
"""
_OTHER_INK = 70
"""Two copies of a digit match only if their colours are within this RGB distance.

A game draws each digit in one colour, and blur changes it by less.
"""
_SAME_INK = 25
"""Two different digits count as having the same colour if they are within this RGB distance."""
_SAME_GROUND = 14
_RESHAPED = 16
"""A digit has been drawn on if it differs from other copies of it in more than this many samples.

Specks and hairlines are not counted.
"""
_FEW = 4
"""A digit image that appears in at most this many cells is checked for being a player's drawing.

A player may stamp the same drawing on a few cells.
"""


def find_scribbles(twins: list[Twins], crossed: Sequence[int]) -> Pausable[dict[int, Samples]]:
    """Find the cells whose digit seems drawn on or handwritten, and return each one's stray ink.

    The stray ink is a set of samples, empty if the digit is only unlike the others. Cells in
    `crossed`, which a pen stroke crosses, are skipped.
    """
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
    """Return the samples in a second ink: no blend of the background and the glyph's colour.

    A JPEG blurs hue more than brightness, so the two are judged apart.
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
    """Return a colour's brightness and its hue, split as a JPEG splits them.

    The hue is a point in the complex plane, with grey at zero.
    """
    red, green, blue = colour
    light = 0.3 * red + 0.59 * green + 0.11 * blue
    return light, complex(0.71 * (red - light), 0.56 * (blue - light))


def _is_unlike(tile: Tile, glyph: Glyph, others: list[tuple[Twins, Glyph]]) -> bool:
    """Tell whether a digit that matches no other cell differs from `others` by more than noise.

    If it does, a player has probably written it or drawn on it.
    """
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
    """Tell whether a glyph has the colour of exactly one other digit, out of two or more.

    In a game that gives each digit its own colour, it is then probably that digit, changed by a
    drawing in the same colour.
    """
    inks = {one.tile.symbol: other.colour for one, other in reversed(others)}
    alike = sum(dist(glyph.colour, ink) < _SAME_INK for ink in inks.values())
    return alike == 1 and len(inks) > 1
