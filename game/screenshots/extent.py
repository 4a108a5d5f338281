"""Finds which cells of a fitted grid belong to the board, and which are its surroundings.

A rectangle starts from the numbers, and takes each row or column beside it that is made of tiles. A
tile has an edge on both sides; or, in a game that draws no grid lines, it has a digit or the colour
of a plain cell among the numbers.
"""

from math import dist
from typing import NamedTuple

from ..rules import MAX_SIDE, Side
from ..solver.pausable import Pausable
from .edges import X, Y
from .glyphs import Colour
from .network import NO_SYMBOL, Symbol
from .tiles import LEGIBLE, Spot, Surface, Tile, Tiles

OUTWARD = {Side.TOP: (Y, -1), Side.RIGHT: (X, 1), Side.BOTTOM: (Y, 1), Side.LEFT: (X, -1)}
"""For each side of a board, the axis that crosses it and the outward direction, 1 or -1."""
_ENOUGH = 0.65
"""The next row or column joins the board if at least this share of it looks like cells.

A pointer or a button may hide the rest.
"""
_SAME_COLOUR = 9
"""Two cell backgrounds within this RGB distance count as one colour, to allow for JPEG noise."""
_ANY_DEPTH = (3, 14, 25)
"""The depths into a cell, out of 32, at which grid lines are sought under a pen stroke.

A stroke along a row or column leaves them in sight at one of these at least.
"""
_CLEARLY = 0.85
"""The board grows past a struck-through row or column only if this share of the next is cells."""
_VIVID = 60
"""Ink may be a player's pen only if its highest and lowest RGB channels differ by this much.

The text beside a board is mostly grey.
"""
_OTHER_INK = 50
"""Ink that is further than this in RGB from every digit's colour is not the game's own."""
_DEPTHS = (7, 21)
"""The two depths into a cell, out of 32, at which its side lines must both be found.

At one depth alone, a frame's corner may pass for a cell.
"""
_TOO_FEW = 0.5
"""An outer row or column leaves the board if less than this share of it looks like cells."""
_MAYBE_IN, _MAYBE_OUT = 0.45, 0.7
"""The limits on the share of a row or column that looks like cells, which make a side unsure.

A side is unsure if the strip just outside it has more than the first, or the strip just inside has
less than the second.
"""
_UNKNOWN_TILE = 0.4
"""How much a place with grid lines but an unknown symbol counts as a cell, out of 1.

This is for lines on two opposite sides. With lines on all four, it counts twice as much.
"""
_BARE_TO_TILE = 3
"""How many plain, unlined places count as empty cells for each sure cell in their row or column.

They are limited because they may equally be the page behind the board.
"""
_LARGEST_OPENING = 100
"""A rectangle of this many cells or more is assumed to hold a covered cell somewhere."""
_MOST_DIGITS, _MOST_BLANKS, _MOST_TEXTURES = 40, 100, 20
"""The most digits, blank cells and textured cells that are studied to learn how the board looks.

More would only cost time.
"""
_LINED = 0.8
"""The game is taken to draw grid lines if this share of its digits have lines on all four sides.

A digit's own edges pass for such lines in a few cells.
"""
_UNLINED = 0.12
"""The game is taken to draw blank cells plain, with no lines, if over this share of them are so."""
_FARTHEST = 20
"""A chain of touching numbers is followed only this many cells from where it starts.

A roughly fitted grid is not accurate any further.
"""


class Extent(NamedTuple):
    columns: range
    rows: range

    def spots(self) -> list[Spot]:
        return [(x, y) for y in self.rows for x in self.columns]

    def strip(self, side: Side, beyond: int = 0) -> list[Spot]:
        """Return the cells of the outermost row or column on this side.

        With `beyond`, return the row or column that is so many steps further out.
        """
        axis, way = OUTWARD[side]
        at = self[axis][-1 if way > 0 else 0] + way * beyond
        return [(at, y) for y in self.rows] if axis == X else [(x, at) for x in self.columns]

    def moved(self, side: Side, steps: int) -> "Extent":
        axis, way = OUTWARD[side]
        span = range(self[axis].start - steps * (way < 0), self[axis].stop + steps * (way > 0))
        return Extent(span, self.rows) if axis == X else Extent(self.columns, span)


