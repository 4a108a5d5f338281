"""The page's one dialog."""

import asyncio
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import window

from ...text import Phrase, Voice, playing, sharing
from ..dom import Js, button, by_id, element, icon_button, plain

_DOWNLOAD_MS = 60_000


def show(say: Voice, title: Phrase, *children: Js, is_wide: bool = False) -> None:
    head = element(
        "div",
        element("h2", say(title), id="dialog-title"),
        icon_button("close", say(playing.CLOSE), "close-dialog"),
        class_="dialog-head",
    )
    dialog = by_id("dialog")
    dialog.toggleAttribute("data-wide", is_wide)
    dialog.replaceChildren(head, element("p", id="dialog-note", role="alert"), *children)
    if dialog.open:
        (dialog.querySelector("[autofocus]") or dialog.querySelector("button")).focus()
    else:
        dialog.showModal()


def note(sentence: str, good: bool = False) -> bool:
    """Show news in the open dialog, since the page behind is inert. False if none is open."""
    if not by_id("dialog").open:
        return False
    line = by_id("dialog-note")
    line.className, line.textContent = "good" if good else "", sentence
    line.scrollIntoView(plain({"block": "nearest"}))
    return True


def help_text(sentence: str) -> Js:
    return element("p", sentence, class_="help")


def copyable(say: Voice, name: str, label: Phrase, text: str) -> Js:
    if "\n" in text:
        field = element("textarea", text, id=name, readonly=True, rows=3, wrap="off")
    else:
        field = element("input", type="text", id=name, readonly=True, value=text)
    caption = element("label", say(label), field, id=f"{name}-label")
    copy = button(say(sharing.COPY), "copy", name, aria_describedby=f"{name}-label")
    return element("div", caption, copy, class_="copyable")


def number_fields(say: Voice, form: str, labels: dict[str, Phrase], values: dict[str, Any]) -> Js:
    """Labelled number inputs. Each has the id `form-name`, and the first has the focus."""
    fields: list[Js] = []
    for name, label in labels.items():
        common = {"id": f"{form}-{name}", "value": values[name], "autofocus": not fields}
        box = element("input", type="number", inputmode="numeric", **common)
        fields.append(element("label", say(label), box))
    return element("div", *fields, class_="fields")


def whole_number(field: str) -> int:
    """Read a number field. Whatever is not one reads as 0, which is out of range."""
    text = by_id(field).value
    return int(text) if text.isdecimal() and len(text) < 9 else 0


def file_picker(say: Voice, label: Phrase) -> list[Js]:
    """A button that picks a file. The browser's own would not speak the page's language."""
    picker = element("input", type="file", id="file", data_input="pick-file", hidden=True)
    return [button(say(label), "browse"), picker]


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


def run(say: Voice, name: str, value: str) -> None:
    match name:
        case "close-dialog":
            by_id("dialog").close()
        case "browse":
            by_id("file").click()
        case "copy":
            _copy(say, value)


def _copy(say: Voice, name: str) -> None:
    field = by_id(name)
    field.select()
    by_hand = say(sharing.COPY_BY_HAND)
    if not hasattr(window.navigator, "clipboard"):
        note(by_hand, good=True)
        return

    def done(copying: "asyncio.Future[None]") -> None:
        refused = isinstance(copying.exception(), JsException)
        note(by_hand if refused else say(sharing.COPIED), good=True)

    asyncio.ensure_future(window.navigator.clipboard.writeText(field.value)).add_done_callback(done)
