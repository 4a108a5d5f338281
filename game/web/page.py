"""What happens to the page as a whole: forms, drops, its address, other tabs, being hidden."""

from functools import partial

from pyscript import document, window

from ..play.scene import Job
from ..records.vault import PREFIX
from .commands import run
from .desk import Desk
from .dom import Js, by_id, listen


def listen_to_page(desk: Desk) -> None:
    table = desk.table
    listen(document, "input submit", partial(_form, desk))
    listen(document, "drop paste", lambda _: open_transfers(desk))
    listen(document, "visibilitychange", lambda _: table.set_hidden(document.hidden))
    listen(window, "pagehide", lambda _: table.set_hidden(True))
    listen(window, "pageshow", lambda event: _page_show(desk, event))
    listen(window, "storage", partial(_storage, desk))
    listen(window, "hashchange", lambda _: table.stage.when_whole(partial(_follow_fragment, desk)))
    listen(desk.shell.grid.uprightPhone, "change", lambda _: table.scene.redraw())
    listen(by_id("dialog"), "close", partial(_dialog_closed, desk))
    listen(by_id("dialog"), "keydown", partial(_dialog_key, desk))


def _page_show(desk: Desk, event: Js) -> None:
    if event.persisted:
        desk.table.set_hidden(document.hidden)


def _follow_fragment(desk: Desk) -> None:
    from ..play.opening import follow_fragment

    if follow_fragment(desk.table, window.location.hash.removeprefix("#")):
        desk.screen.spend_fragment(Job.OPENING in desk.table.scene.jobs)


def _form(desk: Desk, event: Js) -> None:
    """Run the command that `data-input` or `data-submit` names, with the element's id."""
    if event.type == "submit":
        event.preventDefault()
    if name := event.target.getAttribute(f"data-{event.type}"):
        run(desk, name, event.target.id)


def open_transfers(desk: Desk) -> None:
    """Open what was dropped or pasted, which `static/boot/transfers.js` keeps for us."""
    brought = desk.shell.takeTransfers()

    def open_brought() -> None:
        from .commands.files import open_transfer

        open_transfer(desk, list(brought.files), brought.text)

    if brought.files.length or brought.text:
        desk.table.stage.when_whole(open_brought)


def _storage(desk: Desk, event: Js) -> None:
    key = event.key
    if not isinstance(key, str) or key.startswith(PREFIX):
        desk.table.hear_store()


def _dialog_closed(desk: Desk, event: Js) -> None:
    if not event.target.open:
        desk.dialog_jobs.cancel_all()
        # What it held may give a field away, and has no business staying in the page.
        event.target.replaceChildren()


def _dialog_key(desk: Desk, event: Js) -> None:
    if action := event.target.getAttribute("data-key-of"):
        from .commands.settings import choose_key

        choose_key(desk, action, event)
