"""Finds the strokes that a player drew over a board, by their running across cell borders.

A glyph stays inside its cell, and a cell's rim looks like the rims of other cells. So a colour
that is foreign to the rims on both sides of a border, at the same place, is a pen's.
"""

from collections.abc import Sequence
from itertools import product
from math import dist
from typing import NamedTuple

from ..rules import neighbours
from ..solver.pausable import Pausable
from .edges import X, Y
from .glyphs import Colour
from .likeness import Samples, grown, indexes, inset, joined, samples_at
from .sampling import INNER, MARGIN, SPAN
from .tiles import Tile
from .twins import Twins

_RIM_DEPTH = 5
"""The tallest glyphs stop about this many samples short of their cell's sides."""
RIM = inset(1) ^ inset(_RIM_DEPTH)
_CELL, _MIDDLE = inset(0), inset(_RIM_DEPTH + 2)
_DEPTHS = range(1, _RIM_DEPTH), range(INNER - _RIM_DEPTH, INNER - 1)
_SIDES = (
    [samples_at(product(depths, range(INNER))) for depths in _DEPTHS],
    [samples_at(product(range(INNER), depths)) for depths in _DEPTHS],
)
"""For each axis, the part of the rim that comes first along it and the part that comes last."""
_ONWARD = (1, 0), (0, 1), (1, 1), (-1, 1)
"""The steps across and down that meet each pair of neighbouring cells once."""
_CORNER_DEPTH = 10
"""A stroke that passes through a corner enters each cell within this many samples of it."""
_ENDS = {-1: range(_CORNER_DEPTH), 1: range(INNER - _CORNER_DEPTH, INNER)}
_CORNERS = {(x, y): samples_at(product(_ENDS[x], _ENDS[y])) for x in _ENDS for y in _ENDS}
_SLANT = 4
"""How many samples a slanting stroke may move along a border while it crosses both rims."""
_WIDEST = 26
"""A colour that takes up more of a border than this is the cells' own, and no stroke."""
_SAME_PEN = 45
"""A stroke's colour differs by up to this much from place to place, as its edges blur."""
_SAME_GROUND = 30
"""Tiles whose grounds are this close are of one kind, so the rim of one explains the other's."""
_OUTLINE = 70
"""A game's outline is a shade of its cells' colour, and no further from it than this."""
_LEAST_INK = 5
"""A stroke that touches fewer samples of a rim leaves the cell as it was."""
_MOST_MODELS = 30
"""Only so many of the commonest tiles are compared with each other tile, to bound the time."""
_MOST_PENS = 12
"""A translucent pen has a colour for each ground. More than this many is a photo, and no pen."""


class Strokes(NamedTuple):
    pens: list[Colour]
    covers: dict[int, Samples]
    """For each cell that a stroke crosses, the samples that the stroke hides."""


def find_strokes(tiles: Sequence[Tile], width: int, twins: list[Twins]) -> Pausable[Strokes]:
    foreign: dict[int, Samples] = {}
    models = [(one, one.is_scattered) for one in twins[:_MOST_MODELS]]
    for one in twins:
        if not one.is_scattered:
            foreign.update(dict.fromkeys(one.cells, _foreign_rim(one, models, width)))
            yield
    pens: list[Colour] = []
    waiting: list[int] = []
    height = len(tiles) // width
    grounds = [one.tile.ground for one in twins if len(one.cells) > 1]
    for cell in filter(foreign.get, foreign):
        for across, down in _ONWARD:
            other = cell + down * width + across
            if foreign.get(other) and 0 <= cell % width + across < width:
                rims = [
                    (tiles[c], foreign[c] & _inner_rim(c, width, height)) for c in (cell, other)
                ]
                is_diagonal = across and down
                colours = (
                    _corner_colours(rims, across)
                    if is_diagonal
                    else _crossing_colours(rims, Y if down else X)
                )
                for colour in colours:
                    if not _is_outline(colour, rims, grounds):
                        waiting += {cell, other}.difference(waiting)
                        if all(dist(colour, pen) > _SAME_PEN / 3 for pen in pens):
                            pens.append(colour)
        yield
    del pens[_MOST_PENS:]
    covers, seen = {}, set(waiting)
    # A stroke goes on into cells where it crosses no border cleanly, as at a corner.
    for cell in waiting:
        if cover := _cover(tiles[cell], foreign[cell], pens):
            covers[cell] = cover
            waiting += (found := set(filter(foreign.get, neighbours(width, height)[cell])) - seen)
            seen |= found
        yield
    return Strokes(pens, covers)


def _cover(tile: Tile, foreign: Samples, pens: list[Colour]) -> Samples:
    """Return the samples that a stroke hides, if one comes in through the tile's rim."""
    inked = 0
    for pen in pens:
        # A translucent pen's colour on one ground may be just like another ground.
        if ((coloured := tile.imprint.coloured(pen)) & foreign).bit_count() > 1:
            inked |= coloured
    if (inked & foreign).bit_count() < _LEAST_INK:
        return 0
    return grown(joined(foreign, grown(inked) & _CELL) | foreign)


