"""Shows a scene's message beside the board, and its buttons in place of the usual game controls."""

from collections.abc import Iterable

from ...play.panes import Button, Message
from ...text import Voice
from ..dom import Js, button, element, icon_button
from ..message_area import MessageArea, tag, unbroken


def show_text(
    area: MessageArea,
    say: Voice,
    message: Message,
    buttons: tuple[Button, ...],
    links: tuple[Button, ...] = (),
) -> bool:
    """Show a message with its links, and a bar of buttons. Returns whether the bar was rebuilt."""
    show_message(area, say, message, links)
    return show_buttons(area, say, buttons)


def show_buttons(area: MessageArea, say: Voice, buttons: tuple[Button, ...]) -> bool:
    return area.fill(
        "pane-bar", as_shown(say, buttons), lambda: [tool(say, one) for one in buttons]
    )


def show_message(
    area: MessageArea,
    say: Voice,
    message: Message,
    links: tuple[Button, ...],
    links_first: bool = False,
) -> None:
    """Show a message. Its links follow its last line, or with `links_first` its heading.

    Otherwise a link that has an icon is shown as that icon alone, beside the heading.
    """
    heading, figure = (words and words(say) for words in (message.heading, message.figure))
    tags, lines = (tuple(words(say) for words in part) for part in (message.tags, message.lines))
    beside = [link for link in links if links_first or link.icon]
    after = [link for link in links if link not in beside]

    def build() -> list[Js]:
        parts = [element("p", *unbroken(line)) for line in lines or [""] * bool(after)]
        if after:
            parts[-1].append(" ", chips(say, after))
        if figure:
            parts.insert(0, element("p", figure, class_="figure"))
        if heading or tags:
            title = element("h2", heading) if heading else None
            extras = chips(say, beside, as_icons=not links_first) if beside else None
            parts.insert(0, element("div", title, *map(tag, tags), extras, class_="headline"))
        return parts

    area.fill("message", (heading, tags, figure, lines, as_shown(say, links)), build)


def chips(say: Voice, links: Iterable[Button], as_icons: bool = False) -> Js:
    """Return a row of small buttons."""

    def chip(one: Button) -> Js:
        if as_icons:
            return icon_button(one.icon, one.label(say), one.action, one.value, class_="chip icon")
        return button(
            one.label(say), one.action, one.value, class_="chip" + " primary" * one.is_main
        )

    return element("span", *map(chip, links), class_="links")


def as_shown(say: Voice, buttons: Iterable[Button]) -> tuple[object, ...]:
    """Return a value that changes only when these buttons would look or act differently."""
    return tuple((one.label(say), one.action, one.value, one.is_main) for one in buttons)


def tool(say: Voice, one: Button) -> Js:
    style = "tool main primary" if one.is_main else "tool"
    is_on = None if one.is_on is None else str(one.is_on).lower()
    label = one.label(say)
    return icon_button(one.icon, label, one.action, one.value, class_=style, aria_pressed=is_on)
