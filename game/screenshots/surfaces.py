"""Checks the symbol read in each cell against the background and bevel that it is on.

A digit on a covered cell was written there by a player, and a blank cell that looks like no open
cell may have been painted over.
"""

from collections.abc import Iterable, Sequence
from math import dist

from ..rules import Look
from ..solver.pausable import Pausable
from .network import Symbol
from .tiles import DIGITS, Surface, Tile

_STEP = 4
"""A cell's colour and rim brightness are rounded to multiples of this, to leave few to compare."""
_MOST_SURFACES = 60
"""The most kinds of cell surface (colour and rim brightness) compared, the commonest first.

The limit bounds the time on a noisy picture.
"""
_ALIKE = 12
"""Two cells whose surfaces (colour and rim brightness) are this close differ only by noise."""
_SHADE = 40
"""The most that chequering or shading makes cells of one kind differ in colour and rims."""
_RARE = 0.25
"""A cell background is unusual for a number if less than this share of the numbers are on it."""
_NEARER = 0.4
"""A number may be on a covered cell if it looks much closer to one than most numbers do.

Its distance in colour and rim brightness must be less than this share of the usual distance.
"""
_OPENING = 4
"""Empty-looking cells in a colour of their own may be a player's paint if fewer than this."""


def misplaced_digits(tiles: Sequence[Tile], marked: set[int]) -> Pausable[set[int]]:
    """Return the cells with a digit that stands on the wrong kind of background.

    Such a background is nearer to that of some cell with no digit than to that of most digits.
    Cells in `marked`, which a player has drawn on, are left out.
    """
    cells = [cell for cell in range(len(tiles)) if cell not in marked]
    digits = yield from _by_surface(tiles, (c for c in cells if tiles[c].symbol in DIGITS))
    others = yield from _by_surface(tiles, (c for c in cells if tiles[c].symbol not in DIGITS))
    support = {}
    for surface in _commonest(digits):
        support[surface] = _count_near(surface, digits, 2 * _ALIKE)
        yield
    misplaced: set[int] = set()
    if support:
        usual, total = max(support, key=support.__getitem__), sum(map(len, digits.values()))
        models = _commonest(others)
        for surface, members in digits.items():
            gap = dist(surface, usual)
            is_rare = gap > _SHADE or _count_near(surface, digits, gap / 2) < _RARE * total
            if gap > _ALIKE and is_rare and _gap(surface, models) < gap * 2 / 3:
                misplaced.update(members)
            yield
    return misplaced


def on_covered_tiles(
    tiles: Sequence[Tile], looks: Sequence[int], covered: Iterable[int]
) -> Pausable[set[int]]:
    """Return the numbered cells whose background looks like that of the `covered` cells.

    It must look far more so than most numbers' backgrounds do. A player has written such a number
    on a covered cell.
    """
    models = _commonest((yield from _by_surface(tiles, covered)))
    digits = yield from _by_surface(tiles, (c for c, look in enumerate(looks) if look in DIGITS))
    if not (models and digits):
        return set()
    gaps: dict[int, float] = {}
    for surface, members in digits.items():
        gaps.update(dict.fromkeys(members, _gap(surface, models)))
        yield
    # The usual gap is taken above the median, since a player may have written half the digits.
    usual = sorted(gaps.values())[len(gaps) * 2 // 3]
    near = [cell for cell, gap in gaps.items() if gap < min(_NEARER * usual, 2 * _ALIKE)]
    if usual <= _ALIKE or not near:
        return set()
    empty = yield from _by_surface(tiles, (c for c, look in enumerate(looks) if look == Look.N0))
    return {cell for cell in near if gaps[cell] < _gap(tiles[cell].surface, _commonest(empty))}


def on_plain_tiles(tiles: Sequence[Tile], cells: set[int]) -> Pausable[set[int]]:
    """Return those of `cells` whose background is like that of some blank or numbered cell."""
    if not cells:
        return set()
    known = (c for c, tile in enumerate(tiles) if tile.symbol == Symbol.BLANK or tile.is_digit)
    plain = _commonest((yield from _by_surface(tiles, known)))
    return {cell for cell in cells if _gap(tiles[cell].surface, plain) < _SHADE}


def painted_blanks(
    tiles: Sequence[Tile], looks: Sequence[int], marked: set[int]
) -> Pausable[set[int]]:
    """Return the cells that were read as empty but look unlike the other open cells.

    A player may have painted over them. If the board has no covered blank cell to compare with, any
    empty cell that looks unlike the numbered ones is returned.
    """
    cells = [cell for cell in range(len(tiles)) if cell not in marked]
    empty = yield from _by_surface(tiles, (c for c in cells if looks[c] == Look.N0))
    numbers = _commonest((yield from _by_surface(tiles, (c for c in cells if looks[c] in DIGITS))))
    blanks = (c for c in cells if looks[c] == Look.COVERED and tiles[c].symbol == Symbol.BLANK)
    covered = _commonest((yield from _by_surface(tiles, blanks)))
    # A game that gives empty cells a look of their own gives it to most of them, and that look is
    # more like the numbers' than the covered cells' is.
    least = max(_OPENING, sum(map(len, empty.values())) / 3)
    furthest = _gap(covered[0], numbers) if covered else 0
    painted: set[int] = set()
    for surface, members in empty.items():
        gap = _gap(surface, numbers)
        is_rare = gap > 2 * _ALIKE and _count_near(surface, empty, 2 * _ALIKE) < least
        if is_rare or gap > max(furthest, _ALIKE):
            painted.update(members)
        yield
    return painted


def _by_surface(tiles: Sequence[Tile], cells: Iterable[int]) -> Pausable[dict[Surface, list[int]]]:
    found: dict[Surface, list[int]] = {}
    for cell in cells:
        surface = tuple([round(level / _STEP) * _STEP for level in tiles[cell].surface])
        found.setdefault(surface, []).append(cell)
        if cell % 32 == 0:
            yield
    return found


def _commonest(cells: dict[Surface, list[int]]) -> list[Surface]:
    return sorted(cells, key=lambda surface: -len(cells[surface]))[:_MOST_SURFACES]


def _count_near(surface: Surface, cells: dict[Surface, list[int]], reach: float) -> int:
    return sum([len(members) for other, members in cells.items() if dist(surface, other) <= reach])


def _gap(surface: Surface, known: list[Surface]) -> float:
    return min([dist(surface, other) for other in known], default=float("inf"))
