"""Groups the tiles that show the same glyph, so that each is named with the help of the others."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import dist

from ..solver.pausable import Pausable
from .glyphs import SHAPE, Glyph
from .network import Symbol
from .tiles import DIGITS, Tile

_SAME_INK = 55
"""Two glyphs whose colours are within this RGB distance count as one colour, allowing for blur."""
_SAME_SHAPE = 75
"""The basic distance between two glyphs' shapes within which they count as the same glyph.

It allows for their being sampled at different offsets.
"""
_SURELY_BLANK = 0.7
"""A cell that the network finds blank with more than this probability joins no group of glyphs.

What was taken for its glyph is only a sheen.
"""
_MOST_GROUPS, _MOST_LARGER = 60, 30
"""The most groups that a tile is compared with, and the most larger groups that a group is.

Both limits bound the time.
"""
_MOST_CELLS, _MOST_FLAGS = 200, 500
"""The most cells averaged for a group's scores, and the most flags checked for being outliers."""
_STRICTEST = 0.6
"""The least tolerance for a glyph's shape in joining a group, as a share of `_SAME_SHAPE`.

The tolerance shrinks as the network doubts that the glyph is the group's symbol, but never below
this.
"""
_OUTLIER_TIMES, _OUTLIER_PLUS = 1.5, 100
"""A flag is an outlier if its distance from its group's model exceeds a limit made of these.

The limit is the first times the usual distance in the group, plus the second.
"""
_WRONG_HEIGHT, _NOT_KIN, _WRONG_INK = 3, 2.5, 2
"""The log odds that a group of glyphs loses for a symbol, when larger groups speak against it.

The penalties are for a height unlike the other digits', for resembling a group of another symbol,
and for a colour unlike that symbol's elsewhere.
"""
_OTHER_INK = 1.5 * _SAME_INK
"""A glyph further than this in RGB from a symbol's colour elsewhere is unlikely to be that symbol.

No blur changes a colour so much.
"""
_ODD_SHAPE, _KIN_SHAPE = 2.4 * _SAME_SHAPE, 2.7 * _SAME_SHAPE
"""Two limits on the distance in shape between a group of glyphs and the larger groups.

A rare glyph is doubtful if it is further than the first from all others of its symbol. Two groups
within the second may show the same symbol.
"""
_RARE = 4
"""A group of fewer look-alike cells than this may show a pointer or a player's drawing."""


class GlyphGroup:
    def __init__(self, cell: int, tile: Tile, glyph: Glyph) -> None:
        self.cells, self.symbol, self.glyph = [cell], tile.symbol, glyph
        self.ground, self.surface = tile.ground, tile.surface
        self.scores: list[float] = []
        """For each `Symbol`, a log score of how likely it is to be what this group's cells show."""
        self.is_odd = False
        """Whether the rest of the picture makes this group's symbol unlikely, and so doubtful."""
        self.outliers: list[int] = []

    def lower(self, symbols: Iterable[int], by: float) -> None:
        for symbol in symbols:
            self.scores[symbol] -= by
        self.symbol = Symbol(self.scores.index(max(self.scores)))


def group_glyphs(tiles: Sequence[Tile]) -> Pausable[list[GlyphGroup]]:
    """Return groups of the non-blank cells that show the same glyph, the largest group first."""
    groups: list[GlyphGroup] = []
    # The surest tiles come first, so that each group is represented by its surest.
    for cell in sorted(range(len(tiles)), key=lambda cell: -tiles[cell].certainty):
        tile = tiles[cell]
        if not tile.glyph or (tile.symbol == Symbol.BLANK and tile.certainty > _SURELY_BLANK):
            continue
        shape, nearest, least = tile.glyph.features[:SHAPE], None, 1.0
        for group in groups[:_MOST_GROUPS]:
            if dist(tile.glyph.colour, group.glyph.colour) < _SAME_INK:
                # The likelier the network finds the group's symbol, the more the shapes may differ.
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
    """Return the cells in a group of flags that look unlike the rest, or none for any other group.

    Only flags need this, since the rules catch a misread digit but hardly ever a misread flag.
    """
    if group.symbol != Symbol.FLAG:
        return []
    glyphs = {cell: glyph for cell in group.cells[:_MOST_FLAGS] if (glyph := tiles[cell].glyph)}
    gaps = {cell: dist(glyph.features, group.glyph.features) for cell, glyph in glyphs.items()}
    usual = sorted(gaps.values())[len(gaps) * 2 // 3]
    return [cell for cell, gap in gaps.items() if gap > _OUTLIER_TIMES * usual + _OUTLIER_PLUS]


def _weigh_ink(group: GlyphGroup, larger: list[GlyphGroup]) -> None:
    """Lower the group's scores for symbols that do not fit how the `larger` groups look.

    Within one picture, a digit or a flag keeps its colour, and digits have one height. A rare group
    whose shape is unlike its symbol's elsewhere is marked as odd.
    """
    glyph = group.glyph
    heights = [other.glyph.height for other in larger if other.symbol in DIGITS]
    group.lower(
        DIGITS,
        _WRONG_HEIGHT * any(abs(glyph.height - usual) > 2 + usual / 6 for usual in heights[:1]),
    )
    kin = {other.symbol for other in larger if _may_be_kin(group, other)}
    # A shared colour is no evidence for a digit in a game that draws all digits in one colour.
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
