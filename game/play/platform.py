"""What the page hands to `play/`. The tests hand in a stand-in for each part."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ..records.storage import Storage, Store
from .display import Screen
from .jobs import Scheduler

if TYPE_CHECKING:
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


class Platform(NamedTuple):
    screen: Screen
    scheduler: Scheduler
    calendar: Calendar
    random: Random
    storage: Storage
    tab_store: Store
    choice: str
    """The board, mode and level that the address asks for, as they were typed."""
    owner: str
    """Whose games these are: the page's, or those of one embed."""
    when_loaded: Callable[[Callable[[], object]], None]
    """Calls back once every module of the game has been downloaded."""
    once_loaded: Callable[[Callable[[], object]], None]
    """The same, for work that the player did not ask for, and so is told nothing of."""
    load_picture: Callable[[str, Callable[[Upload | None], object]], None]
    """Calls back with the picture of this name, or with `None` if it is no longer kept."""
