"""The dialog in which a grid is placed on a picture, by moving its four corners."""

from functools import cache
from math import dist

from ...play.dialogs import PlacingDialog
from ...rules import MAX_SIDE
from ...screenshots.perspective import Corners, Perspective, Point, is_convex
from ...text import screenshots
from ..dom import Js, Page, element, listen
from .box import DialogBox, help_text

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_KEY_STEPS = 400
"""How many presses of an arrow key move a corner of the grid by the picture's full width."""
_WITH_SHIFT = 10


def show(box: DialogBox, dialog: PlacingDialog) -> None:
    say, placement = box.say, dialog.placement
    image: Js = dialog.image
    canvas = element("canvas", width=image.width, height=image.height, role="img")
    canvas.ariaLabel = say(screenshots.YOUR_PICTURE)
    canvas.getContext("2d").drawImage(image, 0, 0)
    lines = element("svg", element("path"), aria_hidden="true")
    lines.setAttribute("viewBox", f"0 0 {image.width} {image.height}")
    handles = (
        element("button", type="button", aria_label=say(name), aria_describedby="corner-keys")
        for name in screenshots.CORNERS
    )
    picture = element("div", canvas, lines, *handles, id="placing")
    picture.style.setProperty("--aspect", image.width / image.height)

    def count_field(name: str, value: int) -> Js:
        field = element(
            "input", id=f"place-{name}", type="number", inputmode="numeric", value=value
        )
        return element("label", say(screenshots.COUNTS[name]), field)

    counts = map(count_field, screenshots.COUNTS, placement[1:])
    submit = element("button", say(screenshots.READ_IT), class_="primary")
    form = element(
        "form",
        element("div", *counts, submit, class_="fields"),
        element("input", type="hidden", id="place-corners"),
        element("p", say(screenshots.CORNER_KEYS), id="corner-keys", class_="help"),
        novalidate=True,
        data_submit="place",
    )
    box.show(
        screenshots.PLACE, help_text(say(screenshots.HOW_TO_PLACE)), picture, form, is_wide=True
    )
    _grid_of(box.page).place(list(placement.corners))


class _Grid:
    """The grid that the player fits over a picture of a board, by dragging its four corners.

    It writes the corners into a hidden field of the dialog's form, to be submitted with it.
    """

    def __init__(self, page: Page) -> None:
        self._page = page
        self._corners: list[Point] = []
        self._held: tuple[int, Point] | None = None
        """The index of the corner being dragged and its offset from the pointer, or `None`."""
        dialog = page.by_id("dialog")
        listen(dialog, "input", self._recount)
        listen(dialog, "pointerdown", self._grab)
        listen(dialog, "pointermove", self._drag)
        listen(dialog, "pointerup pointercancel", self._release)
        listen(dialog, "keydown", self._nudge)

    def place(self, corners: list[Point]) -> None:
        picture = self._page.by_id("placing")
        width, height = picture.firstChild.width, picture.firstChild.height
        self._corners = corners
        # A corner that the reader found may lie off the picture, but its handle must be in reach.
        places = map(self._on_picture, corners)
        for handle, (x, y) in zip(picture.querySelectorAll("button"), places, strict=True):
            handle.style.left, handle.style.top = f"{x / width:.2%}", f"{y / height:.2%}"
        numbers = (str(round(number)) for corner in self._corners for number in corner)
        self._page.by_id("place-corners").value = "\n".join(numbers)
        first, second, third, fourth = self._corners
        lines = _lines((first, second, third, fourth), *map(self._count, screenshots.COUNTS))
        picture.querySelector("path").setAttribute("d", lines)

    def _recount(self, event: Js) -> None:
        if event.target.closest("#placing + form"):
            self.place(self._corners)

    def _count(self, name: str) -> int:
        typed = self._page.by_id(f"place-{name}").value
        return min(max(int(typed), 1), MAX_SIDE) if typed.isdecimal() else 1

    def _on_picture(self, point: Point) -> Point:
        canvas = self._page.by_id("placing").firstChild
        return min(max(point[0], 0), canvas.width), min(max(point[1], 0), canvas.height)

    def _pointer(self, event: Js) -> Point:
        canvas = self._page.by_id("placing").firstChild
        box = canvas.getBoundingClientRect()
        scale = canvas.width / box.width
        return (event.clientX - box.x) * scale, (event.clientY - box.y) * scale

    def _grab(self, event: Js) -> None:
        """Start dragging the grid's corner that is nearest to a press on the picture.

        If the press was not on a corner's handle, the corner jumps to the pointer.
        """
        if picture := event.target.closest("#placing"):
            x, y = pointer = self._pointer(event)
            index = min(range(4), key=lambda index: dist(self._corners[index], pointer))
            held_x, held_y = self._corners[index] if event.target.matches("button") else pointer
            self._held = index, (held_x - x, held_y - y)
            picture.setPointerCapture(event.pointerId)
            self._drag(event)

    def _drag(self, event: Js) -> None:
        if self._held and self._page.by_id("placing"):
            (index, (across, down)), (x, y) = self._held, self._pointer(event)
            self._move(index, (x + across, y + down))

    def _release(self, _: Js) -> None:
        self._held = None

    def _nudge(self, event: Js) -> None:
        if event.target.matches("#placing button") and event.key in _ARROWS:
            event.preventDefault()
            picture = event.target.parentNode
            index = list(picture.querySelectorAll("button")).index(event.target)
            step = picture.firstChild.width / _KEY_STEPS * (_WITH_SHIFT if event.shiftKey else 1)
            (x, y), (across, down) = self._corners[index], _ARROWS[event.key]
            self._move(index, (x + across * step, y + down * step))

    def _move(self, index: int, point: Point) -> None:
        self.place([*self._corners[:index], self._on_picture(point), *self._corners[index + 1 :]])


_grid_of = cache(_Grid)


def _lines(corners: Corners, columns: int, rows: int) -> str:
    """Return the SVG path of a grid of cells with these corners, drawn in perspective.

    If the corners do not make a convex shape, the path is only their outline.
    """
    if not is_convex(corners):
        return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "z"
    view = Perspective.onto(corners, columns, rows)
    ends = [(view.point(column, 0), view.point(column, rows)) for column in range(columns + 1)]
    ends += [(view.point(0, row), view.point(columns, row)) for row in range(rows + 1)]
    return "".join(f"M{x0:.1f} {y0:.1f}L{x1:.1f} {y1:.1f}" for (x0, y0), (x1, y1) in ends)
