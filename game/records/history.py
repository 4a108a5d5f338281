"""The latest finished games, which are kept in `localStorage` and so can be read at once.

A game is written here the moment that it ends. `archiving.py` later moves it to the archive, and
leaves copies of the last few. Results are stored in sheets of up to 100. Each tab appends to a
sheet of its own, so two tabs never overwrite each other.
"""

import json
from collections.abc import Callable, Sequence

from ..formats.packed import from_text, pack, to_text
from ..formats.trace import Trace, pack_trace, unpack_trace
from ..rules import Origin, Recording, Refusal
from ..solver.pausable import Pausable, finish
from .checks import Damaged, Payload, checked, recording_from
from .results import Result, each_game_once, parse_rows
from .storage import HISTORY, REPLAY, TRACE, Storage, StorageProblem, new_id

SHEET_RESULTS = 100


def parse_replay(payload: Payload) -> Recording:
    return recording_from(payload.get("game"))


def trace_from(value: object) -> Trace:
    try:
        return finish(unpack_trace(from_text(checked(value, str))))
    except Refusal as refusal:
        raise Damaged from refusal


def parse_trace(payload: Payload) -> Trace:
    return trace_from(payload.get("trace"))


def sheet_payload(results: Sequence[Result]) -> Payload:
    return {"results": [result.row() for result in results]}


def trace_name(replay_name: str) -> str:
    return TRACE + replay_name.removeprefix(REPLAY)


class History:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._sheet = HISTORY + new_id()

    def sheet(self, name: str, holding: str = "") -> list[Result]:
        """Return the results in one sheet: a batch of up to 100 that is stored under `name`.

        If `holding` is given, only those with a column equal to it need be returned. Damaged rows
        are moved to a recovery key, and the player is told.
        """
        rows = self._storage.read(name, lambda payload: parse_rows(payload.get("results"), holding))
        results, damaged = rows or ([], [])
        if damaged and not holding:
            if self._storage.set_aside(name, json.dumps(damaged)):
                self._write(name, results)
            self._storage.report(StorageProblem.DAMAGED)
        return self.sheet(name) if damaged and holding else results

    def dailies(self) -> Pausable[list[Result]]:
        """Return the results of all daily games, oldest first, without reading the archive.

        However old a daily is, a copy of its result stays in `localStorage`.
        """
        results: list[Result] = []
        for name in self._storage.names(HISTORY):
            if Origin.DAILY in (self._storage.raw(name) or ""):
                results += self.sheet(name, Origin.DAILY)
                yield
        return (yield from each_game_once(results))

    def mentioning(self, text: str) -> list[Result]:
        """Return the results in `localStorage` whose id contains `text`, or whose day is `text`.

        To save time, a stored batch of results is parsed only if it contains the text.
        """
        names = (
            name for name in self._storage.names(HISTORY) if text in (self._storage.raw(name) or "")
        )
        results = (result for name in names for result in self.sheet(name))
        return [result for result in results if text in result.id or text == result.conditions.day]

    def add(self, result: Result) -> None:
        sheet = [*self.sheet(self._sheet), result]
        self._write(self._sheet, sheet)
        if len(sheet) >= SHEET_RESULTS:
            self._sheet = HISTORY + new_id()

    def add_all(self, results: Sequence[Result]) -> int:
        """Store results, newest first in case room runs out, and return how many were stored."""
        left = sorted(results, key=lambda result: -result.order)
        count = SHEET_RESULTS
        while left and count:
            name = HISTORY + new_id()
            if self._write(name, left[:count]):
                del left[:count]
            else:
                self._storage.remove(name)
                count = min(count, len(left)) // 2
        return len(results) - len(left)

    def delete(self, is_doomed: Callable[[Result], bool]) -> list[Result]:
        deleted = []
        for name in self._storage.names(HISTORY):
            sheet = self.sheet(name)
            if doomed := list(filter(is_doomed, sheet)):
                deleted += doomed
                if len(doomed) == len(sheet):
                    self._storage.remove(name)
                else:
                    self._write(name, [result for result in sheet if not is_doomed(result)])
        for name in {result.replay_name for result in deleted}.intersection(self.replay_names()):
            self._storage.remove(name)
            self._storage.remove(trace_name(name))
        self._storage.retry()
        return deleted

    def keep_replay(self, result: Result, recording: Recording) -> None:
        self._storage.write(result.replay_name, {"game": to_text(pack(recording))})

    def keep_trace(self, result: Result, trace: Trace) -> None:
        if trace:
            self._storage.write(
                trace_name(result.replay_name), {"trace": to_text(pack_trace(trace))}
            )

    def trace(self, replay_name: str) -> Trace:
        return self._storage.read(trace_name(replay_name), parse_trace) or ()

    def replay_names(self) -> list[str]:
        return self._storage.names(REPLAY)

    def latest_order(self) -> int:
        """Return when the latest game with a replay in `localStorage` ended, or 0 with none.

        The time is its `Result.order`: milliseconds since 1970, corrected for a clock set back.
        """
        times = (name.split(":")[1] for name in self.replay_names())
        return max((int(time) for time in times if time.isdecimal()), default=0)

    def replay(self, name: str) -> Recording | None:
        return self._storage.read(name, parse_replay)

    def _write(self, name: str, results: list[Result]) -> bool:
        return self._storage.write(name, sheet_payload(results))
