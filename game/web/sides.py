"""Shows whether each side of a position is the board's real edge, or a cut where it was cropped.

In the editor, each side is a button that switches between the two.
"""

from ..rules import Position, Side
from ..text import Voice, sides
from .dom import Js, button, element
from .message_area import MessageArea
from .shell import Grid


def show_sides(
    area: MessageArea, grid: Grid, say: Voice, position: Position, is_editor: bool
) -> None:
    cut = [sides.as_shown(say, side) for side in position.cut_in_order]
    game, is_shown = area.page.by_id("game"), bool(cut) or is_editor
    needs_refit = game.hasAttribute("data-cut") != is_shown
    if is_shown:
        game.setAttribute("data-cut", " ".join(cut))
    else:
        game.removeAttribute("data-cut")

    def build(side: Side) -> Js:
        return button("", "side", side, class_=side) if is_editor else element("i", class_=side)

    # The buttons stay from one press to the next, and so does the focus.
    area.fill("sides", (is_editor,), lambda: map(build, Side))
    for side, node in zip(Side, area.page.by_id("sides").children, strict=True):
        if is_editor:
            node.textContent = kind = say(sides.SHOWN_AS[side in cut])
            node.ariaLabel = say(sides.LABEL, side=sides.NAMES[side], kind=kind)
    if needs_refit:
        grid.viewport.fitSoon()
