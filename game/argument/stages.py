"""Gives a hint in stages, so that the player can stop early and work out the rest alone."""

from ..learn.topics import TAUGHT_IN, Topic
from ..rules import Look, Position
from ..solver.analysis import Analysis
from ..solver.guess import Guess, Why
from ..solver.hints import Hint, Reason
from ..solver.masks import cells_of, mask_of
from ..solver.pausable import Pausable, finish
from ..solver.proof import COUNTER, Pattern, numbers_of
from ..text import hints, proofs
from .blackboard import Blackboard
from .captions import Caption, Highlight, joined, only_spoken, percent, said
from .narrator import tell

_NO_PROOF = {
    Reason.TOO_HARD: hints.TOO_HARD,
    Reason.NO_TOTAL: hints.NO_TOTAL,
    Reason.NOTHING_LEFT: hints.NOTHING_COVERED,
}


def stages(hint: Hint, position: Position) -> Pausable[list[Caption]]:
    """Return a hint's captions: whether anything can be proven, where to look, then the proof."""
    if hint.reason in _NO_PROOF:
        return [Caption(said(_NO_PROOF[hint.reason]))]
    if hint.guess:
        return tell_guess(hint.guess, position)
    proof = yield from tell(hint, position, in_full=False)
    where = [_look_at(hint, position, proof)] if hint.steps else []
    # The proof stops at its first answer, which may be a mine.
    has_safe_cell = bool(hint.safe) or hint.has_safe_cell
    opening = (
        hints.CAN_OPEN if hint.safe and proof[-1].highlight.safe else hints.CAN_FLAG[has_safe_cell]
    )
    if hint.reason is Reason.WRONG_FLAG:
        last = proof[-1].highlight
        flag = Highlight(safe=hint.safe, bright=last.bright, earlier=last.earlier)
        opening = hints.A_FLAG_IS_WRONG
        proof.append(
            Caption(joined(said(hints.UNFLAG_IT), only_spoken(proofs.CELLS_AT, hint.safe)), flag)
        )
    return [Caption(said(opening)), *where, *proof]


def with_lesson(captions: list[Caption], hint: Hint) -> list[Caption]:
    return [*captions[:-1], captions[-1]._replace(lesson=lesson_of(hint))]


def lesson_of(hint: Hint) -> Topic:
    return TAUGHT_IN[hint.pattern or Pattern.GROUP]


def pattern_highlight(hint: Hint, position: Position) -> Highlight:
    """Return a highlight that circles the numbers of the hardest step in a hint's proof.

    Each one that touches a mine known by that step is labelled with how many more it needs.
    """
    board = Blackboard(position, hint.known)
    if (key := hint.hardest_step) is None:
        return Highlight()
    for step in hint.steps[: hint.steps.index(key)]:
        board.known |= step.mines
    numbers = numbers_of([key])
    highlight = board.numbers_highlight(sorted(numbers - {COUNTER}))
    if COUNTER in numbers:
        return highlight._replace(lights_counter=True, bright=highlight.bright | board.undecided)
    return highlight


def example_highlight(hint: Hint | None, position: Position, analysis: Analysis) -> Highlight:
    """Return the highlight for a lesson's example.

    It circles the pattern's numbers, outlines the groups of cells that its proof uses, and marks
    every cell that can be decided.
    """
    if hint is None:
        return Highlight()
    safe, mines, _ = analysis
    groups = finish(tell(hint, position))[-1].highlight.groups
    return pattern_highlight(hint, position)._replace(
        safe=tuple(sorted(safe)),
        mines=tuple(cell for cell in sorted(mines) if position.looks[cell] == Look.COVERED),
        groups=tuple(one for one in groups if (safe | mines).isdisjoint(one.cells)),
        bright=0,
    )


def answer_highlight(hint: Hint, position: Position) -> Highlight:
    """Return a highlight that circles a hint's key numbers and marks the cells that it decides.

    It shows the answer at once, without the steps of the proof.
    """
    highlight = pattern_highlight(hint, position)
    bright = highlight.bright | mask_of(hint.safe + hint.mines)
    return highlight._replace(safe=hint.safe, mines=hint.mines, bright=bright)


def tell_guess(guess: Guess, position: Position) -> list[Caption]:
    first = Caption(said(hints.MUST_GUESS))
    if coin := tuple(cells_of(guess.coin)):
        at = only_spoken(proofs.CELLS_AT, coin)
        first = Caption(joined(first.wording, said(hints.FORCED_COIN), at), Highlight(guess=coin))
    why = hints.WHY_GUESS[guess.why]
    if guess.why is Why.OUTLOOK and not guess.progress:
        why = hints.BEST_NEXT_GUESS
    best = [said(hints.GUESS, odds=percent(guess.odds)), only_spoken(proofs.CELLS_AT, [guess.cell])]
    best.append(said(why, win=percent(guess.win or 0), progress=percent(guess.progress)))
    cautions = [said(hints.UNFLAG_FIRST)] * (position.looks[guess.cell] == Look.FLAG)
    if guess.why is not Why.COIN and round(100 * guess.lowest_odds) < round(100 * guess.odds):
        cautions.append(said(hints.NOT_THE_SAFEST, odds=percent(guess.lowest_odds)))
    second = [Caption(joined(*cautions))] if cautions else []
    return [first, *second, Caption(joined(*best), Highlight(guess=(guess.cell,)), Topic.GUESS)]


def _look_at(hint: Hint, position: Position, proof: list[Caption]) -> Caption:
    """Return the caption that says where to look: at the pattern's numbers that `proof` uses."""
    pattern = pattern_highlight(hint, position)
    used = {number for step in proof for number in step.highlight.lit}
    numbers = sorted(used.intersection(pattern.lit) or used)
    highlight = Blackboard(position, hint.known).numbers_highlight(numbers)
    if pattern.lights_counter and any(step.highlight.lights_counter for step in proof):
        phrase = hints.LOOK_AT_BOTH if numbers else hints.LOOK_AT_COUNTER
        highlight = pattern._replace(lit=highlight.lit)
    elif len(numbers) == 1:
        phrase = hints.LOOK_AT_NUMBER if position.looks[numbers[0]] else hints.LOOK_AT_EMPTY
    else:
        phrase = hints.LOOK
    wording = joined(said(phrase), only_spoken(proofs.NUMBERS_AT, numbers))
    return Caption(wording, highlight._replace(needs=(), touched=()), lesson_of(hint))
