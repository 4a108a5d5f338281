"""Keeps the state of a proof while it is being explained.

That is the cells decided so far, the groups of cells lettered, and the caption of each step.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules import Position
from ..solver.clues import Clue
from ..solver.masks import cells_of, flagged_cells, mask_of, open_cells, shape_of
from ..solver.proof import COUNTER
from ..text import proofs
from ..text.proofs import Switch
from .captions import Caption, Group, Highlight, Wording, decided_at, joined, only_spoken, said
from .sentences import Speaker, needs


class Decided(NamedTuple):
    """The cells that a proof has decided so far. Each field is a bit mask of cells."""

    safe: int = 0
    mines: int = 0
    supposed: int = 0
    """The cells in `safe` and `mines` that are only supposed, or follow from a supposition."""
    premises: int = 0
    """The cells that a proof by contradiction is currently supposing to be safe or to be mines."""


class Blackboard:
    def __init__(self, position: Position, known: int) -> None:
        """Start an empty proof about a position. `known` is the bit mask of its known mines."""
        self.position, self.known = position, known
        self.shape = shape_of(position.size.width, position.size.height)
        self.decided = Decided()
        self.groups: dict[int, Group] = {}
        """Each group of cells whose mines a number has limited, keyed by that number's cell."""
        self.numbers: list[int] = []
        """The cell of the number that each step so far was about, in order, or `COUNTER`."""
        self.asides = 0
        """How many of the steps so far deduce nothing, and only prepare or recall another."""
        self._needs_said: dict[int, int] = {}
        self._covered = self.shape.everything & ~open_cells(position)
        self._flags = flagged_cells(position)
        self._seen = 0
        self._mines_left_last_said: int | None = None
        self._captions: list[Caption] = []

    @property
    def undecided(self) -> int:
        return self._covered & ~(self.known | self.decided.safe | self.decided.mines)

    def clue(self, number: int) -> Clue:
        """Return what a number, or the mine counter, states at this point of the proof.

        That is its cell, the bit mask of its undecided cells, and how many mines those hold.
        """
        reach, size = self._reach(number), self.position.size
        total = size.mines if number == COUNTER else self.position.looks[number]
        found = reach & (self.known | self.decided.mines)
        return number, reach & self.undecided, total - found.bit_count()

    def speaker(self, number: int) -> Speaker:
        _, cells, need = self.clue(number)
        look = None if number == COUNTER else self.position.looks[number]
        is_untouched = cells == self._reach(number) & self._covered
        supposed = self._reach(number) & self.decided.supposed
        return Speaker(
            look,
            need,
            is_untouched,
            is_supposing=bool(self.decided.premises),
            switch=self._switch_to(number),
            need_last_said=self._needs_said.get(number),
            touches_supposed_mine=bool(supposed & self.decided.mines),
            supposed_safe=(supposed & self.decided.safe).bit_count(),
        )

    def write(
        self,
        wording: Wording,
        number: int | None = None,
        taken: Sequence[Group] = (),
        new: Sequence[Group] = (),
        safe: int = 0,
        mines: int = 0,
        highlight: Highlight = Highlight(),  # noqa: B008
    ) -> None:
        """Add a step to the proof, with these words and a highlight that is built from the rest.

        The step is about the number in the cell `number`. It uses the groups of cells in `taken`,
        whose mines were bounded earlier. It may bound `new` groups, or decide the cells in the bit
        masks `safe` and `mines`.
        """
        mines_before, bright = self.known | self.decided.mines, highlight.bright | safe | mines
        lit = () if number in (None, COUNTER) else (number,)
        if number is not None:
            self.numbers.append(number)
            self._needs_said[number] = self.clue(number)[2]
            # The mine counter already leaves out the flags, but not the mines that this proof
            # found, so those stay bright.
            counted = self._covered if lit else self.undecided | self.decided.mines
            bright |= self._reach(number) & counted | mask_of(lit)
        if lit:
            # Its tag says what it still needs, and it points at the mines that it already has.
            tags = self.needs(lit, mines_before)
            touched = tuple(cells_of(self._reach(lit[0]) & mines_before))
            highlight = highlight._replace(
                lit=lit, touched=touched, needs=tags if taken or new else ()
            )
        decided = self.decided
        self.decided = decided = decided._replace(
            safe=decided.safe | safe,
            mines=decided.mines | mines,
            supposed=decided.supposed | (safe | mines if decided.premises else 0),
        )
        highlight = highlight._replace(
            lights_counter=number == COUNTER,
            groups=self._drawn([*new, *taken], bright),
            bright=bright,
            earlier=self._seen,
            safe=tuple(cells_of(decided.safe)),
            mines=tuple(cells_of(decided.mines)),
            supposed=tuple(cells_of(decided.supposed)),
            premises=tuple(cells_of(decided.premises)),
        )
        self._seen |= highlight.bright
        wording = joined(
            only_spoken(proofs.NUMBERS_AT, lit),
            wording,
            *(only_spoken(proofs.GROUP_AT, group.cells, name=group.letter) for group in new),
            only_spoken(proofs.DOTTED_AT, highlight.dotted),
            decided_at(cells_of(safe), cells_of(mines)),
        )
        self._captions.append(Caption(wording, highlight))

    def explain_known_mines(self, number: int, groups: Sequence[Group]) -> None:
        """Add a step that takes the known mines off a number, unless earlier steps took them all.

        `groups` are the groups of its cells, which stay drawn.
        """
        speaker = self.speaker(number)
        if speaker.has_unsaid_cells and speaker.need > 0:
            self.asides += 1
            self.write(needs(speaker), number, groups)

    def explain_shared(self, numbers: tuple[int, int], group: Group) -> None:
        """Add a step that circles two numbers, and letters some cells that both of them touch."""
        self.asides += 1
        wording = joined(
            only_spoken(proofs.NUMBERS_AT, numbers),
            said(proofs.SHARED, name=group.letter, size=len(group.cells)),
        )
        both = Highlight(lit=numbers, bright=mask_of(numbers + group.cells))
        self.write(wording, new=[group], highlight=both)

    def explain_counter(self, starts_a_count: bool) -> None:
        """Add a step that says how many mines are left, unless the last such step said the same.

        With `starts_a_count`, it also says that the next steps will look for those mines.
        """
        _, _, mines_left = self.clue(COUNTER)
        if mines_left == self._mines_left_last_said:
            return
        self._mines_left_last_said = mines_left
        mines = self.known | self.decided.mines
        phrase = proofs.LESS_MARKED if mines & ~self._flags else proofs.COUNTER_LEFT
        phrase = proofs.LESS_PROVEN if self._flags & ~mines else phrase
        wording = said(phrase, left=mines_left)
        pretend = self.decided.mines & self.decided.supposed
        if pretend and mines ^ self._flags == pretend:
            unknown = said(proofs.LESS_PRETEND, count=pretend.bit_count())
            wording = joined(unknown, said(proofs.WOULD_BE_LEFT, left=mines_left))
        if starts_a_count and mines_left > 0:
            wording = joined(wording, said(proofs.LET_US_COUNT, left=mines_left))
        self.write(wording, COUNTER)

    def captions(self) -> list[Caption]:
        """Return the captions of the finished proof, one for each step.

        If the proof involves unproven flags, an opening caption says that they count as covered
        cells.
        """
        doubted = self._seen & self._flags & ~self.known
        captions = [self._doubts(doubted)] if doubted else []
        for caption in self._captions:
            highlight = caption.highlight
            if captions:
                before = captions[-1].highlight
                highlight = highlight._replace(earlier=before.bright | before.earlier)
            captions.append(caption._replace(highlight=highlight))
        known, flags = (
            tuple(cells_of(self._seen & self.known & ~self._flags)),
            tuple(cells_of(doubted)),
        )
        return [
            one._replace(highlight=one.highlight._replace(known=known, doubted=flags))
            for one in captions
        ]

    def needs(self, numbers: Sequence[int], mines: int) -> tuple[tuple[int, int], ...]:
        """Return the cell of each number that touches a mine, and how many more mines it needs.

        `mines` is a bit mask. A number that touches none of them, or too many, is left out.
        """
        found = ((number, (self._reach(number) & mines).bit_count()) for number in sorted(numbers))
        looks = self.position.looks
        return tuple((one, looks[one] - count) for one, count in found if 0 < count <= looks[one])

    def numbers_highlight(self, numbers: Sequence[int]) -> Highlight:
        """Return a highlight that circles the numbers in these cells.

        Each one that touches a known mine is labelled with how many more mines it needs.
        """
        near = self.shape.spread(mask_of(numbers)) & self._covered
        return Highlight(
            lit=tuple(numbers),
            needs=self.needs(numbers, self.known),
            touched=tuple(cells_of(near & self.known)),
            known=tuple(cells_of(near & self.known & ~self._flags)),
            bright=near | mask_of(numbers),
        )

    def _switch_to(self, number: int) -> Switch:
        earlier, looks = [one for one in self.numbers if one != COUNTER], self.position.looks
        if number in earlier:
            return Switch.STAY if number == self.numbers[-1] else Switch.BACK
        if number != COUNTER and any(looks[one] == looks[number] for one in earlier):
            return Switch.SAME_DIGIT
        return Switch.NEW if earlier else Switch.FIRST

    def _reach(self, number: int) -> int:
        return self.shape.everything if number == COUNTER else self.shape.block(number)

    def _drawn(self, used: list[Group], bright: int) -> tuple[Group, ...]:
        """Choose the groups of cells to draw: those in `used`, then the others, newest first.

        Another group is skipped if it has a decided cell, a cell in the bit mask `bright`, or a
        cell of a group already chosen. So the only letters among a step's cells are its own.
        """
        drawn, occupied = [*used], self.decided.safe | self.decided.mines | bright
        for group in reversed(self.groups.values()):
            if not (cells := mask_of(group.cells)) & occupied:
                drawn.append(group)
                occupied |= cells
        return tuple(drawn)

    def _doubts(self, flags: int) -> Caption:
        cells = cells_of(flags)
        wording = joined(
            said(proofs.DOUBTED, count=len(cells)), only_spoken(proofs.CELLS_AT, cells)
        )
        return Caption(wording, Highlight(bright=flags, earlier=self.shape.spread(flags)))
