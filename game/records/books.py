"""What a player has learnt, as books of named rows.

A row begins with a figure that only grows, such as a time or a best score. Of two rows of one
name the greater stands, so a tab or a backup can be merged in any order, and any number of times.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from ..rules import Look, Position, Size
from .checks import Damaged, Payload, checked, matching, whole
from .storage import BOOK, Storage, StorageProblem

Row = TypeVar("Row", bound=tuple[Any, ...])

_SIGNS = "012345678.F~"
_LOOKS = bytes.maketrans(_SIGNS.encode(), bytes([*range(Look.FLAG + 1), Look.UNKNOWN]))
_MOST_CELLS = 480


class Score(NamedTuple):
    """The exercises done in a lesson, or the best of the timed runs."""

    best: int


class Skill(NamedTuple):
    changed_at: int
    points: int


class Drill(NamedTuple):
    changed_at: int
    due_at: int
    run: int
    """How many times in a row it has been solved when it was due."""
    tries: int
    goal: str
    pattern: str
    width: int
    mines: int
    signs: str

    @property
    def position(self) -> Position:
        size = Size(self.width, len(self.signs) // self.width, self.mines)
        return Position(size, self.signs.encode().translate(_LOOKS))


class Finding(NamedTuple):
    """A game that has been studied, under the id of its result."""

    ended_at: int
    loss: str
    """`blunder`, `needless` or `forced`. It is empty for a win, or a loss that was not judged."""
    pattern: str
    """The one that was missed in that loss."""
    slowest: str = ""
    """The pattern that cost most time, and how much."""
    slowest_ms: int = 0


def _word(value: object) -> str:
    return matching(value, r"[\w-]{0,40}")


def _drill(fields: Payload) -> Drill:
    drill = Drill(
        changed_at=whole(fields["changed_at"]),
        due_at=whole(fields["due_at"]),
        run=whole(fields["run"]),
        tries=whole(fields["tries"]),
        goal=matching(fields["goal"], "safe|mine"),
        pattern=_word(fields["pattern"]),
        width=whole(fields["width"], _MOST_CELLS),
        mines=whole(checked(fields["mines"], int) + 1, _MOST_CELLS + 1) - 1,
        signs=matching(fields["signs"], f"[{_SIGNS}]{{1,{_MOST_CELLS}}}"),
    )
    if not drill.width or len(drill.signs) % drill.width:
        raise Damaged
    return drill


class Book(Generic[Row]):
    def __init__(self, name: str, columns: str, parse: Callable[[Payload], Row], most: int) -> None:
        """Name a book, which drops its least rows past `most`."""
        self.name = name
        self._columns = columns.split()
        self._parse = parse
        self._most = most

    def read(self, storage: Storage) -> dict[str, Row]:
        stored = storage.read(BOOK + self.name, lambda payload: self.parse(payload.get("rows")))
        rows, damaged = stored or ({}, {})
        if damaged:
            if storage.set_aside(BOOK + self.name, json.dumps(damaged)):
                self._write(storage, rows)
            storage.report(StorageProblem.DAMAGED)
        return rows

    def merge(self, storage: Storage, others: Mapping[str, Row]) -> bool:
        """Take in rows. Returns whether that changed the book."""
        rows = self.read(storage)
        merged = rows | {name: max(row, rows.get(name, row)) for name, row in others.items()}
        kept = dict(sorted(merged.items(), key=lambda item: item[1])[-self._most :])
        if kept != rows:
            self._write(storage, kept)
        return kept != rows

    def remove(self, storage: Storage, names: set[str]) -> None:
        rows = self.read(storage)
        if names & rows.keys():
            self._write(storage, {name: row for name, row in rows.items() if name not in names})

    def parse(self, stored: object) -> tuple[dict[str, Row], Payload]:
        """The rows, and those that are damaged."""
        rows, damaged = {}, {}
        for name, values in checked(stored, dict).items():
            try:
                if len(checked(values, list)) != len(self._columns):
                    raise Damaged
                rows[_word(name)] = self._parse(dict(zip(self._columns, values, strict=True)))
            except Damaged:
                damaged[name] = values
        return rows, damaged

    def as_stored(self, rows: Mapping[str, Row]) -> Payload:
        return {
            name: [getattr(row, column) for column in self._columns] for name, row in rows.items()
        }

    def _write(self, storage: Storage, rows: Mapping[str, Row]) -> None:
        storage.write(BOOK + self.name, {"rows": self.as_stored(rows)})


def _finding(fields: Payload) -> Finding:
    loss, pattern, slowest = (_word(fields[name]) for name in ("loss", "pattern", "slowest"))
    return Finding(whole(fields["ended_at"]), loss, pattern, slowest, whole(fields["slowest_ms"]))


def _score(fields: Payload) -> Score:
    return Score(whole(fields["best"], 100_000))


LESSONS = Book("lessons", "best", _score, most=100)
RUNS = Book("runs", "best", _score, most=10)
SKILLS = Book(
    "skills",
    "changed_at points",
    lambda fields: Skill(whole(fields["changed_at"]), whole(fields["points"], 1000)),
    most=100,
)
DRILLS = Book(
    "drills", "changed_at due_at run tries goal pattern width mines signs", _drill, most=300
)
FINDINGS = Book("findings", "ended_at loss pattern slowest slowest_ms", _finding, most=1000)
BOOKS: tuple[Book[Any], ...] = (LESSONS, RUNS, SKILLS, DRILLS, FINDINGS)
