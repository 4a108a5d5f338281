"""Tells covered cells from empty ones, with no idea of how either should look.

An empty cell opens all its neighbours, so blanks that touch are of one kind: they are a patch.
A patch is covered if the numbers around it need it, or if flags or mines touch it. Those patches
show how covered cells look, the numbers show how open ones do, and the others follow their looks.
"""

from collections.abc import Sequence
from itertools import compress
from math import dist, log

from ..rules import Look
from ..solver.pausable import Pausable
from .tiles import Surface, Tile

Around = Sequence[Sequence[int]]
_ALIKE = 7
"""Surfaces this close are one tile, but for noise."""
_CERTAIN = 5.0
"""The log odds of a blank that can only be covered."""
_JOINED = 40
"""Touching blanks this close are of one kind. The squares of a chequered board are closer."""
_UNLIKE = 45
"""Some games draw an empty cell about this far from a numbered one, and a few twice as far."""
LEANING = 1
"""A blank with these log odds is read as covered, but is in doubt."""
_MODEL = 2
"""A patch with stronger log odds than these shows how its kind looks."""
_SHARPNESS = 3
"""How many log odds a patch gains each time that it is e times closer to one kind."""
_NOISE = 3
"""This is added to each gap, since the ratio of two tiny ones means nothing."""
_SOME_UNLIKE = 10
"""If some patch must be covered, the first one is likely so when this unlike the numbers."""
_MOST_BY_LOOKS = 2.5
"""With no covered patch to compare with, looks alone give no more log odds than these."""
_NEW_LOOK = 15
"""Numbers that do not need a patch count fully only if it is this unlike any covered one."""
_SMALL_PATCH = 3
"""A hint or the pointer changes fewer cells than this."""
_TOUCHING = 0.25
"""If this share of a patch touches covered cells, that is no one misread cell."""
_CLEARLY_CLOSER = 1.4
"""A patch is sure by its looks if it is this many times closer to a proven patch."""
_STAND_INS = 3
"""So many doubts show the player a covered patch that may be empty. That error is harmless."""
_OPEN_LIMITS, _PATCH_LIMITS = (4, 8, 16, 28, 45, 70, 110), (8, 20)
"""The gaps from the numbers' look, and from a large patch's, at which a split is tried."""
_LESS_ALIKE = 1.3
"""A split is suspect if what it opens is this many times further from the numbers' look."""
_MISFIT, _UNMET, _SPARE = 4, 7, 0.3
"""What a split loses for an unlikely look, for an unmet number, and for each spare cell."""
_NEEDED = 0.22
"""A patch is needed if this share of its numbers need it. Fewer may all be misread."""
_MOST_NEED, _MOST_SILENCE = 12, 6
"""The most log odds that the rules give for a patch being covered, and against."""
_SILENCE = 0.6
"""The log odds against, for each number that does not need the patch."""
_MOST_MODELS, _MOST_NUMBERS = 200, 600
"""No more surfaces are kept, and no more numbers checked, to bound the time on a huge board."""


def sort_blanks(
    tiles: Sequence[Tile],
    looks: Sequence[int],
    blanks: set[int],
    around: Around,
    misleading: set[int],
) -> Pausable[dict[int, float]]:
    """For each blank, the log odds that it is covered.

    In `looks`, blanks are still covered, and `Look.MINE` is any other mark than a flag. The
    numbers in `misleading` may not show how an open cell looks.
    """
    numbers = [cell for cell, look in enumerate(looks) if Look.N1 <= look <= Look.N8]
    if not numbers:
        # An opening has numbers round it.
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
            # Mines beyond a cut would meet its numbers too, so its looks must agree.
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
            # The cells that are known to be covered may be painted, and so be no guide to looks.
            chance = max(chance, LEANING)
        odds.update(dict.fromkeys(patch, chance))
        if abs(chance) > _MODEL:
            yield from _distinct(tiles, patch, covered if chance > 0 else opened)
        yield
    for patch, to_open in unproven:
        least = _gap(_sample(tiles, patch), proven) * _CLEARLY_CLOSER if proven else 2 * _UNLIKE
        if odds[patch[0]] > LEANING and to_open < least:
            # Neither the rules nor its looks settle it. Covered is the harmless reading.
            odds.update(dict.fromkeys(patch[:_STAND_INS], LEANING))
        yield
    return odds


def _is_proven(patch: list[int], looks: Sequence[int], around: Around) -> bool:
    """Whether a patch must be covered, whatever the other blanks are and wherever the cuts."""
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
    """Small steps may add up, as where a page's colour lies between those of the two kinds."""
    return dist(surface, beside) < _JOINED and dist(surface, first) < _UNLIKE


def _first_guess(
    tiles: Sequence[Tile],
    looks: Sequence[int],
    patches: list[list[int]],
    opened: list[Surface],
    around: Around,
) -> Pausable[bytearray]:
    """Of a few ways to split the patches by their looks, the one that best explains the numbers."""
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
            # It opens a patch, and leaves covered one that looks more like the numbers.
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
        # On the border, the mines may lie beyond a cut.
        return -_UNMET if mines > room + 8 - len(near) else -_SPARE * (mines + 1)
    # Of two splits that meet the numbers, the one that opens more explains why they are there.
    return -_SPARE * room


def _sample(tiles: Sequence[Tile], patch: list[int]) -> list[Surface]:
    return [tiles[cell].surface for cell in patch[:: len(patch) // 12 + 1]]


def _need(patch: list[int], looks: Sequence[int], around: Around) -> tuple[float, float]:
    """The evidence that the rules give for a patch being covered, and against."""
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
                # A cut would meet this number too, so it only backs the first guess.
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
    """Add to `known` the surfaces of these cells that it lacks."""
    for cell in cells[:: len(cells) // _MOST_MODELS + 1]:
        surface = tiles[cell].surface
        if len(known) < _MOST_MODELS and all(dist(surface, other) > _ALIKE / 2 for other in known):
            known.append(surface)
        yield
    return known
