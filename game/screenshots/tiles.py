"""Gives the image of each cell of a grid, called a tile, with the symbol recognised in it.

Each cell is sampled once, and only when it is asked for.
"""

from functools import cached_property
from math import exp
from operator import itemgetter, sub

from .edges import X, Y
from .glyphs import background, find_glyph, median
from .lattice import Ruler
from .likeness import Imprint
from .network import NO_SYMBOL, Symbol, name_glyph
from .sampling import INNER, MARGIN, SPAN, Box, Planes, sample_cell
from .values import Pixels

Spot = tuple[int, int]
"""The column and row of a cell on a fitted grid. Either may be negative."""
Surface = tuple[float, ...]
"""How a cell looks apart from its symbol: red, green, blue, and the brightness of its four rims.

Each rim's brightness is relative to the cell's own.
"""
DIGITS = range(1, 9)
FAINT = 10
"""The least change in brightness that counts as a grid line, summed over four samples along it."""
LEGIBLE = 0.6
"""A cell counts as a digit, and guides the search, only if the network is surer of it than this."""
_FAINT_HUE = 60
"""The least change that counts as a grid line when it shows in one colour channel alone.

It is high because a JPEG smears hues.
"""
_FLAT = 6
"""A cell is flat, with no glyph or texture, if its inner brightness varies by no more than this."""
_OUTLIERS = 4
"""How many of a rim's darkest samples, and of its lightest, are left out of its mean brightness.

They may belong to a player's drawing.
"""
_SMALL_GLYPH = 11
"""A glyph at most this many samples high, out of 32, may be too coarse to recognise.

It may then be sampled again more closely.
"""
_CLEAR = 0.95
"""A small glyph is sampled again more closely if the network is less sure of it than this.

The closer reading is used only if the network is surer than this of it.
"""
_MIDDLE = 0.4
"""The share of a cell's width and height, at its middle, sampled again to enlarge a small glyph."""
_LARGE_CELL = 48
"""A small glyph is sampled again more closely only if its cell is at least this many pixels wide.

A smaller cell has no more detail to show.
"""
_PLAIN = [0.0] + [-20.0] * (len(Symbol) - 1)
_ENDS = [MARGIN + at for inset in (4, 5, 6) for at in (inset, INNER - 1 - inset)]
"""The places near both ends of a cell's rim at which its brightness is measured.

A tall glyph reaches into the middle of a rim, but not into these.
"""
_RIM_ENDS = [
    itemgetter(*[along * strides[0] + depth * strides[1] for along in _ENDS for depth in depths])
    for strides in ((1, SPAN), (SPAN, 1))
    for depths in (range(MARGIN + 1, MARGIN + 5), range(SPAN - MARGIN - 5, SPAN - MARGIN - 1))
]
_NEAR_CORNER = [MARGIN + at for inset in (5, 6) for at in (inset, INNER - 1 - inset)]
_CORNERS = itemgetter(*[x * SPAN + y for x in _NEAR_CORNER for y in _NEAR_CORNER])
_FACE = itemgetter(*[x * SPAN + y for x in range(10, 31, 4) for y in range(10, 31, 4)])


