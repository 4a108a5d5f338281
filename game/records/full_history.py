"""Reads every finished game, whether it is still among the latest or already in the archive."""

from collections.abc import Callable, Sequence
from functools import partial

from ..formats.trace import Trace
from ..rules import Recording
from ..solver.pausable import Pausable
from .archive import Archive
from .checks import Damaged, Payload, Value
from .history import History, parse_replay, parse_trace, trace_name
from .results import Result, parse_rows
from .storage import HISTORY, Storage, StorageProblem, aside_name

_NOTES = "archived"
"""The `localStorage` key of what is known about the archive. It is set by the first write there.

With it set, an archive that cannot be reached means missing games, and the player is told.
"""
_SHEETS_A_READ = 20


class FullHistory:
    def __init__(self, storage: Storage, archive: Archive, recent: History) -> None:
        self.storage, self.archive, self.recent = storage, archive, recent
        self.failures = 0
        """How often an archive that is known to hold games could not be read."""

    def notes(self) -> Payload:
        """Return whether the archive `has_results`, and whether it `is_stuck` on a full disk."""
        return self.storage.read(_NOTES, dict) or {}

    def note(self, **facts: bool) -> None:
        if not facts.items() <= (notes := self.notes()).items():
            self.storage.write(_NOTES, notes | facts)

    def results(self, holding: str = "") -> Pausable[list[Result]]:
        """Return the results of all finished games, in any order and some perhaps twice.

        `holding` is a filter, such as a board's code, that saves time: results whose stored row has
        no column equal to it may be left out.
        """
        results: list[Result] = []
        # The archive comes second, so that a sheet which another tab is moving there is not missed.
        for name in self.storage.names(HISTORY):
            results += self.recent.sheet(name, holding)
            yield
        for sheet in (yield from self.archived_sheets(holding)).values():
            results += sheet
        return results

    def archived_sheets(self, holding: str = "") -> Pausable[dict[str, list[Result]]]:
        had_results, sheets = self.notes().get("has_results"), {}
        names = self._noted((yield from self.archive.names(HISTORY)))
        # A browser empties a database that it finds corrupt, and leaves `localStorage` as it is.
        if names == [] and had_results and self.notes().get("has_results"):
            self.note(has_results=False)
            self.storage.report(StorageProblem.ERASED)
        names = names or []
        for start in range(0, len(names), _SHEETS_A_READ):
            texts = yield from self._archived_texts(names[start : start + _SHEETS_A_READ])
            for name, text in texts.items():
                sheets[name] = (
                    self._parsed(name, text, partial(self._rows, name, text, holding)) or []
                )
                yield
        return sheets

    def names(self, prefix: str) -> Pausable[set[str]]:
        """Return the names with this prefix (of replays or mouse paths) in either store.

        The two stores are `localStorage` and the archive.
        """
        return {*self.storage.names(prefix), *(yield from self._archived_names(prefix))}

    def read(
        self, names: Sequence[str], parse: Callable[[Payload], Value]
    ) -> Pausable[dict[str, Value]]:
        """Read and parse these names from `localStorage`, or else from the archive.

        A name that is in neither, or whose value cannot be read, is left out.
        """
        values = {name: self.storage.read(name, parse) for name in names}
        missing = [name for name, value in values.items() if value is None]
        for name, text in (yield from self._archived_texts(missing)).items():
            values[name] = self._parsed(name, text, parse)
            yield
        return {name: value for name, value in values.items() if value is not None}

    def game(self, replay_name: str) -> Pausable[tuple[Recording | None, Trace]]:
        """Return a game's moves and its mouse path, as far as they are kept."""
        recordings = yield from self.read([replay_name], parse_replay)
        traces = yield from self.read([trace_name(replay_name)], parse_trace)
        return recordings.get(replay_name), traces.get(trace_name(replay_name), ())

    def _archived_names(self, prefix: str) -> Pausable[list[str]]:
        return self._noted((yield from self.archive.names(prefix))) or []

    def _archived_texts(self, names: Sequence[str]) -> Pausable[dict[str, str]]:
        return self._noted((yield from self.archive.read(names)) if names else {}) or {}

    def _noted(self, answer: Value | None) -> Value | None:
        """Return the archive's answer unchanged, noting a failure if it is `None` (unreachable).

        The failure is counted and shown to the player only if the archive is known to hold games.
        """
        if answer is None and self.storage.raw(_NOTES):
            self.failures += 1
            self.storage.report(StorageProblem.UNREACHABLE)
        return answer

    def _rows(self, name: str, text: str, holding: str, sheet: Payload) -> list[Result]:
        results, damaged = parse_rows(sheet.get("results"), holding)
        if damaged:
            self._set_aside(name, text)
        return results

    def _parsed(self, name: str, text: str, parse: Callable[[Payload], Value]) -> Value | None:
        try:
            return self.storage.parsed(name, text, parse)
        except Damaged:
            self._set_aside(name, text)
            return None

    def _set_aside(self, name: str, text: str) -> None:
        """Copy a damaged archive entry to a recovery key in `localStorage`, and tell the player.

        Nothing is done if that copy is there already.
        """
        if not self.storage.raw(aside_name(name, text)):
            self.storage.set_aside(name, text)
            self.storage.report(StorageProblem.DAMAGED)
