"""Finds numbers in a reading that no layout of mines fits, and the cells that may be misread."""

from collections.abc import Sequence

from ..rules import ImpossiblePosition, Look, Position, Side
from ..solver.analysis import analyse
from ..solver.pausable import Pausable

_BUDGET = 20_000
"""The most steps that the solver may take in one check for a contradiction.

Few are needed, since a contradiction is nearly always among a few neighbouring numbers.
"""
_REACHES = (0, 1, 2, 4, 8)
"""The distances, in cells, searched in turn round a failing number for those it contradicts."""
_FAIR_PART = 0.3
"""If this share of a group of look-alike cells is in contradictions, the whole group is suspect."""
_MOST_CLASHES = 6
"""After this many separate contradictions in a reading, every open cell is suspect."""


def sides_at(position: Position, cell: int) -> set[Side]:
    width, height, _ = position.size
    y, x = divmod(cell, width)
    touches = y == 0, x == width - 1, y == height - 1, x == 0
    return {side for side, is_on in zip(Side, touches, strict=True) if is_on}


def miscounted(position: Position) -> Pausable[tuple[list[int], list[int]]]:
    """Return two lists: numbers with no room for their mines, and numbers with too many flags.

    Only covered and flagged neighbours inside the picture count as room.
    """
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
    """Return the cell at which the solver finds the position impossible, or None if it does not.

    Flags are not trusted, and the solver's steps are limited.
    """
    try:
        yield from analyse(position._replace(trusts_flags=False), _BUDGET)
    except ImpossiblePosition as error:
        row, column = (int(str(error.facts.get(name, 1))) - 1 for name in ("row", "column"))
        return min(max(row * position.size.width + column, 0), position.size.cells - 1)
    return None


def suspects(position: Position, groups: Sequence[int]) -> Pausable[set[int]]:
    """Return every cell that may be misread, if the position is impossible, or else an empty set.

    Covering the number that fails would end the contradiction, but the culprit may be any number
    that takes part in it, or a cell beside one that is really covered. Cells that look like a
    culprit, which have the same value in `groups`, would be misread in the same way.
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
    """Return all the cells of each look-alike group that has a large enough share among `cells`.

    `groups` gives each cell's group, and `cells` are suspected of being misread. A group with only
    a few suspects is left out, since it fits in many other places.
    """
    found = [groups[cell] for cell in cells]
    shaky = {
        group for group in set(found) if found.count(group) >= _FAIR_PART * groups.count(group)
    }
    return {cell for cell, group in enumerate(groups) if group in shaky}
