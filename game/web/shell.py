"""What `static/boot/main.js` hands to Python. A browser test checks it against the real one."""

from typing import Protocol

from .dom import Js


class Viewport(Protocol):
    def fitSoon(self) -> None:
        """Size the cells again, since what stands around the board has changed."""

    def zoomTo(self, boxes: Js) -> None:
        """Zoom in on the first box that fits: a left, top, width and height, in cells as shown.

        With no boxes, the player's own view comes back.
        """


class Grid(Protocol):
    element: Js
    width: int
    height: int
    turned: bool
    stop: int
    """The cell that has the one tab stop."""
    uprightPhone: Js
    viewport: Viewport

    def layOut(self, width: int, height: int, may_turn: bool) -> bool:
        """Make a button for each cell. Returns whether the buttons are new, and so all covered."""

    def write(self, batches: str) -> None:
        """Set attributes on cells.

        JSON: pairs of a list of cells and their attributes. An empty value removes one.
        """

    def cellOf(self, target: Js) -> int: ...
    def cellAt(self, x: float, y: float) -> int: ...
    def focus(self) -> None: ...
    def goTo(self, cell: int) -> None: ...


class KeyPress(Protocol):
    action: str
    """Empty for a key that is not ours."""
    cell: int
    look: int
    """What it types in the editor, or -1."""
    restarts: bool
    """After a game, this key starts the next."""


class Keys(Protocol):
    usual: str
    """JSON: each action's key."""

    def read(self, event: Js) -> KeyPress: ...

    def choosable(self, event: Js) -> str:
        """The key's name, or nothing if it cannot be given to an action."""

    def label(self, key: str) -> str: ...


class Touches(Protocol):
    def drop(self) -> None:
        """Make the fingers that are down play nothing."""


class Cursor(Protocol):
    def load(self, path: str, length: int) -> None:
        """Give the cursor a path. JSON: the points of a trace. With none, the cursor goes."""

    def cue(self, ms: int, rate: float, has_trail: bool) -> None:
        """Go on from this time. A rate of 0 holds it there."""


class Loader(Protocol):
    isLoaded: bool
    """Whether every module of the game can be imported."""

    isBuilt: bool
    """Whether this is the built site, and not the checkout."""
    takeOver: Js
    """Python sets this to the function that starts a game in another iframe."""

    def loadRest(self) -> Js:
        """Fetch the other modules. Returns a promise."""


class Languages(Protocol):
    names: str
    """JSON: each language's name for itself, by its tag."""

    def localeOf(self, tag: str) -> str:
        """The browser's own variety of a language, such as `es-MX`, if it has one."""

    def catalogue(self, tag: str) -> Js:
        """Return the bytes of a language's compiled catalogue, which has been downloaded."""


class Drawn(Protocol):
    width: int
    signs: str


class Shell(Protocol):
    grid: Grid
    keys: Keys
    touches: Touches
    cursor: Cursor
    loader: Loader
    languages: Languages
    storage: Js
    tabStorage: Js
    indexedDb: Js
    """The real IndexedDB. While Python starts, the window's own is a stand-in."""
    choice: str
    owner: str
    drawn: Drawn
    """The first board."""

    def applySettings(self, settings: str) -> str:
        """Apply settings, given as JSON. Returns the language shown.

        A language that has to be downloaded first is announced by a `demineur-language` event.
        """

    def placeInPost(self) -> str:
        """Return, as JSON, this embed's index among the post's iframes and the `choice` of each.

        It is null if the browser does not list the embed among them.
        """

    def mouseSince(self, ms: float) -> str:
        """JSON: the points of the mouse's path during play, timed by the page's clock."""

    def dropParameter(self, name: str) -> None: ...

    def showAddress(self, parameters: str, is_new: bool) -> str:
        """As `Device.show_address`, with the parameters as JSON."""

    def entry(self) -> str: ...
    def takeTransfers(self) -> Js: ...
    def tellHost(self, message: Js) -> None: ...

    def handOver(self) -> Js:
        """The events that came while Python loaded."""
