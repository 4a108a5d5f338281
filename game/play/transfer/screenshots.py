"""Reads a screenshot, and opens it in the editor. If no grid is found, the player places one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...formats.limits import check_sides
from ...rules import Cause, FormatError, Refusal
from ...screenshots.reader import read_screenshot
from ...screenshots.values import Pixels, Placement
from ...solver.pausable import Pausable
from ...text import screenshots
from ..commands import numbers, takes
from ..dialogs import PlacingDialog
from ..frame import Notice
from ..panes import Screenshot
from ..scenes.editor.proofreading import Proofreading
from ..scenes.editor.scene import EditorScene
from ..table import Table

_PROGRESS_STEPS = 4
"""Each step is announced, so there are few."""
_SMALLEST_CELL = 4
_USUAL_SIDE = 9


class _Upload(NamedTuple):
    pixels: Pixels
    image: object
    readings: list[Proofreading]
    """The latest first."""


def open_picture(table: Table, pixels: Pixels, image: object) -> None:
    """`image` is the same picture in the form that the page can draw."""
    _read(table, _Upload(pixels, image, []), None)


def _read(table: Table, upload: _Upload, placement: Placement | None) -> None:
    pixels, image, readings = upload
    shown = -1

    def report(share: float) -> None:
        nonlocal shown
        if (step := int(share * _PROGRESS_STEPS)) > shown:
            shown = step
            done = step / _PROGRESS_STEPS
            table.screen.notify(
                Notice.READING, screenshots.READING.about(done=lambda say: say.percent(done))
            )

    def read() -> Pausable[Callable[[], object]]:
        try:
            reading = yield from read_screenshot(pixels, placement, report)
        except Refusal as refusal:
            return partial(_ask_for_grid, table, upload, None, refusal)
        position = reading.position
        place_grid = partial(_ask_for_grid, table, upload, reading.placement)
        screenshot = Screenshot(image, reading.placement)
        checks = Proofreading(position, position.doubtful, reading.groups, screenshot, place_grid)
        readings.insert(0, checks)
        checks.other_readings = readings
        return lambda: table.show(EditorScene(table, position, checks, was_read=True))

    table.close_dialog()
    table.open_slowly(read(), at_once_ms=0)
    report(0)


def _ask_for_grid(
    table: Table, upload: _Upload, found: Placement | None, why: Refusal | None = None
) -> None:
    pixels, image, _ = upload

    def place(typed: list[int]) -> None:
        columns, rows, left, right, top, bottom = typed
        check_sides(columns, rows)
        right, bottom = min(right, pixels.width), min(bottom, pixels.height)
        if min((right - left) / columns, (bottom - top) / rows) < _SMALLEST_CELL:
            raise FormatError(Cause.GRID_TOO_FINE)
        _read(table, upload, Placement.upright(left, top, right, bottom, columns, rows))

    margin, width, height = min(pixels.width, pixels.height) // 8, pixels.width, pixels.height
    usual = Placement.upright(
        margin, margin, width - margin, height - margin, _USUAL_SIDE, _USUAL_SIDE
    )
    table.screen.notify(Notice.READING, None)
    dialog = PlacingDialog(Screenshot(image, found or usual))
    table.open_dialog(dialog, {"place": takes(numbers, place)})
    if why:
        table.screen.refuse(why)
