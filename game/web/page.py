"""What happens to the page as a whole: forms, drops, its address, other tabs, being hidden."""

from functools import partial

from pyscript import document, window

from ..records.vault import PREFIX
from ..rules import Origin
from ..text.playing import FINISHED_ELSEWHERE
from .app import App
from .commands import run
from .dom import Js, listen


def listen_to_page(app: App) -> None:
    listen(document, "input submit", partial(_form, app))
    listen(document, "dragover drop paste", partial(_transfer, app))
    listen(document, "visibilitychange", partial(_visibility, app))
    listen(window, "pagehide", lambda _: app.save())
    listen(window, "storage", partial(_storage, app))
    listen(window, "hashchange", lambda _: follow_fragment(app))
    listen(app.board.grid.uprightPhone, "change", lambda _: app.redraw())


def follow_fragment(app: App) -> None:
    fragment = window.location.hash.removeprefix("#")
    if fragment.startswith(("play", "watch")):
        run(app, "follow-link", fragment)
        app.shell.dropFragment()


def _form(app: App, event: Js) -> None:
    """`data-input` and `data-submit` name a command, which is given the element's id."""
    if event.type == "submit":
        event.preventDefault()
    if name := event.target.getAttribute(f"data-{event.type}"):
        run(app, name, event.target.id)


def _transfer(app: App, event: Js) -> None:
    data = event.clipboardData if event.type == "paste" else event.dataTransfer
    in_field = hasattr(event.target, "closest") and event.target.closest("input, textarea")
    if not data or (in_field and not data.types.includes("Files")):
        return
    event.preventDefault()
    if event.type != "dragover":
        from .features.opening import open_transfer

        open_transfer(app, data)


def _visibility(app: App, _: Js) -> None:
    app.mind_clock()
    app.save()


def _storage(app: App, event: Js) -> None:
    """Another tab took this game's save: to go on with a copy, or because it ended there."""
    if event.key != PREFIX + app.keeper.slot.name or event.newValue:
        return
    if app.keeper.ended_elsewhere():
        app.sitting.terms = app.sitting.terms._replace(origin=Origin.PRACTICE)
        app.keeper.slot.is_retired = True
        app.panel.notify("elsewhere", lambda say: say(FINISHED_ELSEWHERE))
        app.draw_aside()
    elif app.sitting.game.moves:
        app.save()
