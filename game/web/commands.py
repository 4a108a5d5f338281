"""Every command by name. A feature's module is imported when it is first asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from ..rules import Refusal

if TYPE_CHECKING:
    from .app import App

_FEATURES = {
    "choices": "new-game board mode flag-mode language resume dismiss back-to-game",
    "no_guess": "deal-no-guess deal-classic daily",
    "ending": "end-game draw-ending",
    "assist": "hint odds draw-odds",
    "survey": "around next previous summary",
    "review": "review seek step next-guess play-back take-up same-field",
    "dialog": "close-dialog copy",
    "custom": "custom start-custom",
    "settings": "settings set",
    "records": "records show-category review-result export-backup",
    "share": "share share-anyway download",
    "embed": "embed",
    "opening": "open open-text browse pick-file follow-link",
}
COMMANDS = {name: module for module, names in _FEATURES.items() for name in names.split()}
"""`new-game` is the function `on_new_game(app, value)` of its module in `features/`."""


def run(app: "App", name: str, value: str = "") -> None:
    module = import_module(f".features.{COMMANDS[name]}", __package__)
    try:
        getattr(module, "on_" + name.replace("-", "_"))(app, value)
    except Refusal as refusal:
        app.refuse(refusal)
