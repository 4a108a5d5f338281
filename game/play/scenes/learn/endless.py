"""Runs an endless series of puzzles, whose difficulty rises and falls with the player's results."""

from ....formats.boards import write_position
from ....formats.files import read_position
from ....learn.ladder import Ladder
from ....learn.overview import MIXED
from ....learn.puzzle import Puzzle
from ....learn.supply import PATTERNS
from ....records.books import SKILLS, Skill
from ....records.checks import Payload, checked, whole
from ....records.storage import new_id
from ....records.tab_state import Bookmark
from ....rules import Position
from ....text import Words, learning
from ...scene import Host
from ..puzzle.attempt import Done
from .exercise import ADDRESS, ExerciseScene
from .queue import PuzzleQueue


def start(host: Host, pattern: str) -> None:
    _Series(host, pattern).go_on()


def restore(host: Host, state: Payload) -> None:
    series = _Series(host, checked(state.get("pattern", ""), str))
    series.in_a_row = whole(state.get("in_a_row", 0))
    position = read_position(checked(state.get("puzzle"), str))
    EndlessScene(series, position, checked(state.get("occasion"), str)).resume(state)


class _Series:
    """The state that lasts through a series of endless puzzles: level, streak and next puzzles."""

    def __init__(self, host: Host, pattern: str) -> None:
        self.host, self.in_a_row = host, 0
        self.ladder = Ladder(next((one for one in PATTERNS if one == pattern), None))
        self._name, self._queue = self.ladder.pattern or MIXED, PuzzleQueue(host)
        self.level = self.ladder.level(self._skill().points)

    def go_on(self) -> None:
        self._queue.take(
            lambda: self.ladder.rung(self.level, self.host.random),
            lambda position: self.host.show(EndlessScene(self, position, new_id())),
        )

    def score(self, is_right: bool, ms: int) -> None:
        changed_at, points = self._skill()
        now = max(self.host.calendar.epoch_ms(), changed_at + 1)
        skill = Skill(now, self.ladder.after(points, is_right, ms))
        SKILLS.merge(self.host.storage, {self._name: skill})
        self.level = self.ladder.level(skill.points)

    def _skill(self) -> Skill:
        return SKILLS.read(self.host.storage).get(self._name, Skill(0, 0))


class EndlessScene(ExerciseScene):
    def __init__(self, series: _Series, position: Position, occasion: str) -> None:
        super().__init__(series.host, Puzzle(position), occasion)
        self._series, pattern = series, series.ladder.pattern
        self.title = learning.PATTERN_NAMES[pattern] if pattern else learning.PUZZLES

    def bookmark(self) -> Bookmark:
        state = {
            "pattern": str(self._series.ladder.pattern or ""),
            "puzzle": write_position(self.puzzle.position),
            "in_a_row": self._series.in_a_row,
            "occasion": self.attempt.occasion,
            "progress": self.progress(),
        }
        return Bookmark("puzzles", state, ADDRESS)

    def tags(self) -> tuple[Words, ...]:
        series = self._series
        level = learning.LEVEL.about(level=series.level, levels=series.ladder.levels)
        return (level, *[learning.IN_A_ROW.about(count=series.in_a_row)] * (series.in_a_row > 1))

    def take_outcome(self, is_right: bool, counts: bool) -> None:
        """Update the player's streak and difficulty level after a try, if the try `counts`.

        A puzzle that was solved with a hint ends the streak, and leaves the level as it is.
        """
        series, was_helped = self._series, Done.HELPED in self.attempt.done
        if counts:
            series.in_a_row = series.in_a_row + 1 if is_right and not was_helped else 0
            if not (is_right and was_helped):
                series.score(is_right, self.attempt.ms)

    def go_on(self) -> None:
        self._series.go_on()
