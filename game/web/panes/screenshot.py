"""Shows the picture that a position was read from, beside the board or laid over it."""

from functools import partial

from ...play.panes import Screenshot
from ...text import Voice, screenshots
from ..dom import Js, button, element, icon_button
from ..message_area import MessageArea
from ..straightened import draw_straightened

_WIDE = 1.3
"""The ratio of columns to rows past which the screenshot goes above the board, not beside it."""
_CELL_PIXELS = 40


def show_screenshot(area: MessageArea, say: Voice, screenshot: Screenshot | None) -> None:
    game = area.page.by_id("game")
    shown = screenshot and (id(screenshot.image), *screenshot[1:3], say.language)
    area.fill("screenshot", shown, lambda: _beside(say, screenshot) if screenshot else [])
    is_traced = bool(screenshot and screenshot.is_traced)
    area.fill("tracing", is_traced and shown, lambda: [_board_of(screenshot)] if screenshot else [])
    if screenshot is None:
        game.removeAttribute("data-screenshot")
        return
    area.on_pane_cleared = partial(show_screenshot, area, say, None)
    columns, rows = screenshot.shape
    game.setAttribute("data-screenshot", "wide" if columns > _WIDE * rows else "tall")
    area.page.by_id("trace").ariaPressed = str(is_traced).lower()


def _beside(say: Voice, screenshot: Screenshot) -> list[Js]:
    picture = icon_button("review", say(screenshots.ENLARGE), "enlarge", id="enlarge")
    picture.prepend(_board_of(screenshot))
    trace = button(say(screenshots.TRACE), "trace", id="trace")
    return [picture, element("div", trace, button(say(screenshots.PLACE), "place-grid"))]


def _board_of(screenshot: Screenshot) -> Js:
    return draw_straightened(screenshot, _CELL_PIXELS)[0]
