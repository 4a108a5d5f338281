"""Whether a cell could have been otherwise, found by changing the real minefield around it.

A review knows where the mines are. Flip one cell, from mine to safe or back, and the numbers around
it are wrong. Mend each by flipping another cell, and so on. If all are mended, the numbers allow
both fields. If every way fails, they proved the cell. The search seldom goes far, however large
the board. It ignores the mine total, which the caller must check.
"""

from collections.abc import Callable, Sequence

from ..solver.pausable import OverBudget

_MOST_TRIES = 400
_MOST_FLIPS = 60


def find_flips(
    cell: int,
    mines: frozenset[int],
    around: Sequence[Sequence[int]],
    may_flip: Callable[[int], bool],
    must_stay: Callable[[int], bool],
) -> set[int] | None:
    """Find cells to flip between mine and safe, `cell` among them, without changing any number.

    Apart from `cell`, only cells that pass `may_flip` are flipped, and only the numbers of cells
    that pass `must_stay` have to be kept. `around` lists each cell's neighbours. Return `None` if
    there is no way, and raise `OverBudget` if a short search cannot tell.
    """
    flipped: set[int] = set()
    # A flip that has failed here would fail again deeper down.
    tried: set[int] = set()
    # How many more mines each cell touches than it really does.
    gained: dict[int, int] = {}
    tries_left = _MOST_TRIES

    def flip(one: int, change: int) -> None:
        flipped.symmetric_difference_update((one,))
        for number in around[one]:
            gained[number] = gained.get(number, 0) + change

    def ways_to_mend(number: int) -> list[int]:
        # With too many mines, take one away. With too few, add one.
        helpful = [one for one in around[number] if (one in mines) == (gained[number] > 0)]
        # If the number's own cell is still covered, making it a mine also removes the mismatch.
        return [one for one in (*helpful, number) if one not in tried and may_flip(one)]

    def try_each(cells: list[int]) -> bool:
        nonlocal tries_left
        for one in cells:
            tries_left -= 1
            if not tries_left or len(flipped) == _MOST_FLIPS:
                raise OverBudget
            change = -1 if one in mines else 1
            tried.add(one)
            flip(one, change)
            wrong = [n for n, gain in gained.items() if gain and n not in flipped and must_stay(n)]
            if not wrong or try_each(min(map(ways_to_mend, wrong), key=len)):
                return True
            flip(one, -change)
        tried.difference_update(cells)
        return False

    return flipped if try_each([cell]) else None
