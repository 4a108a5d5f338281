"""The picture that a position was read from: beside the board, or laid over it."""

from functools import partial

from ...play.panes import Screenshot
from ...text import Voice, screenshots
from ..dom import Js, button, element
from ..message_area import MessageArea

_WIDE = 1.3
"""Past this ratio, a picture goes above the board even where there is room beside it."""


def show_screenshot(area: MessageArea, say: Voice, screenshot: Screenshot | None) -> None:
    game = area.page.by_id("game")
    shown = screenshot and (id(screenshot.image), screenshot.placement, say.language)
    area.fill("screenshot", shown, lambda: _beside(say, screenshot) if screenshot else [])
    is_traced = bool(screenshot and screenshot.is_traced)
    area.fill("tracing", is_traced and shown, lambda: [_board_of(screenshot)] if screenshot else [])
    if screenshot is None:
        game.removeAttribute("data-screenshot")
        return
    area.on_pane_cleared = partial(show_screenshot, area, say, None)
    *_, columns, rows = screenshot.placement
    game.setAttribute("data-screenshot", "wide" if columns > _WIDE * rows else "tall")
    area.page.by_id("trace").ariaPressed = str(is_traced).lower()


def _beside(say: Voice, screenshot: Screenshot) -> list[Js]:
    picture = _board_of(screenshot)
    picture.role, picture.ariaLabel = "img", say(screenshots.YOUR_PICTURE)
    trace = button(say(screenshots.TRACE), "trace", id="trace")
    return [picture, element("div", trace, button(say(screenshots.PLACE), "place-grid"))]


def _board_of(screenshot: Screenshot) -> Js:
    """A canvas with just the cells that were read."""
    left, top, right, bottom = screenshot.placement.box
    width, height = round(right - left), round(bottom - top)
    canvas = element("canvas", width=width, height=height)
    canvas.getContext("2d").drawImage(screenshot.image, -left, -top)
    return canvas