class Tile:
    def __init__(self, planes: Planes) -> None:
        self._planes = planes
        self.ground = background(planes)
        self.glyph = find_glyph(planes, self.ground)
        self._name(name_glyph(self.glyph.features) if self.glyph else _PLAIN)

    def look_closer(self, middle: Planes) -> None:
        """Recognise a small glyph again from `middle`, an enlarged image of the cell's middle.

        The tile takes the new result only if that is clearly a digit.
        """
        closer = Tile(middle)
        if self.glyph and closer.glyph and closer.is_digit and closer.certainty > _CLEAR:
            x, y = (SPAN / 2 + (at - SPAN / 2) * _MIDDLE for at in closer.glyph.middle)
            self.glyph = closer.glyph._replace(
                height=round(closer.glyph.height * _MIDDLE), middle=(x, y)
            )
            self._name(closer.scores)

    def _name(self, scores: list[float]) -> None:
        self.scores = scores
        self.symbol = Symbol(self.scores.index(max(self.scores)))
        self.certainty = exp(self.scores[self.symbol])
        self.is_digit = self.symbol in DIGITS and self.certainty > LEGIBLE

    @cached_property
    def imprint(self) -> Imprint:
        return Imprint(self._planes)

    @cached_property
    def _light(self) -> bytes:
        thirds = (plane.translate(_THIRD) for plane in self._planes)
        return sum(map(int.from_bytes, thirds)).to_bytes(SPAN * SPAN)

    @cached_property
    def surface(self) -> Surface:
        """The cell's background colour, and the brightness of its four rims relative to that.

        They are measured near the corners, where a large glyph or a small drawing does not reach.
        """
        colour = [median(_CORNERS(plane)) for plane in self._planes]
        rims = [sorted(rim(self._light))[_OUTLIERS:-_OUTLIERS] for rim in _RIM_ENDS]
        return (*colour, *(sum(rim) / len(rim) - sum(colour) / 3 for rim in rims))

    @cached_property
    def is_flat(self) -> bool:
        face: list[int] = sorted(_FACE(self._light))
        return face[-2] - face[1] <= _FLAT

    def has_sides(self, axis: int, depth: int, faintest: int = FAINT) -> bool:
        """Tell whether the cell has an edge, such as a grid line, at both ends along the axis.

        The test follows a line `depth` samples into the cell, out of `INNER`. `faintest` is the
        least change in brightness that counts.
        """
        # A line may differ from its cell in hue alone.
        tries = (self._light, faintest), *((plane, _FAINT_HUE) for plane in self._planes)
        return any(self._has_sides(plane, axis, depth, least) for plane, least in tries)

    def _has_sides(self, plane: bytes, axis: int, depth: int, least: int) -> bool:
        places = range(MARGIN + depth, MARGIN + depth + 4)
        lines = [plane[i::SPAN] if axis == X else plane[i * SPAN : (i + 1) * SPAN] for i in places]
        profile = list(map(sum, zip(*lines, strict=True)))
        steps: list[int] = list(map(abs, map(sub, profile, profile[2:])))
        # A photo or a pattern has edges everywhere, and not only at the ends.
        noise = 0 if self.symbol not in NO_SYMBOL else sorted(steps[11:27])[-4]
        return min(max(steps[:9]), max(steps[-9:])) > least + 2 * noise


_THIRD = bytes([value // 3 for value in range(256)])


class Tiles:
    def __init__(self, pixels: Pixels, rulers: tuple[Ruler, Ruler]) -> None:
        self.pixels, self.rulers = pixels, rulers
        self._seen: dict[Spot, Tile] = {}
        self._alike: dict[Planes, Tile] = {}
        self.picture = range(pixels.width), range(pixels.height)
        self.confine(self.picture)

    def confine(self, box: Box) -> None:
        """Treat the picture as cropped to this box of pixels.

        Later samples stay inside it, and only the cells inside it count as whole.
        """
        self.box = box
        self.whole = self.rulers[X].whole_cells(box[X]), self.rulers[Y].whole_cells(box[Y])
        self._seen = {spot: tile for spot, tile in self._seen.items() if self.is_whole(spot)}

    def __getitem__(self, spot: Spot) -> Tile:
        if spot not in self._seen:
            across, down = self.rulers
            left, top = across.start(spot[X]), down.start(spot[Y])
            planes = sample_cell(self.pixels, left, top, across.pitch, down.pitch, self.box)
            if planes not in self._alike:
                self._alike[planes] = tile = Tile(planes)
                is_small = tile.glyph and tile.glyph.height <= _SMALL_GLYPH
                is_clear = tile.certainty >= _CLEAR and tile.symbol != Symbol.OTHER
                if is_small and not is_clear and across.pitch >= _LARGE_CELL:
                    tile.look_closer(self._middle(spot))
            self._seen[spot] = self._alike[planes]
        return self._seen[spot]

    def _middle(self, spot: Spot) -> Planes:
        (across, down), inset = self.rulers, (1 - _MIDDLE) / 2
        left, top = across.start(spot[X] + inset), down.start(spot[Y] + inset)
        width, height = across.pitch * _MIDDLE, down.pitch * _MIDDLE
        return sample_cell(self.pixels, left, top, width, height, self.box)

    def is_whole(self, spot: Spot) -> bool:
        return spot[X] in self.whole[X] and spot[Y] in self.whole[Y]
