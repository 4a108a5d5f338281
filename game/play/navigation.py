"""Keeps the URL, the browser's history and the tab's stored state in step with the scene shown."""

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
        """The scene's name and URL parameters, as last written to the current history entry.

        It is `None` until they are first written. A change in either starts a new entry.
        """
        self._paint: Payload = {}

    @contextmanager
    def arriving_at(self, address: Address) -> Iterator[Bookmark | None]:
        """Switch to the browser history entry of `address`, and yield its stored scene, if any.

        Scenes that are shown inside the `with` block are not written to the URL or the history.
        """
        self.address, self._entry, self._place = address, address.entry, None
        self._is_arriving = True
        try:
            yield self.tab.read_bookmark(address.entry)
        finally:
            self._is_arriving = False

    def follow(self, bookmark: Bookmark, paint: Payload, state: TabState) -> None:
        """Store the current scene, its board and the tab's state, for a reload or the Back button.

        If the kind of scene or its URL parameters have changed, the address bar is updated and the
        browser's history gets a new entry.
        """
        if not self._is_arriving:
            last, self._place = self._place, (bookmark.scene, bookmark.address)
            if last != self._place:
                self._entry = self._device.show_address(bookmark.address, is_new=last is not None)
            self._paint = paint
            self.keep(bookmark)
            self.tab.write(state)

    def keep(self, bookmark: Bookmark) -> None:
        """Store the current scene's latest state in its history entry, for the Back button."""
        if self._place:
            self.tab.write_bookmark(self._entry, bookmark, self._paint)
