"""Chooses the sentences for one step of a proof."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..text import Phrase, proofs
from ..text.proofs import Limit
from .captions import Group, Wording, joined, said

_MOST_TERMS = 4
"""The most counts that are written out as a sum, like "1+2=3". More are given as their total."""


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
    speaker: Speaker, taken: Sequence[Group], new: Group, spare: int = 0, is_brief: bool = False
) -> Wording:
    """Return the sentences in which a number limits how many mines the group of cells `new` holds.

    `taken` are groups of its other neighbours whose mines were bounded earlier. `spare` counts its
    undecided neighbours that are in no group. `is_brief` leaves room for a tally to follow.
    """
    limit, mines = limit_of([new])
    facts = {"name": new.letter, "mines": mines, "spare": spare}
    conclusion = said(proofs.SO_HOLDS[limit], **facts)
    if taken and spare and limit is Limit.AT_LEAST:
        room = _as_sum([*_counts(taken), spare])
        if len(taken) == 1:
            reason = said(proofs.WITH_UNLETTERED, name=taken[0].letter, spare=spare, sum=room)
        else:
            reason = said(proofs.ALL_OUTSIDE, name=new.letter, sum=room)
        lines = [reason, conclusion]
    elif taken and (spare or is_brief):
        lines = [_holds(taken), conclusion]
    elif taken:
        lines = [_holds(taken), said(proofs.SO_OTHERS_HOLD[limit], **facts)]
    elif limit is Limit.AT_LEAST:
        lines = [said(proofs.FEW_OUTSIDE, **facts), conclusion]
    elif limit is Limit.AT_MOST:
        is_plain = is_brief or speaker.look is None
        lines = [conclusion if is_plain else said(proofs.AMONG_OTHERS, **facts)]
    elif speaker.look is None:
        lines = [said(proofs.NONE_OUTSIDE, **facts), conclusion]
    else:
        lines = [said(proofs.MUST_BE_IN if is_brief else proofs.ONLY_THESE, **facts)]
    return joined(needs(speaker), *lines)


def tally(counted: Sequence[Group], mines_left: int) -> Wording:
    """Return the sentence that adds the last of these groups' mines to the total of the others."""
    (limit, mines), (*earlier, last) = limit_of(counted), _counts(counted)
    total = _as_sum([sum(earlier), last] if earlier else [last])
    if mines > mines_left and limit is Limit.EXACTLY:
        # A false supposition can lead here, and "3 of the 2 mines" would make no sense.
        limit = Limit.AT_LEAST
    return said(proofs.TALLY[limit], sum=total, mines=mines, left=mines_left)


def decides(speaker: Speaker, taken: Sequence[Group], count: int, are_mines: bool) -> Wording:
    """Return the sentences in which a number shows that `count` of its cells are mines, or safe.

    Its other undecided neighbours are in `taken`: groups whose mines were bounded earlier.
    """
    if are_mines:
        mines = proofs.SO_REST_MINES if speaker.look is None else proofs.SO_MINES
        mines = proofs.THEN_SHORT if speaker.is_supposing else mines
        return joined(needs(speaker), _holds(taken), said(mines, count=count))
    safe = proofs.SO_REST_SAFE if speaker.look is None else proofs.SO_SAFE
    safe = proofs.THEN_ENOUGH if speaker.is_supposing else safe
    reason = _holds(taken) if speaker.look is None else _touches(taken)
    return joined(needs(speaker), reason, said(safe, count=count))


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
    if len(groups) == 1:
        return _about(groups, proofs.HOLDS)
    return _about(groups, proofs.TWO_HOLD if len(groups) == 2 else proofs.ALL_HOLD)


def _touches(groups: Sequence[Group]) -> Wording:
    if len(groups) == 1:
        return _about(groups, proofs.TOUCHES)
    return _about(groups, proofs.TOUCHES_TWO if len(groups) == 2 else proofs.ALL_HOLD)


def _about(groups: Sequence[Group], phrases: Mapping[Limit, Phrase]) -> Wording:
    """Return the one of `phrases` that suits these groups, with their letters and their mines."""
    (limit, mines), total = limit_of(groups), _as_sum(_counts(groups))
    first, last = groups[0].letter, groups[-1].letter
    return said(phrases[limit], name=first, other=last, sum=total, mines=mines)


def _counts(groups: Sequence[Group]) -> list[int]:
    return [limit_of([group])[1] for group in groups]


def _as_sum(counts: Sequence[int]) -> str:
    if not 1 < len(counts) <= _MOST_TERMS:
        return str(sum(counts))
    return f"{'+'.join(map(str, counts))}={sum(counts)}"
