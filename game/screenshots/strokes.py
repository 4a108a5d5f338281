"""Finds the pen strokes that a player drew over a board, by where they cross cell borders.

A glyph stays inside its cell, and a cell's rim looks like the rims of other cells. So a colour that
other rims lack, at the same place on both sides of a border, is a pen's.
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
"""How deep a cell's rim is, in samples out of 32.

Even the tallest glyphs stay about this far in.
"""
RIM = inset(1) ^ inset(_RIM_DEPTH)
_CELL, _MIDDLE = inset(0), inset(_RIM_DEPTH + 2)
_DEPTHS = range(1, _RIM_DEPTH), range(INNER - _RIM_DEPTH, INNER - 1)
_SIDES = (
    [samples_at(product(depths, range(INNER))) for depths in _DEPTHS],
    [samples_at(product(range(INNER), depths)) for depths in _DEPTHS],
)
"""The samples of a cell's rim by side: left and right for `X`, then top and bottom for `Y`."""
_ONWARD = (1, 0), (0, 1), (1, 1), (-1, 1)
"""The (across, down) steps from a cell to half its neighbours, so each pair is visited once."""
_CORNER_DEPTH = 10
"""The side, in samples, of the square at a cell's corner that is searched for a diagonal stroke."""
_ENDS = {-1: range(_CORNER_DEPTH), 1: range(INNER - _CORNER_DEPTH, INNER)}
_CORNERS = {(x, y): samples_at(product(_ENDS[x], _ENDS[y])) for x in _ENDS for y in _ENDS}
_SLANT = 4
"""How many samples a slanting stroke may move along a border while it crosses both rims."""
_WIDEST = 26
"""A colour along more than this many of a border's 32 samples is the cells' own, and no stroke."""
_SAME_PEN = 45
"""Two colours within this RGB distance may be one pen stroke, whose colour varies as it blurs."""
_SAME_GROUND = 30
"""Cells whose backgrounds are within this RGB distance are one kind, so their rims should match."""
_OUTLINE = 70
"""A colour on the rims may be the game's own outline if it is this close to a cell's background.

The distance is in RGB. A game's outline is a shade of its cells' colour.
"""
_LEAST_INK = 5
"""A cell counts as drawn on only if a pen's colour covers at least this many samples of its rim."""
_MOST_MODELS = 30
"""Each tile's rim is compared with only this many of the commonest tiles, to bound the time."""
_MOST_PENS = 12
"""The most pen colours that are kept.

More than this come from a photo, and not from pens. One translucent pen gives a colour for each
background that it crosses.
"""


class Strokes(NamedTuple):
    pens: list[Colour]
    covers: dict[int, Samples]
    """For each cell that a pen stroke crosses, the set of its samples that the stroke hides."""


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
    """Return the samples of a tile that a pen stroke hides, or 0 if none comes in through its rim.

    `foreign` holds the rim's samples that other tiles lack, and `pens` the colours of the strokes.
    """
    inked = 0
    for pen in pens:
        # A translucent pen's colour on one ground may be just like another ground.
        if ((coloured := tile.imprint.coloured(pen)) & foreign).bit_count() > 1:
            inked |= coloured
    if (inked & foreign).bit_count() < _LEAST_INK:
        return 0
    return grown(joined(foreign, grown(inked) & _CELL) | foreign)


def _foreign_rim(twins: Twins, models: list[tuple[Twins, bool]], width: int) -> Samples:
    """Return the samples of a tile's rim that differ from the rims of similar tiles elsewhere.

    They may be a pen's. Each of `models` is a set of identical cells, with whether it is too
    scattered for one straight stroke to have marked it.
    """
    imprint, first = twins.tile.imprint, twins.cells[0]
    gaps = []
    for model, is_scattered in models:
        # A straight stroke marks a whole row or column alike, so a model must have a cell outside
        # this tile's row and column.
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
    """Return the samples of a cell's rim, less any side that is on the edge of the board.

    The board's frame may reach into those.
    """
    rim = RIM
    for (first, last), at, count in zip(
        _SIDES, divmod(cell, width)[::-1], (width, height), strict=True
    ):
        rim &= ~(first if at == 0 else 0) & ~(last if at == count - 1 else 0)
    return rim


def _crossing_colours(rims: list[tuple[Tile, Samples]], axis: int) -> list[Colour]:
    """Return the colour of a pen stroke across the border of two tiles, as a list of one or none.

    `rims` pairs each tile with the samples of its rim that other tiles lack. The colour must be
    among those on both sides of the border.
    """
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
    """Return the colour of a stroke through two tiles' shared corner, as a list of one or none.

    `rims` pairs each tile with the samples of its rim that other tiles lack. A circle round one
    cell runs through its corners, and may cross no border of its own.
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
    """Return the colour that most of these are near, as a list of one.

    Return an empty list if there are too few colours to be a pen stroke.
    """
    if len(colours) < _LEAST_INK - 1:
        return []
    # The blurred edges of a stroke have all sorts of colours, and its middle has just one.
    some = colours[:: len(colours) // 20 + 1]
    return [max(some, key=lambda one: sum(dist(one, other) < _SAME_PEN / 2 for other in some))]


def _border_line(tile: Tile, axis: int, at: int) -> list[Colour]:
    across, along = (SPAN, 1) if axis == X else (1, SPAN)
    return [tile.imprint.colour_at(at * across + (MARGIN + n) * along) for n in range(INNER)]


def _is_crossed(line: list[Colour], along: int, pen: Colour) -> bool:
    """Tell whether the colours along a cell's border, `line`, show a stroke at the place `along`.

    They do if the colour there is the pen's, or is unlike some other part of the border. A tall
    glyph reaches the rim, but leaves the border unchanged.
    """
    if dist(line[along], pen) < _SAME_PEN:
        return True
    middle = line[_RIM_DEPTH:-_RIM_DEPTH]
    here = line[min(max(along, _RIM_DEPTH), INNER - 1 - _RIM_DEPTH)]
    return any(dist(here, other) > _SAME_GROUND for other in middle)


def _is_outline(colour: Colour, rims: list[tuple[Tile, Samples]], grounds: list[Colour]) -> bool:
    """Tell whether a colour found on two tiles' rims is the game's own outline or gap, not a pen's.

    Some games draw one round their covered cells. It is near one of the background colours in
    `grounds`, and does not reach the middle of either tile.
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
