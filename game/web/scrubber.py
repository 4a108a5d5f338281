"""The slider of a review, and the buttons beside it."""

from ..play.frame import Slider
from ..text import Voice
from ..text import review as words
from .dom import Js, by_id, element, icon_button
from .room import Room


def scrubber(room: Room, say: Voice) -> list[Js]:
    room.forget("mistakes")
    slider = element(
        "input", type="range", id="review-turn", aria_label=say(words.SLIDER), data_input="seek"
    )
    return [
        icon_button("play", "", "play-back", id="review-play"),
        icon_button("previous", say(words.PREVIOUS), "step", "-1"),
        element("div", element("div", id="mistakes"), slider, class_="track"),
        icon_button("next", say(words.NEXT), "step", "1"),
    ]


def move_slider(room: Room, say: Voice, slider: Slider) -> None:
    track, toggle = by_id("review-turn"), by_id("review-play")
    track.max, track.value, track.ariaValueText = slider.end, slider.turn, slider.title(say)
    # Marks closer than a pixel or so would only cover each other.
    marks = {round(200 * turn / slider.end) / 2 for turn in slider.mistakes}
    gist = frozenset(marks), slider.judged
    room.fill("mistakes", gist, lambda: _marks(marks, slider.judged))
    label = say(words.PAUSE if slider.is_playing else words.WATCH)
    if toggle.title != label:
        toggle.title = toggle.lastChild.textContent = label
        icon = "#i-pause" if slider.is_playing else "#i-play"
        toggle.querySelector("use").setAttribute("href", icon)


def _marks(percents: set[float], judged: float) -> list[Js]:
    """A tick for each mistake, and a bar while they are being looked for."""
    marks = [element("progress", value=judged, aria_hidden="true")] if judged < 1 else []
    for percent in sorted(percents):
        marks.append(element("i"))
        marks[-1].style.left = f"{percent}%"
    return marks
