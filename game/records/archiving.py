"""Moves finished games from `localStorage` to the archive, and deletes them from both.

Each value is removed from `localStorage` only after the archive has it, under a name that follows
from its content. So the move can stop at any point, or run in two tabs at once, and lose nothing.
What earlier releases stored moves over in just the same way.
"""

import binascii
from collections.abc import Mapping, Sequence

from ..solver.pausable import Pausable
from .archive import Written
from .books import FINDINGS, HELPED
from .full_history import HAS_ARCHIVE, FullHistory
from .history import SHEET_RESULTS, sheet_payload, trace_name
from .results import Result, in_order, in_steps
from .room import IS_COPY, Worth, loss_of, worth_by
from .standings import category_of
from .storage import HISTORY, REPLAY, TRACE, as_text

REPLAYS_AT_HAND = 50
_COPIES = {REPLAY: REPLAYS_AT_HAND, TRACE: 3}
"""How many of the latest replays and paths also stay in `localStorage`, to be read at once."""
_COPY_CHARACTERS = 200_000
"""The copies of each kind take no more room than this, but for the very latest."""
_RESULTS_AT_HAND, _RESULT_CHARACTERS = 500, 150_000
"""Once the sheets in `localStorage` take this much room, all but the latest results move."""
_DAILIES = HISTORY + "days-"
"""Sheets with this prefix hold copies of the dailies that have moved, and stay where they are."""
_UNARCHIVED, _UNARCHIVED_CHARACTERS = 300, 1_000_000
"""With no archive, no more replays and paths are kept, since other sites share `localStorage`."""
_TRIES_FOR_ROOM = 3
_MARGIN = 50_000
"""Each try frees this many extra characters, since a browser frees its disk in whole pages."""
_NAMES_A_READ = 20


