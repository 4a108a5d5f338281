"""Tells covered cells from empty open ones, without knowing how the game draws either.

A blank is a cell with nothing drawn on it. An empty cell opens all its neighbours, so blanks that
touch are all covered or all empty: such a group is a patch. A patch is covered if the numbers
around it need it for their mines, or if flags or mines touch it. Those patches show how covered
cells look, the numbers show how open ones do, and each other patch takes the kind that it looks
more like.
"""

from collections.abc import Sequence
from itertools import compress
from math import dist, log

from ..rules import Look
from ..solver.pausable import Pausable
from .tiles import Surface, Tile

Around = Sequence[Sequence[int]]
_ALIKE = 7
"""Two cells whose surfaces (colour and rim brightness) are this close differ only by noise."""
_CERTAIN = 5.0
"""The log odds of being covered that every blank cell gets when the board shows no number."""
_JOINED = 40
"""Touching blank cells join one patch only if their colour and rims differ by less than this.

A patch is all covered or all empty. The two colours of a chequered board are within this distance.
"""
_UNLIKE = 45
"""A blank cell whose colour and rims are this far from the numbered cells' is likely covered.

The value is high because some games draw an empty cell about this far from a numbered one, and a
few twice as far.
"""
LEANING = 1
"""The log odds of being covered that make a blank cell read as covered, but marked doubtful."""
_MODEL = 2
"""A patch of blank cells becomes an example of its kind if its log odds are stronger than this.

The kind is covered or empty, and later patches are compared with the examples of each.
"""
_SHARPNESS = 3
"""The weight of appearance in judging whether a patch of blank cells is covered or empty.

The log odds are this times the logarithm of the ratio of two distances: from the patch to known
open cells, and to known covered ones.
"""
_NOISE = 3
"""The amount added to two differences in appearance before one is divided by the other.

Without it, the ratio of two tiny differences would count as evidence, though it is only noise.
"""
_SOME_UNLIKE = 10
"""The distance in appearance from the numbered cells beyond which blank cells seem covered.

This low limit takes the place of `_UNLIKE` when the rules prove that some blanks are covered, but
none is an example to compare with yet.
"""
_MOST_BY_LOOKS = 2.5
"""The most log odds of being covered that blank cells get from their appearance alone.

The limit applies only while there are no known covered cells to compare them with.
"""
_NEW_LOOK = 15
"""How unlike known covered cells some blanks must look for the numbers to count in full.

Numbers that need no mine among the blanks suggest that they are empty. That evidence is scaled down
for blanks that are closer than this in appearance to covered cells.
"""
_SMALL_PATCH = 3
"""A patch of fewer blank cells than this may owe its odd colour to a hint or the pointer.

Such a patch is read as covered if it touches a covered cell.
"""
_TOUCHING = 0.25
"""A patch of blanks is read as covered if this share of its cells touch covered cells.

One misread cell would not touch so many. The patch must also look unlike the numbered cells.
"""
_CLEARLY_CLOSER = 1.4
"""How many times closer blank cells must look to proven covered cells than to open ones.

Blanks that are read as covered, but meet neither this test nor a proof by the rules, are put in
doubt.
"""
_STAND_INS = 3
"""How many cells are marked doubtful in a patch that is read as covered but may be empty.

A few are enough to alert the player, since reading an empty cell as covered is harmless.
"""
_OPEN_LIMITS, _PATCH_LIMITS = (4, 8, 16, 28, 45, 70, 110), (8, 20)
"""The limits on distance in appearance that are tried, to guess which blank cells are empty.

Blanks within a limit are guessed to be empty. The first limits are distances from the numbered
cells, and the second from a large patch of blanks.
"""
_LESS_ALIKE = 1.3
"""The ratio at which a guess of which blank cells are empty is penalised as unlikely.

It is penalised if all that it opens look this many times further from the numbered cells than some
blanks that it leaves covered.
"""
_MISFIT, _UNMET, _SPARE = 4, 7, 0.3
"""The penalties that score a guess of which blank cells are empty and which are covered.

They are for an unlikely appearance or a flag beside an empty cell, for a number with no room for
its mines, and for each covered cell beside a number.
"""
_NEEDED = 0.22
"""The rules favour a patch of blanks being covered if over this share of its numbers need it.

A number needs the patch if it has too little room for its mines elsewhere. A smaller share may all
be misread.
"""
_MOST_NEED, _MOST_SILENCE = 12, 6
"""The most log odds that nearby numbers give for a patch of blanks being covered, and against."""
_SILENCE = 0.6
"""The log odds against a patch of blanks being covered, for each number that does not need it.

Such a number touches the patch, but has room for all its mines elsewhere.
"""
_MOST_MODELS, _MOST_NUMBERS = 200, 600
"""The most examples kept of how a kind of cell looks, and the most cells checked for a guess.

The guess is of which blank cells are empty. Both limits bound the time on a huge board.
"""


