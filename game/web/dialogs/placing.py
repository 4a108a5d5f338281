"""The dialog in which a grid is placed on a picture: by dragging its corners, or with sliders."""

from functools import cache, partial

from ...play.panes import Screenshot
from ...text import screenshots
from ..dom import Js, Page, element, listen
from .box import DialogBox, help_text

_AXES = (("left", "right"), ("top", "bottom"))


def show(box: DialogBox, screenshot: Screenshot) -> None:
    image: Js = screenshot.image
    canvas = element("canvas", width=image.width, height=image.height, role="img")
    canvas.ariaLabel = box.say(screenshots.YOUR_PICTURE)
    canvas.getContext("2d").drawImage(image, 0, 0)

    def field(name: str, **attributes: object) -> Js:
        placement = screenshot.placement
        edges = dict(zip(("left", "top", "right", "bottom"), placement.box, strict=True))
        value = round((placement._asdict() | edges)[name])
        control = element("input", id=f"place-{name}", **attributes, value=value)
        return element("label", box.say(screenshots.FIELDS[name]), control)

    counts = (field(name, type="number", inputmode="numeric") for name in ("columns", "rows"))
    edges = (
        field(name, type="range", max=length)
        for names, length in zip(_AXES, (image.width, image.height), strict=True)
        for name in names
    )
    submit = element("button", box.say(screenshots.READ_IT), class_="primary")
    form = element(
        "form",
        element("div", *counts, submit, class_="fields"),
        element("div", *edges, class_="fields"),
        novalidate=True,
        data_submit="place",
    )
    picture = element("div", canvas, element("i"), id="placing")
    picture.style.setProperty("--aspect", image.width / image.height)
    how_to = help_text(box.say(screenshots.HOW_TO_PLACE))
    box.show(screenshots.PLACE, how_to, picture, form, is_wide=True)
    _listen(box.page)
    _draw_grid(box.page)


@cache
def _listen(page: Page) -> None:
    listen(page.by_id("dialog"), "input", lambda _: _draw_grid(page))
    listen(page.by_id("dialog"), "pointerdown pointermove", partial(_drag, page))


def _drag(page: Page, event: Js) -> None:
    """Bring the nearest corner to the pointer."""
    if not (event.buttons and event.target.matches("#placing canvas")):
        return
    event.target.setPointerCapture(event.pointerId)
    box = event.target.getBoundingClientRect()
    shares = (event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height
    for names, share in zip(_AXES, shares, strict=True):
        start, end = (page.by_id(f"place-{name}") for name in names)
        pixel = share * int(start.max)
        nearest = start if pixel < (start.valueAsNumber + end.valueAsNumber) / 2 else end
        nearest.value = round(pixel)
    _draw_grid(page)


def _draw_grid(page: Page) -> None:
    if picture := page.by_id("placing"):
        for name in screenshots.FIELDS:
            field = page.by_id(f"place-{name}")
            value = f"{100 * field.valueAsNumber / int(field.max)}%" if field.max else field.value
            picture.style.setProperty(f"--{name}", value or "1")
