"""The dialog with one game's statistics, such as 3BV, its longest pauses and its wasted clicks."""

from ...learn.losses import pattern_named
from ...learn.topics import TAUGHT_IN
from ...review.figures import Figures
from ...review.pace import Pace, count_clicks
from ...rules import Status
from ...solver.proof import Pattern
from ...text import Voice, dialogs, ending, learning
from ...text import figures as words
from .. import tables
from ..dom import Js, button, element
from ..links import lesson_link
from .box import DialogBox, help_text

_PAUSES_LISTED, _WASTED_LISTED = 5, 12


def show(box: DialogBox, figures: Figures) -> None:
    say = box.say
    brief, estimated = ending.figures(say, figures.metrics), figures.metrics.estimated_ms
    totals = {dialogs.TIME: brief["time"]}
    if figures.status is not Status.WON and estimated:
        totals[words.ESTIMATED] = say.seconds(estimated)
    totals |= {
        dialogs.BBBV: brief["bbbv"],
        dialogs.SPEED: brief["speed"],
        dialogs.EFFICIENCY: brief["efficiency"],
        words.OPENINGS: str(figures.openings),
        words.ISLANDS: str(figures.islands),
        words.ZINI: str(figures.zini),
    }
    boxes = tables.totals(say, totals)
    boxes.classList.add("small")
    parts = [boxes, *_time(box, figures.pace), *_clicks(say, figures)]
    box.show(words.TITLE, *parts, help_text(say(words.MEANINGS)))


def _name(say: Voice, pattern: Pattern | None) -> str:
    return say(learning.PATTERN_NAMES[pattern_named(pattern)] if pattern else words.A_GUESS)


def _time(box: DialogBox, pace: Pace) -> list[Js]:
    say = box.say
    summary = element("p", say(words.ONLY_PLAIN if pace.hesitations else words.NO_PAUSE))
    if slowest := pace.slowest:
        lost = say(
            words.LOST_MOST, pattern=_name(say, slowest), time=say.seconds(pace.lost_ms[slowest])
        )
        summary.replaceChildren(lost, " ", lesson_link(box.page, say, TAUGHT_IN[slowest]))
    parts = [element("h3", say(words.TIME_WENT)), summary]
    if pace.hesitations:
        rows = (
            [
                _name(say, pattern),
                tables.bar_label(say.seconds(ms), ms / pace.hesitations[0].ms),
                button(
                    str(turn + 1),
                    "show-pause",
                    str(turn),
                    aria_label=say(words.SEE_MOVE, number=turn + 1),
                ),
            ]
            for ms, turn, pattern in pace.hesitations[:_PAUSES_LISTED]
        )
        parts.append(
            tables.table(say, words.LONGEST, (words.WAITING, words.PAUSE, words.MOVE), rows)
        )
        parts[-1].className = "bars"
    return parts


def _clicks(say: Voice, figures: Figures) -> list[Js]:
    wasted = count_clicks(figures.wasted)
    rows = [
        [say(name), say.number(figures.clicks[kind]), say.number(wasted[kind])]
        for kind, name in words.BUTTONS.items()
    ]
    rows.append(
        [say(words.ALL), say.number(figures.metrics.clicks), say.number(len(figures.wasted))]
    )
    parts = [tables.table(say, words.CLICKS, (words.KIND, words.MADE, words.WASTED), rows)]
    if figures.wasted:
        listed, more = figures.wasted[:_WASTED_LISTED], len(figures.wasted) - _WASTED_LISTED
        jumps = [button(say.seconds(ms), "show-click", f"{ms}\n{cell}") for _, cell, ms in listed]
        rest = element("span", say(words.AND_MORE, count=more)) if more > 0 else None
        label = element("p", say(words.WASTED_AT))
        parts.append(element("div", label, *jumps, rest, class_="actions moments"))
    return parts
