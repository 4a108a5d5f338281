"""Finished games. A page appends to sheets of its own, so two tabs lose nothing."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ..formats.limits import checked_size
from ..formats.packed import from_text, pack, to_text, unpack
from ..metrics import Metrics
from ..rules import Recording, Size, Terms
from .saves import new_id, parse_terms
from .vault import Payload, Vault, checked, whole

SHEET = "history:"
REPLAY = "replay:"
SHEET_RESULTS = 100
REPLAYS_KEPT = 50
REPLAY_CHARACTERS = 500_000
"""Browsers give about five million to the whole origin, which other projects share."""


class Result(NamedTuple):
    id: str
    ended_at: int
    size: Size
    terms: Terms
    won: bool
    metrics: Metrics

    def row(self) -> list[Any]:
        return [self.id, self.ended_at, self.size.code, *self.terms, self.won, *self.metrics]

    @property
    def replay_name(self) -> str:
        return f"{REPLAY}{self.ended_at:014}:{self.id}"


_ID = re.compile(r"[\w-]{1,40}")
_terms = lru_cache(maxsize=64, typed=True)(parse_terms)


@lru_cache(maxsize=64)
def _size(code: str) -> Size:
    return checked_size(*map(int, code.split("x")))


def parse_results(payload: Payload) -> list[Result]:
    results = []
    for row in checked(payload["results"], list):
        name, ended_at, board, mode, origin, assisted, day, won, *figures = row
        if not _ID.fullmatch(name):
            raise ValueError("not an id")
        terms, metrics = _terms(mode, origin, assisted, day), Metrics(*map(whole, figures))
        result = Result(name, whole(ended_at), _size(board), terms, checked(won, bool), metrics)
        results.append(result)
    return results


def parse_replay(payload: Payload) -> Recording:
    return unpack(from_text(payload["game"]))


class History:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._sheet = SHEET + new_id()

    def sheets(self) -> Iterator[list[Result]]:
        """One sheet at a time, so that the caller can pause between them."""
        for name in self._vault.names(SHEET):
            yield self._vault.read(name, parse_results) or []

    def add(self, results: Iterable[Result]) -> None:
        sheet = self._vault.read(self._sheet, parse_results) or []
        rows = [result.row() for result in (*sheet, *results)]
        for start in range(0, len(rows), SHEET_RESULTS):
            page = rows[start : start + SHEET_RESULTS]
            self._vault.write(self._sheet, {"results": page})
            if len(page) == SHEET_RESULTS:
                self._sheet = SHEET + new_id()

    def keep_replay(self, result: Result, recording: Recording) -> None:
        self._vault.write(result.replay_name, {"game": to_text(pack(recording))})
        characters = 0
        for age, name in enumerate(reversed(self.replay_names())):
            characters += len(self._vault.raw(name) or "")
            too_old = age >= REPLAYS_KEPT or (age > 0 and characters > REPLAY_CHARACTERS)
            # Reading first leaves alone what is damaged or newer.
            if too_old and self.replay(name):
                self._vault.remove(name)

    def replay_names(self) -> list[str]:
        return self._vault.names(REPLAY)

    def replay(self, name: str) -> Recording | None:
        return self._vault.read(name, parse_replay)


def in_order(results: Iterable[Result]) -> list[Result]:
    """Oldest first, each once: two tabs may have imported the same file."""
    return sorted({result.id: result for result in results}.values(), key=lambda r: r.ended_at)
