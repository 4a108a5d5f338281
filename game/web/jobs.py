"""Runs long work in slices, between which the page takes input and paints."""

from collections.abc import Callable
from time import monotonic
from typing import Any

from ..rules import Refusal
from ..solver.steps import Result, Steps
from .dom import Timer

_SLICE_SECONDS = 0.012


class Jobs:
    def __init__(self, refuse: Callable[[Refusal], None]) -> None:
        self._refuse = refuse
        self._running: dict[str, tuple[Steps[Any], Callable[[Any], None]]] = {}
        self._timer = Timer(self._continue)

    def __contains__(self, name: str) -> bool:
        return name in self._running

    def start(self, name: str, steps: Steps[Result], done: Callable[[Result], None]) -> None:
        """Replaces any job of that name. Short work is done before this returns."""
        self.cancel(name)
        self._slice(name, steps, done)

    def cancel(self, *names: str) -> None:
        for name in names:
            self._running.pop(name, None)

    def _continue(self) -> None:
        if self._running:
            name = next(iter(self._running))
            job = self._running.pop(name)
            if self._running:
                self._timer.set(0)
            self._slice(name, *job)

    def _slice(self, name: str, steps: Steps[Result], done: Callable[[Result], None]) -> None:
        deadline = monotonic() + _SLICE_SECONDS
        try:
            while monotonic() < deadline:
                next(steps)
        except StopIteration as stop:
            done(stop.value)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self._running[name] = steps, done
            self._timer.set(0)
