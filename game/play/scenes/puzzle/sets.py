"""Runs a set of puzzles from a link or an embed, one after the other, and keeps the score."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ....formats.files import read_position
from ....formats.parameters import POSITION_OPTIONS
from ....formats.puzzles import Task, read_task
from ....formats.sets import read_next
from ....learn.puzzle import Goal, Puzzle
from ....records.checks import Payload, checked, whole
from ....records.storage import new_id
from ....records.tab_state import Bookmark
from ....rules import Cause, FormatError, Refusal
from ....solver.analysis import Analysis
from ....solver.pausable import Pausable
from ....text import playing, positions
from ....text.voice import Verbatim
from ...commands import Commands
from ...panes import Button, ExercisePane, Message
from ...saving.assisted import mark_assisted_if_shown
from ...table import Table
from .attempt import Done
from .linked import STYLES, LinkedPuzzleScene, solve
from .scene import HEADINGS, TRY_AGAIN, WHY, Outcome

_COUNT = Verbatim("{number}/{total}")
_NEXT = Button("next", positions.NEXT_PUZZLE, "next-puzzle", is_main=True)
_START_AGAIN = Button("new", positions.START_AGAIN, "restart-set", is_main=True)


class Round(NamedTuple):
    """One play-through of a set of puzzles: which is on show, and which have scored a point."""

    address: dict[str, str]
    puzzles: Sequence[tuple[Puzzle, Analysis]]
    name: str
    index_shown: int = 0
    scored: frozenset[int] = frozenset()


def restore(table: Table, state: Payload) -> None:
    names = (*POSITION_OPTIONS, "task", "next")
    address = {name: checked(state[name], str) for name in names if name in state}
    task = read_task(address.get("task") or Task.SAFE)
    first = read_position(*(address.get(name, "") for name in POSITION_OPTIONS))
    asked = [(first, task), *read_next(address.get("next", ""), task)]
    name, index = (
        checked(state.get("round", new_id()), str),
        whole(state.get("index", 0), len(asked) - 1),
    )
    scored = frozenset(map(whole, checked(state.get("scored", []), list)))

    def read() -> Pausable[partial[None]]:
        puzzles = []
        for number, one in enumerate(asked, 1):
            try:
                puzzles.append((yield from solve(*one)))
            except Refusal as refusal:
                raise FormatError(Cause.IN_PUZZLE, number=number, reason=refusal) from refusal
        return partial(_show, table, Round(address, puzzles, name, index, scored), state)

    table.open_slowly(read())


def _show(table: Table, round_: Round, state: Payload) -> None:
    mark_assisted_if_shown(table, round_.puzzles[round_.index_shown][0].position)
    SetScene(table, round_).resume(state)


class SetScene(LinkedPuzzleScene):
    def __init__(self, table: Table, round_: Round) -> None:
        index = round_.index_shown
        super().__init__(table, *round_.puzzles[index], f"{round_.name}:{index}")
        self._table, self._round = table, round_
        self._is_last = index == len(round_.puzzles) - 1
        if not self._is_last:
            self.after_a_miss = _NEXT._replace(icon="skip", is_main=False)

    def pane(self) -> ExercisePane:
        number, total, score = self._counts()
        # The score is left out until the puzzle is answered, to make room for the task.
        count = positions.IN_SET if self.outcome else _COUNT
        banner = count.about(number=number, total=total, score=score)
        message = Message(HEADINGS[self.outcome], (), (self.line,))
        onward = _START_AGAIN if self._is_last else _NEXT
        if self.puzzle.goal is Goal.SHOW:
            return ExercisePane("diagram", message, (onward,), banner)
        if not self.outcome:
            return ExercisePane(STYLES[self.puzzle.goal], message, (), banner)
        if self._is_last:
            final = positions.FINAL_SCORE.about(score=score, total=self._with_a_task())
            lines = message.lines + (positions.HOW_SCORED,) * (score < self._with_a_task())
            message = Message(final, tuple(filter(None, [message.heading])), lines)
        retry = [TRY_AGAIN] * (self.outcome is Outcome.WRONG)
        return ExercisePane(self.outcome, message, (WHY, *retry, onward), banner)

    def bookmark(self) -> Bookmark:
        address, _, name, index, scored = self._round
        state = {
            "round": name,
            "index": index,
            "scored": sorted(scored),
            "progress": self.progress(),
        }
        return Bookmark("set", {**address, **state}, address)

    def commands(self) -> Commands:
        round_ = self._round
        onward = round_._replace(index_shown=round_.index_shown + 1)
        commands = {"restart-set": partial(_show, self._table, Round(*round_[:2], new_id()), {})}
        if not self._is_last and (self.outcome or self.puzzle.goal is Goal.SHOW):
            commands["next-puzzle"] = partial(_show, self._table, onward, {})
        return {**super().commands(), **commands}

    def announce(self) -> None:
        pane = self.pane()
        labels = pane.banner, *pane.message.tags, pane.message.heading
        self.screen.announce(playing.read_out(labels, pane.message.lines))

    def take_outcome(self, is_right: bool, counts: bool) -> None:
        round_ = self._round
        if is_right and counts and not self.attempt.done & (Done.HELPED | Done.MISSED):
            self._round = round_._replace(scored=round_.scored | {round_.index_shown})
        self.host.device.report_end(self.report(is_right)._replace(in_set=self._counts()))

    def _counts(self) -> tuple[int, int, int]:
        return self._round.index_shown + 1, len(self._round.puzzles), len(self._round.scored)

    def _with_a_task(self) -> int:
        return sum(puzzle.goal is not Goal.SHOW for puzzle, _ in self._round.puzzles)
