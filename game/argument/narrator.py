"""Turns the solver's proof into captions that a person can follow, one number at a time.

Where that cannot be done, it tells a "story": a proof by contradiction, which supposes that one
cell is safe or a mine, and follows that until some number cannot be met.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle, groupby

from ..rules import Position
from ..solver.bounds import Bound, find_bounds
from ..solver.chains import follow_to_contradiction, shortest_chain
from ..solver.hints import Hint
from ..solver.masks import cells_of, distance, mask_of
from ..solver.pausable import Meter, OverBudget, Pausable
from ..solver.proof import COUNTER, Chain, Facts, Pattern, Step, Sum, cells_read_by, numbers_of
from ..solver.prove import facts_of
from ..text import proofs
from . import sentences
from .blackboard import Blackboard
from .captions import LETTERS, Caption, Group, Highlight, decided_at, joined, said

_PLAIN_STEPS_TOLD = 4
_STORY_BUDGET = 200_000
_STORIES_FOR_A_SUM = (3, 1, 0)
"""The most proofs by contradiction that may be used to explain one step of the solver.

Each limit is tried in turn, until the whole explanation is short enough.
"""


def tell(
    hint: Hint, position: Position, in_full: bool = True, pressed: int | None = None
) -> Pausable[list[Caption]]:
    """Return the captions that explain a hint's proof, step by step. The last has the answer.

    Unless `in_full`, they stop as soon as one of the hint's cells is decided. `pressed` is the cell
    that the player pressed, if any.
    """
    if not hint.steps:
        wording = joined(said(proofs.COUNTED), decided_at(hint.safe, hint.mines))
        return [Caption(wording, Highlight(safe=hint.safe, mines=hint.mines))]
    terms = sum(len(step.terms) for step in hint.steps)
    last, wanted = hint.steps[-1], mask_of(hint.safe + hint.mines)
    for most_stories in _STORIES_FOR_A_SUM:
        board = Blackboard(position, hint.known)
        narrator = _Narrator(board, most_stories, pressed)
        yield from narrator.lead_up_to(last, hint.steps[:-1], wanted)
        yield from narrator.tell(last, wanted & (last.safe | last.mines), in_full)
        captions = board.captions()
        # A story that rambles is worse than the bare list of the numbers.
        if len(captions) - min(board.asides, 2 * terms) <= 3 * terms + 3:
            break
    *earlier, (wording, highlight, *_) = captions
    answer = wanted & mask_of(highlight.safe + highlight.mines)
    return [*earlier, Caption(wording, highlight._replace(bright=highlight.bright | answer))]


class _Narrator:
    def __init__(self, board: Blackboard, most_stories: int, pressed: int | None) -> None:
        self._board, self._most_stories = board, most_stories
        self._letters = cycle(LETTERS)
        self._pressed = 0 if pressed is None else 1 << pressed

    def lead_up_to(self, last: Step, steps: Sequence[Step], wanted: int = 0) -> Pausable[None]:
        """Explain the steps that come before `last`, each only as far as it is needed.

        A cell is needed if it is in the bit mask `wanted`, or if a later step relies on it.
        """
        board, told = self._board, 0
        for is_plain, alike in groupby(steps, lambda step: step.pattern is Pattern.SINGLE):
            run = list(alike)
            if is_plain and len(run) > _PLAIN_STEPS_TOLD and not board.decided.premises:
                safe, mines = sum(step.safe for step in run), sum(step.mines for step in run)
                near = Highlight(bright=board.shape.spread(safe | mines))
                board.write(said(proofs.PLAIN_STEPS), safe=safe, mines=mines, highlight=near)
            for step in run:
                told += 1
                needed = wanted | cells_read_by([*steps[told:], last], board.shape)
                yield from self.tell(step, (step.safe | step.mines) & needed, in_full=True)

    def tell(self, step: Step, wanted: int, in_full: bool) -> Pausable[None]:
        board = self._board
        if isinstance(step, Chain):
            # A supposition that fails at once is needless: the same numbers decide the cell.
            root = None if step.steps else (yield from self._tree(step.contradiction, wanted, True))
            if root and root.decides:
                self._up_to_first_answer(root)
            yield from self._story(step)
            return
        stories_left = self._most_stories
        while left := wanted & board.undecided:
            if left != wanted and not in_full:
                break
            if root := (yield from self._tree(step, left, mines_first=in_full)):
                if self._up_to_first_answer(root) is root and in_full and _is_tidy(root):
                    self._back_down(root, wanted)
            elif stories_left and (chain := (yield from self._chain_for(step, left))):
                stories_left -= 1
                yield from self._story(chain)
            else:
                self._list(step)
                safe, mines = step.safe & board.undecided, step.mines & board.undecided
                board.write(said(proofs.SAME_NUMBERS), safe=safe, mines=mines)

    def _tree(self, step: Sum, wanted: int, mines_first: bool) -> Pausable[Bound | None]:
        board = self._board
        add, subtract = ([board.clue(term[0]) for term in side] for side in step[:2])
        board.groups.clear()
        return (yield from find_bounds(add, subtract, wanted, mines_first))

    def _up_to_first_answer(self, root: Bound) -> Bound:
        """Explain a tree of bounds from its leaves up, and return the bound at which that stops.

        A bound is one number's limit on the mines in some of its cells, and may rest on other
        bounds. The explanation stops at the first that decides cells or is a contradiction.
        """
        last = next(bound for bound in root.in_order() if bound.decides)
        taken = self._tell_parts(last)
        self._answer(last, taken, last.cells | last.spare)
        return last

    def _tell_parts(self, bound: Bound) -> list[Group]:
        """Explain the bounds that `bound` rests on, and return their groups in the order told.

        For the mine counter, first say how many mines are left. Then go from each group to the
        nearest, and keep a tally of their mines.
        """
        # The quickest parts come last, so that they are fresh in mind when they are used.
        parts = sorted(bound.parts, key=lambda one: (-len(list(one.in_order())), not one.spare))
        board = self._board
        has_tally = bound.number == COUNTER and len(parts) > 1
        if bound.number == COUNTER and (parts or not bound.decides):
            board.explain_counter(starts_a_count=bool(parts))
            parts = _by_nearness(parts, board.shape.width)
        groups: list[Group] = []
        mines_left = board.speaker(COUNTER).need
        for part in parts:
            taken = self._tell_parts(part)
            new = self._group(part, taken, next(self._letters))
            groups.append(new)
            # The simplest kind of step has room for the number's known mines, and for a tally.
            is_simple = not (taken or part.spare)
            if not is_simple:
                self._prepare(part, bound, taken, new)
            board.groups[part.number] = new
            speaker, spare = board.speaker(part.number), part.spare.bit_count()
            wording = sentences.bounds(speaker, taken, new, spare, is_brief=has_tally)
            if has_tally and is_simple:
                wording = joined(wording, sentences.tally(groups, mines_left))
            dots = Highlight(dotted=tuple(cells_of(part.spare)) if part.is_least else ())
            board.write(wording, part.number, taken, [new], highlight=dots)
            if has_tally and not is_simple and len(groups) > 1:
                board.asides += 1
                board.write(sentences.recount(groups, mines_left), COUNTER, groups)
        return groups

    def _prepare(self, bound: Bound, above: Bound, taken: list[Group], new: Group) -> None:
        """Add the steps that come before a number bounds the group `new`, for `above` to use.

        If the group leaves out some of the number's cells, and neither number has another group,
        one step says why it was chosen: both touch it. Another takes off the number's known mines.
        """
        board, drawn, numbers = self._board, list(taken), (bound.number, above.number)
        if bound.spare and not taken and len(above.parts) == 1 and COUNTER not in numbers:
            drawn.append(new._replace(least=None, most=None))
            board.explain_shared(numbers, drawn[-1])
        board.explain_known_mines(bound.number, drawn)

    def _group(self, bound: Bound, taken: list[Group], letter: str) -> Group:
        """Return the group of cells that a bound limits, given the groups that it rests on."""
        is_exact = not bound.spare and all(group.least == group.most for group in taken)
        return Group(
            tuple(cells_of(bound.cells)),
            least=bound.mines if is_exact or bound.is_least else None,
            most=bound.mines if is_exact or not bound.is_least else None,
            letter=letter,
            is_supposed=bool(self._board.decided.premises),
        )

    def _answer(self, bound: Bound, taken: list[Group], cells: int) -> None:
        """Add the step in which a number decides `cells`, a bit mask, or proves impossible.

        `cells` are its undecided neighbours outside `taken`, the groups whose mines were bounded
        earlier.
        """
        board, count, are_mines = self._board, cells.bit_count(), bound.is_least
        if taken:
            board.explain_known_mines(bound.number, taken)
        speaker = board.speaker(bound.number)
        if bound.cannot_be_met:
            wording = sentences.fails(speaker, taken, count, lacks_room=are_mines)
            board.write(wording, bound.number, taken, highlight=Highlight(is_impossible=True))
            return
        if taken:
            wording = sentences.decides(speaker, taken, count, are_mines)
        else:
            wording = sentences.alone(speaker, count, was_pressed=bool(cells & self._pressed))
        safe, mines = (0, cells) if are_mines else (cells, 0)
        board.write(wording, bound.number, taken, safe=safe, mines=mines)

    def _back_down(self, bound: Bound, wanted: int, above: tuple[int, ...] = ()) -> None:
        """Explain the further cells that are decided once the root of a tree of bounds is told.

        Each "at least" or "at most" under `bound` has then become "exactly", which decides the
        other cells of the number that gave it. Only branches with a cell in the bit mask `wanted`
        are followed.
        """
        board = self._board
        parts = [one for one in bound.parts if any(b.spare & wanted for b in one.in_order())]
        if not parts:
            return
        owners = [*above, *(part.number for part in bound.parts)]
        before = [board.groups[number] for number in owners]
        for part in bound.parts:
            board.groups[part.number] = board.groups[part.number]._replace(
                least=part.mines, most=part.mines
            )
        after = [board.groups[number] for number in owners]
        wording = sentences.settles(board.speaker(bound.number), before, bound.is_least)
        board.write(wording, bound.number, after[: len(above)], after[len(above) :])
        for part in parts:
            if part.spare:
                owners = [part.number, *(below.number for below in part.parts)]
                self._answer(part, [board.groups[number] for number in owners], part.spare)
            self._back_down(part, wanted, (part.number,))

    def _facts(self) -> Facts:
        board = self._board
        return facts_of(board.position, board.known).after(board.decided.safe, board.decided.mines)

    def _chain_for(self, step: Sum, wanted: int) -> Pausable[Chain | None]:
        # The sum's own numbers make a story that stays in one place, and needs no counter.
        facts, own = self._facts(), numbers_of([step])
        clues = [clue for clue in facts.clues if clue[0] in own]
        local = facts._replace(clues=clues, mines_left=facts.mines_left if COUNTER in own else None)
        with suppress(OverBudget):
            safe, mines = step.safe & wanted, step.mines & wanted
            return (yield from shortest_chain(local, safe, mines, Meter(_STORY_BUDGET)))
        return None

    def _story(self, chain: Chain) -> Pausable[None]:
        board = self._board
        before, cell, supposes_mine = board.decided, chain.safe | chain.mines, bool(chain.safe)
        if not cell & board.undecided:
            return
        board.groups.clear()
        board.decided = before._replace(premises=before.premises | cell)
        opening = proofs.SUPPOSE_TOO if before.premises else proofs.SUPPOSE
        board.write(said(opening[supposes_mine]), safe=chain.mines, mines=chain.safe)
        yield from self._tell_to_contradiction(chain)
        board.groups.clear()
        board.decided = before
        closing = proofs.THEN_NOT if before.premises else proofs.SO_NOT
        board.write(said(closing[supposes_mine]), safe=chain.safe, mines=chain.mines)

    def _tell_to_contradiction(self, chain: Chain) -> Pausable[None]:
        if any(isinstance(step, Chain) for step in chain.steps):
            chain = yield from self._tell_until_plain(chain)
        yield from self.lead_up_to(chain.contradiction, chain.steps)
        while root := (yield from self._tree(chain.contradiction, 0, mines_first=True)):
            if self._up_to_first_answer(root).cannot_be_met:
                return
        self._list(chain.contradiction)
        self._board.write(said(proofs.CANNOT_ALL_BE_MET), highlight=Highlight(is_impossible=True))

    def _tell_until_plain(self, chain: Chain) -> Pausable[Chain]:
        """Explain a nested proof by contradiction until the rest needs no further supposition.

        Return that rest, still to be explained. It can come sooner than the solver planned, because
        explaining a step can decide extra cells.
        """
        for step in chain.steps:
            if rest := (yield from self._plain_ending()):
                return rest
            yield from self.tell(step, step.safe | step.mines, in_full=True)
        return (yield from self._plain_ending()) or chain._replace(steps=())

    def _plain_ending(self) -> Pausable[Chain | None]:
        """Find steps from the cells decided so far to a contradiction, with no new supposition.

        Return `None` if there are none, or if the search takes too long.
        """
        with suppress(OverBudget):
            return (yield from follow_to_contradiction(self._facts(), Meter(_STORY_BUDGET)))
        return None

    def _list(self, step: Sum) -> None:
        """Add a caption for each number of a step, which says how many mines that number needs.

        Numbers that the proof has already spoken of are skipped.
        """
        board = self._board
        for number, _, _ in step.terms:
            if number not in board.numbers:
                board.write(sentences.needs(board.speaker(number)), number)


def _by_nearness(bounds: Sequence[Bound], width: int) -> list[Bound]:
    """Order some bounds from the leftmost number on, going each time to the nearest one left."""
    rest = sorted(bounds, key=lambda bound: (bound.number % width, bound.number))
    path, rest = rest[:1], rest[1:]
    while rest:
        path.append(min(rest, key=lambda bound: distance(bound.number, path[-1].number, width)))
        rest.remove(path[-1])
    return path


def _is_tidy(root: Bound) -> bool:
    """Tell whether the numbers in a tree of bounds deal with separate cells.

    That is so if no cell appears twice among the groups that they bound and their leftover cells.
    """
    masks = [mask for bound in root.in_order() for mask in (bound.cells, bound.spare)]
    # A cell in two masks makes their sum carry, and so have fewer bits.
    return sum(mask.bit_count() for mask in masks) == sum(masks).bit_count()
