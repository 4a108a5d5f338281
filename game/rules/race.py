"""Compares two players' attempts ("runs") at one field: who won the race, and who led when.

A run records only times, and never which cells were played.
"""

from bisect import bisect_right
from itertools import groupby, zip_longest
from typing import NamedTuple

from .conditions import Level, Mode
from .game import Game, Recording, Status

STAGES = 50
"""The number of checkpoints in a race. Each is a further equal share of the safe cells opened."""


class Run(NamedTuple):
    ms: int
    assisted: bool
    pace: tuple[int, ...]
    """The time on the clock, in milliseconds, at which the player reached each checkpoint.

    A checkpoint is a further 1/`STAGES` of the safe cells opened. A lost run has fewer entries.
    """

    @property
    def won(self) -> bool:
        return len(self.pace) == STAGES

    def stages_at(self, ms: int) -> int:
        return bisect_right(self.pace, ms)


class Overtake(NamedTuple):
    """A moment in a race at which one of the two players takes the lead."""

    is_own: bool
    stage: int
    ms: int


class Race(NamedTuple):
    """A race on one field, from one player's side. A run is `None` until it has been played."""

    start: Recording
    """The recording that both players start from: the field and the first move on it."""
    mode: Mode = Mode.CLASSIC
    level: Level = Level.ANY
    """The no-guess difficulty which, along with `mode`, is used to deal the field of a rematch."""
    rival: Run | None = None
    own: Run | None = None

    def for_the_rival(self) -> "Race":
        return self._replace(rival=self.own, own=self.rival)


def stages_done(game: Game) -> int:
    safe = game.size.cells - game.size.mines
    return STAGES * (safe - game.safe_left) // safe


def run_of(recording: Recording, assisted: bool) -> Run:
    game = Game(recording.size, recording.field)
    pace: list[int] = []
    for move in recording.moves:
        game.play(move)
        # A fatal chord can open the last safe cells too, and that is no win.
        done = min(stages_done(game), STAGES - (game.status is not Status.WON))
        pace += [move.ms] * (done - len(pace))
    return Run(game.ms, assisted, tuple(pace))


def leads(own: Run, rival: Run) -> list[Overtake]:
    """Return each moment at which a player took the lead in a race, in order.

    The leader at each checkpoint of progress is whoever reached it in less time.
    """
    pairs = enumerate(zip_longest(own.pace, rival.pace, fillvalue=2**62), 1)
    ahead = [Overtake(one < other, n, min(one, other)) for n, (one, other) in pairs if one != other]
    # Stages done by the first move, at 0 ms, count as a lead only if there is no other.
    ahead = [lead for lead in ahead if lead.ms] or ahead
    return [next(same) for _, same in groupby(ahead, lambda lead: lead.is_own)]


def has_won(own: Run, rival: Run) -> bool | None:
    """Tell whether `own` beat `rival` in a race, or return `None` for a tie.

    If both cleared the field, the quicker wins. Otherwise the one that got further does.
    """
    one, other = ((len(run.pace), -run.ms * run.won) for run in (own, rival))
    return None if one == other else one > other
