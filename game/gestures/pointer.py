"""Mouse buttons, fingers and bare clicks. A cell of `None` is off the board."""

from enum import Enum, auto
from typing import NamedTuple

LEFT, MIDDLE, RIGHT = 0, 1, 2
_HELD_BITS = {LEFT: 1, RIGHT: 2, MIDDLE: 4}
_BOTH = _HELD_BITS[LEFT] | _HELD_BITS[RIGHT]
_SLOP_PIXELS = 10
_ECHO_MS = 700
"""How long after a release the browser may still send the click that belongs to it."""
_ANDROID_LONG_PRESS_MS = 500


class Wish(Enum):
    PRESS = auto()
    """Open a covered cell or chord a number. In flag mode, toggle a flag or chord."""
    OPEN = auto()
    """A press that waited for its field, and opens even if flag mode came on since."""
    CHORD = auto()
    TOGGLE_FLAG = auto()
    PLACE_FLAG = auto()


class Intent(NamedTuple):
    wish: Wish
    cell: int


class _Touch(NamedTuple):
    cell: int
    x: float
    y: float
    ms: float


class _Echo(NamedTuple):
    """A release already acted on, which the browser will repeat as other events."""

    cell: int | None
    ms: float
    by_touch: bool


def _intent(wish: Wish | None, cell: int | None) -> Intent | None:
    return None if wish is None or cell is None else Intent(wish, cell)


class Pointer:
    def __init__(self, long_press_ms: int) -> None:
        self.long_press_ms = long_press_ms
        self._held = 0
        self._on_release: Wish | None = None
        self._over: int | None = None
        self._fingers: set[int] = set()
        self._touch: _Touch | None = None
        self._echo: _Echo | None = None

    @property
    def aim(self) -> Intent | None:
        """What a release would do now."""
        if self._touch:
            return Intent(Wish.PRESS, self._touch.cell)
        return _intent(self._on_release, self._over)

    @property
    def is_held(self) -> bool:
        return bool(self._held)

    def cancel(self) -> None:
        self._held, self._on_release, self._touch = 0, None, None
        self._fingers.clear()

    def mouse_arrives(self) -> None:
        """A real mouse is about to press, so what follows is not the echo of a touch."""
        self._echo = self._touch = None
        self._fingers.clear()

    def mouse_down(
        self, button: int, buttons: int, ctrl: bool, cell: int | None, ms: float
    ) -> Intent | None:
        if button not in _HELD_BITS or self._is_touch_echo(ms):
            return None
        # `buttons` corrects for a release that happened outside the window.
        self._held = self._held & buttons | _HELD_BITS[button]
        self._over = cell
        if button == MIDDLE or self._held & _BOTH == _BOTH:
            self._on_release = Wish.CHORD
        elif button == RIGHT or ctrl:
            self._on_release = None
            return _intent(Wish.TOGGLE_FLAG, cell)
        else:
            self._on_release = Wish.PRESS
        return None

    def mouse_over(self, cell: int | None) -> None:
        self._over = cell

    def mouse_up(self, button: int, cell: int | None, ms: float) -> Intent | None:
        if button not in _HELD_BITS or not self._held:
            return None
        self._held &= ~_HELD_BITS[button]
        wish, self._on_release = self._on_release, None
        if button == LEFT:
            self._echo = _Echo(cell, ms, by_touch=False)
        return _intent(wish, cell)

    def touch_down(
        self, finger: int, is_first: bool, cell: int | None, x: float, y: float, ms: float
    ) -> None:
        if is_first:
            self._fingers.clear()
        self._fingers.add(finger)
        alone = len(self._fingers) == 1
        self._touch = _Touch(cell, x, y, ms) if alone and cell is not None else None

    def touch_move(self, x: float, y: float) -> None:
        if self._touch and max(abs(x - self._touch.x), abs(y - self._touch.y)) > _SLOP_PIXELS:
            self._touch = None

    def touch_up(self, finger: int, cell: int | None, ms: float) -> Intent | None:
        if finger not in self._fingers:
            return None
        self._fingers.remove(finger)
        self._echo = _Echo(cell, ms, by_touch=True)
        touch, self._touch = self._touch, None
        if touch is None or cell != touch.cell:
            return None
        # Timestamps decide, not the timer: a busy page runs its timers late.
        return Intent(Wish.PLACE_FLAG if ms - touch.ms >= self.long_press_ms else Wish.PRESS, cell)

    def long_press(self) -> Intent | None:
        """The delay has passed since the last `touch_down`."""
        touch, self._touch = self._touch, None
        return touch and Intent(Wish.PLACE_FLAG, touch.cell)

    def context_menu(self) -> Intent | None:
        """Android's own long press, which must not cut short a longer chosen delay."""
        return self.long_press() if self.long_press_ms <= _ANDROID_LONG_PRESS_MS else None

    def click(self, cell: int | None, from_pointer: bool, ms: float) -> Intent | None:
        """Assistive tools may send nothing else; after a release, it is only an echo."""
        echo, self._echo = self._echo, None
        if echo and ms - echo.ms < _ECHO_MS and (from_pointer or cell == echo.cell):
            return None
        return _intent(Wish.PRESS, cell)

    def _is_touch_echo(self, ms: float) -> bool:
        if self._fingers:
            return True
        return self._echo is not None and self._echo.by_touch and ms - self._echo.ms < _ECHO_MS
