"""The clock of a replay, which runs in true time, or faster or slower."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import NamedTuple

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_SHORTEST_WAIT_MS = 25
"""The shortest real time, in milliseconds, that a replay waits between redraws.

Moves that fall closer together than this are shown at once.
"""


class PlayState(NamedTuple):
    """A replay's controls: its time, whether it is playing, its speed and the cursor's trail."""

    ms: int = 0
    is_playing: bool = False
    speed: float = 1.0
    has_trail: bool = False


class Playback:
    def __init__(self, turn_times: Iterable[int], now: Callable[[], float]) -> None:
        # Each turn needs a moment of its own on the time line, and so does the final position.
        times = list(accumulate(turn_times, lambda before, ms: max(ms, before + 1)))
        self.times = [*times, times[-1] + 1 if times else 0]
        self.state = PlayState()
        self._now = now
        self._set_at = 0.0

    @property
    def length(self) -> int:
        return self.times[-1]

    @property
    def ms(self) -> int:
        state = self.state
        elapsed = (self._now() - self._set_at) * state.speed if state.is_playing else 0
        return min(state.ms + int(elapsed), self.length)

    @property
    def turn(self) -> int:
        """The index of the next turn to be played, at the replay's current time."""
        return bisect_left(self.times, self.ms)

    def wait_for(self, turn: int) -> float:
        """Return the real milliseconds to wait, at the current speed, until a turn is played."""
        return max((self.times[turn] + 1 - self.ms) / self.state.speed, _SHORTEST_WAIT_MS)

    def set(self, state: PlayState) -> None:
        ms = min(max(state.ms, 0), self.length)
        self.state = state._replace(ms=ms, is_playing=state.is_playing and ms < self.length)
        self._set_at = self._now()
