"""The work that follows a game, in slices too short for a move to notice."""

from collections.abc import Callable
from functools import partial

from .jobs import Jobs
from .keeper import Keeper
from .playing import Playing
from .scene import Stage

_SLICE_MS = 3
_PAINTED_MS = 100
_REST_MS = 1000
"""Games are studied only after this long without a press, and never during a game."""
_STUDY = "study"


class Aftermath:
    def __init__(self, stage: Stage, keeper: Keeper, is_playing: Callable[[], bool]) -> None:
        self._stage, self._keeper = stage, keeper
        self._is_playing = is_playing
        self._jobs = Jobs(stage.scheduler, stage.screen.refuse, _SLICE_MS)

    def follow(self, ended: Playing) -> None:
        """Keep the mouse's path, and study the game once the player rests."""

        def keep_trace() -> None:
            if result := ended.result:
                keep = partial(self._keeper.history.keep_trace, result)
                self._jobs.start(ended, ended.trace(), keep, 0)

        self._jobs.after(ended, _PAINTED_MS, keep_trace)
        self._study_at_rest()

    def hear_press(self) -> None:
        if _STUDY in self._jobs:
            self._study_at_rest()

    def _study_at_rest(self) -> None:
        self._jobs.after(_STUDY, _REST_MS, lambda: self._stage.when_whole(self._study))

    def _study(self) -> None:
        # The end of the game in progress asks again.
        if not self._is_playing():
            from .safekeeping import mind_storage
            from .study import study_games

            mind_storage(self._keeper, self._stage.screen)
            self._jobs.start(_STUDY, study_games(self._keeper), bool, 0)