def sort_blanks(
    tiles: Sequence[Tile],
    looks: Sequence[int],
    blanks: set[int],
    around: Around,
    misleading: set[int],
) -> Pausable[dict[int, float]]:
    """Return, for each blank cell, the log odds that it is covered and not an empty open cell.

    In `looks`, every blank is still `Look.COVERED`, and `Look.MINE` stands for any symbol but a
    digit or a flag. The numbered cells in `misleading` are not used as examples of how an open cell
    looks.
    """
    numbers = [cell for cell, look in enumerate(looks) if Look.N1 <= look <= Look.N8]
    if not numbers:
        # Empty cells always have numbers round them, so with no numbers all blanks are covered.
        return dict.fromkeys(blanks, _CERTAIN)
    patches = yield from _patches(tiles, blanks, around)
    typical = [cell for cell in numbers if cell not in misleading]
    opened = yield from _distinct(tiles, typical or numbers, [])
    guess = yield from _first_guess(tiles, looks, patches, opened, around)
    needs, unproven = [], []
    proven: list[Surface] = []
    for patch in patches:
        to_open = _gap(_sample(tiles, patch), opened)
        is_proven = _is_proven(patch, looks, around)
        need, silent = _need(patch, guess, around)
        if is_proven:
            yield from _distinct(tiles, patch, proven)
        else:
            unproven.append((patch, to_open))
            # Mines beyond the picture could satisfy the patch's numbers too, so their evidence
            # counts only as far as the patch looks unlike open cells.
            need *= min(to_open / _UNLIKE, 1) ** 2
        needs.append((need, silent))
        yield
    covered: list[Surface] = []
    odds: dict[int, float] = {}
    # The best evidence first, so that a small patch meets examples of both kinds.
    order = sorted(zip(needs, patches, strict=True), key=lambda p: (-p[0][0], -len(p[1])))
    for (need, silent), patch in order:
        sample = _sample(tiles, patch)
        to_open, to_covered = _gap(sample, opened), _gap(sample, covered)
        if not covered:
            unlike = _SOME_UNLIKE if proven else _UNLIKE
            likeness = min(_SHARPNESS * log((to_open + 1) / unlike), _MOST_BY_LOOKS)
            novelty = 1.0
        else:
            likeness = _SHARPNESS * log((to_open + _NOISE) / (to_covered + _NOISE))
            novelty = min(to_covered / _NEW_LOOK, 1)
        chance = likeness + need - silent * novelty
        beside = [odds.get(other, 0) for cell in patch[:_SMALL_PATCH] for other in around[cell]]
        if len(patch) < _SMALL_PATCH and to_open > _JOINED / 2 and max(beside, default=0) > _MODEL:
            # A hint or the pointer has changed its look, but no empty cell touches a covered one.
            chance = max(chance, LEANING)
        touching = sum(
            any(odds.get(other, 0) >= LEANING for other in around[cell]) for cell in patch
        )
        if touching >= _TOUCHING * len(patch) and to_open > _UNLIKE:
            # A player may have painted the known covered cells, which then do not show how covered
            # cells look.
            chance = max(chance, LEANING)
        odds.update(dict.fromkeys(patch, chance))
        if abs(chance) > _MODEL:
            yield from _distinct(tiles, patch, covered if chance > 0 else opened)
        yield
    for patch, to_open in unproven:
        least = _gap(_sample(tiles, patch), proven) * _CLEARLY_CLOSER if proven else 2 * _UNLIKE
        if odds[patch[0]] > LEANING and to_open < least:
            # Neither the rules nor its appearance settle the patch. It is read as covered, which is
            # harmless, and a few of its cells are put in doubt.
            odds.update(dict.fromkeys(patch[:_STAND_INS], LEANING))
        yield
    return odds


def _is_proven(patch: list[int], looks: Sequence[int], around: Around) -> bool:
    """Tell whether the rules prove that this patch of touching blank cells is covered.

    They do if it touches a flag or a mine, or a number that has no room for its mines without it,
    even if all other blanks are covered and the board goes on beyond the picture.
    """
    inside = set(patch)
    for cell in {other for member in patch for other in around[member]} - inside:
        taken = sum(i in inside or looks[i] <= Look.N8 for i in around[cell])
        if looks[cell] >= Look.FLAG or 8 - taken < looks[cell] <= Look.N8:
            return True
    return False


def _patches(tiles: Sequence[Tile], blanks: set[int], around: Around) -> Pausable[list[list[int]]]:
    left, patches = set(blanks), []
    for first in sorted(blanks):
        if first not in left:
            continue
        left.remove(first)
        patches.append(patch := [first])
        for cell in patch:
            surface = tiles[cell].surface
            for other in around[cell]:
                # Looks are compared too, since one misread cell must not join the two kinds.
                if other in left and _is_joined(
                    tiles[other].surface, surface, tiles[first].surface
                ):
                    left.remove(other)
                    patch.append(other)
            yield
    return patches


