"""What to tell a player who is stuck: a proof, or failing that the best guess."""

from collections.abc import Collection
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from ..rules import Position
from .analysis import Analysis, analyse
from .cuts import widened
from .guess import Guess, Guesser
from .masks import cells_of, flagged_cells, mask_of
from .patterns import plain_step
from .pausable import BUDGET, Pausable
from .proof import Pattern, Step, Sum, numbers_of
from .prove import facts_of, hard_step, prove_cell

_TARGETS_COMPARED = 12


class Reason(Enum):
    PROOF = auto()
    WRONG_FLAG = auto()
    GUESS = auto()
    TOO_HARD = auto()
    NO_TOTAL = auto()
    NOTHING_LEFT = auto()


class Hint(NamedTuple):
    reason: Reason
    safe: tuple[int, ...] = ()
    """Or the one cell of a guess."""
    mines: tuple[int, ...] = ()
    steps: tuple[Step, ...] = ()
    """The last decides the cells. With none, they were decided by counting every layout."""
    known: int = 0
    """The mask of the mines that the steps take as known."""
    guess: Guess | None = None
    has_safe_cell: bool | None = None
    """For a hint of mines alone: whether any cell can be proven safe, if that could be counted."""

    @property
    def hardest_step(self) -> Step | None:
        """The hardest step, and the last among those that are as hard."""
        rank = list(Pattern).index
        return max(reversed(self.steps), key=lambda step: rank(step.pattern), default=None)

    @property
    def pattern(self) -> Pattern | None:
        step = self.hardest_step
        return step and step.pattern

    def is_disguised(self, position: Position) -> bool:
        """Whether its pattern is named after other digits than those on the board."""
        step = self.hardest_step
        if not isinstance(step, Sum) or not step.pattern[0].isdigit():
            return False
        digits = sorted(str(position.looks[number]) for number in numbers_of([step]))
        return digits != sorted(step.pattern.split("-"))


def find_hint(
    position: Position, shown_mines: frozenset[int] = frozenset(), budget: int = BUDGET
) -> Pausable[Hint]:
    """The hint for a position.

    `shown_mines` were proven by earlier hints, or went off: a player without flags moves on
    from them.
    """
    flags, known = flagged_cells(position), mask_of(shown_mines)
    count = partial(analyse, position, budget, known)
    analysis = None
    if flags & ~known:
        analysis = yield from count()
        known |= flags & mask_of(analysis.mines)
        if wrong := flags & mask_of(analysis.safe):
            hint = yield from explain_cell(position, cells_of(wrong)[0], analysis, shown_mines)
            return hint._replace(reason=Reason.WRONG_FLAG)
    step = plain_step(facts_of(position, known))
    if step and step.safe:
        return _proven(step, known)
    analysis = analysis or (yield from count())
    if not (found := (yield from next_step(position, analysis, shown_mines))):
        return (yield from _best_guess(position, analysis))
    is_counted = analysis.safe or analysis.probabilities is not None
    return found._replace(has_safe_cell=bool(analysis.safe) if is_counted else None)


def hint_about(
    position: Position, targets: Collection[int], known: frozenset[int]
) -> Pausable[Hint]:
    """The simplest hint that decides a target, or else the simplest of all."""
    hint = yield from find_hint(position, known)
    if not targets or set(targets).intersection(hint.safe):
        return hint
    if set(targets).intersection(hint.mines):
        # Its safe cells are not what was asked for.
        return hint._replace(safe=(), has_safe_cell=None) if hint.safe else hint
    analysis, options = (yield from analyse(position)), []
    for cell in sorted((analysis.safe | analysis.mines).intersection(targets))[:_TARGETS_COMPARED]:
        options.append((yield from explain_cell(position, cell, analysis, known)))
    return min(options, key=lambda one: sum(len(step.terms) for step in one.steps), default=hint)


