"""Chooses the sentences for one step of a proof."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..text import Phrase, proofs
from ..text.proofs import Limit, Switch
from .captions import Group, Wording, joined, said

_MOST_LISTED = 4
"""The most groups whose mines a step about the counter lists. For more, it gives their total."""


class Speaker(NamedTuple):
    """The number, or the mine counter, that a step of a proof is about, just before that step."""

    look: int | None
    """The digit that the number shows, or `None` if the step is about the mine counter."""
    need: int
    is_untouched: bool
    """Whether none of the number's covered neighbours is yet known to be safe or a mine."""
    is_supposing: bool
    """Whether the step is inside a proof by contradiction, so must not be worded as a fact."""
    switch: Switch
    need_last_said: int | None
    """What the number needed in the last step about it, or `None` if there has been none."""
    touches_supposed_mine: bool
    supposed_safe: int
    """How many of the number's neighbours are safe only under the supposition."""

    @property
    def has_unsaid_cells(self) -> bool:
        """Whether the number touches mines, or supposed safe cells, that no step has told of."""
        is_new_need = self.need not in (self.look, self.need_last_said)
        is_new_safe = self.supposed_safe > 0 and self.need_last_said is None
        return self.look is not None and (is_new_need or is_new_safe)


def limit_of(groups: Sequence[Group]) -> tuple[Limit, int]:
    """Return how many mines some groups of cells hold in all: at most, at least or exactly N."""
    if any(group.least is None for group in groups):
        return Limit.AT_MOST, sum(group.most or 0 for group in groups)
    is_exact = all(group.least == group.most for group in groups)
    return Limit.EXACTLY if is_exact else Limit.AT_LEAST, sum(group.least or 0 for group in groups)


def needs(speaker: Speaker) -> Wording:
    """Return the sentences that turn to a number, and say how many mines it still needs and why."""
    look, need = speaker.look, speaker.need
    if look is None:
        return said(proofs.BOARD_NEEDS, need=need)
    if need == look:
        lines = [said(proofs.NEEDS, need=need)]
    elif need == speaker.need_last_said:
        lines = [said(proofs.NEEDS_MORE, need=need)]
    elif speaker.need_last_said is None and not speaker.touches_supposed_mine:
        lines = [said(proofs.HAS_KNOWN, known=look - need), said(proofs.SO_NEEDS, need=need)]
    else:
        counting = proofs.NEEDS_IF if speaker.touches_supposed_mine else proofs.NEEDS_NOW
        lines = [said(counting, need=need)]
    if speaker.supposed_safe and speaker.need_last_said is None:
        lines.append(said(proofs.PRETEND_SAFE, count=speaker.supposed_safe))
    return joined(said(proofs.SWITCH_TO[speaker.switch], look=look), *lines)


def alone(speaker: Speaker, count: int, was_pressed: bool) -> Wording:
    """Return the sentence for a number that by itself decides all its `count` undecided cells.

    `was_pressed` says that the player pressed one of those cells.
    """
    look, need, is_untouched, is_supposing, *_ = speaker
    if look is None and is_supposing:
        phrase = proofs.THEN_ALL_LEFT if need else proofs.THEN_NONE_LEFT
    elif look is None:
        phrase = proofs.ALL_LEFT if need else proofs.NONE_LEFT
    elif not look:
        return said(proofs.EMPTY, count=count)
    elif is_supposing:
        phrase = proofs.THEN_MINES if need else proofs.THEN_FULL
    elif not need:
        phrase = proofs.FULL[look == 1]
    elif is_untouched:
        phrase = proofs.ONLY_PRESSED if was_pressed else proofs.ONLY_CELLS
    else:
        phrase = proofs.LAST_PRESSED if was_pressed else proofs.LAST_CELLS
    return _told_apart(speaker, said(phrase, look=look, count=count))


def bounds(
    speaker: Speaker, taken: Sequence[Group], new: Group, spare: int = 0, is_brief: bool = False
) -> Wording:
    """Return the sentences in which a number limits how many mines the group of cells `new` holds.

    `taken` are groups of its other neighbours whose mines were bounded earlier. `spare` counts its
    undecided neighbours that are in no group, which are dotted if `new` holds at least so many.
    `is_brief` leaves room for a tally to follow.
    """
    limit, mines = limit_of([new])
    facts = {"name": new.letter, "size": len(new.cells), "mines": mines, "spare": spare}
    facts["room"] = speaker.need - mines
    if limit is Limit.AT_LEAST and taken:
        phrases = [*[proofs.EVEN_WITH_DOTS] * bool(spare), proofs.SO_MUST_GIVE]
    elif limit is Limit.AT_LEAST:
        phrases = [proofs.ALL_BUT_DOTTED, proofs.EVEN_IF_DOTTED[spare == 1]]
    elif taken:
        phrases = [proofs.SO_HOLDS[limit] if spare else proofs.SO_OTHERS[limit]]
    elif limit is Limit.AT_MOST:
        phrases = [proofs.ONE_TOO_MANY, proofs.SO_HOLDS[limit]]
    elif is_brief or speaker.look is None:
        phrases = [proofs.MUST_BE_IN[mines == 1]]
    else:
        phrases = [proofs.ONLY_THESE, proofs.SO_TOGETHER]
    lines = (said(phrase, count=mines + 1, **facts) for phrase in phrases)
    if limit is Limit.AT_LEAST and len(taken) + bool(spare) > 2:
        held = said(proofs.EARLIER_GIVE, mines=sum(group.most or 0 for group in taken))
    else:
        held = _holds(speaker, taken)
    return joined(needs(speaker), held, *lines)


