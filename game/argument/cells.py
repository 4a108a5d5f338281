"""Explains whether one cell of a position is safe, a mine or unknown, and why."""

from ..rules import Position
from ..solver.analysis import Analysis, analyse
from ..solver.answers import find_answers
from ..solver.cuts import widened
from ..solver.examples import find_layout
from ..solver.grounds import grounds_of
from ..solver.hints import Hint, explain_cell
from ..solver.masks import cells_of, flagged_cells, mask_of, shape_of, trusted_flags
from ..solver.pausable import Pausable
from ..text import Phrase, hints, positions, proofs, sides
from .answers import tell_conditional_cell
from .captions import Caption, Highlight, Wording, joined, only_spoken, percent, said
from .crops import cropped, with_grounds
from .narrator import tell
from .stages import with_lesson


def about_cell(
    position: Position, cell: int, analysis: Analysis, taken_for_safe: bool | None = None
) -> Pausable[list[Caption]]:
    """Return captions that prove a cell safe or a mine, or else say that it cannot be known.

    If it cannot, they give its chance of a mine and one possible layout of the mines.

    `taken_for_safe` is the player's wrong answer in a puzzle: `True` if they called the cell safe,
    and `False` if they called it a mine. The layout is then one in which they are wrong. It is
    `None` if they only asked about the cell.
    """
    if position.is_partial:
        wide, margins = widened(position)
        (cell,), analysis = margins.to_wide([cell]), (yield from analyse(wide))
        return cropped((yield from about_cell(wide, cell, analysis, taken_for_safe)), position)
    if trusted_flags(position) >> cell & 1:
        position = position._replace(trusts_flags=False)
        analysis = yield from analyse(position)
        if cell not in analysis.mines:
            return [pointing_at(position, cell, said(sides.FLAG_IS_TRUSTED))]
    if cell in analysis.safe | analysis.mines:
        hint = yield from explain_cell(position, cell, analysis)
        is_mine = cell in analysis.mines
        if taken_for_safe is None:
            return (yield from proof_of_cell(hint, position, cell, positions.THAT_IS[is_mine]))
        proof = yield from proof_of_cell(hint, position, cell)
        return [pointing_at(position, cell, said(positions.BUT_IT_IS[is_mine])), *proof]
    if analysis.probabilities is None:
        return [Caption(said(hints.TOO_HARD))]
    lines = [said(positions.CANNOT_BE_KNOWN)]
    if chances := analysis.probabilities:
        lines.append(said(positions.ITS_CHANCE, odds=percent(chances[cell] or 0)))
    captions = [pointing_at(position, cell, joined(*lines))]
    has_mine = taken_for_safe is not False
    if (layout := (yield from find_layout(position, cell, has_mine))) is not None:
        wording = joined(said(positions.LAYOUT[has_mine]), only_spoken(proofs.MINES_AT, layout))
        mines = tuple(
            cells_of(mask_of(layout) & ~(flagged_cells(position) & mask_of(analysis.mines)))
        )
        near = shape_of(*position.size[:2]).spread(captions[0].highlight.earlier)
        captions.append(Caption(wording, Highlight(mines=mines, supposed=mines, bright=near)))
    return captions


def about_cell_with_grounds(
    position: Position, cell: int, analysis: Analysis, taken_for_safe: bool | None = None
) -> Pausable[list[Caption]]:
    """Return the captions of `about_cell`, which explain one cell, and add what they depend on.

    For a proven cell, a note says if the proof relies on the flags or on where the board ends. For
    an unproven cell, a caption says which assumption would decide it, if any would.
    """
    if cell not in analysis.safe | analysis.mines:
        conditional = tell_conditional_cell((yield from find_answers(position)), cell)
        if conditional and taken_for_safe is None:
            return [conditional]
        captions = yield from about_cell(position, cell, analysis, taken_for_safe)
        return [*captions, conditional] if conditional else captions
    captions = yield from about_cell(position, cell, analysis, taken_for_safe)
    if trusted_flags(position) >> cell & 1:
        return captions
    return with_grounds(captions, (yield from grounds_of(position, [cell])))


def proof_of_cell(
    hint: Hint, position: Position, cell: int, verdict: Phrase | None = None
) -> Pausable[list[Caption]]:
    """Return the captions that prove the cell which the player pressed.

    If there is a `verdict`, such as "This cell is a mine", it comes first as a caption of its own,
    unless the proof has only one step.
    """
    proof = with_lesson((yield from tell(hint, position, in_full=False, pressed=cell)), hint)
    if verdict is None or len(proof) == 1:
        return proof
    return [pointing_at(position, cell, said(verdict)), *proof]


def pointing_at(position: Position, cell: int, wording: Wording) -> Caption:
    """Return a caption with these words, which dims the board except around one cell."""
    shape = shape_of(position.size.width, position.size.height)
    near = Highlight(bright=1 << cell, earlier=shape.spread(shape.block(cell)))
    return Caption(joined(wording, only_spoken(proofs.CELLS_AT, [cell])), near)
