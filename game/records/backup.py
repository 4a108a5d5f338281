"""One file that holds everything, and merges into another browser's records."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from ..formats.decoding import decode
from ..formats.limits import check_length
from ..formats.packed import pack, to_text
from ..rules import Cause, FormatError, Origin, Recording
from ..rules.race import Race
from .books import GIVEN_UP, HELPED, LEARNING
from .checks import (
    DAY,
    MAX_DEPTH,
    Damaged,
    Payload,
    TooDeep,
    Value,
    checked,
    matching,
    parse_object,
    recording_from,
    whole,
)
from .editor_work import Work, merge_work, parse_work
from .history import REPLAYS_KEPT, History, parse_replay
from .migrations import upgraded, upgraded_row, worth_keeping
from .races import RACES
from .results import Result, in_order, parse_rows
from .saves import Save, SavedGames, parse_save
from .settings import Settings, change_settings, stored_settings
from .storage import ANALYSIS, ASIDE, GAME, LEARN, Storage

FORMAT = "demineur-backup"
VERSION = 5
MAX_BACKUP_BYTES = 16_000_000


class Backup(NamedTuple):
    settings: Payload
    results: list[Result]
    replays: dict[str, Recording]
    saves: list[Save]
    given_up: dict[str, int]
    helped: list[str]
    races: dict[str, Race]
    analysis: Work | None
    books: dict[str, dict[str, Any]]
    aside: dict[str, str]
    damaged: int
    """How many results, replays, games and rows of learning in the file cannot be read."""


class Merged(NamedTuple):
    added: int
    already_there: int
    unfinished: int = 0
    """Games in progress that are new here, or further than they were."""
    no_room: int = 0
    damaged: int = 0
    learnt: int = 0
    """How many books of learning went further."""


def looks_like_backup(data: bytes) -> bool:
    return FORMAT.encode() in data.replace(b"\0", b"")


def is_other_json(data: bytes) -> bool:
    """Whether what is no backup still starts as a JSON object, which no board does."""
    return bool(re.match(rb'[\s\xbb\xbf\xef\xfe\xff]*\{\s*["}]', data[:200].replace(b"\0", b"")))


def export_backup(storage: Storage, history: History) -> str:
    results = in_order(chain.from_iterable(history.sheets()))
    kept = set(history.replay_names())
    replays = {
        result.id: {"game": to_text(pack(recording))}
        for result in results
        if result.replay_name in kept and (recording := history.replay(result.replay_name))
    }
    backup = {
        "format": FORMAT,
        "version": VERSION,
        "settings": stored_settings(storage),
        "results": [result.row() for result in results],
        "replays": replays,
        "games": {GAME + save.id: save.payload() for save in SavedGames(storage).all()},
        "given_up": GIVEN_UP.read(storage),
        "helped": list(HELPED.read(storage)),
        "races": RACES.as_stored(RACES.read(storage)),
        "analysis": storage.read(ANALYSIS, dict) or {},
        "learn": {
            book.key.removeprefix(LEARN): book.as_stored(book.read(storage)) for book in LEARNING
        },
        "aside": {name: storage.raw(name) for name in storage.names(ASIDE)},
    }
    return json.dumps(backup, separators=(",", ":")) + "\n"


def read_backup(data: bytes | str) -> Backup:
    """Read a file or a paste. A damaged entry is counted and left out, a damaged whole refused."""
    check_length(len(data), MAX_BACKUP_BYTES)
    text = data if isinstance(data, str) else decode(data)
    try:
        backup = parse_object(text.lstrip("\ufeff"))
        matching(backup.get("format"), FORMAT)
        if whole(backup.get("version")) > VERSION:
            raise FormatError(Cause.BACKUP_NEWER)
        results, bad_rows = parse_rows(
            list(map(upgraded_row, checked(backup.get("results"), list)))
        )
        replays, bad_replays = _entries(backup.get("replays"), lambda _, one: parse_replay(one))
        saves, bad_saves = _entries(backup.get("games"), _playable_save)
        analysis = {ANALYSIS: backup["analysis"]} if backup.get("analysis") else {}
        works, bad_work = _entries(analysis, lambda _, one: parse_work(one))
        aside = checked(backup.get("aside"), dict)
        learnt = checked(backup.get("learn", {}), dict)
        books = {
            book.key.removeprefix(LEARN): book.parse(learnt.get(book.key.removeprefix(LEARN), {}))
            for book in LEARNING
        }
        bad_learning = sum(len(damaged) for _, damaged in books.values())
        return Backup(
            settings=checked(backup.get("settings"), dict),
            results=in_order(results),
            replays=replays,
            saves=list(saves.values()),
            given_up=GIVEN_UP.parse(backup.get("given_up", {}))[0],
            helped=[matching(day, DAY) for day in checked(backup.get("helped", []), list)],
            races=RACES.parse(backup.get("races", {}))[0],
            analysis=works.get(ANALYSIS),
            books={name: rows for name, (rows, _) in books.items()},
            aside={name: checked(text, str) for name, text in aside.items()},
            damaged=len(bad_rows) + bad_replays + bad_saves + bad_learning + bad_work,
        )
    except TooDeep as error:
        raise FormatError(Cause.BACKUP_TOO_DEEP, most=MAX_DEPTH) from error
    except Damaged as error:
        raise FormatError(Cause.BACKUP_DAMAGED) from error


def merge_backup(backup: Backup, storage: Storage, history: History) -> Merged:
    """Merge a backup, in the order of what is worst to lose, in case the store fills up."""
    here = {result.id: result for result in in_order(chain.from_iterable(history.sheets()))}
    results = in_order([*backup.results, *here.values()])
    new = [result for result in results if result != here.get(result.id)]
    HELPED.merge(storage, dict.fromkeys(backup.helped, 1))
    _merge_settings(storage, backup.settings)
    unfinished, unsaved = _merge_saves(backup, storage, results)
    RACES.merge(storage, backup.races)
    added = history.add_all(new)
    learnt = sum(
        book.merge(storage, backup.books[book.key.removeprefix(LEARN)]) for book in LEARNING
    )
    with_replay = [result for result in new[len(new) - added :] if result.id in backup.replays]
    for result in with_replay[-REPLAYS_KEPT:]:
        history.keep_replay(result, backup.replays[result.id])
    if backup.analysis:
        merge_work(storage, backup.analysis)
    for name, text in backup.aside.items():
        storage.set_aside(name.removeprefix(ASIDE).rpartition(":")[0], text)
    return Merged(
        added=added,
        already_there=len(backup.results) - len(new),
        unfinished=unfinished,
        no_room=len(new) - added + unsaved,
        damaged=backup.damaged,
        learnt=learnt,
    )


def _entries(
    entries: object, parse: Callable[[str, Payload], Value]
) -> tuple[dict[str, Value], int]:
    good, damaged = {}, 0
    for name, entry in checked(entries, dict).items():
        try:
            good[name] = parse(name, checked(entry, dict))
        except Damaged:
            damaged += 1
    return good, damaged


def _playable_save(name: str, payload: Payload) -> Save:
    save = parse_save(name, upgraded(name, payload))
    save.replay()
    return save


def _merge_saves(backup: Backup, storage: Storage, results: list[Result]) -> tuple[int, int]:
    """Merge unfinished games.

    Returns how many games went further, and how many of those the store refused.
    """
    GIVEN_UP.merge(storage, backup.given_up)
    saved, helped, left_at = SavedGames(storage), HELPED.read(storage), GIVEN_UP.read(storage)
    endings = {result.game: result for result in sorted(results, key=lambda one: not one.given_up)}
    here = {save.id: save for save in saved.all()}
    merged = dict(here)
    for save in worth_keeping(backup.saves):
        # A daily is never given up: leaving it only puts it aside.
        given_up_at = 0 if save.conditions.origin is Origin.DAILY else save.given_up_at
        copy = save._replace(given_up_at=given_up_at, flag_mode=False)
        merged[save.id] = merged.get(save.id, copy).joined(copy)

    further = unsaved = 0
    for save in merged.values():
        ending, before = endings.get(save.id), here.get(save.id)
        given_up_at = _when_given_up(save, ending, left_at.get(save.id, -1))
        if (ending and not ending.given_up) or (given_up_at and not before):
            saved.remove(save.id)
            continue
        assisted = save.conditions.assisted or save.conditions.day in helped
        save = save._replace(
            conditions=save.conditions._replace(assisted=assisted),
            given_up_at=given_up_at or save.given_up_at,
        )
        if save != before:
            is_stored = saved.put(save)
            if not save.given_up_at and (before is None or save.progress > before.progress):
                further, unsaved = further + is_stored, unsaved + (not is_stored)
    return further, unsaved


def _when_given_up(save: Save, ending: Result | None, turns_when_left: int) -> int:
    """When either browser gave this game up for good, or 0 if it has gone further since."""
    with suppress(Damaged):
        if ending and len(recording_from(save.packed).moves) <= ending.metrics.clicks:
            return ending.order
    return save.given_up_at or save.saved_at if save.turns <= turns_when_left else 0


def _merge_settings(storage: Storage, theirs: Payload) -> None:
    """Fill in the settings from the file. A choice made in this browser stands."""
    defaults: dict[str, Any] = Settings()._asdict()
    here = stored_settings(storage)
    # That warning was about the other browser.
    shared = theirs.keys() - {"warned_of_erasure"}
    unset = (
        name for name in theirs if name in shared and here.get(name) in (None, defaults.get(name))
    )
    change_settings(storage, {name: theirs[name] for name in unset})
