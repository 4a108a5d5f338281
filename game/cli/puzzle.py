"""Runs `demineur puzzle`, which prints positions in which a pattern proves a cell safe."""

from random import Random

from ..formats.boards import write_position
from ..learn.ladder import Ladder
from ..learn.supply import find_puzzle
from ..solver.pausable import finish
from ..solver.proof import Pattern
from .failure import Failure

MIXED = "mixed"


def puzzle(pattern: str, seed: int | None, count: int) -> None:
    if count < 1:
        raise Failure("--count must be 1 or more")
    ladder, random = Ladder(None if pattern == MIXED else Pattern(pattern)), Random(seed)
    for index in range(count):
        rung = ladder.rung(random.randint(1, ladder.levels), random)
        print("\n" * bool(index) + write_position(finish(find_puzzle(*rung, random))), end="")
