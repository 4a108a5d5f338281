"""One file that holds everything, and merges into another browser's records."""

import json
import re
from itertools import chain
from typing import NamedTuple

from ..formats.limits import check_length
from ..formats.lines import decode
from ..formats.packed import pack, to_text
from ..rules import Cause, FormatError
from . import settings
from .history import History, in_order, parse_replay, parse_results
from .saves import GAME, lineage_of, parse_save
from .vault import ASIDE, UNREADABLE, VERSION, Payload, Vault, checked, whole

FORMAT = "demineur-backup"
MAX_BACKUP_BYTES = 16_000_000


class Merged(NamedTuple):
    added: int
    already_there: int


def looks_like_backup(data: bytes) -> bool:
    return b"demineur-backup" in data.replace(b"\0", b"")


def export_backup(vault: Vault, history: History) -> str:
    results = in_order(chain.from_iterable(history.sheets()))
    kept = set(history.replay_names())
    replays = {
        result.id: {"game": to_text(pack(recording))}
        for result in results
        if result.replay_name in kept and (recording := history.replay(result.replay_name))
    }
    games = {name: vault.read(name, _checked_save) for name in vault.names(GAME)}
    backup = {
        "format": FORMAT,
        "version": VERSION,
        "settings": settings.load_settings(vault)._asdict(),
        "results": [result.row() for result in results],
        "replays": replays,
        "games": {name: game for name, game in games.items() if game and game.get("begun")},
        "aside": {name: vault.raw(name) for name in vault.names(ASIDE)},
    }
    return json.dumps(backup, separators=(",", ":")) + "\n"


def import_backup(data: bytes, vault: Vault, history: History) -> Merged:
    """The whole file is checked before anything is written."""
    check_length(len(data), MAX_BACKUP_BYTES)
    try:
        backup = json.loads((decode(data) or "").lstrip("\ufeff"))
        is_newer = backup["format"] == FORMAT and whole(backup["version"]) > VERSION
    except UNREADABLE as error:
        raise FormatError(Cause.BACKUP_DAMAGED) from error
    if is_newer:
        raise FormatError(Cause.BACKUP_NEWER)
    try:
        chosen = settings.parse_settings(backup["settings"])
        results = in_order(parse_results(backup))
        replays = {name: parse_replay(game) for name, game in backup["replays"].items()}
        games = {_game_name(name): _checked_save(game) for name, game in backup["games"].items()}
        aside = {name: checked(text, str) for name, text in backup["aside"].items()}
    except UNREADABLE as error:
        raise FormatError(Cause.BACKUP_DAMAGED) from error

    known = {result.id for sheet in history.sheets() for result in sheet}
    new = [result for result in results if result.id not in known]
    history.add(new)
    for result in new:
        if result.id in replays:
            history.keep_replay(result, replays[result.id])
    seen = {lineage_of(name) for name in (*known, *(r.id for r in new), *vault.names(GAME))}
    for name, game in games.items():
        if lineage_of(name) not in seen:
            vault.write(name, game)
    for name, text in aside.items():
        vault.set_aside(name.removeprefix(ASIDE).rpartition(":")[0], text)
    _merge_settings(vault, chosen)
    return Merged(len(new), len(results) - len(new))


def _merge_settings(vault: Vault, chosen: settings.Settings) -> None:
    """A choice made in this browser stands. The file fills in the rest."""
    here = settings.load_settings(vault)._asdict()
    unset = (name for name, value in settings.Settings()._asdict().items() if here[name] == value)
    settings.change_settings(vault, **{name: getattr(chosen, name) for name in unset})


def _checked_save(payload: Payload) -> Payload:
    parse_save(payload)
    return payload | {"version": VERSION}


def _game_name(name: str) -> str:
    if not re.fullmatch(GAME + r"\w+-\w+", name):
        raise ValueError("not the name of a saved game")
    return name
