"""Finds the numbers of a reading that no field could show, and the cells that may be to blame."""

from collections.abc import Sequence

from ..rules import ImpossiblePosition, Look, Position, Side
from ..solver.analysis import analyse
from ..solver.pausable import Pausable

_BUDGET = 20_000
"""The solver's steps for one check. A clash is nearly always among a few neighbouring numbers."""
_REACHES = (0, 1, 2, 4, 8)
"""How far from a number that fails the other numbers of its clash are looked for, in turn."""
_FAIR_PART = 0.3
"""If this share of the cells that look alike are in clashes, all of them may be misread."""
_MOST_CLASHES = 6
"""A reading with more separate clashes than this is wrong throughout."""


def sides_at(position: Position, cell: int) -> set[Side]:
    width, height, _ = position.size
    y, x = divmod(cell, width)
    touches = y == 0, x == width - 1, y == height - 1, x == 0
    return {side for side, is_on in zip(Side, touches, strict=True) if is_on}


def miscounted(position: Position) -> Pausable[tuple[list[int], list[int]]]:
    """Numbers with too few covered neighbours in the picture, and those with too many flags."""
    looks, short, over = position.looks, [], []
    for cell, number in enumerate(looks):
        if number <= Look.N8:
            near = bytes([looks[other] for other in position.around(cell)])
            flags, covered = near.count(Look.FLAG), near.count(Look.COVERED)
            if number > flags + covered:
                short.append(cell)
            elif flags > number:
                over.append(cell)
        if cell % 500 == 0:
            yield
    return short, over


def contradiction(position: Position) -> Pausable[int | None]:
    """A number at which the solver finds that the position is impossible, whatever its flags."""
    try:
        yield from analyse(position._replace(trusts_flags=False), _BUDGET)
    except ImpossiblePosition as error:
        row, column = (int(str(error.facts.get(name, 1))) - 1 for name in ("row", "column"))
        return min(max(row * position.size.width + column, 0), position.size.cells - 1)
    return None


def suspects(position: Position, groups: Sequence[int]) -> Pausable[set[int]]:
    """Return every cell that may be to blame, if the position's facts are impossible.

    Covering the number that fails would make them possible, but the culprit may be any number
    of the clash, or a cell beside one that is really covered. Cells that look like a culprit,
    which share its number in `groups`, would be misread as it is.
    """
    facts, found = position.facts(), set[int]()
    opened = set(filter(facts.is_open, range(facts.size.cells)))
    for _ in range(_MOST_CLASHES):
        failed = yield from contradiction(facts._replace(doubtful=frozenset(found)))
        if failed is None:
            return found | _their_like(found, groups)
        for reach in _REACHES:
            # These numbers clash by themselves if they do with all other cells left unknown.
            others = opened - _within(facts, failed, reach)
            looks = bytes(
                Look.COVERED if cell in found else Look.UNKNOWN if cell in others else look
                for cell, look in enumerate(facts.looks)
            )
            if (yield from contradiction(facts._replace(looks=looks))) is not None:
                break
        found |= _within(facts, failed, reach + 1) & opened
    return opened


def _within(position: Position, cell: int, reach: int) -> set[int]:
    width, height, _ = position.size
    row, column = divmod(cell, width)
    columns = range(max(column - reach, 0), min(column + reach + 1, width))
    rows = range(max(row - reach, 0), min(row + reach + 1, height))
    return {y * width + x for y in rows for x in columns}


def _their_like(cells: set[int], groups: Sequence[int]) -> set[int]:
    """Return the groups that these cells are a fair part of. The others fit in many places."""
    found = [groups[cell] for cell in cells]
    shaky = {
        group for group in set(found) if found.count(group) >= _FAIR_PART * groups.count(group)
    }
    return {cell for cell, group in enumerate(groups) if group in shaky}
