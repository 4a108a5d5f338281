"""The archive is the large, slow store that holds finished games: IndexedDB, in a browser."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Protocol

from ..solver.pausable import Pending


class Written(Enum):
    """How a write to the archive ended."""

    DONE = auto()
    FULL = auto()
    UNREACHABLE = auto()


class Archive(Protocol):
    """Holds texts under names. A read answers `None` if the archive cannot be reached."""

    def names(self, prefix: str) -> Pending[list[str] | None]:
        """List the names that begin with this prefix, in order."""

    def read(self, names: Sequence[str]) -> Pending[dict[str, str] | None]:
        """Fetch the text of each of these names that the archive has."""

    def write(self, texts: Mapping[str, str | None]) -> Pending[Written]:
        """Write all of these texts or none of them. A text of `None` removes its name."""
