"""The plain controls: a new game, its board and mode, flag mode, the language."""

from typing import Any

from ...records.settings import change_settings
from ...rules import Mode, Origin, parse_size
from ...text import playing
from ..app import App


def remember(app: App, **changes: Any) -> None:
    app.settings = app.settings._replace(**changes)
    change_settings(app.vault, **changes)


def take_up(app: App, name: str, park: bool) -> bool:
    save = app.keeper.read(name)
    if save is None:
        return False
    if save.terms.origin is Origin.DEALT:
        app.size, app.mode = save.recording.size, save.terms.mode
    app.begin(save.recording, save.terms, park=park, ms=save.ms, taken_from=name)
    if save.recording.moves:
        app.panel.announce(app.say(playing.RESUMED))
    return True


def on_new_game(app: App, _: str) -> None:
    app.new_game()


def on_board(app: App, name: str) -> None:
    app.size = parse_size(name)
    remember(app, board=app.size.name)
    app.new_game()


def on_mode(app: App, _: str) -> None:
    app.mode = Mode.NO_GUESS if app.mode is Mode.CLASSIC else Mode.CLASSIC
    remember(app, mode=app.mode.value)
    app.new_game()


def on_flag_mode(app: App, _: str) -> None:
    is_on = app.sitting.flag_mode = not app.sitting.flag_mode
    app.hud.show_toggle("flag-mode", is_on)
    app.panel.announce(app.say(playing.FLAG_MODE[is_on]))


def on_language(app: App, _: str) -> None:
    app.shell.dropParameter("lang")
    remember(app, language="en" if app.say.language == "fr" else "fr")
    app.dress()


def on_resume(app: App, name: str) -> None:
    if not take_up(app, name, park=True):
        app.draw_aside()


def on_back_to_game(app: App, _: str) -> None:
    app.view(None)


def on_dismiss(app: App, name: str) -> None:
    app.panel.dismiss(name)
