"""Groups the tiles that show the same glyph, so that each is named with the help of the others."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import dist

from ..solver.pausable import Pausable
from .glyphs import SHAPE, Glyph
from .network import Symbol
from .tiles import DIGITS, Tile

_SAME_INK = 55
"""Two glyphs whose colours are this close have one ink, blurred more or less."""
_SAME_SHAPE = 75
"""Two glyphs whose shapes are this close are one, sampled at different offsets."""
_SURELY_BLANK = 0.7
"""A tile that is blank with this chance has only a sheen for a glyph, and joins no group."""
_MOST_GROUPS, _MOST_LARGER = 60, 30
"""A tile is compared with so many groups, and a group with so many, to bound the time."""
_MOST_CELLS, _MOST_FLAGS = 200, 500
"""So many of a group's cells give its scores, and so many flags are checked."""
_STRICTEST = 0.6
"""Shapes may differ by this share of the usual gap, however much the network objects."""
_OUTLIER_TIMES, _OUTLIER_PLUS = 1.5, 100
"""A flag is an outlier if it differs by so many times the usual gap, and this much more."""
_WRONG_HEIGHT, _NOT_KIN, _WRONG_INK = 3, 2.5, 2
"""The log odds that a symbol loses for its height, for unlike kin, and for its ink."""
_OTHER_INK = 1.5 * _SAME_INK
"""No blur moves a symbol's ink this far."""
_ODD_SHAPE, _KIN_SHAPE = 2.4 * _SAME_SHAPE, 2.7 * _SAME_SHAPE
"""A rare glyph is odd this far from its symbol's others, and may be their kin within this."""
_RARE = 4
"""A group of fewer tiles than this may be a pointer or a mark."""


class GlyphGroup:
    def __init__(self, cell: int, tile: Tile, glyph: Glyph) -> None:
        self.cells, self.symbol, self.glyph = [cell], tile.symbol, glyph
        self.ground, self.surface = tile.ground, tile.surface
        self.scores: list[float] = []
        """For each `Symbol`, the logarithm of its odds."""
        self.is_odd = False
        """Whether the rest of the picture makes its symbol unlikely."""
        self.outliers: list[int] = []

    def lower(self, symbols: Iterable[int], by: float) -> None:
        for symbol in symbols:
            self.scores[symbol] -= by
        self.symbol = Symbol(self.scores.index(max(self.scores)))


def group_glyphs(tiles: Sequence[Tile]) -> Pausable[list[GlyphGroup]]:
    """The largest first. Blanks are in none."""
    groups: list[GlyphGroup] = []
    # The surest tile of each group stands for it.
    for cell in sorted(range(len(tiles)), key=lambda cell: -tiles[cell].certainty):
        tile = tiles[cell]
        if not tile.glyph or (tile.symbol == Symbol.BLANK and tile.certainty > _SURELY_BLANK):
            continue
        shape, nearest, least = tile.glyph.features[:SHAPE], None, 1.0
        for group in groups[:_MOST_GROUPS]:
            if dist(tile.glyph.colour, group.glyph.colour) < _SAME_INK:
                # The less the network objects, the more two shapes may differ.
                allowed = _SAME_SHAPE * max(2 + tile.scores[group.symbol] / 4, _STRICTEST)
                if (gap := dist(shape, group.glyph.features[:SHAPE]) / allowed) < least:
                    nearest, least = group, gap
        if nearest:
            nearest.cells.append(cell)
        else:
            groups.append(GlyphGroup(cell, tile, tile.glyph))
        yield
    groups.sort(key=lambda group: -len(group.cells))
    for index, group in enumerate(groups):
        scores = zip(*(tiles[cell].scores for cell in group.cells[:_MOST_CELLS]), strict=True)
        group.scores = [sum(column) / len(column) for column in scores]
        group.outliers = _outliers(group, tiles)
        _weigh_ink(group, groups[: min(index, _MOST_LARGER)])
        yield
    return groups


def _outliers(group: GlyphGroup, tiles: Sequence[Tile]) -> list[int]:
    """Flags that differ from the others. The rules check a digit, but hardly a flag."""
    if group.symbol != Symbol.FLAG:
        return []
    glyphs = {cell: glyph for cell in group.cells[:_MOST_FLAGS] if (glyph := tiles[cell].glyph)}
    gaps = {cell: dist(glyph.features, group.glyph.features) for cell, glyph in glyphs.items()}
    usual = sorted(gaps.values())[len(gaps) * 2 // 3]
    return [cell for cell, gap in gaps.items() if gap > _OUTLIER_TIMES * usual + _OUTLIER_PLUS]


def _weigh_ink(group: GlyphGroup, larger: list[GlyphGroup]) -> None:
    """Within one picture, a digit or a flag keeps its colour, and digits have one height."""
    glyph = group.glyph
    heights = [other.glyph.height for other in larger if other.symbol in DIGITS]
    group.lower(
        DIGITS,
        _WRONG_HEIGHT * any(abs(glyph.height - usual) > 2 + usual / 6 for usual in heights[:1]),
    )
    kin = {other.symbol for other in larger if _may_be_kin(group, other)}
    # Where all digits have one colour, it tells nothing.
    if len(kin) == 1 and (Symbol.FLAG in kin or Symbol.MINE in kin or _has_many_inks(larger)):
        group.lower(set(Symbol) - kin, _NOT_KIN)
    gaps: dict[int, float] = {}
    for symbol in (*DIGITS, Symbol.FLAG):
        if others := [other.glyph for other in larger if other.symbol == symbol]:
            ink = min(dist(glyph.colour, other.colour) for other in others)
            group.lower([symbol], _WRONG_INK * (ink > _OTHER_INK))
            gaps[symbol] = min(dist(glyph.features[:SHAPE], o.features[:SHAPE]) for o in others)
    group.is_odd = len(group.cells) < _RARE and gaps.get(group.symbol, 0) > _ODD_SHAPE


def _may_be_kin(one: GlyphGroup, other: GlyphGroup) -> bool:
    return (
        dist(one.glyph.colour, other.glyph.colour) < _SAME_INK
        and dist(one.ground, other.ground) < _SAME_INK / 2
        and dist(one.glyph.features[:SHAPE], other.glyph.features[:SHAPE]) < _KIN_SHAPE
    )


def _has_many_inks(groups: list[GlyphGroup]) -> bool:
    inks = {group.symbol: group.glyph.colour for group in groups[::-1] if group.symbol in DIGITS}
    pairs = combinations(inks.values(), 2)
    return len(inks) > 2 and all(dist(one, other) > _SAME_INK for one, other in pairs)