def hint_in_crop(
    crop: Position, targets: Collection[int] = (), known: Collection[int] = ()
) -> Pausable[Hint]:
    """The simplest hint that decides a covered cell of a partial position.

    It is about the widened board.
    """
    wide, margins = widened(crop)
    shown = frozenset(margins.to_wide(known))
    inside = margins.inside & ~mask_of(margins.to_wide(crop.doubtful_clues))
    analysis = yield from analyse(wide)
    safe = mask_of(analysis.safe) & inside
    mines = mask_of(analysis.mines - shown) & inside & ~flagged_cells(wide)
    if not safe | mines:
        return Hint(Reason.TOO_HARD if analysis.probabilities is None else Reason.NO_TOTAL)
    wanted = mask_of(margins.to_wide(targets)) & (safe | mines) or safe or mines
    hint = yield from hint_about(wide, cells_of(wanted), shown)
    # Otherwise the proof could stop at a cell beyond the cut.
    own_safe = tuple(cells_of(mask_of(hint.safe) & inside))
    own_mines = () if own_safe else tuple(cells_of(mask_of(hint.mines) & inside))
    has_safe_cell = bool(safe) if analysis.probabilities is not None else None
    return hint._replace(safe=own_safe, mines=own_mines, has_safe_cell=has_safe_cell)


def next_step(
    position: Position, analysis: Analysis, shown_mines: frozenset[int] = frozenset()
) -> Pausable[Hint | None]:
    """The simplest thing that can be proven, whether or not a flag is wrong."""
    known = _known_mines(position, analysis, shown_mines)
    facts, safe, mines = facts_of(position, known), mask_of(analysis.safe), mask_of(analysis.mines)
    step: Step | None = plain_step(facts)
    if step is None and safe | mines & ~known:
        step = yield from hard_step(facts, safe, mines)
        if step is None:
            decided = tuple(cells_of(safe)), tuple(cells_of(mines & ~known))
            return Hint(Reason.PROOF, *decided, known=known)
    return step and _proven(step, known)


def explain_cell(
    position: Position, cell: int, analysis: Analysis, shown_mines: frozenset[int] = frozenset()
) -> Pausable[Hint]:
    """The hint about a cell that the analysis decides."""
    known = _known_mines(position, analysis, shown_mines) & ~(1 << cell)
    safe, mines = mask_of(analysis.safe), mask_of(analysis.mines)
    steps = yield from prove_cell(facts_of(position, known), cell, safe, mines)
    is_safe = cell in analysis.safe
    return Hint(Reason.PROOF, (cell,) * is_safe, (cell,) * (not is_safe), steps, known)


def pattern_behind(position: Position, cell: int, analysis: Analysis) -> Pausable[Hint]:
    """The hint about a cell, but with the position's simplest step if the cell rests on that.

    A puzzle is named after that step, though one of its cells may have a shorter proof.
    """
    own = yield from explain_cell(position, cell, analysis)
    first = yield from next_step(position, analysis)
    if (
        first
        and first.pattern is not Pattern.SINGLE
        and numbers_of(first.steps) & numbers_of(own.steps)
    ):
        return own._replace(steps=first.steps)
    return own


def with_all_that_follows(hint: Hint, position: Position) -> Hint:
    """A hint, carried on for as long as one number or two decide more."""
    facts = facts_of(position, hint.known).after(mask_of(hint.safe), mask_of(hint.mines))
    while step := plain_step(facts):
        facts = facts.after(step.safe, step.mines)
        hint = hint._replace(
            safe=(*hint.safe, *cells_of(step.safe)),
            mines=(*hint.mines, *cells_of(step.mines)),
            steps=(*hint.steps, step),
        )
    return hint


def _known_mines(position: Position, analysis: Analysis, shown_mines: frozenset[int]) -> int:
    return flagged_cells(position) & mask_of(analysis.mines) | mask_of(shown_mines)


def _proven(step: Step, known: int) -> Hint:
    return Hint(
        Reason.PROOF, tuple(cells_of(step.safe)), tuple(cells_of(step.mines)), (step,), known
    )


def _best_guess(position: Position, analysis: Analysis) -> Pausable[Hint]:
    if analysis.probabilities is None:
        return Hint(Reason.TOO_HARD)
    if not position.has_total:
        return Hint(Reason.NO_TOTAL)
    guess = yield from find_guess(position, analysis)
    return Hint(Reason.GUESS, (guess.cell,), guess=guess) if guess else Hint(Reason.NOTHING_LEFT)


def find_guess(position: Position, analysis: Analysis, effort: int = 1) -> Pausable[Guess | None]:
    """The best guess, in a position that was counted with its total and has no safe cell."""
    mines = mask_of(analysis.mines)
    facts = facts_of(position, mines)
    if not facts.undecided:
        return None
    return (yield from Guesser(facts, mines, effort).choose(flagged_cells(position)))
