"""Draws the position editor's messages and buttons, and its palette of cell types to paint with."""

from ...play.panes import EditorPane
from ...rules import Look
from ...text import Voice, playing, positions
from ..board import CLASSES
from ..dom import Js, button, element, icon_button
from ..message_area import MessageArea
from .screenshot import show_screenshot
from .text import show_buttons

_BRUSHES = (*map(Look, range(9)), Look.COVERED, Look.FLAG, Look.UNKNOWN)


def show_editor(area: MessageArea, say: Voice, pane: EditorPane) -> None:
    lines = tuple(
        (words(say), tuple((link.label(say), link.action, link.is_main) for link in links))
        for words, links in pane.lines
    )
    area.fill("message", lines, lambda: (_line(*line) for line in lines))
    show_buttons(area, say, pane.buttons)
    show_screenshot(area, say, pane.screenshot)
    area.fill("scrubber", say.language, lambda: _palette(say))
    _show_brush(area.page.by_id("scrubber").firstChild, pane.brush)


def _line(sentence: str, links: tuple[tuple[str, str, bool], ...]) -> Js:
    """Return a paragraph with a sentence, followed by buttons with which the player can answer it.

    Each of `links` is a button's label, its command, and whether it is the main one.
    """
    buttons = (
        button(label, action, class_="reply primary" if is_main else "reply")
        for label, action, is_main in links
    )
    return element("p", sentence, " ", element("span", *buttons, class_="links") if links else None)


def _palette(say: Voice) -> list[Js]:
    brushes = []
    for look in _BRUSHES:
        name = say(playing.LOOKS[look])
        brushes.append(button("", "brush", str(look.value), aria_label=name, title=name))
        brushes[-1].append(element("i", class_=CLASSES[look]))
    brushes.append(icon_button("review", say(positions.ASK), "brush", ""))
    group = element("div", *brushes, class_="palette", role="group")
    group.ariaLabel = say(positions.BRUSHES)
    return [group]


def _show_brush(palette: Js, brush: Look | None) -> None:
    chosen = "" if brush is None else str(brush.value)
    if palette.getAttribute("data-brush") != chosen:
        palette.setAttribute("data-brush", chosen)
        for one in palette.querySelectorAll("button"):
            one.ariaPressed = "true" if one.value == chosen else "false"
