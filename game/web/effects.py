"""Starts what a move sets off besides its cells: the ripple, confetti, sound and vibration.

None of them delays a move. All but the ripple wait until the move has been painted.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..play.display import Cheer
from ..play.jobs import Jobs
from ..records.settings import Settings
from ..rules import Change
from ..text.layout import Layout
from .dom import Page
from .ripple import Ripple

if TYPE_CHECKING:
    from .feedback import Feedback

_PIECES = {Cheer.WON: 30, Cheer.BEST_TIME: 48}
"""How much confetti is thrown. That for a best time comes on top of the win's."""
_HANDFUL, _HANDFUL_MS = 6, 30
"""Confetti is thrown this many pieces at a time, this far apart, so that no frame is held up."""


class Effects:
    def __init__(self, page: Page, jobs: Jobs, is_loaded: Callable[[], bool]) -> None:
        """`is_loaded` tells whether the second download, which has sound and confetti, has come."""
        self._page, self._jobs, self._is_loaded = page, jobs, is_loaded
        self.ripple = Ripple(page)
        self._feedback: Feedback | None = None
        self._unthrown = 0

    def of_move(self, settings: Settings, changes: list[Change], layout: Layout) -> None:
        if len(changes) > 1 and settings.animation:
            self.ripple.spread(changes, layout)
        self._give("move", settings, lambda feedback: feedback.of_move(settings, changes))

    def of_long_press(self, settings: Settings) -> None:
        if self._is_loaded():
            self._loaded_feedback().of_long_press(settings)

    def of_ending(self, settings: Settings, cheer: Cheer) -> None:
        self._give(cheer, settings, lambda feedback: feedback.of_ending(settings, cheer))
        if cheer in _PIECES and settings.animation and self._is_loaded():
            self._unthrown += _PIECES[cheer]
            self._jobs.after("confetti", _HANDFUL_MS, self._throw)

    def clear(self) -> None:
        self.ripple.clear()
        if "confetti" in self._jobs:
            self._unthrown = 0
            self._jobs.after("confetti", 0, self._sweep_up)

    def _throw(self) -> None:
        from .confetti import LASTS_MS, throw_confetti  # downloaded later

        if not self._page.window.matchMedia("(prefers-reduced-motion: reduce)").matches:
            throw_confetti(self._page, _HANDFUL)
        self._unthrown = max(self._unthrown - _HANDFUL, 0)
        if self._unthrown:
            self._jobs.after("confetti", _HANDFUL_MS, self._throw)
        else:
            self._jobs.after("confetti", LASTS_MS, self._sweep_up)

    def _sweep_up(self) -> None:
        from .confetti import sweep_up  # downloaded later

        sweep_up(self._page)

    def _give(self, kind: object, settings: Settings, play: Callable[["Feedback"], None]) -> None:
        if (settings.sound or settings.vibration == "always") and self._is_loaded():
            self._jobs.after((kind, "feedback"), 0, lambda: play(self._loaded_feedback()))

    def _loaded_feedback(self) -> "Feedback":
        from .feedback import Feedback  # downloaded later

        self._feedback = self._feedback or Feedback(self._page.window)
        return self._feedback
