"""A pane is the words and buttons that take the place of the controls of play.

Each has a `style`, which the page gets as `data-pane`. `web/panes/` draws each type.
"""

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ..rules import Look
from ..text import Words

if TYPE_CHECKING:
    from ..formats.trace import Trace
    from ..learn.overview import Overview
    from ..review.playback import PlayState
    from ..screenshots.values import Placement


class Button(NamedTuple):
    icon: str
    label: Words
    action: str
    value: str | None = None
    is_main: bool = False
    is_on: bool | None = None
    """Only a toggle has this."""


LineWithLinks: TypeAlias = tuple[Words, tuple[Button, ...]]


class Message(NamedTuple):
    heading: Words | None = None
    tags: tuple[Words, ...] = ()
    lines: tuple[Words, ...] = ()


class TimeLine(NamedTuple):
    state: "PlayState"
    ms: int
    length: int
    title: Words
    trace: "Trace"
    mistakes: tuple[int, ...]
    """The time of each."""
    judged: float
    """The share of the moves that have been checked for mistakes."""


class TextPane(NamedTuple):
    style: str
    message: Message
    buttons: tuple[Button, ...]


class ResultPane(NamedTuple):
    style: str
    message: Message
    buttons: tuple[Button, ...]
    links: tuple[Button, ...]
    """They follow the last line."""


class ReviewPane(NamedTuple):
    style: str
    message: Message
    buttons: tuple[Button, ...]
    time_line: TimeLine
    links: tuple[Button, ...]


class Screenshot(NamedTuple):
    image: object
    """The page's own handle on the picture."""
    placement: "Placement"
    shape: tuple[int, int]
    """The columns and rows of the position, which may have been resized since it was read."""
    is_traced: bool = False
    """It is laid over the board."""


class EditorPane(NamedTuple):
    style: str
    lines: tuple[LineWithLinks, ...]
    buttons: tuple[Button, ...]
    brush: Look | None
    screenshot: Screenshot | None


class ExercisePane(NamedTuple):
    style: str
    message: Message
    buttons: tuple[Button, ...]
    banner: Words
    """It stands above the board."""


class LearnPane(NamedTuple):
    """The first page of Learn, which covers the board."""

    style: str
    overview: "Overview"


Pane: TypeAlias = TextPane | ResultPane | ReviewPane | EditorPane | ExercisePane | LearnPane