def _foreign_rim(twins: Twins, models: list[tuple[Twins, bool]], width: int) -> Samples:
    """Return the samples of a tile's rim that the rims of like tiles elsewhere do not have."""
    imprint, first = twins.tile.imprint, twins.cells[0]
    gaps = []
    for model, is_scattered in models:
        # A straight stroke marks a whole row or column alike, so those cannot vouch for it.
        is_apart = any(
            cell // width != first // width and cell % width != first % width
            for cell in model.cells
        )
        if model is not twins and is_apart:
            gap = imprint.unexplained_by(model.tile.imprint) & RIM
            if is_scattered and not gap:
                return 0
            gaps.append((gap, model.tile.ground, is_scattered))
    if not gaps:
        return 0
    best, ground, _ = min(gaps, key=lambda one: one[0].bit_count() * (1 if one[2] else 2))
    # A tile with no twins may be marked itself, so it takes two of them to explain a sample.
    never = once = RIM
    alike = [one for one in gaps if dist(one[1], ground) < _SAME_GROUND]
    for gap, _, is_scattered in alike:
        once &= gap if is_scattered else gap | never
        never &= gap
    return once if len(alike) > 1 else best


def _inner_rim(cell: int, width: int, height: int) -> Samples:
    """Return a cell's rim but for any part on the board's outside, where a frame may reach in."""
    rim = RIM
    for (first, last), at, count in zip(
        _SIDES, divmod(cell, width)[::-1], (width, height), strict=True
    ):
        rim &= ~(first if at == 0 else 0) & ~(last if at == count - 1 else 0)
    return rim


def _crossing_colours(rims: list[tuple[Tile, Samples]], axis: int) -> list[Colour]:
    """Return the colours that are foreign on both sides of the border between two tiles."""
    sides = []
    for (tile, foreign), side in zip(rims, _SIDES[axis][::-1], strict=True):
        places: dict[int, list[Colour]] = {}
        for index in indexes(foreign & side):
            along = divmod(index, SPAN)[1 - axis] - MARGIN
            places.setdefault(along, []).append(tile.imprint.colour_at(index))
        # A stroke runs through the rim. What lies along it is a line, a shadow or a glyph's tip.
        sides.append(places if _runs_through(foreign & side, axis) else {})
    before, after = sides
    if min(map(len, sides)) > _WIDEST:
        return []
    ends = MARGIN + INNER - 1, MARGIN
    lines = [_border_line(tile, axis, at) for (tile, _), at in zip(rims, ends, strict=True)]
    colours = [
        colour
        for along, here in before.items()
        for colour in here
        if all(_is_crossed(line, along, colour) for line in lines)
        and any(
            dist(colour, other) < _SAME_PEN
            for near in range(along - _SLANT, along + _SLANT + 1)
            for other in after.get(near, ())
        )
    ]
    return _commonest(colours)


def _corner_colours(rims: list[tuple[Tile, Samples]], across: int) -> list[Colour]:
    """Return the colours that are foreign on both sides of the corner where two tiles meet.

    A circle round one cell runs through its corners, and may cross no border of its own.
    """
    before, after = (
        [tile.imprint.colour_at(index) for index in indexes(foreign & _CORNERS[across * way, way])]
        for (tile, foreign), way in zip(rims, (1, -1), strict=True)
    )
    shared = [one for one in before if any(dist(one, other) < _SAME_PEN for other in after)]
    # A rounded corner or a shadow differs from tile to tile too, but never reaches the middle.
    return [
        colour
        for colour in _commonest(shared)
        if all(dist(tile.ground, colour) > _SAME_PEN for tile, _ in rims)
        and any(joined(foreign, tile.imprint.coloured(colour)) & _MIDDLE for tile, foreign in rims)
    ]


def _commonest(colours: list[Colour]) -> list[Colour]:
    """Return the one colour that most of these are near, unless they are too few for a stroke."""
    if len(colours) < _LEAST_INK - 1:
        return []
    # The blurred edges of a stroke have all sorts of colours, and its middle has just one.
    some = colours[:: len(colours) // 20 + 1]
    return [max(some, key=lambda one: sum(dist(one, other) < _SAME_PEN / 2 for other in some))]


def _border_line(tile: Tile, axis: int, at: int) -> list[Colour]:
    across, along = (SPAN, 1) if axis == X else (1, SPAN)
    return [tile.imprint.colour_at(at * across + (MARGIN + n) * along) for n in range(INNER)]


def _is_crossed(line: list[Colour], along: int, pen: Colour) -> bool:
    """Whether the border itself shows a stroke near this place. Tall glyphs leave it as it is."""
    if dist(line[along], pen) < _SAME_PEN:
        return True
    middle = line[_RIM_DEPTH:-_RIM_DEPTH]
    here = line[min(max(along, _RIM_DEPTH), INNER - 1 - _RIM_DEPTH)]
    return any(dist(here, other) > _SAME_GROUND for other in middle)


def _is_outline(colour: Colour, rims: list[tuple[Tile, Samples]], grounds: list[Colour]) -> bool:
    """Whether this is an outline or a gap, which some games draw round their covered cells.

    It has about the colour of some cells, and it keeps to the rims.
    """
    if all(dist(colour, ground) > _OUTLINE for ground in grounds):
        return False
    return not any(
        joined(foreign, tile.imprint.coloured(colour)) & _MIDDLE
        and dist(tile.ground, colour) > _SAME_PEN
        for tile, foreign in rims
    )


def _runs_through(samples: Samples, axis: int) -> bool:
    return len({divmod(index, SPAN)[axis] for index in indexes(samples)}) >= 3
