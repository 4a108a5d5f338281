"""All that is loaded only when it is first used. The build reads it from here.

Of these modules, only the game's own are downloaded before the first move.
"""

from collections.abc import Iterable, Iterator
from importlib import import_module
from sys import modules
from types import ModuleType

SCENES = {
    "game": "scenes.game.scene",
    "review": "scenes.review.scene",
    "analyse": "scenes.editor.scene",
    "puzzle": "scenes.puzzle.linked",
    "set": "scenes.puzzle.sets",
    "diagram": "scenes.diagram",
    "race": "scenes.race.result",
    "learn": "scenes.learn.overview",
    "lesson": "scenes.learn.lesson",
    "puzzles": "scenes.learn.endless",
    "timed-run": "scenes.learn.timed",
    "drills": "scenes.learn.drills",
}
"""Each scene's module, which has two functions.

`start(host, value)` runs for the command of the scene's name. `restore(host, state)` gets the
state of one of its bookmarks, or the parameters of an address.
"""

COMMANDS = {
    "hint": "hints.give_hint",
    "answer": "hints.give_answer",
    "odds": "hints.toggle_odds",
    "around": "read_aloud.read_neighbours",
    "summary": "read_aloud.read_summary",
    "next": "read_aloud.go_to_next_number",
    "previous": "read_aloud.go_to_previous_number",
    "figures": "scenes.review.figures.show_figures",
    "settings": "settings.show_settings",
    "language": "settings.choose_language",
    "levels": "settings.show_levels",
    "custom": "settings.show_custom_board",
    "records": "records.show_records",
    "share": "transfer.sharing.show_share",
    "share-daily": "transfer.sharing.show_daily_result",
    "embed": "transfer.embedding.show_embed",
    "open": "transfer.opening.show_open",
    "open-link": "transfer.opening.open_link",
}
"""The commands that work in any scene. Each is a function of the table and the control's value."""

LATE_IMPORTS = (
    "learn.study",
    "play.saving.persistence",
    "play.scenes.game.why_lost",
    "play.scenes.race.racing",
    "play.today",
    "text.reading_refusals",
    "web.dialogs",
    "web.dialogs.box",
    "web.dialogs.sending",
    "web.dialogs.settings",
    "web.files",
    "web.heat",
    "web.panes.editor",
    "web.panes.exercise",
    "web.panes.learn",
    "web.panes.review",
    "web.picture_store",
    "web.race",
    "web.sides",
    "web.walkthrough",
)
"""A plain game imports these only inside a function, and only once they have been downloaded."""

FOR_A_PICTURE = (
    "solver.analysis",
    "solver.hints",
    "text.proofs",
    "argument.narrator",
    "argument.answers",
    "play.hints",
    "formats.files",
    "play.scenes.editor.scene",
    "screenshots.board",
    "screenshots.reader",
    "web.panes.editor",
    "web.sides",
)
"""What a pasted screenshot needs. Imported all at once, these would freeze the page."""


def find_command(name: str) -> tuple[str, str] | None:
    """The module and the function that run a command."""
    if name in SCENES:
        return SCENES[name], "start"
    module, _, function = COMMANDS.get(name, "").rpartition(".")
    return (module, function) if module else None


def is_imported(module: str) -> bool:
    return f"{__package__}.{module}" in modules


def load(module: str) -> ModuleType:
    return import_module(f"{__package__}.{module}")


def import_slowly(names: Iterable[str]) -> Iterator[ModuleType]:
    return (import_module(f"..{name}", __package__) for name in names)
