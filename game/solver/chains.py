"""Proves a cell by contradiction, where adding and subtracting numbers finds no proof."""

from .masks import cells_of, distance
from .patterns import plain_step
from .pausable import Meter, Pausable
from .proof import Chain, Facts, Pattern, Step, Sum, needed_for

_MOST_NESTED = 3


def shortest_chain(facts: Facts, safe: int, mines: int, meter: Meter) -> Pausable[Chain | None]:
    """Find the shortest proof by contradiction for any one cell in `safe` or `mines`.

    Both are bit masks of cells that are known to be provable. Suppositions are nested inside each
    other only as a last resort, and the first such proof is taken. Return `None` if there is none.
    """
    touched = facts.touched
    far = cells_of((safe | mines) & ~touched)[:1]
    for depth in range(_MOST_NESTED):
        chains = []
        for cell in cells_of((safe | mines) & touched) + far:
            if chain := (yield from _refute(facts, cell, bool(safe >> cell & 1), depth, meter)):
                chains.append(chain)
                if depth:
                    break
        if chains:
            return min(chains, key=lambda chain: len(chain.terms))
    return None


def _refute(
    facts: Facts, cell: int, is_mine: bool, depth: int, meter: Meter
) -> Pausable[Chain | None]:
    """Suppose that a cell is a mine (or safe, if not `is_mine`), and look for a contradiction.

    Return the resulting proof that the cell is the opposite, or `None` if none is found. Further
    suppositions may nest `depth` deep inside it.
    """
    safe, mines = (1 << cell, 0) if is_mine else (0, 1 << cell)
    chain = yield from follow_to_contradiction(facts.after(mines, safe), meter, depth, cell)
    return chain and chain._replace(safe=safe, mines=mines)


def follow_to_contradiction(
    facts: Facts, meter: Meter, depth: int = 0, near: int = 0
) -> Pausable[Chain | None]:
    """Make deductions from these facts until one is contradicted, and return the steps needed.

    Return `None` if the deductions run out first. The chain's `safe` and `mines` are left empty. A
    step may itself be a proof by contradiction, nested up to `depth` deep; those are tried first on
    the cells closest to the cell `near`.
    """
    steps: list[Step] = []
    while not (contradiction := _contradiction(facts)):
        if meter.spend(20 + 5 * len(facts.clues)):
            yield
        step: Step | None = plain_step(facts)
        step = step or (yield from _inner_chain(facts, near, depth, meter))
        if step is None:
            return None
        steps.append(step)
        facts = facts.after(step.safe, step.mines)
    return Chain(needed_for(contradiction, steps, facts.shape), contradiction, 0, 0)


def _inner_chain(facts: Facts, near: int, depth: int, meter: Meter) -> Pausable[Chain | None]:
    width = facts.shape.width
    cells = cells_of(facts.touched) if depth else []
    for cell in sorted(cells, key=lambda cell: (distance(cell, near, width), cell)):
        for is_mine in (True, False):
            if chain := (yield from _refute(facts, cell, is_mine, depth - 1, meter)):
                return chain
    return None


def _contradiction(facts: Facts) -> Sum | None:
    has_total = facts.mines_left is not None
    for clue in (*facts.clues, facts.counter) if has_total else facts.clues:
        pattern = Pattern.COUNT if clue[0] < 0 else Pattern.SINGLE
        if clue[2] < 0:
            return Sum((), (clue,), pattern=pattern)
        if clue[2] > clue[1].bit_count():
            return Sum((clue,), (), pattern=pattern)
    for more in facts.clues:
        for less in facts.clues:
            if more[1] & less[1] and more[2] - less[2] > (more[1] & ~less[1]).bit_count():
                return Sum((more,), (less,), pattern=Pattern.PAIR)
    return (_too_many(facts) or _too_few(facts)) if has_total else None


def _too_many(facts: Facts) -> Sum | None:
    """Look for numbers that share no cell and together need more mines than are left.

    Return that contradiction as a `Sum`, or `None` if a greedy search finds none.
    """
    apart, covered = [], 0
    for clue in sorted(facts.clues, key=lambda clue: (-clue[2], clue[1].bit_count())):
        if not clue[1] & covered:
            apart.append(clue)
            covered |= clue[1]
            if sum(need for _, _, need in apart) > facts.counter[2]:
                return Sum(tuple(apart), (facts.counter,), pattern=Pattern.COUNT)
    return None


def _too_few(facts: Facts) -> Sum | None:
    """Look for numbers that allow so few mines that the other cells cannot hold all the rest.

    Return that contradiction as a `Sum`, or `None` if a greedy search finds none.
    """
    used, (_, outside, left) = [], facts.counter
    for clue in sorted(facts.clues, key=lambda clue: clue[2] - clue[1].bit_count()):
        if (clue[1] & outside).bit_count() > clue[2]:
            used.append(clue)
            outside, left = outside & ~clue[1], left - clue[2]
            if left > outside.bit_count():
                return Sum((facts.counter,), tuple(used), pattern=Pattern.COUNT)
    return None
