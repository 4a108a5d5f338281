"""The scene for a single puzzle that was opened from a link or embedded in another site."""

from functools import partial

from ....formats.files import read_position
from ....formats.parameters import POSITION_OPTIONS
from ....formats.puzzles import Task, position_options, read_task
from ....learn.puzzle import Goal, Puzzle
from ....records.checks import Payload, checked
from ....records.tab_state import Bookmark
from ....rules import Cause, FormatError, Position
from ....solver.analysis import Analysis
from ....solver.grounds import analyse_as_believed
from ....solver.pausable import Pausable
from ....text import playing, positions
from ...commands import Commands
from ...display import EndReport, View
from ...panes import Button, Message, Pane, TextPane
from ...saving.assisted import mark_assisted_if_shown
from ...table import Table
from .attempt import Done
from .scene import HEADINGS, TRY_AGAIN, WHY, PuzzleScene

STYLES = {Goal.SAFE: "find_safe", Goal.ALL: "decide_all", Goal.SHOW: "position"}
_AFTER_A_TRY = (
    WHY,
    Button("review", positions.ANALYSE, "analyse"),
    TRY_AGAIN._replace(is_main=True),
)


def restore(table: Table, state: Payload) -> None:
    *options, task = (checked(state.get(key, ""), str) for key in (*POSITION_OPTIONS, "task"))
    asked, goal = read_position(*options), read_task(task)

    def show(puzzle: Puzzle, analysis: Analysis) -> None:
        mark_assisted_if_shown(table, puzzle.position)
        LinkedPuzzleScene(table, puzzle, analysis, table.owner).resume(state)

    def read() -> Pausable[partial[None]]:
        return partial(show, *(yield from solve(asked, goal)))

    table.open_slowly(read())


def solve(asked: Position, task: Task) -> Pausable[tuple[Puzzle, Analysis]]:
    position, analysis = yield from analyse_as_believed(asked.facts())
    if analysis.probabilities is None and task is not Task.SHOW:
        raise FormatError(Cause.TOO_TANGLED)
    return Puzzle(position, Goal(task)), analysis


class LinkedPuzzleScene(PuzzleScene):
    view = View.PUZZLE
    names_grounds = True
    may_turn = False

    def enter(self) -> None:
        self.title = positions.POSITION if self.puzzle.goal is Goal.SHOW else positions.PUZZLE
        super().enter()

    def pane(self) -> Pane:
        message = Message(HEADINGS[self.outcome], (), (self.line,))
        if self.outcome:
            return TextPane(self.outcome, message, _AFTER_A_TRY)
        # The page has these buttons already, since it draws a puzzle before Python starts.
        return TextPane(STYLES[self.puzzle.goal], message, ())

    def bookmark(self) -> Bookmark:
        address = position_options(self.puzzle.position, Task(self.puzzle.goal))
        return Bookmark("puzzle", {**address, "progress": self.progress()}, address)

    def commands(self) -> Commands:
        commands = super().commands()
        return {**commands, "new-game": commands["try-again"]}

    def announce(self) -> None:
        self.screen.announce(playing.read_out([HEADINGS[self.outcome]], [self.line]))

    def take_outcome(self, is_right: bool, counts: bool) -> None:
        self.host.device.report_end(self.report(is_right))

    def report(self, is_right: bool) -> EndReport:
        size, was_helped = self.puzzle.position.size, Done.HELPED in self.attempt.done
        return EndReport(is_right, self.attempt.ms, size, "puzzle", was_helped)
