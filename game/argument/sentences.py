"""Chooses the sentences for one step of a proof."""

from collections.abc import Sequence
from typing import NamedTuple

from ..text import proofs
from ..text.proofs import Limit, SentenceSubject
from .captions import Group, Wording, joined, said


class Speaker(NamedTuple):
    """The number, or the mine counter, that a step of a proof is about, just before that step."""

    look: int | None
    """The digit that the number shows, or `None` if the step is about the mine counter."""
    need: int
    is_untouched: bool
    """Whether none of the number's covered neighbours is yet known to be safe or a mine."""
    is_supposing: bool = False
    """Whether the step is inside a proof by contradiction, so must not be worded as a fact."""


def limit_of(groups: Sequence[Group]) -> tuple[Limit, int]:
    """Return how many mines some groups of cells hold in all: at most, at least or exactly N."""
    if any(group.least is None for group in groups):
        return Limit.AT_MOST, sum(group.most or 0 for group in groups)
    is_exact = all(group.least == group.most for group in groups)
    return Limit.EXACTLY if is_exact else Limit.AT_LEAST, sum(group.least or 0 for group in groups)


def needs(speaker: Speaker) -> Wording:
    look, need, *_ = speaker
    phrase = proofs.NEEDS if need == look else proofs.NEEDS_MORE
    return said(proofs.BOARD_NEEDS if look is None else phrase, look=look, need=need)


def alone(speaker: Speaker, count: int, was_pressed: bool) -> Wording:
    """Return the sentence for a number that by itself decides all its `count` undecided cells.

    `was_pressed` says that the player pressed one of those cells.
    """
    look, need, is_untouched, is_supposing = speaker
    if look is None and is_supposing:
        phrase = proofs.THEN_ALL_LEFT if need else proofs.THEN_NONE_LEFT
    elif look is None:
        phrase = proofs.ALL_LEFT if need else proofs.NONE_LEFT
    elif not look:
        phrase = proofs.EMPTY
    elif is_supposing:
        phrase = proofs.THEN_MINES if need else proofs.THEN_FULL
    elif not need:
        phrase = proofs.FULL[look == 1]
    elif is_untouched:
        phrase = proofs.ONLY_PRESSED if was_pressed else proofs.ONLY_CELLS
    else:
        phrase = proofs.LAST_PRESSED if was_pressed else proofs.LAST_CELLS
    return said(phrase, look=look, count=count)


def bounds(
    speaker: Speaker, taken: Sequence[Group], new: Group, spare: int = 0, other: int | None = None
) -> Wording:
    """Return the sentences in which a number limits how many mines the group of cells `new` holds.

    `taken` are groups of its other neighbours whose mines were bounded earlier. `spare` counts its
    undecided neighbours that are in no group. `other` is the digit of a second number that also
    touches `new`, if one is to be mentioned.
    """
    (look, need, *_), subject, (limit, mines) = speaker, _subject(new), limit_of([new])
    if taken:
        leaves = said(proofs.LEAVES[limit], mines=mines, name=new.letter)
        return joined(needs(speaker), _holds(taken), leaves)
    reasons = [needs(speaker)]
    if limit is Limit.EXACTLY:
        reasons.append(said(proofs.ONLY_THESE[subject], name=new.letter))
    elif limit is Limit.AT_LEAST:
        reasons.append(said(proofs.FITS_OUTSIDE[subject], spare=spare, name=new.letter))
    elif look is not None:
        reasons = [
            said(proofs.ALLOWS if need == look else proofs.ALLOWS_MORE, look=look, need=need)
        ]
    if other is not None and look is not None:
        both = proofs.BOTH_TOUCH[subject, look == other]
        reasons.insert(0, said(both, look=look, other=other, name=new.letter))
    so = proofs.IS_INSIDE if limit is Limit.AT_LEAST else proofs.SO_HOLDS[subject, limit]
    return joined(*reasons, said(so, mines=mines, name=new.letter))


def decides(speaker: Speaker, taken: Sequence[Group], count: int, are_mines: bool) -> Wording:
    """Return the sentences in which a number shows that `count` of its cells are mines, or safe.

    Its other undecided neighbours are in `taken`: groups whose mines were bounded earlier.
    """
    if are_mines:
        mines = proofs.SO_REST_MINES if speaker.look is None else proofs.SO_MINES
        mines = proofs.THEN_SHORT if speaker.is_supposing else mines
        return joined(needs(speaker), _holds(taken), said(mines, count=count))
    if speaker.is_supposing:
        return joined(_holds(taken), alone(speaker._replace(need=0), count, was_pressed=False))
    safe = proofs.SO_SAFE if speaker.need == speaker.look else proofs.SO_SAFE_TOO
    safe = proofs.SO_REST_SAFE if speaker.look is None else safe
    return joined(_holds(taken), said(safe, look=speaker.look, count=count))


def settles(speaker: Speaker, groups: Sequence[Group], needs_all: bool) -> Wording:
    """Return the sentences that turn "at least" or "at most" into "exactly" for some groups.

    That follows because the number has no undecided neighbour outside them. `needs_all` says that
    it needs the most mines that they can hold, and not the fewest.
    """
    if len(groups) == 1:
        return bounds(speaker, (), groups[0]._replace(least=speaker.need, most=speaker.need))
    return joined(needs(speaker), _holds(groups), said(proofs.SO_EXACT[needs_all]))


def fails(speaker: Speaker, taken: Sequence[Group], count: int, lacks_room: bool) -> Wording:
    """Return the sentences for a contradiction: a number cannot get exactly its count of mines.

    Its undecided neighbours are the groups in `taken` and `count` other cells. `lacks_room` says
    that they hold too few mines, and not too many.
    """
    if speaker.look is None and not speaker.need and taken:
        return joined(_holds(taken), said(proofs.NONE_FOR_THEM))
    if speaker.need < 0 or (not speaker.need and taken):
        too_many = proofs.OVER_COUNT if speaker.look is None else proofs.TOO_MANY
        return said(too_many, look=speaker.look)
    if taken:
        no_room = proofs.TOO_FEW_OTHERS if count else proofs.NO_OTHER_CELL
    else:
        no_room = proofs.TOO_FEW_CELLS if count else proofs.NO_CELL_AT_ALL
    conclusion = said(no_room if lacks_room else proofs.THAT_IS_TOO_MANY, count=count)
    return joined(needs(speaker), *([_holds(taken)] if taken else []), conclusion)


def _holds(groups: Sequence[Group]) -> Wording:
    (limit, mines), first = limit_of(groups), groups[0]
    if len(groups) == 1:
        return said(proofs.HOLDS[_subject(first), limit], mines=mines, name=first.letter)
    terms = "+".join(str(group.most if limit is Limit.AT_MOST else group.least) for group in groups)
    phrase = (proofs.TWO_HOLD if len(groups) == 2 else proofs.ALL_HOLD)[limit]
    total = f"{terms}={mines}"
    return said(phrase, name=first.letter, other=groups[1].letter, sum=total, mines=mines)


def _subject(group: Group) -> SentenceSubject:
    if group.letter:
        return SentenceSubject.LETTER
    return SentenceSubject.PAIR if len(group.cells) == 2 else SentenceSubject.GROUP
