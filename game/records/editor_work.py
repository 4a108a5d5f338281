"""Stores the position in the editor, with its Undo and Redo history, at each edit.

A position is stored with its source: a line that says where it came from, such as a screenshot.
"""

from contextlib import suppress
from itertools import accumulate, takewhile
from operator import eq
from typing import NamedTuple

from ..formats.boards import write_position
from ..formats.files import read_position
from ..rules import NO_TOTAL, Position, Refusal, Size
from .checks import Damaged, Payload, checked, matching
from .storage import ANALYSIS, Storage

MOST_STEPS = 500
_MOST_CHARACTERS = 200_000
_SOURCE = "Source: "
_BLANK = Position.covered(Size(10, 8, NO_TOTAL))


class Work(NamedTuple):
    """The editor's position as text, with its Undo and Redo stacks.

    Each stack holds text patches. The last one in a stack is the next to be applied.
    """

    position: str
    undos: tuple[str, ...] = ()
    redos: tuple[str, ...] = ()

    def edited(self, text: str) -> "Work":
        if text == self.position:
            return self
        undos = (*self.undos, _patch(text, self.position))[-MOST_STEPS:]
        kept = sum(total <= _MOST_CHARACTERS for total in accumulate(map(len, reversed(undos))))
        return Work(text, undos[-kept:])

    def replaced(self, text: str) -> "Work":
        """Return the work with `text` as its position, and lose nothing that could be redone.

        An ordinary edit discards the Redo steps. Here they become Undo steps instead.
        """
        work = self
        while work.redos and text != self.position:
            work = work.redone()
        return work.edited(self.position).edited(text)

    def undone(self) -> "Work":
        text = _patched(self.position, self.undos[-1])
        return Work(text, self.undos[:-1], (*self.redos, _patch(text, self.position)))

    def redone(self) -> "Work":
        text = _patched(self.position, self.redos[-1])
        return Work(text, (*self.undos, _patch(text, self.position)), self.redos[:-1])

    def can_reach(self, text: str) -> bool:
        ways = (
            accumulate(reversed(way), _patched, initial=self.position)
            for way in (self.undos, self.redos)
        )
        return any(text in way for way in ways)


def parse_work(payload: Payload) -> Work:
    undos, redos = (
        tuple(
            matching(one, r"(?s)\d{1,5}:\d{1,5}:.*") for one in checked(payload.get(way, []), list)
        )
        for way in ("undos", "redos")
    )
    # The patches count characters, so the text must stay just as it was written.
    text = checked(payload.get("position"), str)
    _read(text)
    return Work(text, undos, redos)


def merge_work(storage: Storage, theirs: Work) -> None:
    """Merge the editor's position from a backup into storage.

    If this browser has a position already, that one stays, and one Undo shows the backup's. Nothing
    changes if Undo or Redo can already reach it.
    """
    here = storage.read(ANALYSIS, parse_work)
    if here is None:
        storage.write(ANALYSIS, theirs._asdict())
    elif not here.can_reach(theirs.position):
        storage.write(ANALYSIS, here.replaced(theirs.position).edited(here.position)._asdict())


class Editor:
    """One tab's copy of the editor's position and Undo history, which it stores at each edit.

    Other tabs write to the same stored value.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage, stored = storage, storage.read(ANALYSIS, parse_work)
        self._work, self._as_stored = stored or Work(write_position(_BLANK)), storage.raw(ANALYSIS)
        self.position, self.source = _read(self._work.position)
        self.had_work = bool(stored)

    def open(self, position: Position, source: str = "") -> bool:
        """Load a position into the editor. `source` says where it came from.

        Returns whether it replaced different, earlier work, which Undo can then bring back.
        """
        is_other = (position, source) != (self.position, self.source)
        text = _write(position, source) if is_other else self._work.position
        self._keep(self._work.replaced(text) if self.had_work else Work(text), position, source)
        return self.had_work and is_other

    def edit(
        self, position: Position, source: str | None = None, extends_last: bool = False
    ) -> None:
        """Store an edited position as an Undo step, or with `extends_last` as part of the last one.

        `source` says where the position came from. With `None`, that stays as it was.
        """
        work, source = self._current(), self.source if source is None else source
        work = work.undone() if extends_last and work.undos else work
        self._keep(work.edited(_write(position, source)), position, source)

    def step(self, backwards: bool) -> bool:
        """Undo or redo. Returns false if there is no such step."""
        work = self._current()
        if work.undos if backwards else work.redos:
            work = work.undone() if backwards else work.redone()
            with suppress(Damaged):
                self._keep(work, *_read(work.position))
                return True
        return False

    def _current(self) -> Work:
        """Return this tab's position with an up-to-date Undo history.

        If another tab has stored edits meanwhile, they become Undo steps before this position.
        """
        is_changed = self._storage.raw(ANALYSIS) != self._as_stored
        stored = self._storage.read(ANALYSIS, parse_work) if is_changed else None
        return stored.replaced(self._work.position) if stored else self._work

    def _keep(self, work: Work, position: Position, source: str) -> None:
        self._work, self.position, self.source = work, position, source
        self._storage.write(ANALYSIS, work._asdict())
        self._as_stored = self._storage.raw(ANALYSIS)


def _patch(text: str, target: str) -> str:
    """Return a patch that turns `text` into `target`, in the form `HEAD:TAIL:MIDDLE`.

    HEAD and TAIL count the characters that stay at each end. MIDDLE replaces those between them.
    """
    head = _in_common(text, target)
    tail = _in_common(text[head:][::-1], target[head:][::-1])
    return f"{head}:{tail}:{target[head : len(target) - tail]}"


def _in_common(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def _patched(text: str, patch: str) -> str:
    head, tail, middle = patch.split(":", 2)
    return text[: int(head)] + middle + text[len(text) - int(tail) :]


def _write(position: Position, source: str) -> str:
    return write_position(position) + (_SOURCE + source if source else "")


def _read(text: str) -> tuple[Position, str]:
    rows, _, source = text.partition(_SOURCE)
    try:
        # Unlike a link, a stored position trusts its flags only if it has a line that says so.
        return read_position(rows, flags="" if "Flags:" in rows else "ignored"), source
    except Refusal as refusal:
        raise Damaged from refusal
