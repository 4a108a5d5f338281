"""Reads a JSON file a piece at a time, since a backup can be too large to hold in memory.

The standard library parses each value. This only walks through the outer objects and lists.
"""

import codecs
import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ..rules import Cause, FormatError
from ..solver.pausable import Pausable, Pending
from .checks import Damaged, check_depth, checked

HEAD_BYTES = 65_536
"""How many bytes at the start of a file are read first, to tell what kind of file it is."""
_PIECE_BYTES = 250_000
_LONGEST_VALUE = 16_000_000
_LOOKAHEAD = 40
"""How many characters must be read beyond a parsed value before it is taken as complete.

Otherwise a number could be cut short where one piece of the file ends and the next begins.
"""
_SPACE = re.compile(r"[\s\ufeff]*")
_DECODER = json.JSONDecoder()


class Source(NamedTuple):
    """A file of `length` bytes. `read` fetches a range of them, or `None` if the file is gone."""

    length: int
    read: Callable[[int, int], Pending[bytes | None]]

    @classmethod
    def of(cls, data: bytes) -> "Source":
        return cls(len(data), lambda start, stop: Pending[bytes | None]().give(data[start:stop]))


class JsonReader:
    def __init__(self, source: Source, report: Callable[[float], None]) -> None:
        """Start at the beginning of a file. `report` is told what share of it has been read."""
        self._source, self._report = source, report
        self._decoder: codecs.IncrementalDecoder | None = None
        self._text, self._at = "", 0
        self.bytes_read = 0

    def members(self, take: Callable[[str], Pausable[object]]) -> Pausable[None]:
        """Read the next JSON object, calling `take` with each member's name.

        `take` must itself read that member's value from this reader.
        """

        def member() -> Pausable[None]:
            name = checked((yield from self.value()), str)
            yield from self._expect(":")
            yield from take(name)

        return self._sequence("{", member, "}")

    def items(self, take: Callable[[Any], object]) -> Pausable[None]:
        """Read the next JSON list, calling `take` with each parsed item."""

        def item() -> Pausable[None]:
            take((yield from self.value()))

        return self._sequence("[", item, "]")

    def value(self) -> Pausable[Any]:
        """Parse and return the whole of the next value."""
        yield from self._next_sign()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except ValueError as error:
                if self._is_at_end or len(self._text) - self._at > _LONGEST_VALUE:
                    raise Damaged from error
            else:
                if self._is_at_end or end + _LOOKAHEAD < len(self._text):
                    self._at = end
                    return value
            yield from self._read_on()

    def end(self) -> Pausable[None]:
        """Raise `Damaged` unless only spaces are left."""
        if (yield from self._next_sign()):
            raise Damaged

    @property
    def _is_at_end(self) -> bool:
        return self.bytes_read >= self._source.length

    def _sequence(
        self, opening: str, read: Callable[[], Pausable[None]], closing: str
    ) -> Pausable[None]:
        yield from self._expect(opening)
        is_first = True
        while (yield from self._next_sign()) != closing:
            if not is_first:
                yield from self._expect(",")
            is_first = False
            yield from read()
            yield
        self._at += 1

    def _expect(self, sign: str) -> Pausable[None]:
        if (yield from self._next_sign()) != sign:
            raise Damaged
        self._at += 1

    def _next_sign(self) -> Pausable[str]:
        """Skip spaces, and return the next character without consuming it, or "" at the end."""
        while True:
            if spaces := _SPACE.match(self._text, self._at):
                self._at = spaces.end()
            if self._at < len(self._text) or self._is_at_end:
                return self._text[self._at : self._at + 1]
            yield from self._read_on()

    def _read_on(self) -> Pausable[None]:
        # For a value longer than one piece, the reads double, or it would be parsed many times.
        unread = self._text[self._at :]
        stop = self.bytes_read + max(_PIECE_BYTES, len(unread))
        if not (data := (yield from self._source.read(self.bytes_read, stop))):
            raise FormatError(Cause.FILE_UNREADABLE)
        self._decoder = self._decoder or codecs.getincrementaldecoder(json.detect_encoding(data))(
            "replace"
        )
        self.bytes_read += len(data)
        self._text, self._at = unread + self._decoder.decode(data, self._is_at_end), 0
        check_depth(self._text)
        self._report(self.bytes_read / self._source.length)
