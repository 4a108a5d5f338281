"""Shows a scene's message beside the board, and its buttons in place of the usual game controls."""

from collections.abc import Sequence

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
    content = tuple((one.label(say), one.action, one.value, one.is_main) for one in buttons)
    return area.fill("pane-bar", content, lambda: [tool(say, one) for one in buttons])


def show_message(
    area: MessageArea,
    say: Voice,
    message: Message,
    links: tuple[Button, ...],
    links_first: bool = False,
) -> None:
    """Show a message, with `links` after its last line, or with `links_first` after its heading."""
    heading = message.heading and message.heading(say)
    tags, lines = (tuple(words(say) for words in part) for part in (message.tags, message.lines))
    link_texts = tuple((link.label(say), link.action, link.value) for link in links)

    def build() -> list[Js]:
        parts = [element("p", *unbroken(line)) for line in lines]
        if heading or tags:
            title = element("h2", heading) if heading else None
            parts.insert(0, element("div", title, *map(tag, tags), class_="headline"))
        if links:
            parts[0 if links_first else -1].append(*link_row(link_texts))
        return parts

    area.fill("message", (heading, tags, lines, link_texts), build)


def link_row(links: Sequence[tuple[str, str, str | None]]) -> list[Js]:
    """Return the nodes of a row of buttons styled as links, each given as label, command, value."""
    nodes = (button(*link, class_="link") for link in links)
    return [" ", element("span", *nodes, class_="links")] if links else []


def tool(say: Voice, one: Button) -> Js:
    style = "tool main primary" if one.is_main else "tool"
    is_on = None if one.is_on is None else str(one.is_on).lower()
    label = one.label(say)
    return icon_button(one.icon, label, one.action, one.value, class_=style, aria_pressed=is_on)
