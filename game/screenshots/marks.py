"""Decides whether symbols are flags or mines, by where they lie on the board.

A player flags beside the numbers. A lost game shows its mines everywhere, and all of them.
"""

from math import dist

from ..solver.pausable import Pausable
from .blanks import Around
from .grouping import GlyphGroup
from .network import Symbol
from .tiles import DIGITS

_ALIKE = 10
"""A symbol is on an open cell if its cell's colour and rims are this close to a numbered cell's."""
_OTHER_GROUND = 60
"""A lone flag is suspect if its background is further than this in RGB from the other flags'."""
_UNMET = 0.1
"""A game is taken as unfinished if over this share of its numbers have too few flags or mines.

A lost game shows every mine, so only misreading leaves any of its numbers short.
"""
_FEWEST_FAR, _SHARE_FAR = 6, 0.4
"""The least count and share of a group's cells that must touch no number for it to seem mines.

The group is of look-alike symbols that may be flags or mines, and players flag beside the numbers.
"""
_MANY = 5
"""A group of more look-alike symbols than this is unlikely to be question marks or wrong flags."""
_SLIGHTLY, _SOMEWHAT, _CLEARLY, _STRONGLY, _SURELY = 1, 2, 3, 4, 5
"""Five sizes of penalty, in log odds, for a symbol that is unlikely where it lies on the board."""
_ON_OPEN_TILE = 2.5
"""The log odds against a flag, question mark, blank or unknown symbol on an open cell's background.

Only a digit or a mine belongs there.
"""
_MARKS = (Symbol.FLAG, Symbol.MINE, Symbol.QUESTION, Symbol.CROSSED, Symbol.OTHER)


def weigh_marks(groups: list[GlyphGroup], around: Around) -> Pausable[None]:
    numbers = {cell: g.symbol for g in groups if g.symbol in DIGITS for cell in g.cells}
    marks = [group for group in groups if group.symbol in _MARKS]
    marked = {cell for group in marks for cell in group.cells}
    unmet = sum(len(marked.intersection(around[cell])) < numbers[cell] for cell in numbers)
    is_unfinished = unmet > 1 + _UNMET * len(numbers)
    yield
    opened = [group.surface for group in groups[:20] if group.symbol in DIGITS][:3]
    for group in marks:
        if any(dist(group.surface, surface) < _ALIKE for surface in opened):
            # On the tile of an open cell there is a digit, or a mine.
            group.lower([Symbol.QUESTION, Symbol.OTHER, Symbol.BLANK, Symbol.FLAG], _ON_OPEN_TILE)
        far = sum(numbers.keys().isdisjoint(around[cell]) for cell in group.cells)
        if far >= max(_FEWEST_FAR, _SHARE_FAR * len(group.cells)) and not is_unfinished:
            group.lower([Symbol.FLAG], _CLEARLY)
        if far == len(group.cells) == 1 and _is_unlike_flags(group, marks):
            # A button over the board may have a flag on it.
            group.lower([Symbol.FLAG], _SURELY)
            group.is_odd = True
        if is_unfinished and len(group.cells) > 1:
            group.lower([Symbol.MINE], _CLEARLY)
        if len(group.cells) > 1 and not far:
            # Players plant many more flags than question marks.
            group.lower([Symbol.QUESTION, Symbol.CROSSED], _SLIGHTLY)
            group.lower([Symbol.OTHER], _SOMEWHAT)
        if len(group.cells) > _MANY:
            group.lower([Symbol.QUESTION], _SOMEWHAT)
            group.lower([Symbol.CROSSED], _STRONGLY)
        yield
    if not any(group.symbol == Symbol.MINE for group in marks):
        for group in marks:
            group.lower([Symbol.CROSSED], _CLEARLY)
    has_flags = any(group.symbol == Symbol.FLAG for group in marks)
    for group in marks:
        # If no flag was found, a question mark or a mine may be how this game draws its flags.
        is_unlikely = group.symbol == Symbol.QUESTION or (
            group.symbol == Symbol.MINE and is_unfinished
        )
        group.is_odd |= is_unlikely and not has_flags


def _is_unlike_flags(group: GlyphGroup, marks: list[GlyphGroup]) -> bool:
    flags = [other for other in marks if other.symbol == Symbol.FLAG and len(other.cells) > 1]
    is_unlike = all(dist(group.ground, other.ground) > _OTHER_GROUND for other in flags)
    return group.symbol == Symbol.FLAG and bool(flags) and is_unlike
