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
"""How many of the latest replays and mouse paths keep a copy in `localStorage` once archived.

A copy can be read without waiting for the archive.
"""
_COPY_CHARACTERS = 200_000
"""The most characters that copies of archived replays may take in `localStorage`.

Copies of mouse paths have the same allowance. The newest of each is kept whatever its length.
"""
_RESULTS_AT_HAND, _RESULT_CHARACTERS = 500, 150_000
"""How many of the latest results stay in `localStorage`, and when older ones are archived.

Nothing moves until the stored results take `_RESULT_CHARACTERS` characters.
"""
_DAILIES = HISTORY + "days-"
"""The prefix of the `localStorage` keys that hold copies of archived results of daily games.

These copies are never moved to the archive, so every daily can be looked up without waiting.
"""
_UNARCHIVED, _UNARCHIVED_CHARACTERS = 300, 1_000_000
"""The most replays and mouse paths that stay in `localStorage` if the archive cannot take them.

One limit is a count, the other is in characters. Other sites share the same `localStorage`.
"""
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
        """Store imported results, given oldest first, and return how many there was room for.

        The newest are stored first, so those that do not fit are the oldest.
        """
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
        """Write texts to the archive. If it is full, drop the least valuable replays and paths.

        Returns the names in `texts` that were themselves dropped, which is usually none, or `None`
        if the write failed. `worth` is the sort key that ranks what to drop. A caller that stores
        many batches passes it, so that all the results need not be read for each batch.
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
        """Delete the finished games of one category (board and mode), or all if it is empty.

        `category` is a `Category.key`. A deleted daily of the date `yesterday` or later is noted as
        seen, so that playing it again counts as assisted.
        """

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
        """Archive the replays or the mouse paths in `localStorage`, whichever `prefix` names.

        Copies of the latest `most` stay behind. Returns the names that the archive did not take.
        """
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
        """Cap the replays and mouse paths left in `localStorage` because archiving them failed.

        If these `names` are too many or too long, delete the least valuable and tell the player.
        """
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
        """Write results to the archive as one value, and return whether all went well.

        The results of daily games are also copied to `localStorage`, to be read without waiting.
        """
        text = as_text(HISTORY, sheet_payload(results))
        mark = f"{results[0].order:014}-{binascii.crc32(text.encode()):08x}"
        if (yield from self.store({HISTORY + mark: text})) is None:
            return False
        dailies = [result for result in results if result.conditions.day]
        return not dailies or self._storage.write(_DAILIES + mark, sheet_payload(dailies))

    def _give_up(self, new: dict[str, str], worth: Worth, needed: int) -> Pausable[None]:
        """Remove the least valuable games, from the archive or from `new`, to make room for `new`.

        The aim is to free the length of `new` plus `margin`, in characters. The entries of `new`
        are ranked too, and may be removed from it, so nothing is deleted for something worth less.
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
