"""The dialog that enlarges an imported screenshot, labelled with what each cell was read as."""

from ...formats.boards import position_rows
from ...play.dialogs import PictureDialog
from ...rules import Look
from ...text import screenshots
from ..dom import Js, element
from ..straightened import draw_straightened
from .box import DialogBox, help_text

_CELL_PIXELS = 44
_SHARPNESS = 2
"""Canvas pixels for each CSS pixel, so that the picture is sharp on a phone's dense screen."""
_DOUBT, _INK, _PAPER = "#d9560b", "#14261f", "#fff"


def show(box: DialogBox, dialog: PictureDialog) -> None:
    screenshot, position = dialog
    canvas, cell = draw_straightened(screenshot, _SHARPNESS * _CELL_PIXELS)
    context, width = canvas.getContext("2d"), position.size.width
    context.font, context.textAlign = f"bold {cell * 0.28}px Rubik, sans-serif", "center"
    context.strokeStyle, context.lineWidth = _DOUBT, cell / 12
    signs = "".join(position_rows(position))
    for index, look in enumerate(position.looks):
        top, left = (at * cell for at in divmod(index, width))
        if index in position.doubtful:
            context.strokeRect(left, top, cell, cell)
        if index in position.doubtful or look not in (Look.N0, Look.COVERED):
            _label(context, signs[index], left, top, cell / 3)
    canvas.style.setProperty("--least", f"{width * _CELL_PIXELS}px")
    name = box.say(screenshots.YOUR_PICTURE)
    view = element("div", canvas, id="enlarged", tabindex=0, role="img", aria_label=name)
    box.show(screenshots.YOUR_PICTURE, help_text(box.say(screenshots.READ_AS)), view, is_wide=True)
    # It opens on the first cell in doubt, or else on the first number.
    numbers = (index for index, look in enumerate(position.looks) if Look.N0 < look < Look.COVERED)
    row, column = divmod(min(position.doubtful or numbers, default=0), width)
    shown = canvas.offsetWidth / width
    view.scrollTo(
        (column + 0.5) * shown - view.clientWidth / 2, (row + 0.5) * shown - view.clientHeight / 2
    )


def _label(context: Js, sign: str, left: float, top: float, side: float) -> None:
    context.fillStyle = _INK
    context.fillRect(left, top, side, side)
    context.fillStyle = _PAPER
    context.fillText(sign, left + side / 2, top + side * 0.8)
