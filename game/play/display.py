"""What is to be shown, as data, and the screen that shows it."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from ..records.saves import Save
from ..records.settings import Settings
from ..records.storage import StorageProblem
from ..records.tab_state import Choice
from ..rules import Change, Conditions, Level, Position, Refusal, Size, Status
from ..text import Voice, Words

if TYPE_CHECKING:
    from ..argument.captions import Caption, Highlight
    from .dialogs import Dialog
    from .panes import Button, Pane


class Mark(StrEnum):
    """Something that a cell shows on top of its look. The value is its class."""

    CLUE = "clue"
    SAFE = "hint-safe"
    MINE = "hint-mine"
    CLASH = "clash"
    KNOWN = "known-mine"
    DOUBTED = "doubted"
    REDUCED = "reduced"
    SUPPOSED = "supposed"
    GUESS = "hint-guess"
    PLAYED = "played"
    SAFE_IF = "safe-if"
    MINE_IF = "mine-if"
    UNSURE = "unsure"
    PENDING = "pending"
    QUESTION = "question"


Marks: TypeAlias = Mapping[Mark, Collection[int]]
Chances: TypeAlias = Sequence[float | None]
"""Each cell's chance of a mine. It is empty when there is nothing to count, or too much."""


class Walkthrough(NamedTuple):
    """A hint or a proof that is shown one caption at a time."""

    captions: Sequence["Caption"]
    step: int = 0
    about: int | None = None
    """The cell that was pressed or asked about."""
    title: Words | None = None
    button: "Button | None" = None
    """One more control, beside Close, Back and Next."""
    advice: Words | None = None
    """What to do with the answer."""

    @property
    def has_more(self) -> bool:
        return self.step < len(self.captions) - 1


class Overlay(NamedTuple):
    marks: Marks = {}  # noqa: RUF012
    remark: Words | None = None
    odds: Chances | None = None
    highlight: "Highlight | None" = None
    walkthrough: Walkthrough | None = None


class Clock(NamedTuple):
    ms: int = 0
    speed: float = 0.0
    """1 is true time, and 0 is stopped."""
    counts_down: bool = False


class Lane(NamedTuple):
    share: float
    """How much of the field this player has done."""
    label: Words | None = None


class RaceBar(NamedTuple):
    own: Lane
    rival: Lane
    summary: Words
    """It stands under the lanes, unless they have labels."""


class Display(NamedTuple):
    position: Position
    status: Status
    overlay: Overlay
    pane: "Pane | None"
    marks: Marks = {}  # noqa: RUF012
    """The scene's own, which show along with those of the overlay."""
    clock: Clock = Clock()
    conditions: Conditions | None = None
    """Only a game in progress has these."""
    takes_strokes: bool = False
    """Whether a press can be dragged on over other cells."""
    may_turn: bool = True
    race: RaceBar | None = None


class Preview(NamedTuple):
    sunk: Sequence[int] = ()
    """The cells that a release would open."""
    counted: Sequence[int] = ()
    """The covered neighbours of a number that lacks its flags."""
    change: Change | None = None
    """What a long press will do once the finger lifts."""


class View(StrEnum):
    """The part of the site that a scene belongs to."""

    PLAY = "play"
    ANALYSE = "analyse"
    PUZZLE = "puzzle"
    LEARN = "learn"


class EndReport(NamedTuple):
    """What the page around an embed is told when a game or a try at a puzzle ends."""

    won: bool
    ms: int
    size: Size
    mode: str
    assisted: bool
    level: Level = Level.ANY
    in_set: tuple[int, int, int] | None = None
    """A puzzle's number, how many its set has, and the score so far."""


class PageState(NamedTuple):
    """What is shown around the board. The table adds the last three, which any scene has alike."""

    view: View
    title: Words
    names_the_tab: bool = True
    """Whether the title also goes in the browser's tab."""
    lit: Size | None = None
    """The board whose button is lit."""
    is_daily: bool = False
    undo: Save | None = None
    waiting: tuple[Save, ...] = ()
    today: tuple["Button", ...] = ()
    choice: Choice = Choice()
    flag_mode: bool = False
    is_newcomer: bool = False


class Notice(Enum):
    """A message that stays until it is dismissed, or no longer applies."""

    ADDRESS = auto()
    REFUSAL = auto()
    ELSEWHERE = auto()
    CROWDED = auto()
    ASSISTED = auto()
    IGNORED = auto()
    LOADING = auto()
    LANGUAGE = auto()
    AT_RISK = auto()
    READING = auto()
    PROGRESS = auto()


class Screen(Protocol):
    say: Voice
    """It knows the language that is shown, and whether the board is turned."""

    def clear(self, is_blank: bool) -> None:
        """Get ready for another board. A press that was aimed at the last one is dropped."""

    def show(self, display: Display) -> None: ...

    def paint(self, changes: list[Change], mines_left: int) -> None:
        """Show a move. It is called for every one, so it must be quick."""

    def show_page_state(self, state: PageState) -> None: ...

    def apply_settings(self, settings: Settings, overriding: str = "") -> None:
        """Apply the settings. `overriding` is a URL parameter that no longer counts."""

    def show_dialog(self, dialog: "Dialog | None", news: Words | None = None) -> None:
        """Open or update the dialog, or with `None` close it."""

    def point(self, cell: int) -> None:
        """Bring a cell into view, and give it the board's tab stop."""

    def focus_board(self) -> None: ...

    def announce(self, words: Words) -> None:
        """Say this to screen readers."""

    def notify(self, notice: Notice | StorageProblem, words: Words | None) -> None:
        """Put a notice up, or with `None` take it down."""

    def show_progress(self, words: Words | None) -> None:
        """Say how long work is going, inside the dialog if one is open. `None` takes it down."""

    def refuse(self, refusal: Refusal) -> None: ...

    def cheer(self, is_won: bool) -> None:
        """Play the sound and vibration, if they were chosen."""
