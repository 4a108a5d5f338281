"""The browser's `localStorage`, as a `Store`."""

import json

from pyodide.ffi import JsException
from pyscript import window

from .dom import Js


class BrowserStore:
    def __init__(self, storage: Js) -> None:
        self._storage = storage

    def get(self, key: str) -> str | None:
        value = self._storage.getItem(key)
        return value if isinstance(value, str) else None

    def put(self, key: str, value: str) -> bool:
        try:
            self._storage.setItem(key, value)
        except JsException:
            return False
        return True

    def remove(self, key: str) -> None:
        self._storage.removeItem(key)

    def names(self) -> list[str]:
        # One string crosses the bridge, however many keys there are.
        names: list[str] = json.loads(window.JSON.stringify(window.Object.keys(self._storage)))
        return names
