"""How the editor shows its answers: the certain ones, and one conditional answer at a time."""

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
"""A position with a cut and a side shorter than a beginner's board is seldom whole."""


def on_offer(found: Examination, declined: list[Assumptions]) -> Caption | None:
    """Return the best conditional answer that assumes nothing which the player has turned down."""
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
    # A total makes every side a wall, so it is not asked of what is plainly a crop.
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
    """Return the same for a screen reader, with the places of the cells."""
    certain, offered = (one.wording.spoken if one else None for one in (found.certain, offer))
    return [certain, *_notes(found, offer), offered]


def answer_marks(found: Examination, offer: Caption | None) -> Marks:
    """Return the marks of the best guess and of the offer. The odds show the certain cells."""
    guess = found.certain.highlight.guess if found.certain else ()
    if not offer:
        return {Mark.GUESS: guess}
    return {
        Mark.GUESS: guess or offer.highlight.guess,
        Mark.SUPPOSED: offer.highlight.supposed,
        Mark.SAFE_IF: offer.highlight.safe_if,
        Mark.MINE_IF: offer.highlight.mines_if,
    }
