"""The page's one dialog."""

import asyncio
from functools import cache

from pyodide.ffi import JsException, to_js
from pyscript import window

from ...text import Phrase, playing, sharing
from ..app import App
from ..dom import Js, button, by_id, element, icon_button, listen, plain

_DOWNLOAD_MS = 60_000


@cache
def _dialog() -> Js:
    dialog = by_id("dialog")
    # What it held may give a field away, and has no business staying in the page.
    listen(dialog, "close", lambda _: None if dialog.open else dialog.replaceChildren())
    return dialog


def show(app: App, title: Phrase, *children: Js) -> None:
    head = element(
        "div",
        element("h2", app.say(title), id="dialog-title"),
        icon_button("close", app.say(playing.CLOSE), "close-dialog"),
        class_="dialog-head",
    )
    dialog = _dialog()
    dialog.replaceChildren(head, element("p", id="dialog-note", role="alert"), *children)
    if dialog.open:
        (dialog.querySelector("[autofocus]") or dialog.querySelector("button")).focus()
    else:
        dialog.showModal()


def note(sentence: str, good: bool = False) -> bool:
    """The page behind a dialog is inert, so news goes here. False if none is open."""
    if not _dialog().open:
        return False
    line = by_id("dialog-note")
    line.className, line.textContent = "good" if good else "", sentence
    line.scrollIntoView(plain({"block": "nearest"}))
    return True


def help_text(sentence: str) -> Js:
    return element("p", sentence, class_="help")


def copyable(app: App, name: str, label: Phrase, text: str) -> Js:
    field = element("input", type="text", id=name, readonly=True, value=text)
    caption = element("label", app.say(label), field, id=f"{name}-label")
    copy = button(app.say(sharing.COPY), "copy", name, aria_describedby=f"{name}-label")
    return element("div", caption, copy, class_="copyable")


def file_picker(app: App, label: Phrase) -> list[Js]:
    """The browser's own control would speak the browser's language, not the page's."""
    picker = element("input", type="file", id="file", data_input="pick-file", hidden=True)
    return [button(app.say(label), "browse"), picker]


def site_address() -> str:
    address: str = window.URL.new(".", window.location.href).href
    return address


def save_file(name: str, content: bytes) -> None:
    blob = window.Blob.new(
        window.Array.of(to_js(content)), plain({"type": "application/octet-stream"})
    )
    url = window.URL.createObjectURL(blob)
    element("a", href=url, download=name).click()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL, url), _DOWNLOAD_MS)


def on_close_dialog(app: App, _: str = "") -> None:
    _dialog().close()


def on_copy(app: App, name: str) -> None:
    field = by_id(name)
    field.select()
    by_hand = app.say(sharing.COPY_BY_HAND)
    if not hasattr(window.navigator, "clipboard"):
        note(by_hand, good=True)
        return

    def done(copying: "asyncio.Future[None]") -> None:
        refused = isinstance(copying.exception(), JsException)
        note(by_hand if refused else app.say(sharing.COPIED), good=True)

    asyncio.ensure_future(window.navigator.clipboard.writeText(field.value)).add_done_callback(done)
