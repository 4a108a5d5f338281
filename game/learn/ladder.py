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
"""What ends a timed run."""
_RUNGS_IN_PLAY = 6
"""A mixed puzzle comes from this many rungs, so that the level does not tell the pattern."""
_QUICK_MS = 8000
_SOLVED, _SOLVED_QUICKLY, _MISSED = 1, 2, -4
"""A player settles where they solve from two puzzles in three to four in five."""


class Ladder(NamedTuple):
    pattern: Pattern | None
    """With none, the patterns are mixed."""

    @property
    def levels(self) -> int:
        return len(Depth) if self.pattern else len(_RUNGS)

    @property
    def _points_a_level(self) -> int:
        return 6 if self.pattern else 2

    def level(self, points: int) -> int:
        """The level that the points have reached, from 1."""
        return min(points // self._points_a_level + 1, self.levels)

    def rung(self, level: int, random: Random) -> Rung:
        if self.pattern:
            return Rung(self.pattern, Depth(level - 1))
        return random.choice(_RUNGS[:level][-_RUNGS_IN_PLAY:])

    def after(self, points: int, is_solved: bool, ms: int) -> int:
        gain = _MISSED if not is_solved else _SOLVED_QUICKLY if ms < _QUICK_MS else _SOLVED
        return min(max(points + gain, 0), self.levels * self._points_a_level)