def tally(counted: Sequence[Group], mines_left: int) -> Wording:
    """Return the sentence that gives the running total of the mines in these groups."""
    limit, mines = limit_of(counted)
    if mines > mines_left and limit is Limit.EXACTLY:
        # A false supposition can lead here, and "3 of the 2 mines" would make no sense.
        limit = Limit.AT_LEAST
    return said(proofs.TALLY[limit], mines=mines, left=mines_left)


def recount(counted: Sequence[Group], mines_left: int) -> Wording:
    """Return a running total for a step of its own, after the groups' counts if they are few."""
    if len(counted) > _MOST_LISTED:
        return tally(counted, mines_left)
    return joined(*(_about([group], proofs.HOLDS) for group in counted), tally(counted, mines_left))


def decides(speaker: Speaker, taken: Sequence[Group], count: int, are_mines: bool) -> Wording:
    """Return the sentences in which a number shows that `count` of its cells are mines, or safe.

    Its other undecided neighbours are in `taken`: groups whose mines were bounded earlier.
    """
    phrases: list[Phrase]
    if speaker.is_supposing:
        phrases = [proofs.THEN_SHORT if are_mines else proofs.THEN_ENOUGH]
    elif speaker.look is None:
        phrases = [proofs.SO_REST_MINES if are_mines else proofs.SO_REST_SAFE]
    elif are_mines or limit_of(taken)[0] is Limit.EXACTLY:
        phrases = [proofs.SO_MINES if are_mines else proofs.SO_SAFE]
    else:
        phrases = [
            proofs.HAS_ITS_MINE if speaker.need == 1 else proofs.AT_ITS_LIMIT,
            proofs.TICKED_SAFE,
        ]
    is_one_group = speaker.look is not None and len(taken) == 1
    reason = _about(taken, proofs.TOUCHES) if is_one_group else _holds(speaker, taken)
    fullest = max(taken, key=lambda group: group.least or 0)
    facts = {"count": count, "need": speaker.need, "name": fullest.letter}
    return joined(needs(speaker), reason, *(said(phrase, **facts) for phrase in phrases))


def settles(speaker: Speaker, groups: Sequence[Group], needs_all: bool) -> Wording:
    """Return the sentences that turn "at least" or "at most" into "exactly" for some groups.

    That follows because the number has no undecided neighbour outside them. `needs_all` says that
    it needs the most mines that they can hold, and not the fewest.
    """
    if len(groups) == 1:
        return bounds(speaker, (), groups[0]._replace(least=speaker.need, most=speaker.need))
    return joined(needs(speaker), _holds(speaker, groups), said(proofs.SO_EXACT[needs_all]))


def fails(speaker: Speaker, taken: Sequence[Group], count: int, lacks_room: bool) -> Wording:
    """Return the sentences for a contradiction: a number cannot get exactly its count of mines.

    Its undecided neighbours are the groups in `taken` and `count` other cells. `lacks_room` says
    that they hold too few mines, and not too many.
    """
    if speaker.look is None and not speaker.need and taken:
        return joined(_holds(speaker, taken), said(proofs.NONE_FOR_THEM))
    if speaker.need < 0 or (not speaker.need and taken):
        too_many = proofs.OVER_COUNT if speaker.look is None else proofs.TOO_MANY
        return _told_apart(speaker, said(too_many))
    if taken:
        no_room = proofs.TOO_FEW_OTHERS if count else proofs.NO_OTHER_CELL
    else:
        no_room = proofs.TOO_FEW_CELLS if count else proofs.NO_CELL_AT_ALL
    if no_room is proofs.NO_CELL_AT_ALL:
        # That sentence itself says that the ticked cells would be safe.
        speaker = speaker._replace(supposed_safe=0)
    conclusion = said(no_room if lacks_room else proofs.THAT_IS_TOO_MANY, count=count)
    return joined(needs(speaker), _holds(speaker, taken), conclusion)


def _told_apart(speaker: Speaker, wording: Wording) -> Wording:
    """Return words about "this 2", after saying which 2 that is if the proof has had one before.

    The words of a supposition call the number "it", so there the number is always named first.
    """
    is_clear = speaker.switch in (Switch.FIRST, Switch.NEW) and not speaker.is_supposing
    if speaker.look is not None and not is_clear:
        return joined(said(proofs.SWITCH_TO[speaker.switch], look=speaker.look), wording)
    return wording


def _holds(speaker: Speaker, groups: Sequence[Group]) -> Wording:
    """Return the sentences that recall the mines in a number's groups: each group's, if few."""
    if not groups or (speaker.look is not None and len(groups) <= 2):
        return joined(*(_about([group], proofs.GIVES) for group in groups))
    each = [_about([group], proofs.HOLDS) for group in groups]
    is_exact = limit_of(groups)[0] is Limit.EXACTLY
    if speaker.look is None and 1 < len(groups) <= (_MOST_LISTED if is_exact else 2):
        return joined(*each, _about(groups, proofs.MAKES))
    return _about(groups, proofs.ALL_HOLD)


def _about(groups: Sequence[Group], phrases: Mapping[Limit, Phrase]) -> Wording:
    """Return the one of `phrases` that suits these groups, with a letter and their total mines."""
    limit, mines = limit_of(groups)
    return said(phrases[limit], name=groups[0].letter, mines=mines)
