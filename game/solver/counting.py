"""Joins the regions and the cells that no number touches, under the mine total.

Let `ways[i][k]` be the layouts of region i with k mines, and M the mines to place. The regions
share no cell, so only their totals matter to each other. Going forwards,

    before[0] = {0: 1}
    before[i + 1][u + k] += before[i][u] * ways[i][k]

counts the layouts of the first regions that use u + k mines. The F far cells take the rest, in
`after[u] = comb(F, M - u)` ways, so the board has `sum(before[-1][u] * after[u])` layouts. Going
backwards over the regions,

    outside[k] = sum(before[i][u] * after[u + k] for each u)
    after[u] = sum(ways[i][k] * after[u + k] for each k)

`outside[k]` is the ways to fill everything else when region i holds k mines. From that the region
weighs each of its cells. No step ever goes through the layouts of two regions together.
"""

from math import comb, gcd
from typing import NamedTuple, TypeAlias

from ..rules import Cause, ImpossiblePosition
from .clues import Clue, impossible_at
from .masks import cells_of, mask_of
from .pausable import Meter, Pausable
from .region import Region, split_regions

Memory: TypeAlias = dict[tuple[Clue, ...], list[Region]]
"""A cache of regions (linked groups of cells) whose mine layouts have been counted.

The key is a region's numbers. It saves work when many positions differ in only one place.
"""


class Share(NamedTuple):
    """Cells that each hold a mine in `mined` layouts out of `layouts`."""

    cells: list[int]
    mined: int
    layouts: int


def proofs(shares: list[Share]) -> tuple[int, int]:
    """Return two bit masks: the cells that are a mine in no layout, and those that are in all."""
    safe = mines = 0
    for cells, mined, layouts in shares:
        if not mined:
            safe |= mask_of(cells)
        elif mined == layouts:
            mines |= mask_of(cells)
    return safe, mines


def count_locally(clues: list[Clue], meter: Meter, width: int) -> Pausable[list[Share]]:
    """Count how often each cell beside a number is a mine, over the layouts that fit the numbers.

    The board's mine total is ignored. Raises `ImpossiblePosition` if no layout fits.
    """
    shares = []
    for region in (yield from _counted(clues, width, meter)):
        outside = dict.fromkeys(region.ways, 1)
        shares += yield from _shares(region, outside, sum(region.ways.values()), meter)
    return shares


def count_board(
    clues: list[Clue],
    undecided: int,
    mines: int,
    width: int,
    meter: Meter,
    memory: Memory | None = None,
) -> Pausable[tuple[list[Share], int]]:
    """Count the layouts that fit the numbers and put exactly `mines` on the undecided cells.

    Return how often each cell is a mine, and the number of layouts. Raises `ImpossiblePosition` if
    there is none. `memory` is a cache of work that earlier calls have done.
    """
    if memory is None:
        regions = yield from _counted(clues, width, meter)
    else:
        regions = []
        for group in _groups(clues):
            if group not in memory:
                memory[group] = yield from _counted(list(group), width, meter)
            regions += memory[group]
    before = [{0: 1}]
    for region in regions:
        joined: dict[int, int] = {}
        for own, own_ways in region.ways.items():
            for earlier, ways in before[-1].items():
                joined[earlier + own] = joined.get(earlier + own, 0) + ways * own_ways
            if meter.spend(len(joined)):
                yield
        before.append(joined)

    for _, mask, _ in clues:
        undecided &= ~mask
    far_cells = cells_of(undecided)
    after, scale = _far_ways(len(far_cells), mines, sorted(before[-1]))
    layouts = sum(ways * after[used] for used, ways in before[-1].items())
    if not layouts:
        raise ImpossiblePosition(Cause.IMPOSSIBLE_TOTAL)
    far_mines = sum(ways * after[used] * (mines - used) for used, ways in before.pop().items())
    shares = [Share(far_cells, far_mines, layouts * len(far_cells))] if far_cells else []

    cost = 2 + layouts.bit_length() // 300
    for region in reversed(regions):
        earlier_ways = before.pop()
        outside, rest = {}, dict.fromkeys(earlier_ways, 0)
        for own, own_ways in region.ways.items():
            outside[own] = 0
            for earlier, ways in earlier_ways.items():
                outside[own] += ways * after[earlier + own]
                rest[earlier] += own_ways * after[earlier + own]
            if meter.spend(len(earlier_ways) * cost):
                yield
        after = rest
        shares += yield from _shares(region, outside, layouts, meter)
    return shares, layouts * scale


def _counted(clues: list[Clue], width: int, meter: Meter) -> Pausable[list[Region]]:
    regions = yield from split_regions(clues, meter)
    for region in regions:
        yield from region.count(meter)
        if not region.ways:
            raise impossible_at(clues[region.failing_clue()][0], width)
    return regions


def _groups(clues: list[Clue]) -> list[tuple[Clue, ...]]:
    """Split the numbers into independent groups, so that no two groups share a covered cell."""
    groups: list[tuple[int, tuple[Clue, ...]]] = []
    for clue in clues:
        members: tuple[Clue, ...] = (clue,)
        cells, apart = clue[1], []
        for group in groups:
            if group[0] & clue[1]:
                cells, members = cells | group[0], group[1] + members
            else:
                apart.append(group)
        groups = [*apart, (cells, members)]
    return [members for _, members in groups]


def _shares(
    region: Region, outside: dict[int, int], layouts: int, meter: Meter
) -> Pausable[list[Share]]:
    sums = yield from region.weigh(outside, meter)
    return [
        Share(box.cells, mined, layouts * len(box.cells))
        for box, mined in zip(region.boxes, sums, strict=True)
    ]


def _far_ways(cells: int, mines: int, totals: list[int]) -> tuple[dict[int, int], int]:
    """Count the ways to put the leftover mines on the `cells` cells that touch no number.

    For each count in `totals` of mines used beside numbers, the rest of `mines` are left over.
    Return the ways by that count, each divided by their greatest common divisor, and that divisor.
    """
    ways: dict[int, int] = {}
    for used in totals:
        left = mines - used
        if not 0 <= left <= cells:
            ways[used] = 0
        elif previous := ways.get(used - 1):
            ways[used] = previous * (left + 1) // (cells - left)
        else:
            ways[used] = comb(cells, left)
    # Only ratios matter, and the common factor has thousands of digits on a large board.
    common = gcd(*ways.values()) or 1
    return {used: count // common for used, count in ways.items()}, common