def _is_joined(surface: Surface, beside: Surface, first: Surface) -> bool:
    """Tell whether a blank cell looks enough like a patch of blanks to join it.

    It must be like both the neighbour `beside` it and the patch's `first` cell. Small steps could
    otherwise add up, as where the page's colour lies between those of covered and empty cells.
    """
    return dist(surface, beside) < _JOINED and dist(surface, first) < _UNLIKE


def _first_guess(
    tiles: Sequence[Tile],
    looks: Sequence[int],
    patches: list[list[int]],
    opened: list[Surface],
    around: Around,
) -> Pausable[bytearray]:
    """Return `looks` with some patches of blank cells opened, as a first guess at the empty ones.

    A few ways to split the patches by appearance are tried, and the one that best explains the
    numbers wins. `opened` shows how open cells look.
    """
    samples = [_sample(tiles, patch) for patch in patches]
    splits = {(False,) * len(patches)}
    to_open: list[float] = []
    for model in (opened, *sorted(samples, key=len, reverse=True)[:4]):
        gaps = []
        for sample in samples:
            gaps.append(_gap(sample, model))
            yield
        to_open = to_open or gaps
        limits = _OPEN_LIMITS if model is opened else _PATCH_LIMITS
        splits |= {tuple(gap < limit for gap in gaps) for limit in limits}
    touched = {other for patch in patches for cell in patch for other in around[cell]}
    marked = sorted(cell for cell in touched if looks[cell] != Look.COVERED)[:_MOST_NUMBERS]
    # No game draws a covered cell just as it draws an open one.
    like_open = [
        min(3 * len(p), 20) * (gap < _ALIKE) for p, gap in zip(patches, to_open, strict=True)
    ]
    best = -1e9, bytearray(looks)
    for split in sorted(splits):
        guess = bytearray(looks)
        for patch in compress(patches, split):
            for cell in patch:
                guess[cell] = Look.N0
        fitness = sum([_fitness(cell, guess, around) for cell in marked])
        if min(compress(to_open, split), default=0) > _LESS_ALIKE * min(to_open, default=0):
            # This split opens a patch, but leaves covered one that looks more like the numbers.
            fitness -= _MISFIT
        best = max(best, (fitness + sum(compress(like_open, split)), guess))
        yield
    return best[1]


def _fitness(cell: int, looks: bytearray, around: Around) -> float:
    near = bytes([looks[other] for other in around[cell]])
    if looks[cell] >= Look.FLAG:
        return -_MISFIT * (Look.N0 in near)
    room = near.count(Look.COVERED) + near.count(Look.MINE)
    mines = looks[cell] - near.count(Look.FLAG)
    if mines > room:
        # At the board's edge, the missing mines may lie beyond the picture.
        return -_UNMET if mines > room + 8 - len(near) else -_SPARE * (mines + 1)
    # Of two splits that meet the numbers, the one that opens more explains why they are there.
    return -_SPARE * room


def _sample(tiles: Sequence[Tile], patch: list[int]) -> list[Surface]:
    return [tiles[cell].surface for cell in patch[:: len(patch) // 12 + 1]]


def _need(patch: list[int], looks: Sequence[int], around: Around) -> tuple[float, float]:
    """Return the log odds that nearby numbers and flags give for and against a covered patch.

    The patch is a group of touching blank cells. At least one of the two values is 0.
    """
    inside, needing, silent = set(patch), 0.0, 0
    for cell in {other for member in patch for other in around[member]} - inside:
        if looks[cell] >= Look.FLAG:
            needing += 1
        elif Look.N1 <= looks[cell] <= Look.N8:
            room = sum(looks[i] >= Look.COVERED and i not in inside for i in around[cell])
            if room >= looks[cell]:
                silent += 1
            elif room + 8 - len(around[cell]) < looks[cell]:
                needing += 1
            elif looks[patch[0]] == Look.COVERED:
                # Mines beyond the picture could satisfy this number too, so it counts only in
                # support of the first guess.
                needing += 0.5
    if needing > _NEEDED * (needing + silent):
        return min(3 + 2 * needing, _MOST_NEED) * min(2.5 * needing / (needing + silent), 1), 0
    return 0, min(_SILENCE * silent, _MOST_SILENCE)


def _gap(sample: list[Surface], known: list[Surface]) -> float:
    gaps = sorted(min([dist(one, other) for other in known], default=0) for one in sample)
    return gaps[len(gaps) // 2]


def _distinct(
    tiles: Sequence[Tile], cells: list[int], known: list[Surface]
) -> Pausable[list[Surface]]:
    """Add to `known` the surfaces of these cells that are unlike any in it, and return it.

    A surface is a cell's colour and rim brightness. Both the cells tried and the list are limited
    in number.
    """
    for cell in cells[:: len(cells) // _MOST_MODELS + 1]:
        surface = tiles[cell].surface
        if len(known) < _MOST_MODELS and all(dist(surface, other) > _ALIKE / 2 for other in known):
            known.append(surface)
        yield
    return known
