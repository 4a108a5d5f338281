"""Explains step by step the move that lost a game.

The explanation is shown by the Why? button, and as the first hint after that move is taken back.
"""

from ....argument.captions import Wording
from ....argument.verdicts import explain, explain_for_a_retry
from ....review import Explanation, Review
from ....rules import Recording
from ....solver.pausable import Pausable
from ....text import Words, ending
from ...display import Walkthrough
from ...help import Help
from ...hints import ANSWER, tell_when_ready
from ...panes import Button


def tell_why(help_: Help, lost: Recording, habit: Words | None) -> None:
    def find() -> Pausable[Walkthrough]:
        explanation = yield from _fatal_move(lost)
        captions = yield from explain(explanation)
        if habit:
            captions.append(captions[-1]._replace(wording=Wording(habit, habit)))
        take_back = Button("undo", ending.TAKE_BACK, "take-back")
        return Walkthrough(captions, about=explanation.cell, button=take_back)

    if not help_.continue_walkthrough():
        tell_when_ready(help_, find())


def tell_after_take_back(help_: Help, lost: Recording, to_the_end: bool) -> None:
    def find() -> Pausable[Walkthrough]:
        explanation = yield from _fatal_move(lost)
        captions = yield from explain_for_a_retry(explanation, frozenset(help_.known_mines))
        return Walkthrough(captions, to_the_end * len(captions), explanation.cell, button=ANSWER)

    if not help_.request():
        tell_when_ready(help_, find())


def _fatal_move(lost: Recording) -> Pausable[Explanation]:
    review = Review(lost)
    return (yield from review.explain(len(review.turns) - 1))
