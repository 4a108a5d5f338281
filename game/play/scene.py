"""A scene is whatever has the board: a game, a review, the editor, a puzzle or a page of Learn."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..gestures.intents import InputSettings, Intent
from ..records.storage import Storage
from ..records.tab_state import Bookmark
from ..rules import Conditions, Position, Recording
from ..text import Words, playing
from .commands import Commands
from .display import Display, PageState, Preview, View
from .help import Help, HelpHost
from .jobs import Scheduler
from .platform import Calendar, Device

if TYPE_CHECKING:
    from ..formats.trace import Trace
    from ..rules.race import Race


class Host(HelpHost, Protocol):
    """What any scene may ask of the table. Learn and puzzles get nothing more."""

    device: Device
    scheduler: Scheduler
    calendar: Calendar
    random: Random
    storage: Storage
    owner: str

    def input_settings(self) -> InputSettings: ...

    def bookmark(self) -> Bookmark:
        """The bookmark of the scene that has the board."""

    def show(self, scene: "Scene") -> None: ...

    def restore(self, bookmark: Bookmark) -> None: ...

    def run(self, name: str, value: str = "") -> None: ...


class Embed(Enum):
    """What the Embed button makes of a scene."""

    NEW_GAME = auto()
    DAILY = auto()
    CHALLENGE = auto()
    REPLAY = auto()
    PUZZLE = auto()


class Shareable(NamedTuple):
    """What a scene offers to Share, Embed and Analyse."""

    position: Position | None = None
    embed: Embed = Embed.NEW_GAME
    task: str = ""
    """What the position asks, if it is a puzzle."""
    subject: str = ""
    """What its picture shows, where the overlay does not tell."""
    recording: Recording | None = None
    trace: Callable[[], "Trace"] = tuple
    is_unfinished: bool = False
    """It is the game in progress, which sharing can give away."""
    conditions: Conditions | None = None
    """Those of the recording, if this player made it."""
    race: "Race | None" = None


class Scene(ABC):
    title: Words
    view = View.PLAY
    help: Help

    def __init__(self, host: Host) -> None:
        self.host, self.screen, self.jobs = host, host.screen, host.jobs

    @abstractmethod
    def display(self) -> Display:
        """All that is to be shown now."""

    @abstractmethod
    def bookmark(self) -> Bookmark:
        """What brings this scene back as it is, after a reload or Back."""

    @property
    def is_blank(self) -> bool:
        """Whether no mine has been laid yet, so that a press is safe wherever it lands."""
        return False

    def page_state(self) -> PageState:
        return PageState(self.view, self.title)

    def commands(self) -> Commands:
        """The commands that it takes now. They come before any others of the same name."""
        return {}

    def shareable(self) -> Shareable:
        return Shareable(self.display().position, Embed.PUZZLE)

    def act(self, intent: Intent) -> None:
        """Take a press on a cell."""
        self.screen.announce(playing.LOOK_ONLY)

    def preview(self, intent: Intent) -> Preview:
        """What a press that is still held would do."""
        return Preview()

    def enter(self) -> None:
        self.host.redraw()

    def leave(self) -> None:  # noqa: B027
        """Give up the board for good. The table cancels the scene's jobs."""
