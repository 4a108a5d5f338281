"""The part of Progress that says why games are lost, and what to practise."""

from ...learn.losses import Losses
from ...learn.thumbnails import thumbnail_of
from ...learn.topics import TAUGHT_IN, Topic
from ...solver.proof import Pattern
from ...text import Phrase, Voice, learning, topics
from ...text import losses as words
from .. import tables
from ..dom import Js, button, element
from ..mini import thumbnail
from .chart import columns
from .parts import card


def losses_cards(say: Voice, losses: Losses) -> list[Js]:
    count = losses.counts.total()
    if not count:
        return []
    summary = words.AVOIDABLE[losses.avoidable == 1] if losses.avoidable else words.ONLY_LUCK
    parts = [
        element("h3", say(words.TITLE)),
        element("p", say(summary, avoidable=losses.avoidable, count=count)),
        *_by_kind(say, losses),
    ]
    if losses.patterns:
        most = losses.patterns[0][1]
        rows = (
            [say(learning.PATTERN_NAMES[pattern]), tables.bar_label(str(lost), lost / most)]
            for pattern, lost in losses.patterns
        )
        parts.append(tables.table(say, words.MISSED, (words.PATTERN, words.LOSSES), rows))
        parts[-1].className = "bars"
    parts += _over_time(say, losses) if len(losses.periods) > 1 else []
    return [advice(say, words.NEXT, losses.to_practise), card(*parts)]


def _by_kind(say: Voice, losses: Losses) -> list[Js]:
    bar, legend = element("div", class_="split", aria_hidden="true"), element("ul", class_="legend")
    for kind, name in words.KINDS.items():
        if lost := losses.counts[kind]:
            bar.append(element("i", str(lost), class_=kind))
            bar.lastChild.style.flexGrow = lost
            legend.append(
                element("li", element("i", class_=kind), f"{say(name)} ", element("b", str(lost)))
            )
    return [bar, legend] if bar.childElementCount > 1 else [legend]


def advice(say: Voice, phrase: Phrase, pattern: Pattern | None) -> Js:
    """Return a card that advises practising a pattern, with buttons for its lesson and puzzles.

    With no pattern, it points to the lesson on guessing instead.
    """
    topic = TAUGHT_IN[pattern] if pattern else Topic.GUESS
    name = learning.PATTERN_NAMES[pattern] if pattern else topics.TITLES[topic]
    title = element("div", element("h3", say(phrase, pattern=name)))
    buttons = element(
        "div",
        button(say(learning.THE_LESSON), "lesson", topic),
        pattern and button(say(learning.PUZZLES), "puzzles", pattern, class_="primary"),
        class_="actions",
    )
    head = element("div", title, thumbnail(thumbnail_of(topic)), class_="feature")
    return card(head, buttons, style="advice")


def _over_time(say: Voice, losses: Losses) -> list[Js]:
    shares = [period.avoidable / period.losses for period in losses.periods]
    dates = [say.formats.moment(period.ended_at, with_time=False) for period in losses.periods]
    rows = (
        [date, str(period.losses), say.percent(share)]
        for date, period, share in zip(dates, losses.periods, shares, strict=True)
    )
    label = say(words.CHART, first=say.percent(shares[0]), last=say.percent(shares[-1]))
    table = tables.table(say, words.OVER_TIME, (words.UP_TO, words.LOSSES, words.SHARE), rows)
    return [
        element("h4", say(words.OVER_TIME)),
        columns(say, shares, (dates[0], dates[-1]), label),
        tables.folded(say, table),
    ]
