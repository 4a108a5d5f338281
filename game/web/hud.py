"""The counter, the clock and the toggles."""

from collections.abc import Callable

from pyscript import document

from ..rules import PRESETS, Mode, Size
from .dom import Timer, by_id


class Hud:
    def __init__(self, tick: Callable[[], None]) -> None:
        self._readouts = {name: by_id(name) for name in ("counter", "clock")}
        self._shown: dict[str, str] = {}
        self._timer = Timer(tick)

    def show_counter(self, mines_left: int) -> None:
        self._write("counter", str(mines_left))

    def show_clock(self, text: str, next_tick_ms: int | None) -> None:
        self._write("clock", text)
        if next_tick_ms is None:
            self._timer.stop()
        elif not self._timer.is_set:
            self._timer.set(next_tick_ms)

    def show_choice(self, size: Size, mode: Mode) -> None:
        for name, preset in PRESETS.items():
            self.show_toggle("board", size == preset, f'[value="{name}"]')
        self.show_toggle("custom", size not in PRESETS.values())
        self.show_toggle("mode", mode is Mode.NO_GUESS)

    def show_toggle(self, action: str, pressed: bool, which: str = "") -> None:
        toggle = document.querySelector(f'[data-action="{action}"]{which}')
        toggle.ariaPressed = "true" if pressed else "false"

    def _write(self, name: str, text: str) -> None:
        if self._shown.get(name) != text:
            self._shown[name] = self._readouts[name].textContent = text