class Archiver:
    def __init__(self, history: FullHistory) -> None:
        self._history, self._storage, self._archive = history, history.storage, history.archive
        self._is_hopeless = False
        """Whether giving games up has failed to make room. If so, this page gives up no more.

        Chromium frees the room of deleted values only later, when it compacts its files.
        """

    def tidy(self) -> Pausable[None]:
        """Move to the archive whatever `localStorage` need not hold."""
        stranded: list[str] = []
        for prefix, most in _COPIES.items():
            stranded += yield from self._move_games(prefix, most)
        yield from self._limit_stranded(stranded) if stranded else self._move_results()
        self._storage.retry()

    def add_results(self, results: Sequence[Result]) -> Pausable[int]:
        """Store results that come oldest first. Returns how many fitted, which are the newest."""
        added, recent = 0, self._history.recent
        for end in range(len(results), 0, -SHEET_RESULTS):
            sheet = results[max(end - SHEET_RESULTS, 0) : end]
            left = len(sheet) - (recent.add_all(sheet) if added < _RESULTS_AT_HAND else 0)
            if left and (yield from self._store_sheet(sheet[:left])):
                left = 0
            left -= recent.add_all(sheet[:left])
            added += len(sheet) - left
            if left:
                break
            yield
        return added

    def store(
        self, texts: Mapping[str, str], worth: Worth | None = None
    ) -> Pausable[set[str] | None]:
        """Write texts to the archive, giving up what is worth least if it is full.

        Returns those of their names that were given up themselves, or `None` if they could not be
        written. A caller that stores many batches passes `worth`, to spare reading all results.
        """
        left, written = dict(texts), (yield from self._archive.write(texts))
        for attempt in range(_TRIES_FOR_ROOM):
            if written is not Written.FULL or self._is_hopeless:
                break
            worth = worth or (yield from worth_by((yield from self._history.results())))
            needed = _MARGIN + (0 if attempt else sum(map(len, left.values())))
            yield from self._give_up(left, worth, needed)
            written = (yield from self._archive.write(left)) if left else Written.DONE
        self._is_hopeless |= written is Written.FULL
        if written is not Written.DONE:
            return None
        if not self._storage.raw(HAS_ARCHIVE):
            self._storage.write_if_room(HAS_ARCHIVE, {})
        return texts.keys() - left.keys()

    def delete(self, category: str, yesterday: str) -> Pausable[None]:
        """Delete the games of the category with this key or, with no key, all games."""

        def is_doomed(result: Result) -> bool:
            return category in ("", category_of(result.size, result.conditions).key)

        deleted, changes = self._history.recent.delete(is_doomed), dict[str, str | None]()
        for name, sheet in (yield from self._history.archived_sheets()).items():
            if doomed := list(filter(is_doomed, sheet)):
                deleted += doomed
                kept = [result for result in sheet if not is_doomed(result)]
                changes[name] = as_text(name, sheet_payload(kept)) if kept else None
            yield
        # The replays go first, since that makes room for the sheets that are written again.
        for step in in_steps(deleted):
            names = [result.replay_name for result in step]
            yield from self._archive.write(dict.fromkeys([*names, *map(trace_name, names)]))
        if changes:
            yield from self._archive.write(changes)
        FINDINGS.remove(self._storage, {result.id for result in deleted})
        # Forgetting the result of a daily does not make its field new again.
        days = (result.conditions.day for result in deleted)
        HELPED.merge(self._storage, {day: 1 for day in days if day >= yesterday})

    def _move_games(self, prefix: str, most: int) -> Pausable[list[str]]:
        """Move replays or paths, keeping copies of the latest. Returns those that had to stay."""
        storage, payloads = self._storage, {}
        for name in reversed(storage.names(prefix)):
            if payload := storage.read(name, dict):
                payloads[name] = payload
            yield
        new = {name: as_text(name, one) for name, one in payloads.items() if not one.get(IS_COPY)}
        stranded = new if new and (yield from self.store(new)) is None else {}
        characters = 0
        for age, (name, payload) in enumerate(payloads.items()):
            # The player may have deleted it meanwhile.
            if name in stranded or not (text := storage.raw(name)):
                continue
            characters += len(text)
            if age >= most or (age and characters > _COPY_CHARACTERS):
                storage.remove(name)
            elif name in new:
                storage.write_if_room(name, payload | {IS_COPY: True})
        return list(stranded)

    def _limit_stranded(self, names: list[str]) -> Pausable[None]:
        """Give up the least valuable of the games that the archive did not take, past a limit."""
        storage = self._storage
        sizes = {name: len(storage.raw(name) or "") for name in names}
        count, characters = len(sizes), sum(sizes.values())
        for name in filter(storage.is_unsaved, names):
            storage.report(loss_of(name))
        if count > _UNARCHIVED or characters > _UNARCHIVED_CHARACTERS:
            for name in sorted(
                names, key=(yield from worth_by((yield from self._history.results())))
            ):
                # Going well under the limit spares ranking the games again after each one.
                if count < 0.9 * _UNARCHIVED and characters < 0.9 * _UNARCHIVED_CHARACTERS:
                    break
                count, characters = count - 1, characters - sizes[name]
                storage.remove(name)
                storage.report(loss_of(name))

    def _move_results(self) -> Pausable[None]:
        storage = self._storage
        names = (name for name in storage.names(HISTORY) if not name.startswith(_DAILIES))
        texts = {name: storage.raw(name) or "" for name in names}
        if sum(map(len, texts.values())) < _RESULT_CHARACTERS:
            return
        sheets = {}
        for name in texts:
            if sheet := self._history.recent.sheet(name):
                sheets[name] = sheet
            yield
        by_age = sorted(sheets, key=lambda name: max(one.order for one in sheets[name]))
        count, moving, results = sum(map(len, sheets.values())), [], []
        for name in by_age:
            count -= len(sheets[name])
            if count < _RESULTS_AT_HAND:
                break
            moving.append(name)
            results += sheets[name]
            if len(results) >= SHEET_RESULTS:
                if not (yield from self._store_sheet((yield from in_order(results)))):
                    return
                # A tab may have added to its sheet meanwhile. That one moves another time.
                for moved in (one for one in moving if storage.raw(one) == texts[one]):
                    storage.remove(moved)
                moving, results = [], []

    def _store_sheet(self, results: Sequence[Result]) -> Pausable[bool]:
        """Archive results, keep a copy of their dailies at hand, and return whether that worked."""
        text = as_text(HISTORY, sheet_payload(results))
        mark = f"{results[0].order:014}-{binascii.crc32(text.encode()):08x}"
        if (yield from self.store({HISTORY + mark: text})) is None:
            return False
        dailies = [result for result in results if result.conditions.day]
        return not dailies or self._storage.write(_DAILIES + mark, sheet_payload(dailies))

    def _give_up(self, new: dict[str, str], worth: Worth, needed: int) -> Pausable[None]:
        """Remove the least valuable games, from the archive or from `new`, to make room for `new`.

        Nothing is removed for the sake of something that is worth less.
        """
        kept = {*new}
        for prefix in (TRACE, REPLAY):
            kept.update((yield from self._archive.names(prefix)) or ())
        order = sorted((name for name in kept if not name.startswith(HISTORY)), key=worth)
        doomed: list[str] = []
        for start in range(0, len(order), _NAMES_A_READ):
            names = order[start : start + _NAMES_A_READ]
            texts = (yield from self._archive.read(names)) or {}
            for name in names:
                if needed > 0 and new:
                    needed -= len(new.pop(name, "") or texts.get(name, ""))
                    doomed.append(name)
            if needed <= 0 or not new:
                break
        yield from self._archive.write(dict.fromkeys(doomed))
        for loss in set(map(loss_of, doomed)):
            self._storage.report(loss)
