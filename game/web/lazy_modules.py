"""The modules that a plain game does without arrive after the first move. This waits for them."""

import asyncio
from collections.abc import Callable

from ..play.display import Notice, Screen
from ..text import playing
from .shell import Loader


class LazyModules:
    def __init__(self, loader: Loader, screen: Screen) -> None:
        self._loader = loader
        self._screen = screen
        self._is_loaded = False
        self._waiting: list[Callable[[], object]] = []

    def then(self, use: Callable[[], object]) -> None:
        """Call `use` as soon as they are here. If they cannot be had, tell the player instead."""
        self._is_loaded = self._is_loaded or self._loader.isLoaded
        if self._is_loaded and not self._waiting:
            use()
            return
        self._waiting.append(use)
        if len(self._waiting) == 1:
            self._screen.notify(Notice.LOADING, playing.LOADING)
            asyncio.ensure_future(self._loader.loadRest()).add_done_callback(self._loaded)

    def quietly(self, use: Callable[[], object]) -> None:
        """Call `use` once they are here, or never."""
        loading = asyncio.ensure_future(self._loader.loadRest())
        loading.add_done_callback(lambda _: loading.exception() or use())

    def _loaded(self, loading: "asyncio.Future[None]") -> None:
        waiting, self._waiting = self._waiting, []
        may_come_later = loading.exception() and not self._loader.isOutdated()
        self._screen.notify(Notice.LOADING, playing.NOT_LOADED if may_come_later else None)
        for use in () if loading.exception() else waiting:
            use()
