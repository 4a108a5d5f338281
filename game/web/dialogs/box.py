"""Fills and opens the page's single `<dialog>` element, and makes parts that dialogs share."""

import asyncio
from typing import NamedTuple

from ...drawing.palette import PALETTES, Palette
from ...drawing.posts import data_url
from ...drawing.sheet import Image
from ...text import Phrase, Voice, Words, offers, playing
from ..dom import Js, Page, button, element, icon_button, plain
from ..shell import Keys, Languages


class DialogBox(NamedTuple):
    page: Page
    say: Voice
    keys: Keys
    languages: Languages

    @property
    def site(self) -> str:
        return str(self.page.window.URL.new(".", self.page.window.location.href).href)

    def show(self, title: Words, *children: Js, is_wide: bool = False) -> None:
        """Open the dialog with this title and content, or replace its content if it is open.

        If the new content has a control with the id of the focused one, that gets the focus.
        """
        page, dialog = self.page, self.page.by_id("dialog")
        close = icon_button("close", self.say(playing.CLOSE), "close-dialog")
        # Orca can miss that a dialog has opened, and then reads nothing but this button.
        close.setAttribute("aria-describedby", "dialog-title")
        heading = element("h2", title(self.say), id="dialog-title")
        head, focused = element("div", heading, close, class_="dialog-head"), page.focused_id
        dialog.toggleAttribute("data-wide", is_wide)
        dialog.replaceChildren(head, element("p", id="dialog-note", role="alert"), *children)
        # A browser refuses `autofocus` in an iframe of another site.
        first = page.by_id(focused) if dialog.open else None
        if not dialog.open:
            dialog.showModal()
        (first or dialog.querySelector("[data-first]") or close).focus()
        if not first:
            dialog.scrollTop = 0

    def note(self, sentence: str, is_good: bool = False) -> None:
        """Show an error, or with `is_good` other news, in a line at the top of the open dialog.

        The page's usual message area cannot be used, since it is inert behind the dialog.
        """
        if not (line := self.page.by_id("dialog-note")):
            return
        line.className, line.textContent = "good" if is_good else "", sentence
        line.scrollIntoView(plain({"block": "nearest"}))

    def confirm(self, phrase: Phrase) -> None:
        """Flash a confirmation, such as "Copied", in the dialog without shifting its content."""
        if line := self.page.by_id("dialog-note"):
            line.className = "passing"
            line.replaceChildren(element("span", self.say(phrase)))

    @property
    def palette(self) -> Palette:
        """The light or dark palette, whichever matches the theme that the page is shown in."""
        theme, window = self.page.root.dataset.theme, self.page.window
        is_dark = window.matchMedia("(prefers-color-scheme: dark)").matches
        return PALETTES.get(theme) or PALETTES["dark" if is_dark else "light"]

    def copy(self, name: str) -> None:
        def copy_selection() -> None:
            """Copy the field's text by selecting it, or else ask the player to copy it by hand.

            This uses `execCommand`, which works even in an iframe that is denied the clipboard API.
            """
            if details := field.closest("details"):
                details.open = True
            field.select()
            if self.page.document.execCommand("copy"):
                self.confirm(offers.COPIED)
            else:
                self.note(self.say(offers.COPY_BY_HAND), True)

        def done(copying: "asyncio.Future[None]") -> None:
            if not field.isConnected:
                return
            if copying.exception():
                copy_selection()
            else:
                self.confirm(offers.COPIED)

        field, navigator = self.page.by_id(name), self.page.window.navigator
        if hasattr(navigator, "clipboard"):
            writing = navigator.clipboard.writeText(field.value)
            asyncio.ensure_future(writing).add_done_callback(done)
        else:
            copy_selection()


def help_text(sentence: str) -> Js:
    return element("p", sentence, class_="help")


def copyable(say: Voice, name: str, label: Phrase, text: str, rows: int = 3) -> Js:
    if "\n" in text:
        field = element("textarea", text, id=name, readonly=True, rows=rows, wrap="off")
    else:
        field = element("input", type="text", id=name, readonly=True, value=text)
    caption = element("label", say(label), field, id=f"{name}-label")
    copy = button(say(offers.COPY), "copy", name, aria_describedby=f"{name}-label")
    return element("div", caption, copy, class_="copyable")


def picture(image: Image, **attributes: object) -> Js:
    size = {"width": image.width, "height": image.height}
    return element("img", src=data_url(image.svg), alt=image.description, **size, **attributes)