class Surveyor:
    """Learns how a board's cells look, and uses that to find where on a grid the board ends."""

    def __init__(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self._open: set[Colour] = set()
        self._plain: set[Colour] = set()
        self._textured: list[Surface] = []
        self._heights: set[int] = set()
        self._inks: set[Colour] = set()
        self.has_lines = True
        self.is_alone = False
        """Whether the picture has a margin all round, with nothing else in it."""

    def measure(self, numbers: Extent) -> Pausable[Extent]:
        """Return the whole board's rectangle, grown from a rectangle round some numbers."""
        yield from self.learn(numbers)
        extent = yield from self._trim(numbers)
        return (yield from self._trim((yield from self._grow(extent))))

    def is_opening(self, extent: Extent) -> bool:
        """Whether a rectangle is small, and no cell in it looks covered."""
        inside = (self.tiles[spot] for spot in extent.spots())
        is_small = len(extent.columns) * len(extent.rows) < _LARGEST_OPENING
        return is_small and all(tile.is_digit or _is_among(tile, self._open) for tile in inside)

    def with_covers(self, extent: Extent) -> Pausable[Extent]:
        """Return the rectangle grown to take in plain covered cells, if it is small and all open.

        A side that is all numbers needs covered cells beyond it, so the flat colours there are
        learnt as cells. Any other rectangle is returned unchanged.
        """
        if not self.is_opening(extent):
            return extent
        for side in Side:
            if all(self.tiles[spot].is_digit for spot in extent.strip(side)):
                outside = [self.tiles[spot] for spot in extent.strip(side, 1)]
                self._plain |= {tile.ground for tile in outside if tile.is_flat}
        return (yield from self._trim((yield from self._grow(extent))))

    def learn(self, extent: Extent) -> Pausable[None]:
        """Learn the board's colours, digits and lines from a rectangle that is surely on it."""
        plain: dict[Spot, Colour] = {}
        lined = digits = blanks = 0
        for spot in extent.spots():
            tile = self.tiles[spot]
            if tile.glyph and tile.is_digit and digits < _MOST_DIGITS:
                digits += 1
                lined += _is_boxed(tile)
                self._open.add(tile.ground)
                self._inks.add(tile.glyph.colour)
                self._heights.add(tile.glyph.height)
            elif tile.symbol == Symbol.BLANK and blanks < _MOST_BLANKS:
                blanks += 1
                if tile.is_flat and not _is_boxed(tile):
                    plain[spot] = tile.ground
                elif not tile.is_flat and len(self._textured) < _MOST_TEXTURES:
                    self._textured.append(tile.surface)
            yield
        self.has_lines = lined >= _LINED * digits
        # A stroke may lead the numbers' rectangle out into a margin, which has no lines either.
        outer: set[Spot] = set()
        for strip in map(extent.strip, Side) if plain else ():
            if not any(_is_boxed(self.tiles[spot]) for spot in strip):
                outer.update(strip)
            yield
        is_margin = self.has_lines and plain.keys() <= outer
        self._plain = set(() if is_margin or len(plain) <= _UNLINED * blanks else plain.values())

    def is_plain_cover(self, tile: Tile) -> bool:
        return tile.is_flat and _is_among(tile, self._plain) and not _is_among(tile, self._open)

    def may_be_empty(self, tile: Tile) -> bool:
        """Tell whether a tile could be an empty open cell, in a game that draws those unlined."""
        is_unlined = not self.has_lines or (tile.is_flat and _is_among(tile, self._plain))
        return is_unlined and _is_among(tile, self._open)

    def may_be_cells(self, colour: Colour) -> bool:
        """Whether a plain band of this colour may be cells with no lines between them."""
        cells = self._plain | (set() if self.has_lines else self._open)
        return any(dist(colour, other) < _SAME_COLOUR for other in cells)

    def is_unsure(self, extent: Extent, side: Side) -> Pausable[bool]:
        """Tell whether this side of the board might really lie one cell further in or out."""
        beyond = extent.strip(side, 1)
        if self.tiles.is_whole(beyond[0]) and (yield from self._share(beyond, side)) > _MAYBE_IN:
            return True
        return (yield from self._share(extent.strip(side), side)) < _MAYBE_OUT

    def _share(self, strip: list[Spot], side: Side) -> Pausable[float]:
        """Return the share of a row or column along `side` that looks like board cells."""
        along, count, bare, drawn_on = 1 - OUTWARD[side][0], 0.0, 0, 0
        for spot in strip:
            tile = self.tiles[spot]
            if _is_lined(tile, along):
                is_known = tile.symbol != Symbol.OTHER
                count += 1 if is_known else _UNKNOWN_TILE * (1 + _is_boxed(tile))
            elif self._is_textured_cover(tile) or self._may_be_unlined(tile):
                count += 1
            elif self._is_drawn_on(tile):
                drawn_on += 1
            elif tile.symbol == Symbol.BLANK:
                count += (is_cover := self.is_plain_cover(tile))
                bare += not is_cover and tile.is_flat and _is_among(tile, self._plain)
            yield
        # An empty cell with no lines may be the page, so it counts only among better tiles.
        # Cells that may be drawn on are left out of the share, up to half of the strip.
        return (count + min(bare, _BARE_TO_TILE * count)) / max(
            len(strip) - drawn_on, len(strip) / 2
        )

    def _is_drawn_on(self, tile: Tile) -> bool:
        """Tell whether a tile seems to be a board cell that a player has drawn on.

        It has a cell's background, and ink that is vivid and unlike any digit's.
        """
        if not tile.glyph or max(ink := tile.glyph.colour) - min(ink) < _VIVID:
            return False
        is_foreign = all(dist(ink, other) > _OTHER_INK for other in self._inks)
        return is_foreign and _is_among(tile, self._open | self._plain)

    def _is_textured_cover(self, tile: Tile) -> bool:
        """Tell whether a tile has the texture of the board's covered cells.

        A texture hides the grid lines, but the page around the board seldom shares it.
        """
        if tile.is_flat or tile.symbol != Symbol.BLANK or _is_among(tile, self._open):
            return False
        return any(dist(tile.surface, other) < 2 * _SAME_COLOUR for other in self._textured)

    def _may_be_unlined(self, tile: Tile) -> bool:
        if self.has_lines or not tile.glyph or tile.symbol in NO_SYMBOL:
            return False
        if tile.certainty < LEGIBLE:
            return False
        return not tile.is_digit or any(abs(tile.glyph.height - h) <= 1 for h in self._heights)

    def _grow(self, extent: Extent) -> Pausable[Extent]:
        before = None
        while extent != before:
            before = extent
            for side, (axis, _) in OUTWARD.items():
                strip = extent.strip(side, 1)
                has_room = len(extent[axis]) < MAX_SIDE and self.tiles.is_whole(strip[0])
                if has_room and (yield from self._share(strip, side)) >= _ENOUGH:
                    extent = extent.moved(side, 1)
                elif has_room and (yield from self._is_struck_through(extent, side)):
                    extent = extent.moved(side, 2)
        return extent

    def _is_struck_through(self, extent: Extent, side: Side) -> Pausable[bool]:
        """Tell whether the next row or column out is cells hidden by a pen stroke along it.

        It counts only if more cells follow beyond it.
        """
        axis, _ = OUTWARD[side]
        beyond = extent.strip(side, 2)
        if len(extent[axis]) + 2 > MAX_SIDE or not self.tiles.is_whole(beyond[0]):
            return False
        strip, lined = [self.tiles[spot] for spot in extent.strip(side, 1)], 0
        for tile in strip:
            lined += tile.is_digit or any(tile.has_sides(1 - axis, at) for at in _ANY_DEPTH)
            yield
        if lined < len(strip) / 2 and sum(map(self._is_drawn_on, strip)) < len(strip) / 3:
            return False
        return (yield from self._share(beyond, side)) >= _CLEARLY

    def _trim(self, extent: Extent) -> Pausable[Extent]:
        before = None
        while extent != before:
            before = extent
            for side, (axis, _) in OUTWARD.items():
                strip = extent.strip(side)
                if len(extent[axis]) > 1 and (yield from self._share(strip, side)) < _TOO_FEW:
                    extent = extent.moved(side, -1)
        return extent


def around_numbers(tiles: Tiles, seeds: list[Spot]) -> Pausable[Extent]:
    """Return the rectangle round the largest group of touching numbers and flags.

    Only groups that include one of the cells in `seeds` are considered.
    """
    seen: set[Spot] = set()
    longest = seeds[:1]
    for seed in seeds:
        chain = [seed] if seed not in seen else []
        seen.add(seed)
        for x, y in chain:
            for spot in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]:
                is_near = max(abs(spot[X] - seed[X]), abs(spot[Y] - seed[Y])) < _FARTHEST
                if spot not in seen and is_near and tiles.is_whole(spot):
                    seen.add(spot)
                    if tiles[spot].is_digit or tiles[spot].symbol == Symbol.FLAG:
                        chain.append(spot)
            yield
        longest = max(longest, chain, key=len)
    xs, ys = zip(*longest, strict=True)
    return Extent(range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1))


def _is_lined(tile: Tile, axis: int) -> bool:
    return all(tile.has_sides(axis, depth) for depth in _DEPTHS)


def _is_boxed(tile: Tile) -> bool:
    return _is_lined(tile, X) and _is_lined(tile, Y)


def _is_among(tile: Tile, colours: set[Colour]) -> bool:
    return any(dist(tile.ground, colour) < _SAME_COLOUR for colour in colours)
