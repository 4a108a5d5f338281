"""Draws the progress bars of a race: one for the player and one for the rival."""

from ..play.display import RaceBar
from ..text import Voice, races
from .dom import Js, element
from .message_area import MessageArea


def show_race(area: MessageArea, say: Voice, bar: RaceBar | None) -> None:
    def build() -> list[Js]:
        parts = []
        for name, style in ((races.YOU, "own"), (races.RIVAL, "rival")):
            track = element("div", element("b"), class_=style)
            parts += [element("strong", say(name)), track, element("span")]
        return [*parts, element("p")]

    # The bars' elements are reused between redraws, so that their widths can be animated.
    area.fill("race", bar and say.language, build)
    if bar:
        parts = area.page.by_id("race").children
        for index, (share, label) in ((1, bar.own), (4, bar.rival)):
            parts.item(index).firstChild.style.width = f"{share:.0%}"
            parts.item(index + 1).textContent = label(say) if label else ""
        parts.item(6).textContent = "" if bar.own.label else bar.summary(say)
