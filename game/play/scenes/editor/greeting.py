"""Builds the message that the editor shows about a position from opening until the first edit."""

from collections.abc import Sequence

from ....rules import Position
from ....text import Words, playing, positions, screenshots, sides
from ...panes import Button, LineWithLinks

_SHOW_SAFE = Button("", screenshots.SHOW_SAFE, "answers", is_main=True)
HOW_TO_EDIT: LineWithLinks = (
    positions.HOW_TO_EDIT,
    (Button("", screenshots.OPEN, "open"), Button("", screenshots.CAMERA, "camera")),
)


def greet(
    position: Position | None, was_read: bool, unread: Sequence[str], covers_work: bool
) -> LineWithLinks | None:
    """Return the editor's opening message and its links, or `None` if there is nothing to say.

    `was_read` means that the position has just come from a paste, a file or a picture. `unread` is
    the lines of that text that were left out. `covers_work` means that the position has replaced
    earlier work in the editor. With no position, the message says how to edit.
    """
    if position is None:
        return HOW_TO_EDIT
    said: list[Words] = [positions.was_read(position)] * was_read
    said += [positions.not_read(unread)] * bool(unread)
    said += [sides.HOW_TO_CHANGE] * bool(position.cut) + [positions.EARLIER_WORK] * covers_work
    links = (_SHOW_SAFE,) if was_read else HOW_TO_EDIT[1]
    return (playing.read_out((), said), links) if said else None
