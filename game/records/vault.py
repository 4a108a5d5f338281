"""Versioned values in a store that may be full, shared, or hold what we cannot read."""

import binascii
import json
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Protocol, TypeAlias, TypeVar

PREFIX = "demineur:"
ASIDE = "aside:"
VERSION = 1
UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, RecursionError)
"""What parsing raises on JSON of the wrong shape."""

Payload: TypeAlias = dict[str, Any]
Value = TypeVar("Value")


class Store(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, value: str) -> bool: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class MemoryStore:
    """Stands in when the browser's storage is blocked."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.values.get(key)

    def put(self, key: str, value: str) -> bool:
        self.values[key] = value
        return True

    def remove(self, key: str) -> None:
        self.values.pop(key, None)

    def names(self) -> list[str]:
        return list(self.values)


class Trouble(Enum):
    DAMAGED = auto()
    NEWER = auto()
    FULL = auto()


def checked(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def whole(value: object, most: int = 2**45) -> int:
    number = checked(value, int)
    if not 0 <= number <= most:
        raise ValueError("out of range")
    return number


class Vault:
    def __init__(self, store: Store, report: Callable[[Trouble], None]) -> None:
        self._store = store
        self._report = report
        self._reported: set[Trouble] = set()
        self._untouchable: set[str] = set()
        self._unsaved: dict[str, str] = {}
        """What the store could not take lasts as long as the page, and can be exported."""

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def names(self, prefix: str) -> list[str]:
        wanted = PREFIX + prefix
        keys = {*self._store.names(), *self._unsaved}
        return sorted(key.removeprefix(PREFIX) for key in keys if key.startswith(wanted))

    def raw(self, name: str) -> str | None:
        return self._unsaved.get(PREFIX + name) or self._store.get(PREFIX + name)

    def read(self, name: str, parse: Callable[[Payload], Value]) -> Value | None:
        text = self.raw(name)
        if text is None:
            return None
        try:
            payload = json.loads(text)
            if whole(payload["version"]) > VERSION:
                # It stays where the release that wrote it will look for it.
                self._untouchable.add(name)
                self._tell(Trouble.NEWER)
                return None
            return parse(payload)
        except UNREADABLE:
            if self.set_aside(name, text):
                self.remove(name)
            else:
                self._untouchable.add(name)
            self._tell(Trouble.DAMAGED)
            return None

    def set_aside(self, name: str, text: str) -> bool:
        mark = binascii.crc32(text.encode(errors="replace"))
        return self._store.put(f"{PREFIX}{ASIDE}{name}:{mark:08x}", text)

    def write(self, name: str, payload: Payload) -> bool:
        key = PREFIX + name
        text = json.dumps({"version": VERSION, **payload}, separators=(",", ":"))
        if name not in self._untouchable:
            if self._store.put(key, text):
                self._unsaved.pop(key, None)
                return True
            self._tell(Trouble.FULL)
        self._unsaved[key] = text
        return False

    def remove(self, name: str) -> None:
        self._unsaved.pop(PREFIX + name, None)
        if name not in self._untouchable:
            self._store.remove(PREFIX + name)

    def _tell(self, trouble: Trouble) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._report(trouble)
