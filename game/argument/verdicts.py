"""Explains why a move was good or bad, in captions about the cell that was pressed."""

from ..learn.topics import Topic
from ..review import Explanation, Kind
from ..review.judge import WrongFlag
from ..rules import Look, Position
from ..solver.hints import find_hint
from ..solver.masks import shape_of
from ..solver.pausable import Pausable
from ..text import hints, proofs
from ..text import review as words
from .captions import Caption, Highlight, decided_at, joined, only_spoken, percent, said
from .cells import pointing_at, proof_of_cell
from .narrator import tell
from .stages import stages, with_lesson


def explain(explanation: Explanation) -> Pausable[list[Caption]]:
    """Return the captions that explain why a move was good or bad."""
    position, cell, verdict, hint, wrong_flag = explanation
    if wrong_flag:
        return (yield from _from_the_flag(explanation, wrong_flag))
    if hint and cell in hint.safe + hint.mines:
        return (yield from proof_of_cell(hint, position, cell, words.WAS_MINE[cell in hint.mines]))
    if verdict.odds is None or verdict.kind is Kind.UNFLAG:
        return [Caption(said(words.NOTHING_TO_PROVE))]
    if verdict.kind in (Kind.FLAG, Kind.WRONG_FLAG):
        guessed = said(words.FLAG_WAS_A_GUESS, odds=percent(verdict.odds))
        return [pointing_at(position, cell, guessed)]
    chance = said(words.NOT_KNOWN, odds=percent(verdict.odds))
    if hint:
        wording = joined(said(words.ANOTHER_WAS_SAFE), decided_at(hint.safe, ()))
        flags = tuple(one for one in hint.safe if position.looks[one] == Look.FLAG)
        other = _around(position, hint.safe[0])._replace(safe=hint.safe, doubted=flags)
        proof = with_lesson((yield from tell(hint, position, in_full=False)), hint)
        return [pointing_at(position, cell, chance), Caption(wording, other), *proof]
    if verdict.better is None:
        why = words.why_forced(verdict) if verdict.kind is Kind.FORCED else words.NONE_SAFER
        return [pointing_at(position, cell, joined(chance, said(why)))]
    better = said(words.what_was_better(verdict), odds=percent(verdict.better_odds))
    wording = joined(better, only_spoken(proofs.CELLS_AT, [verdict.better]))
    other = _around(position, verdict.better)._replace(guess=(verdict.better,))
    return [pointing_at(position, cell, chance), Caption(wording, other, Topic.GUESS)]


def explain_for_a_retry(explanation: Explanation, known: frozenset[int]) -> Pausable[list[Caption]]:
    """Return the captions that explain a fatal move to a player who has taken it back.

    If no move was better, they go on to mark that cell as a mine and give a hint for the next move.
    `known` holds the mines that the player has been shown.
    """
    position, cell, verdict, hint, wrong_flag = explanation
    captions = yield from explain(explanation)
    if not (hint or wrong_flag) and verdict.better is None:
        captions.append(Caption(said(hints.NOW_KNOWN), Highlight(mines=(cell,))))
        captions += yield from stages((yield from find_hint(position, known)), position)
    return captions


def _from_the_flag(explanation: Explanation, flag: WrongFlag) -> Pausable[list[Caption]]:
    """Return the captions for a chord that lost the game because a flag was wrong.

    They point at the flag. Then they prove that it was wrong, or that the opened cell was a mine,
    or else say that the flag was a guess.
    """
    position, cell, _, hint, _ = explanation
    trusted = said(words.TRUSTED_FLAG, look=position.looks[flag.number])
    where = only_spoken(words.FLAG_AT, [flag.cell]), only_spoken(proofs.NUMBERS_AT, [flag.number])
    highlight = _around(position, flag.number)._replace(lit=(flag.number,), safe=(flag.cell,))
    first = Caption(joined(trusted, *where), highlight._replace(touched=(flag.cell,)))
    if flag.proof:
        proof = with_lesson((yield from tell(flag.proof, position, in_full=False)), flag.proof)
        return [first, *proof]
    if hint and cell in hint.mines:
        return [first, *(yield from proof_of_cell(hint, position, cell, words.WAS_MINE[True]))]
    if flag.odds is None:
        return [first]
    guessed = said(words.FLAG_WAS_A_GUESS, odds=percent(flag.odds))
    return [first, Caption(guessed, highlight._replace(lit=()), Topic.FLAGS)]


def _around(position: Position, cell: int) -> Highlight:
    return Highlight(bright=shape_of(position.size.width, position.size.height).block(cell))
