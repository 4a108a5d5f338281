"""What the page hands to `play/`. The tests hand in a stand-in for each part."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..records.storage import Storage, Store
from .address import Address
from .display import EndReport, Screen
from .jobs import Scheduler

if TYPE_CHECKING:
    from ..formats.trace import Trace
    from ..records.archive import Archive
    from ..screenshots.values import Pixels


class Upload(NamedTuple):
    """A picture that the player brought."""

    name: str
    """The page keeps it under this name."""
    pixels: "Pixels"
    image: object
    """The same picture, in the form that the page can draw."""


class Calendar(Protocol):
    """The device's own date and time, which can be set back."""

    def epoch_ms(self) -> int: ...

    def day(self, from_today: float = 0) -> str:
        """An ISO date, in the device's time zone."""


class Device(Protocol):
    """What the browser does for the game, apart from showing it."""

    def when_loaded(self, use: Callable[[], object], quietly: bool = False) -> None:
        """Call `use` once every module of the game has been downloaded, at once if it has.

        The player is told of the wait and of a failure, unless it is to be done `quietly`.
        """

    def show_address(self, parameters: Mapping[str, str], is_new: bool) -> str:
        """Put a scene's parameters in the address bar, and return the name of its history entry."""

    def hold(self, content: bytes) -> object:
        """Move part of a large download out of Python's memory, and return a handle on it."""

    def download(self, name: str, *parts: object) -> None:
        """Give the player a file. Each part is bytes, or a handle that `hold` returned."""

    def load_picture(self, name: str, use: Callable[[Upload | None], object]) -> None:
        """Call `use` with the picture of this name, or with `None` if it is no longer kept."""

    def mouse_since(self, ms: float) -> "Trace":
        """Return the mouse's path during play, timed by the scheduler's clock."""

    def ask_to_persist(self, at_risk: Callable[[], None]) -> None:
        """Ask the browser to keep the store. `at_risk` is called if it may still erase it."""

    def prefers_reduced_motion(self) -> bool: ...

    def report_end(self, report: EndReport) -> None:
        """Tell the post around an embed how a game or a puzzle ended."""


class Platform(NamedTuple):
    screen: Screen
    device: Device
    scheduler: Scheduler
    calendar: Calendar
    random: Random
    storage: Storage
    archive: "Archive"
    tab_store: Store
    address: Address
    choice: str
    """The board, mode and level that the address asks for, as they were typed."""
    owner: str
    """Whose games these are: the page's, or those of one embed."""
