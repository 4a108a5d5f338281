"""Builds the text and the cell marks with which the editor shows the solver's answers.

It shows what is certain, and at most one answer that rests on an assumption, such as a mine total.
"""

from ....argument.captions import Caption
from ....solver.answers import Assumptions
from ....text import Words, assumptions, hints, playing, screenshots
from ...display import Mark, Marks
from ...hints import CONFIRM
from ...panes import Button, LineWithLinks
from .examination import Examination

_DECLINE = Button("", assumptions.DECLINE, "decline")
_GIVE_TOTAL = Button("", screenshots.GIVE_TOTAL, "edit-board")
_SHORTEST_SIDE = 8
"""The fewest cells along each side for a position with a cut edge to pass as a whole board.

It is the side of a beginner's board. Anything smaller is taken to be part of a larger board, so the
editor does not ask for its mine total.
"""


def on_offer(found: Examination, declined: list[Assumptions]) -> Caption | None:
    """Return the best of the answers that rest on an assumption, or `None` if none is left.

    An answer is skipped if it assumes something that the player has `declined`.
    """
    for caption in found.conditional:
        parts = caption.assumed.parts if caption.assumed else frozenset()
        if not any(one.parts <= parts for one in declined):
            return caption
    return None


def answer_lines(found: Examination, offer: Caption | None) -> list[LineWithLinks]:
    if not found.certain:
        return [(hints.THINKING, ())]
    said = playing.read_out((), (found.certain.wording.shown, *_notes(found, offer)))
    if offer:
        return [(said, ()), (offer.wording.shown, (CONFIRM, _DECLINE))]
    # Giving a mine total makes every side a real edge, so do not ask for one if the position is
    # plainly only part of a board.
    position = found.believed
    may_be_whole = not position.cut or min(position.size[:2]) >= _SHORTEST_SIDE
    return [(said, (_GIVE_TOTAL,) if may_be_whole and not position.has_total else ())]


def _notes(found: Examination, offer: Caption | None) -> list[Words | None]:
    lacks_total = not (offer or found.believed.has_total or found.believed.cut)
    return (
        [found.certain.note, hints.ODDS_NEED_TOTAL if lacks_total else None]
        if found.certain
        else []
    )


def spoken_answer(found: Examination, offer: Caption | None) -> list[Words | None]:
    """Return the editor's answer as sentences for a screen reader, naming where the cells are.

    They give what is certain, any notes, and then `offer`, an answer that rests on an assumption.
    """
    certain, offered = (one.wording.spoken if one else None for one in (found.certain, offer))
    return [certain, *_notes(found, offer), offered]


def answer_marks(found: Examination, offer: Caption | None) -> Marks:
    """Return the cell marks for the best guess and for `offer`, an answer that needs an assumption.

    Cells that are certainly safe or mines get no mark here, since the odds show them.
    """
    guess = found.certain.highlight.guess if found.certain else ()
    if not offer:
        return {Mark.GUESS: guess}
    return {
        Mark.GUESS: guess or offer.highlight.guess,
        Mark.SUPPOSED: offer.highlight.supposed,
        Mark.SAFE_IF: offer.highlight.safe_if,
        Mark.MINE_IF: offer.highlight.mines_if,
    }
