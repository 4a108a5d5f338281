"""Moves finished games from `localStorage` to the archive.

Each value is removed from `localStorage` only after the archive has it, under a name that follows
from its content. So the move can stop at any point, or run in two tabs at once, and lose nothing.
What earlier releases stored moves over in just the same way.
"""

import binascii
from collections.abc import Sequence

from ..solver.pausable import Pausable
from .archive_room import store
from .full_history import FullHistory
from .history import SHEET_RESULTS, sheet_payload
from .results import Result, in_order
from .room import IS_COPY, loss_of, worth_by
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


def tidy(history: FullHistory) -> Pausable[None]:
    """Move to the archive whatever `localStorage` need not hold."""
    stranded: list[str] = []
    for prefix, most in _COPIES.items():
        stranded += yield from _move_games(history, prefix, most)
    yield from _limit_stranded(history, stranded) if stranded else _move_results(history)
    history.storage.retry()
    # Results for which `localStorage` has no room would otherwise be lost with the page.
    for name in filter(history.storage.is_unsaved, history.storage.names(HISTORY)):
        if sheet := history.recent.sheet(name):
            yield from _store_sheet(history, sheet)


def add_results(history: FullHistory, results: Sequence[Result]) -> Pausable[int]:
    """Store imported results, given oldest first, and return how many there was room for.

    The newest are stored first, so those that do not fit are the oldest.
    """
    added, recent = 0, history.recent
    for end in range(len(results), 0, -SHEET_RESULTS):
        sheet = results[max(end - SHEET_RESULTS, 0) : end]
        left = len(sheet) - (recent.add_all(sheet) if added < _RESULTS_AT_HAND else 0)
        if left and (yield from _store_sheet(history, sheet[:left])):
            left = 0
        left -= recent.add_all(sheet[:left])
        added += len(sheet) - left
        if left:
            break
        yield
    return added


def _move_games(history: FullHistory, prefix: str, most: int) -> Pausable[list[str]]:
    """Archive the replays or the mouse paths in `localStorage`, whichever `prefix` names.

    Copies of the latest `most` stay behind. Returns the names that the archive did not take.
    """
    storage, payloads = history.storage, {}
    for name in reversed(storage.names(prefix)):
        if payload := storage.read(name, dict):
            payloads[name] = payload
        yield
    new = {name: as_text(name, one) for name, one in payloads.items() if not one.get(IS_COPY)}
    stranded = new if new and (yield from store(history, new)) is None else {}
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


def _limit_stranded(history: FullHistory, names: list[str]) -> Pausable[None]:
    """Cap the replays and mouse paths left in `localStorage` because archiving them failed.

    If these `names` are too many or too long, delete the least valuable and tell the player.
    """
    storage = history.storage
    sizes = {name: len(storage.raw(name) or "") for name in names}
    count, characters = len(sizes), sum(sizes.values())
    for name in filter(storage.is_unsaved, names):
        storage.report(loss_of(name))
    if count > _UNARCHIVED or characters > _UNARCHIVED_CHARACTERS:
        worth = yield from worth_by((yield from history.results()))
        for name in sorted(names, key=worth):
            # Going well under the limit spares ranking the games again after each one.
            if count < 0.9 * _UNARCHIVED and characters < 0.9 * _UNARCHIVED_CHARACTERS:
                break
            count, characters = count - 1, characters - sizes[name]
            storage.remove(name)
            storage.report(loss_of(name))


def _move_results(history: FullHistory) -> Pausable[None]:
    storage = history.storage
    names = (name for name in storage.names(HISTORY) if not name.startswith(_DAILIES))
    texts = {name: storage.raw(name) or "" for name in names}
    if sum(map(len, texts.values())) < _RESULT_CHARACTERS:
        return
    sheets = {}
    for name in texts:
        if sheet := history.recent.sheet(name):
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
            results = yield from in_order(results)
            # Another tab may have moved these sheets meanwhile, or the player deleted their games.
            if any(storage.raw(one) != texts[one] for one in moving):
                return
            if not (yield from _store_sheet(history, results)):
                return
            # A tab may have added to its sheet meanwhile. That one moves another time.
            for moved in (one for one in moving if storage.raw(one) == texts[one]):
                storage.remove(moved)
            moving, results = [], []


def _store_sheet(history: FullHistory, results: Sequence[Result]) -> Pausable[bool]:
    """Write results to the archive as one value, and return whether all went well.

    The results of daily games are also copied to `localStorage`, to be read without waiting.
    """
    text = as_text(HISTORY, sheet_payload(results))
    mark = f"{results[0].order:014}-{binascii.crc32(text.encode()):08x}"
    if (yield from store(history, {HISTORY + mark: text})) is None:
        return False
    history.note(has_results=True)
    dailies = [result for result in results if result.conditions.day]
    return not dailies or history.storage.write(_DAILIES + mark, sheet_payload(dailies))
