"""Runs drills, which are positions where the player once went wrong, shown again as puzzles.

Those that are due for a retry are shown in turn, the oldest first.
"""

from ....learn import spacing
from ....records.books import DRILLS, MASTERED, Drill
from ....records.checks import Payload, checked, whole
from ....records.tab_state import Bookmark
from ....rules import ImpossiblePosition
from ....text import Words, learning
from ...panes import ExercisePane
from ...scene import Host
from ..puzzle.attempt import Done
from .exercise import ADDRESS, ExerciseScene


def start(host: Host, _: str = "") -> None:
    for name, drill in _due(host).items():
        try:
            host.show(DrillScene(host, name, drill))
        except ImpossiblePosition:
            # Only an edited backup holds an impossible drill, which would block all the others.
            DRILLS.remove(host.storage, {name})
        else:
            return
    host.run("learn")


def restore(host: Host, state: Payload) -> None:
    name = checked(state.get("drill", ""), str)
    if drill := DRILLS.read(host.storage).get(name):
        DrillScene(host, name, drill._replace(tries=whole(state.get("tries")))).resume(state)
    else:
        start(host)


def _due(host: Host) -> dict[str, Drill]:
    return spacing.due(DRILLS.read(host.storage), host.calendar.epoch_ms())


class DrillScene(ExerciseScene):
    title = learning.MISTAKES

    def __init__(self, host: Host, name: str, drill: Drill) -> None:
        super().__init__(host, spacing.puzzle_of(drill), f"{name} {drill.tries}")
        self._name, self._drill = name, drill
        self._read_schedule()

    def bookmark(self) -> Bookmark:
        state = {"drill": self._name, "tries": self._drill.tries, "progress": self.progress()}
        return Bookmark("drills", state, ADDRESS)

    def tags(self) -> tuple[Words, ...]:
        return (learning.LEFT_TO_RETRY.about(count=self._left),) if self._left else ()

    def pane(self) -> ExercisePane:
        pane = super().pane()
        lines = pane.message.lines + ((self._comes_back,) if self.outcome else ())
        return pane._replace(message=pane.message._replace(lines=lines))

    def take_outcome(self, is_right: bool, counts: bool) -> None:
        """Schedule when this drill (a past mistake, as a puzzle) comes back, after a try at it.

        It is taken as learnt only if it was solved first time with no hint. A try for which
        `counts` is false, such as a repeat, leaves the schedule as it is.
        """
        if counts:
            is_known = is_right and Done.HELPED not in self.attempt.done
            drill = spacing.after(self._stored(), is_known, self.host.calendar.epoch_ms())
            DRILLS.merge(self.host.storage, {self._name: drill})
        self._read_schedule()

    def go_on(self) -> None:
        start(self.host)

    def _stored(self) -> Drill:
        """Return this drill's latest record from storage, since another tab may have changed it."""
        return DRILLS.read(self.host.storage).get(self._name, self._drill)

    def _read_schedule(self) -> None:
        drill, self._left = self._stored(), len(_due(self.host))
        wait = learning.when(spacing.wait_ms(drill, self.host.calendar.epoch_ms()))
        back = learning.COMES_BACK.about(when=wait)
        self._comes_back = back if drill.run < MASTERED else learning.NOW_MASTERED
