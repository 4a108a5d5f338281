"""Draws a replay's time line and playback controls, and shows the recorded mouse cursor."""

import json

from ...formats.trace import Trace
from ...play.panes import Button, TimeLine
from ...review.playback import SPEEDS, PlayState
from ...text import Voice
from ...text import review as words
from ..dom import Js, Page, element, icon_button
from ..message_area import MessageArea
from ..shell import Cursor
from .text import tool


class TimeLineView:
    """Shows a replay's slider, its playback buttons and the recorded mouse cursor.

    JavaScript animates the cursor and the slider during playback, so this only passes on changes of
    state, such as a pause, a jump or a new speed.
    """

    def __init__(self, area: MessageArea, cursor: Cursor) -> None:
        self._area, self._cursor = area, cursor
        self._trace: Trace = ()
        self._is_turned = False
        self._state: PlayState | None = None

    def show(self, say: Voice, time_line: TimeLine, buttons: tuple[Button, ...]) -> None:
        area, state = self._area, time_line.state
        area.on_pane_cleared = self._hide_cursor
        if area.fill("scrubber", say.language, lambda: _time_line(say)):
            area.forget("mistakes")
            self._state = None
        if area.fill("pane-bar", (len(buttons), say.language), lambda: _controls(say, buttons)):
            self._state = None
        if time_line.trace is not self._trace or say.layout.turned != self._is_turned:
            self._trace, self._is_turned, self._state = time_line.trace, say.layout.turned, None
            self._cursor.load(json.dumps(time_line.trace), time_line.length)
        if state is not self._state:
            self._state = state
            self._cursor.cue(time_line.ms, state.speed * state.is_playing, state.has_trail)
            _show_state(area.page, say, time_line)
        # Marks closer than a pixel or so would only cover each other.
        marks = frozenset(round(200 * ms / time_line.length) / 2 for ms in time_line.mistakes)
        area.fill("mistakes", (marks, time_line.judged), lambda: _marks(marks, time_line.judged))

    def _hide_cursor(self) -> None:
        if self._trace:
            self._trace = ()
            self._cursor.load("[]", 0)


def _time_line(say: Voice) -> list[Js]:
    label = say(words.TIME_LINE)
    slider = element("input", type="range", id="review-turn", aria_label=label, data_input="seek")
    return [element("div", element("div", id="mistakes"), slider, class_="track")]


def _controls(say: Voice, buttons: tuple[Button, ...]) -> list[Js]:
    speeds = (
        element("option", f"{say.formats.number(speed, 0, 2)}×", value=f"{speed:g}")
        for speed in SPEEDS
    )
    return [
        icon_button("previous", say(words.PREVIOUS), "step", "-1"),
        icon_button("play", "", "play-back", id="review-play", class_="icon primary"),
        icon_button("next", say(words.NEXT), "step", "1"),
        element(
            "select", *speeds, id="review-speed", aria_label=say(words.SPEED), data_input="speed"
        ),
        *(tool(say, one) for one in buttons),
    ]


def _show_state(page: Page, say: Voice, time_line: TimeLine) -> None:
    state, track, toggle = time_line.state, page.by_id("review-turn"), page.by_id("review-play")
    track.max, track.value = time_line.length, time_line.ms
    # While it plays, a screen reader would read out every value.
    place = say.commas([time_line.title(say), say.seconds(time_line.ms)])
    track.ariaValueText = say(words.PLAYING) if state.is_playing else place
    page.by_id("review-speed").value = f"{state.speed:g}"
    label = say(words.PAUSE if state.is_playing else words.WATCH)
    if toggle.title != label:
        toggle.title = toggle.lastChild.textContent = label
        icon = "#i-pause" if state.is_playing else "#i-play"
        toggle.querySelector("use").setAttribute("href", icon)


def _marks(percents: frozenset[float], judged: float) -> list[Js]:
    """Return the time line's ticks, one at each mistake's place in `percents`.

    A progress bar is added while `judged`, the share of moves that are analysed, is below 1.
    """
    marks = [element("progress", value=judged, aria_hidden="true")] if judged < 1 else []
    for percent in sorted(percents):
        marks.append(element("i"))
        marks[-1].style.left = f"{percent}%"
    return marks
