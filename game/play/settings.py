"""The dialogs of choices. Each setting applies as soon as it is changed."""

import json
from functools import partial

from ..records.settings import read_choice
from ..rules import PRESETS, custom_size, parse_size
from .commands import numbers, takes
from .dialogs import CustomDialog, LanguagesDialog, LevelsDialog, SettingsDialog
from .table import Table

_PARAMETERS = {"language": "lang", "theme": "theme"}
"""The settings that an address can set, until the player makes a choice on the page."""


def show_settings(table: Table, _: str = "") -> None:
    def change(choice: tuple[str, object]) -> None:
        _change(table, *choice)
        if choice[0] == "language":
            show_settings(table)

    def change_keys(keys: dict[str, str]) -> None:
        table.preferences.change(keys=keys)
        show_settings(table)

    commands = {
        "set": takes(read_choice, change),
        "set-keys": takes(json.loads, lambda keys: table.preferences.change(keys=keys)),
    }
    table.dialog.open(
        SettingsDialog(table.preferences.settings),
        {**commands, "usual-keys": partial(change_keys, {})},
    )


def choose_language(table: Table, tag: str) -> None:
    """With no language, offer them all."""
    if tag:
        table.dialog.close()
        _change(table, "language", tag)
    else:
        table.dialog.open(LanguagesDialog(), {})


def show_levels(table: Table, _: str) -> None:
    table.dialog.open(LevelsDialog(table.games.choice.level), {})


def show_custom_board(table: Table, _: str) -> None:
    size, last = table.games.choice.size, table.preferences.settings.custom
    start = takes(numbers, lambda sides: table.run("board", custom_size(*sides).code))
    shown = parse_size(last) if last and size in PRESETS.values() else size
    table.dialog.open(CustomDialog(shown), {"start-custom": start})


def _change(table: Table, name: str, value: object) -> None:
    table.preferences.change(**{name: value})
    if name in _PARAMETERS:
        table.screen.apply_settings(table.preferences.settings, overriding=_PARAMETERS[name])
        table.redraw()
