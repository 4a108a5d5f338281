"""Reads a board from a screenshot or photo, and opens it in the editor.

If no grid is found in the picture, the player is asked to mark where it is.
"""

from collections.abc import Callable
from functools import partial
from math import dist

from ...formats.boards import write_position
from ...formats.limits import check_sides
from ...records.tab_state import Bookmark
from ...rules import Cause, FormatError, Refusal
from ...screenshots.perspective import is_convex
from ...screenshots.reader import read_screenshot
from ...screenshots.values import Placement
from ...solver.pausable import Pausable
from ...text import screenshots
from ..commands import numbers, takes
from ..dialogs import PlacingDialog
from ..display import Notice
from ..jobs import progress_reporter
from ..platform import Upload
from ..scenes.editor.source import PictureSource, write_source
from ..table import Table

_PROGRESS_STEPS = 4
"""The number of steps in which the progress of reading a picture is shown."""
_SMALLEST_CELL = 4
"""The fewest pixels across a cell in a grid that the player marks on a picture.

A finer grid is refused, since no digit could be made out.
"""
_USUAL_SIDE = 9


def open_picture(table: Table, upload: Upload, placement: Placement | None = None) -> None:
    show = partial(table.screen.notify, Notice.READING)
    report = progress_reporter(screenshots.READING, _PROGRESS_STEPS, show)

    def read() -> Pausable[Callable[[], object]]:
        try:
            reading = yield from read_screenshot(upload.pixels, placement, report)
        except Refusal as refusal:
            return partial(ask_for_grid, table, upload, None, refusal)
        state = {
            "position": write_position(reading.position),
            "source": write_source(PictureSource(upload.name, reading.placement, reading.groups)),
            "was_read": True,
        }
        return partial(table.restore, Bookmark("analyse", state))

    table.dialog.close()
    table.open_slowly(read(), at_once_ms=0)
    report(0)


def ask_for_grid(
    table: Table, upload: Upload, found: Placement | None, why: Refusal | None = None
) -> None:
    def place(typed: list[int]) -> None:
        columns, rows, x0, y0, x1, y1, x2, y2, x3, y3 = typed
        check_sides(columns, rows)
        corners = (x0, y0), (x1, y1), (x2, y2), (x3, y3)
        if not is_convex(corners):
            raise FormatError(Cause.GRID_TWISTED)
        lengths = map(dist, corners, corners[1:] + corners[:1])
        sides = zip(lengths, (columns, rows, columns, rows), strict=True)
        if any(length < _SMALLEST_CELL * cells for length, cells in sides):
            raise FormatError(Cause.GRID_TOO_FINE)
        open_picture(table, upload, Placement(corners, columns, rows))

    width, height, _ = upload.pixels
    margin = min(width, height) // 8
    box = margin, margin, width - margin, height - margin
    placement = found or Placement.upright(*box, _USUAL_SIDE, _USUAL_SIDE)
    table.screen.notify(Notice.READING, None)
    table.dialog.open(PlacingDialog(upload.image, placement), {"place": takes(_read_form, place)})
    if why:
        table.screen.refuse(why)


def _read_form(text: str) -> list[int]:
    """Parse the form that places a grid on a picture, which has one number on each line.

    Returns the columns, the rows, and then x and y for each corner. A corner may lie off the
    picture, so those can be negative.
    """
    columns, rows, *corners = text.split("\n")
    return [*numbers(f"{columns}\n{rows}"), *map(int, corners)]
