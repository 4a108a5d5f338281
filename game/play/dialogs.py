"""What each dialog shows, as data. `web/dialogs/` draws each type."""

from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ..records.settings import Settings
from ..rules import Level, Position, Size
from ..text import Phrase, Words
from .panes import Button, Screenshot

if TYPE_CHECKING:
    from ..argument.diagrams import Diagram
    from ..formats.puzzles import Subject, Task
    from ..records.standings import Groups, Records
    from ..review.figures import Figures
    from ..screenshots.values import Placement


class Export(StrEnum):
    """A kind of file to download. The value is the file's extension."""

    POSITION = "mine"
    BOARD = "mbf"
    GAME = "rawvf"


class Caveat(Enum):
    """Why less than usual can be shared."""

    GIVES_AWAY = auto()
    TOO_LONG = auto()


class Invitation(NamedTuple):
    """A link, and the message to send it with."""

    heading: Words
    message: Words
    link: str
    """It follows the site's address."""
    preview: "Diagram | None" = None


class PictureOffer(NamedTuple):
    diagram: "Diagram"
    subjects: "tuple[Subject, ...]"
    """What else the picture could show."""


class ShareDialog(NamedTuple):
    lead: Invitation | PictureOffer | None
    """The one thing that suits what is on screen. With none, that is a race on a new field."""
    exports: tuple[Export, ...] = (Export.POSITION,)
    caveat: Caveat | None = None
    challenge: str = ""
    watch: str = ""
    position: Position | None = None
    makes_a_puzzle: bool = False
    played_day: str = ""
    """Today, once its daily has a result."""


class InvitationDialog(NamedTuple):
    """It sends or copies its message at once."""

    invitation: Invitation


class DailyDialog(NamedTuple):
    summary: Words


class EmbedDialog(NamedTuple):
    diagram: "Diagram"
    """The diagram to embed, or else the picture that stands in for the game."""
    attributes: dict[str, str]
    """Those of the game. A diagram has none."""
    choices: "tuple[Task | Subject, ...]" = ()


class OpenDialog(NamedTuple):
    """It asks for a file or some text."""


class SettingsDialog(NamedTuple):
    settings: Settings


class LanguagesDialog(NamedTuple):
    """It offers each language that the site has."""


class LevelsDialog(NamedTuple):
    chosen: Level


class ActionsDialog(NamedTuple):
    """The controls for which a scene has no room."""

    title: Phrase
    buttons: tuple[Button, ...]


class CustomDialog(NamedTuple):
    size: Size


class BoardDialog(NamedTuple):
    """The size of the position in the editor."""

    size: Size
    has_game: bool
    trusts_flags: bool


class PlacingDialog(NamedTuple):
    """It asks where the board lies in a picture."""

    image: object
    placement: "Placement"


class PictureDialog(NamedTuple):
    """It shows a picture large enough to compare with the position that was read from it."""

    screenshot: Screenshot
    position: Position


class FiguresDialog(NamedTuple):
    figures: "Figures"


class RecordsDialog(NamedTuple):
    category: str
    is_saving: bool
    is_at_risk: bool = False
    only_flagless: bool = False
    records: "Records | None" = None
    """The dialog opens at once, and these follow when they have been read."""


class DeleteDialog(NamedTuple):
    category: str
    groups: "Groups"


Dialog: TypeAlias = (
    ShareDialog
    | InvitationDialog
    | DailyDialog
    | EmbedDialog
    | OpenDialog
    | SettingsDialog
    | LanguagesDialog
    | LevelsDialog
    | ActionsDialog
    | CustomDialog
    | BoardDialog
    | PlacingDialog
    | PictureDialog
    | FiguresDialog
    | RecordsDialog
    | DeleteDialog
)
