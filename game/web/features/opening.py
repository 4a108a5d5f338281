"""Opens what a player brings: a file by picker, drop or paste, or a link."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager

from pyscript import window

from ...formats.limits import MAX_FILE_BYTES, check_length
from ...rules import Field, Game, Origin, Position, Recording, Refusal, Terms
from ...solver.analysis import analyse
from ...solver.steps import Steps
from ...text import dialogs, playing, sharing
from ...text.refusals import explain
from ..app import App
from ..dom import Js, by_id, element
from . import dialog

_IMPORTED = Terms(origin=Origin.IMPORTED)


def on_open(app: App, _: str) -> None:
    say = app.say
    form = element(
        "form",
        element("label", say(sharing.PASTE), element("textarea", id="pasted", rows=4)),
        element("button", say(sharing.OPEN_TEXT), class_="primary"),
        data_submit="open-text",
    )
    choose = dialog.file_picker(app, sharing.CHOOSE)
    dialog.show(app, sharing.OPEN, dialog.help_text(say(sharing.OPEN_HELP)), *choose, form)


def on_browse(app: App, _: str) -> None:
    by_id("file").click()


def on_pick_file(app: App, picker: str) -> None:
    files = by_id(picker).files
    if files.length:
        _read(app, files.item(0))
        # Or the same file, once mended, could not be picked again.
        by_id(picker).value = ""


def on_open_text(app: App, _: str) -> None:
    _open_text(app, by_id("pasted").value)


def open_transfer(app: App, data: Js) -> None:
    if data.files.length:
        _read(app, data.files.item(0))
    elif text := data.getData("text/plain"):
        _open_text(app, text)


def on_follow_link(app: App, fragment: str) -> None:
    from ...formats.links import read_link

    to_watch, recording = read_link(fragment)
    dialog.on_close_dialog(app)
    if to_watch or Game.replay(recording).is_over:
        from .review import open_review

        reviewer = open_review(app, recording)
        is_calm = window.matchMedia("(prefers-reduced-motion: reduce)").matches
        reviewer.go_to(0, playing=not is_calm)
    else:
        app.begin(recording, _IMPORTED, park=True)
        app.panel.remark(app.say(sharing.CHALLENGED) if recording.moves else _laid(app))


@contextmanager
def _refusing(app: App) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if not dialog.note(explain(app.say, refusal)):
            app.refuse(refusal)


def _open_text(app: App, text: str) -> None:
    with _refusing(app):
        # Mail programs wrap long links.
        if link := re.search(r"#((?:play|watch)=.*)", "".join(text[:MAX_FILE_BYTES].split())):
            on_follow_link(app, link[1])
        else:
            _open_data(app, text.encode(errors="replace"), "")


def _read(app: App, file: Js) -> None:
    from ...records.backup import MAX_BACKUP_BYTES

    def done(reading: "asyncio.Future[Js]") -> None:
        if reading.exception():
            if not dialog.note(app.say(sharing.UNREADABLE)):
                app.panel.notify("refusal", lambda say: say(sharing.UNREADABLE))
            return
        with _refusing(app):
            _open_data(app, reading.result().to_bytes(), file.name)

    with _refusing(app):
        is_json = file.name.lower().endswith(".json")
        check_length(file.size, MAX_BACKUP_BYTES if is_json else MAX_FILE_BYTES)
        asyncio.ensure_future(file.arrayBuffer()).add_done_callback(done)


def _open_data(app: App, data: bytes, name: str) -> None:
    from ...formats.files import read_file
    from ...formats.mouse import Replay
    from ...records.backup import looks_like_backup

    if looks_like_backup(data):
        _merge_backup(app, data)
        return
    content = read_file(data, name)
    if isinstance(content, Position):
        _open_position(app, content)
        return
    dialog.on_close_dialog(app)
    app.panel.dismiss("refusal")
    if isinstance(content, Replay) and content.moves:
        from .review import open_review

        open_review(app, content.recording)
        return
    field = content if isinstance(content, Field) else content.field
    app.begin(Recording(field.size, field), _IMPORTED, park=True)
    mode = getattr(content, "mode", None)
    app.panel.remark(_laid(app) if mode is None else app.say(sharing.FIELD_ALONE, mode=mode))


def _laid(app: App) -> str:
    return app.say(sharing.BOARD_OPENED, board=playing.board_name(app.say, app.sitting.game.size))


def _open_position(app: App, position: Position) -> None:
    from .position import PositionViewer

    def check() -> Steps[bool]:
        with _refusing(app):
            yield from analyse(position)
            return True
        return False

    def done(is_possible: bool) -> None:
        if is_possible:
            dialog.on_close_dialog(app)
            app.panel.dismiss("refusal")
            app.view(PositionViewer(app, position))
            app.shows_odds = True
            app.redraw()

    app.jobs.start("position", check(), done)


def _merge_backup(app: App, data: bytes) -> None:
    from ...records.backup import import_backup
    from ...records.settings import load_settings

    merged = import_backup(data, app.vault, app.keeper.history)
    dialog.on_close_dialog(app)
    app.settings = load_settings(app.vault)
    app.dress()
    app.draw_aside()
    app.panel.dismiss("refusal")
    app.panel.remark(app.say(dialogs.IMPORTED, **merged._asdict()))
