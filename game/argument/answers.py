"""Puts what can be decided in a position into words, and into marks on its cells.

A mark is solid if the cell is certain, and dashed if it depends on an assumption.
"""

from collections.abc import Iterable

from ..rules import Look, Position
from ..solver.answers import Answers, Conditional
from ..text import Words, assumptions, hints, playing, positions, proofs, sides
from .captions import Caption, Highlight, Wording, decided_at, joined, only_spoken, percent, said


def tell_certain(answers: Answers) -> Caption:
    """Return a caption that counts and marks the cells that are certainly safe or mines.

    If no cell is safe and a best guess is known, the caption marks that too.
    """
    position, guess = answers.position, answers.guess
    safe, mines = tuple(sorted(answers.safe)), _unflagged(position, sorted(answers.mines))
    is_counted = answers.analysis.probabilities is not None
    count = positions.count_decided(len(safe), len(mines)) if is_counted else hints.TOO_HARD
    lines = [Wording(count, count), decided_at(safe, mines)]
    if guess:
        lines.append(said(hints.GUESS, odds=percent(guess.odds)))
        lines.append(only_spoken(proofs.CELLS_AT, [guess.cell]))
    highlight = Highlight(safe=safe, mines=mines, guess=(guess.cell,) if guess else ())
    return Caption(
        joined(*lines), highlight, note=sides.FLAGS_CLASH if answers.flags_clash else None
    )


def tell_conditional(answers: Answers) -> list[Caption]:
    """Return a caption for each answer that needs an assumption, such as that the flags are right.

    The most useful comes first. An answer that would show nothing new is left out.
    """
    captions = (_tell_one(answers, one) for one in answers.conditional)
    return [caption for caption in captions if caption]


def _tell_one(answers: Answers, conditional: Conditional) -> Caption | None:
    """Return the caption that says and marks what would follow if an assumption were true.

    Return `None` if it would only find mines that are already flagged, unless it assumes a mine
    total, which gives odds.
    """
    assumed, safe, found_mines, guess = conditional
    mines = _unflagged(answers.position, found_mines)
    if not (safe or mines or "total" in assumed.parts):
        return None
    odds = percent(guess.odds) if guess else None
    words = _sentences(
        assumptions.what_follows(assumed, len(safe), len(mines), odds, bool(answers.safe))
    )
    guessed = (guess.cell,) if guess else ()
    places = only_spoken(proofs.CELLS_AT, guessed), decided_at(safe, mines)
    highlight = Highlight(safe_if=safe, mines_if=mines, guess=guessed, supposed=guessed)
    return Caption(joined(Wording(words, words), *places), highlight, assumed=assumed)


def tell_nothing_proven(answers: Answers) -> Caption:
    """Return a caption which says that nothing more can be proven for certain.

    If an assumption, such as that the flags are right, would decide more, it says that too.
    """
    nothing = said(sides.NOTHING_IN_CROP if answers.position.cut else sides.NOTHING_MORE)
    best = next(iter(tell_conditional(answers)), None)
    return best._replace(wording=joined(nothing, best.wording)) if best else Caption(nothing)


def tell_conditional_cell(answers: Answers, cell: int) -> Caption | None:
    """Return a caption such as "If your flags are right, this cell is safe", for one cell.

    It uses the fewest assumptions that decide the cell. Return `None` if no assumption does.
    """
    deciding = (one for one in answers.conditional if cell in one.safe + one.mines)
    if not (best := min(deciding, key=lambda one: len(one.assumed.parts), default=None)):
        return None
    is_mine = cell in best.mines
    words = _sentences(
        [assumptions.about_cell(best.assumed, is_mine), assumptions.OTHERWISE_UNKNOWN]
    )
    wording = joined(Wording(words, words), only_spoken(proofs.CELLS_AT, [cell]))
    highlight = Highlight(mines_if=(cell,)) if is_mine else Highlight(safe_if=(cell,))
    return Caption(wording, highlight, assumed=best.assumed)


def _unflagged(position: Position, mines: Iterable[int]) -> tuple[int, ...]:
    """Return the mines that have no flag. A flagged mine is not drawn, so it is not counted."""
    return tuple(cell for cell in mines if position.looks[cell] != Look.FLAG)


def _sentences(parts: list[Words]) -> Words:
    return playing.read_out((), parts)
