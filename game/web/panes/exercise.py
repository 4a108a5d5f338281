"""Draws the banner, message and buttons that go with an exercise in the Learn section."""

from ...play.panes import ExercisePane
from ...text import Voice
from ..dom import plain
from ..message_area import MessageArea
from .text import show_text


def show_exercise(area: MessageArea, say: Voice, pane: ExercisePane) -> None:
    banner, has_new_buttons = pane.banner(say), show_text(area, say, pane.message, pane.buttons)
    area.fill("banner", banner, lambda: [banner])
    # Focus the main button, so that Enter goes on. A game's result does not do this, since an
    # Enter just after a game may be a stray press.
    leads_on = has_new_buttons and pane.buttons and pane.buttons[-1].is_main
    if leads_on and area.page.document.hasFocus():
        area.page.by_id("pane-bar").lastChild.focus(plain({"preventScroll": True}))
