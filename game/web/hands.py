"""Presses and keys: one delegated listener for each event, turned into moves and commands."""

from pyscript import document, window

from ..gestures.keys import meaning
from ..gestures.pointer import Intent, Wish
from ..rules import Look
from .app import App
from .commands import run
from .dom import Js, Timer, listen

_VIBRATION_MS = 15
_IN_TURN = ("flag-mode", "hint", "odds")
"""Commands whose meaning depends on the moves before them."""


class Hands:
    def __init__(self, app: App) -> None:
        self._app = app
        self._pointer = app.pointer
        self._cell_of = app.board.grid.cellOf
        self._long_press = Timer(lambda: self._act(self._pointer.long_press()))
        self._handlers = {
            "mousedown": self._mouse_down,
            "mouseover": self._mouse_over,
            "mouseup": self._mouse_up,
            "pointerdown": self._pointer_down,
            "pointermove": self._pointer_move,
            "pointerup": self._pointer_up,
            "pointercancel": self._cancel,
            "contextmenu": self._context_menu,
            "click": self._click,
            "keydown": self._key_down,
        }

    def listen(self) -> None:
        grid = self._app.board.grid
        listen(grid.element, "mousedown pointermove contextmenu keydown", self.handle)
        # A press that began on the board may end, or be joined by a finger, anywhere.
        anywhere = "mouseover mouseup pointerdown pointerup pointercancel click"
        listen(document, anywhere, self.handle)
        listen(document.documentElement, "mouseleave", self._mouse_over)
        listen(window, "blur", self._cancel)

    def handle(self, event: Js) -> None:
        self._handlers[event.type](event)

    def _cell(self, event: Js) -> int | None:
        cell: int = self._cell_of(event.target)
        return cell if cell >= 0 else None

    def _act(self, intent: Intent | None) -> None:
        if intent and intent.wish is Wish.PLACE_FLAG and not self._app.viewer:
            game = self._app.sitting.game
            if game.look(intent.cell) == Look.COVERED and not game.is_over:
                _vibrate()
        if intent:
            self._app.perform(intent)
        self._app.preview()

    def _mouse_down(self, event: Js) -> None:
        if (cell := self._cell(event)) is not None:
            button, held, ms = event.button, event.buttons, event.timeStamp
            self._act(self._pointer.mouse_down(button, held, event.ctrlKey, cell, ms))

    def _mouse_over(self, event: Js) -> None:
        if self._pointer.is_held:
            self._pointer.mouse_over(self._cell(event))
            self._app.preview()

    def _mouse_up(self, event: Js) -> None:
        if self._pointer.is_held:
            self._act(self._pointer.mouse_up(event.button, self._cell(event), event.timeStamp))

    def _pointer_down(self, event: Js) -> None:
        if _is_finger(event):
            place = self._cell(event), event.clientX, event.clientY
            self._pointer.touch_down(event.pointerId, event.isPrimary, *place, event.timeStamp)
            self._long_press.set(self._pointer.long_press_ms)
        else:
            self._pointer.mouse_arrives()
        self._app.preview()

    def _pointer_move(self, event: Js) -> None:
        if self._pointer.aim and _is_finger(event):
            self._pointer.touch_move(event.clientX, event.clientY)
            self._app.preview()

    def _pointer_up(self, event: Js) -> None:
        if _is_finger(event):
            self._long_press.stop()
            self._act(self._pointer.touch_up(event.pointerId, self._cell(event), event.timeStamp))

    def _cancel(self, _: Js) -> None:
        self._pointer.cancel()
        self._app.preview()

    def _context_menu(self, _: Js) -> None:
        self._act(self._pointer.context_menu())

    def _click(self, event: Js) -> None:
        cell = self._cell(event)
        self._act(self._pointer.click(cell, bool(getattr(event, "detail", 0)), event.timeStamp))
        if cell is None and (control := event.target.closest("[data-action]")):
            self._command(control.dataset.action, control.value)

    def _key_down(self, event: Js) -> None:
        cell = self._cell(event)
        if cell is None:
            return
        wanted = meaning(event.key, event.ctrlKey or event.metaKey or event.altKey)
        if wanted is None:
            return
        event.preventDefault()
        if event.repeat and wanted not in ("next", "previous"):
            return
        if isinstance(wanted, Wish):
            self._act(Intent(wanted, cell))
        else:
            self._command(wanted)

    def _command(self, name: str, value: str = "") -> None:
        if name in _IN_TURN and "deal" in self._app.jobs:
            self._app.waiting.append(lambda: self._command(name, value))
        else:
            run(self._app, name, value)


def _is_finger(event: Js) -> bool:
    return getattr(event, "pointerType", "") in ("touch", "pen")


def _vibrate() -> None:
    navigator = window.navigator
    # Before a first tap, Chromium refuses and logs an error.
    activation = getattr(navigator, "userActivation", None)
    if hasattr(navigator, "vibrate") and (activation is None or activation.hasBeenActive):
        navigator.vibrate(_VIBRATION_MS)
