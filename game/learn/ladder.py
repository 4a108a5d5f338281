"""How hard the next puzzle is. Points go up with each one solved, and down with each miss."""

from random import Random
from typing import NamedTuple

from ..solver.proof import Pattern
from .supply import Depth


class Rung(NamedTuple):
    pattern: Pattern
    depth: Depth


# A pattern's name, and its depth. Two-number patterns fill most of it, as they do in real games.
_MIXED = """
    single:0 1-1:0 1-2:0 single:1 1-2-1:0 1-2-2-1:0 1-1:1 1-2:1 hole:0 1-2-1:1
    triangle:0 1-1:2 1-2:2 1-2-2-1:1 hole:1 count:0 pair:0 1-2-1:2 triangle:1 group:0
    hole:2 count:1 pair:1 1-2-2-1:2 group:1 triangle:2 count:2 group:2
"""
_RUNGS = [
    Rung(Pattern(name), Depth(int(depth)))
    for name, depth in (rung.split(":") for rung in _MIXED.split())
]
RUN_MINUTES, MOST_MISSES = 2, 3
"""A timed run of puzzles ends after this many minutes, or after this many wrong answers."""
_RUNGS_IN_PLAY = 6
"""How many steps of the difficulty ladder a mixed puzzle is drawn from, up to the player's level.

With only one, the level would give away which pattern to look for.
"""
_QUICK_MS = 8000
_SOLVED, _SOLVED_QUICKLY, _MISSED = 1, 2, -4
"""The points for a puzzle that is solved, solved quickly, or missed.

With these, a player's level settles where they solve between two in three and four in five.
"""


class Ladder(NamedTuple):
    pattern: Pattern | None
    """The one pattern that the player practises, or `None` for a mix of all patterns."""

    @property
    def levels(self) -> int:
        return len(Depth) if self.pattern else len(_RUNGS)

    @property
    def _points_a_level(self) -> int:
        return 6 if self.pattern else 2

    def level(self, points: int) -> int:
        """Return the level that a player with these points has reached, counted from 1."""
        return min(points // self._points_a_level + 1, self.levels)

    def rung(self, level: int, random: Random) -> Rung:
        if self.pattern:
            return Rung(self.pattern, Depth(level - 1))
        return random.choice(_RUNGS[:level][-_RUNGS_IN_PLAY:])

    def after(self, points: int, is_solved: bool, ms: int) -> int:
        gain = _MISSED if not is_solved else _SOLVED_QUICKLY if ms < _QUICK_MS else _SOLVED
        return min(max(points + gain, 0), self.levels * self._points_a_level)
