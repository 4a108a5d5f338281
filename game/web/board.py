"""Paints changes on the grid's buttons. It is never told what a covered cell holds."""

from collections.abc import Iterable

from pyodide.ffi import to_js
from pyscript import window

from ..play.layout import Layout
from ..rules import Change, Look, Position
from ..text import Voice
from ..text.playing import LOOKS
from .dom import Js

CLASSES = [look.name.lower() for look in Look]
_UNKNOWN = 255


class Board:
    def __init__(self, grid: Js, say: Voice) -> None:
        self.grid = grid
        self._element = grid.element
        self._status = ""
        self._set_on = window.Reflect.set.bind(None, window.HTMLButtonElement.prototype)
        self._adopt_buttons()
        self._names = [say(LOOKS[look]) for look in Look]
        # The page may have drawn a saved game, which the first `show` must paint over.
        if self._element.querySelector("button:not(.covered)"):
            self._looks[:] = [_UNKNOWN] * len(self._looks)

    def _adopt_buttons(self) -> None:
        self.layout = Layout(self.grid.width, self.grid.height, self.grid.turned)
        self._buttons = self.grid.buttons
        self._button_of = window.Reflect.get.bind(None, self._buttons)
        self._looks = bytearray([Look.COVERED]) * (self.layout.width * self.layout.height)
        self._marks: dict[str, set[int]] = {}
        self._notes: dict[int, tuple[str, str]] = {}

    def speak(self, say: Voice) -> None:
        self.annotate({})
        self._names = [say(LOOKS[look]) for look in Look]
        self._assign_each("ariaLabel", enumerate(self._names[look] for look in self._looks))

    def set_status(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._element.setAttribute("data-status", status)

    def show(self, position: Position) -> None:
        """Go straight to a position, with no mark and no ripple."""
        if self.grid.layOut(position.size.width, position.size.height):
            self._adopt_buttons()
        self.annotate({})
        self.unmark(*self._marks)
        pairs = enumerate(zip(self._looks, position.looks, strict=True))
        self.paint([Change(cell, after) for cell, (before, after) in pairs if before != after])

    def paint(self, changes: list[Change]) -> None:
        by_look: dict[int, list[int]] = {}
        by_ring: dict[int, list[int]] = {}
        for cell, look, ring in changes:
            self._looks[cell] = look
            by_look.setdefault(look, []).append(cell)
            by_ring.setdefault(ring, []).append(cell)
        for look, cells in by_look.items():
            for marked in self._marks.values():
                marked.difference_update(cells)
            self._assign(cells, className=CLASSES[look], ariaLabel=self._names[look])
        for ring, cells in by_ring.items():
            self._assign(cells, style=f"--ring:{ring}")
        if self._notes:
            noted = [change.cell for change in changes if self._notes.pop(change.cell, None)]
            self._assign(noted, value="")

    def mark(self, name: str, cells: Iterable[int]) -> None:
        """Put a passing class on exactly these cells."""
        marked = set(cells)
        changed = marked ^ self._marks.pop(name, set())
        if marked:
            self._marks[name] = marked
        self._assign_each("className", ((cell, self._classes(cell)) for cell in changed))

    def unmark(self, *names: str) -> None:
        for name in names:
            if name in self._marks:
                self.mark(name, ())

    def annotate(self, notes: dict[int, tuple[str, str]]) -> None:
        """Give exactly these cells a short text to show, and a longer one to be read out."""
        old, self._notes = self._notes, notes
        shown, read = [], []
        for cell in old.keys() | notes.keys():
            if old.get(cell) != notes.get(cell):
                short, long = notes.get(cell, ("", ""))
                name = self._names[self._looks[cell]]
                shown.append((cell, short))
                read.append((cell, f"{name}, {long}" if long else name))
        self._assign_each("value", shown)
        self._assign_each("ariaLabel", read)

    def _classes(self, cell: int) -> str:
        marks = (name for name, cells in self._marks.items() if cell in cells)
        return " ".join((CLASSES[self._looks[cell]], *marks))

    def _assign_each(self, name: str, values: Iterable[tuple[int, str]]) -> None:
        groups: dict[str, list[int]] = {}
        for cell, value in values:
            groups.setdefault(value, []).append(cell)
        for value, cells in groups.items():
            self._assign(cells, **{name: value})

    def _assign(self, cells: list[int], **properties: str) -> None:
        """Set properties on many buttons, in a number of calls that does not depend on them.

        Calls across the bridge are the cost of a flood. `Reflect.set(prototype, name, value,
        button)` runs a setter on a button, so with its first three arguments bound, the
        browser's own `forEach` does the looping.
        """
        if len(cells) == 1:
            button = self._buttons[cells[0]]
            for name, value in properties.items():
                setattr(button, name, value)
            return
        buttons = to_js(cells).map(self._button_of)
        for name, value in properties.items():
            buttons.forEach(self._set_on.bind(None, name, value))
