"""Keeps the address bar, the browser's history and the tab's bookmarks in step with the scene."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ..records.checks import Payload
from ..records.tab_state import Bookmark, TabState, TabStore
from .address import Address
from .platform import Platform


class Navigation:
    def __init__(self, platform: Platform) -> None:
        self._device, self.address = platform.device, platform.address
        self.tab = TabStore(platform.tab_store, f"{platform.owner}:{platform.choice}")
        self._is_arriving = False
        self._entry = self.address.entry
        self._place: tuple[str, Mapping[str, str]] | None = None
        """The scene and the parameters of that entry in the history, once it has some."""
        self._paint: Payload = {}

    @contextmanager
    def arriving_at(self, address: Address) -> Iterator[Bookmark | None]:
        """Move to an entry in the history, and give the bookmark that was kept for it.

        The scenes that pass by inside this block are not written to the address or the history.
        """
        self.address, self._entry, self._place = address, address.entry, None
        self._is_arriving = True
        try:
            yield self.tab.read_bookmark(address.entry)
        finally:
            self._is_arriving = False

    def follow(self, bookmark: Bookmark, paint: Payload, state: TabState) -> None:
        """Remember a scene. If it or its address is new, it gets a new entry in the history."""
        if not self._is_arriving:
            last, self._place = self._place, (bookmark.scene, bookmark.address)
            if last != self._place:
                self._entry = self._device.show_address(bookmark.address, is_new=last is not None)
            self._paint = paint
            self.keep(bookmark)
            self.tab.write(state)

    def keep(self, bookmark: Bookmark) -> None:
        """Bring the bookmark of the scene on the board up to date, before the scene is left."""
        if self._place:
            self.tab.write_bookmark(self._entry, bookmark, self._paint)
