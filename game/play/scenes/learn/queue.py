"""Makes puzzles ahead of time, so that the next one is there as soon as it is asked for."""

from collections.abc import Callable

from ....learn.ladder import Rung
from ....learn.supply import find_puzzle
from ....rules import Position
from ...scene import Host

_KEPT_READY = 2
_AFTER_PAINTING_MS = 30


class PuzzleQueue:
    """Generates puzzles in the background, and keeps a few ready to be shown.

    The work is a job of the current scene, so it stops when the player leaves that scene.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._ready: list[Position] = []

    def take(self, choose: Callable[[], Rung], show: Callable[[Position], None]) -> None:
        def show_and_refill(position: Position) -> None:
            show(position)
            self._refill(choose)

        if self._ready:
            show_and_refill(self._ready.pop(0))
        else:
            self._make(choose, show_and_refill)

    def _refill(self, choose: Callable[[], Rung]) -> None:
        def keep(position: Position) -> None:
            self._ready.append(position)
            self._refill(choose)

        if len(self._ready) < _KEPT_READY:
            self._host.jobs.after("queue", _AFTER_PAINTING_MS, lambda: self._make(choose, keep))

    def _make(self, choose: Callable[[], Rung], done: Callable[[Position], None]) -> None:
        self._host.jobs.start("queue", find_puzzle(*choose(), self._host.random), done)
