"""The archive of finished games, in IndexedDB. It is not opened until it is first needed."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_proxy

from ..records.archive import Written
from ..solver.pausable import Pending
from .dom import Js, json_of, plain
from .services import pending_of

_DATABASE, _VERSION, _STORE = "demineur:archive", 1, "texts"
_PATIENCE_MS = 5000
"""How long to wait for IndexedDB to open, in milliseconds. Some browsers never answer."""


class BrowserArchive:
    def __init__(self, window: Js, indexed_db: Js) -> None:
        self._window, self._indexed_db = window, indexed_db
        self._opening: asyncio.Future[Js] | None = None

    def names(self, prefix: str) -> Pending[list[str] | None]:
        def ask(store: Js) -> Js:
            return store.getAllKeys(self._window.IDBKeyRange.bound(prefix, prefix + "\uffff"))

        async def run() -> list[str] | None:
            outcome, request = await self._transact("readonly", ask)
            return json.loads(json_of(request.result)) if outcome is Written.DONE else None

        return pending_of(run())

    def read(self, names: Sequence[str]) -> Pending[dict[str, str] | None]:
        async def run() -> dict[str, str] | None:
            outcome, requests = await self._transact(
                "readonly", lambda store: [*map(store.get, names)]
            )
            if outcome is not Written.DONE:
                return None
            texts = zip(names, (request.result for request in requests), strict=True)
            return {name: text for name, text in texts if isinstance(text, str)}

        return pending_of(run())

    def write(self, texts: Mapping[str, str | None]) -> Pending[Written]:
        def ask(store: Js) -> None:
            for name, text in texts.items():
                store.delete(name) if text is None else store.put(text, name)

        async def run() -> Written:
            return (await self._transact("readwrite", ask))[0]

        return pending_of(run())

    async def _transact(self, mode: str, ask: Callable[[Js], Any]) -> tuple[Written, Any]:
        """Run one IndexedDB transaction to its end, in which `ask` makes requests of the store.

        Returns how it ended and, if it succeeded, what `ask` returned.
        """
        # A browser may close the connection at any time, so a second one is tried.
        for _ in range(2):
            self._opening = self._opening or asyncio.ensure_future(self._open())
            request = await self._opening
            if not request or request.readyState != "done":
                break
            with suppress(JsException):
                if database := request.result:
                    # The only other copy of a game is removed as soon as this write has ended.
                    transaction = database.transaction(
                        _STORE, mode, plain({"durability": "strict"})
                    )
                    asked = ask(transaction.objectStore(_STORE))
                    if (await self._event(transaction, "complete", "abort")).type == "complete":
                        return Written.DONE, asked
                    if transaction.error and transaction.error.name == "QuotaExceededError":
                        return Written.FULL, None
            self._opening = None
        return Written.UNREACHABLE, None

    async def _open(self) -> Js:
        """Open the database, and return the request once it has succeeded, failed or timed out.

        Returns `None` if IndexedDB is blocked.
        """
        try:
            request = self._indexed_db.open(_DATABASE, _VERSION)
        except (JsException, AttributeError):
            return None
        request.onupgradeneeded = create_proxy(lambda _: request.result.createObjectStore(_STORE))
        event = await self._event(request, "success", "error", within_ms=_PATIENCE_MS)
        if event and event.type == "success":
            # Otherwise this tab would keep a later release from upgrading the database.
            request.result.onversionchange = request.result.close.bind(request.result)
        return request

    def _event(self, target: Js, *kinds: str, within_ms: int = 0) -> Js:
        """Return a promise of the first event of these kinds on `target`.

        If `within_ms` is given and passes first, the promise resolves with no value.
        """

        def wait(resolve: Js, _: Js) -> None:
            for kind in kinds:
                target.addEventListener(kind, resolve)
            if within_ms:
                self._window.setTimeout(resolve, within_ms)

        return self._window.Promise.new(wait)
