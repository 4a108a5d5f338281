"""Finds deductions from one number, two numbers or the mine counter, and names their patterns.

The names are those that players use, such as 1-2-1. They go by the mines that a number still needs,
so a 3 beside two known mines is a 1.
"""

from collections.abc import Iterator

from .clues import Clue, telling_pairs
from .masks import cells_of
from .proof import Facts, Pattern, Sum

_BEST_KNOWN = (
    Pattern.ONE_TWO_TWO_ONE,
    Pattern.ONE_TWO_ONE,
    Pattern.ONE_ONE,
    Pattern.ONE_TWO,
    Pattern.HOLE,
    Pattern.TRIANGLE,
    Pattern.PAIR,
)


def singles(facts: Facts) -> Iterator[Sum]:
    """Yield each deduction that needs only one number, or only the mine counter.

    Numbers that prove cells safe come first, then numbers that prove mines, then the counter.
    """
    for clue in facts.clues:
        if clue[2] == 0:
            yield Sum((), (clue,), safe=clue[1])
    for clue in facts.clues:
        if clue[2] == clue[1].bit_count():
            yield Sum((clue,), (), mines=clue[1])
    if facts.undecided:
        if facts.mines_left == 0:
            yield Sum((), (facts.counter,), safe=facts.undecided, pattern=Pattern.COUNT)
        elif facts.mines_left == facts.undecided.bit_count():
            yield Sum((facts.counter,), (), mines=facts.undecided, pattern=Pattern.COUNT)


def pairs(facts: Facts) -> list[Sum]:
    """Return each deduction that needs two numbers, labelled with its pattern, such as 1-2-1.

    The patterns that players know best come first. Within a pattern, those with a safe cell do.
    """
    width = facts.shape.width
    found = list(telling_pairs(facts.clues, width))
    # Each 2 that forms a 1-2 pattern, keyed by its cell and the (row, column) offset to the 1.
    twos = {
        (more[0], _way(more[0], less[0], width)): more
        for more, less in found
        if (more[2], less[2]) == (2, 1)
    }
    sums = [
        Sum(
            (more,),
            (less,),
            less[1] & ~more[1],
            more[1] & ~less[1],
            *_name(more, less, twos, width),
        )
        for more, less in found
    ]
    return sorted(sums, key=lambda one: (_BEST_KNOWN.index(one.pattern), not one.safe))


def plain_step(facts: Facts) -> Sum | None:
    return next(singles(facts), None) or next(iter(pairs(facts)), None)


def _way(start: int, end: int, width: int) -> tuple[int, int]:
    return end // width - start // width, end % width - start % width


def _name(
    more: Clue, less: Clue, twos: dict[tuple[int, tuple[int, int]], Clue], width: int
) -> tuple[Pattern, tuple[int, ...]]:
    down, across = _way(more[0], less[0], width)
    are_side_by_side = abs(down) + abs(across) == 1
    needs = more[2], less[2]
    if needs == (2, 1) and are_side_by_side and (wall := _wall(more, down, width)):
        third = 2 * more[0] - less[0]
        if (more[0], (-down, -across)) in twos:
            return Pattern.ONE_TWO_ONE, (third,)
        twin = twos.get((third, (-down, -across)))
        if twin and _wall(twin, down, width) == wall:
            return Pattern.ONE_TWO_TWO_ONE, (third, 2 * third - more[0])

    shared = [_way(less[0], cell, width) for cell in cells_of(more[1] & less[1])]
    # In a hole, the line through both numbers passes between the two cells that they share.
    if len(shared) == 2 and not down * across:
        (row, column), other = shared
        if other == ((row, -column) if down else (-row, column)):
            return Pattern.HOLE, ()
    if len(shared) == 3 and all(len(set(along)) > 1 for along in zip(*shared, strict=True)):
        return Pattern.TRIANGLE, ()
    return {(1, 1): Pattern.ONE_ONE, (2, 1): Pattern.ONE_TWO}.get(needs, Pattern.PAIR), ()


def _wall(clue: Clue, is_upright: int, width: int) -> int:
    """Tell on which side of a number its undecided neighbours form a straight line of three.

    If `is_upright`, look for a column: return 1 for the right and -1 for the left. Otherwise look
    for a row: 1 for below and -1 for above. Return 0 if they form no such line.
    """
    sides = [_way(clue[0], cell, width)[bool(is_upright)] for cell in cells_of(clue[1])]
    return sides[0] if len(sides) == 3 and len(set(sides)) == 1 else 0
