"""Draws the front page of Daily: today's field, the streak, and the last seven days."""

from ...play.panes import DailyPage
from ...records.results import Result
from ...text import Voice, dialogs, ending, keeping, places
from .. import tables
from ..dom import Js, element, labelled_button
from ..mini import mini_board
from .parts import card, page_title


def daily_page(say: Voice, page: DailyPage) -> list[Js]:
    figures = {
        dialogs.DAYS: say.number(page.streak),
        dialogs.BEST_STREAK: say.number(page.best_streak),
        dialogs.WINS: say.number(page.wins),
    }
    week = element("ol", *(_day(say, *one) for one in page.week), class_="week")
    return [
        _today(say, page),
        card(element("h3", say(places.LAST_WEEK)), week, tables.totals(say, figures)),
    ]


def _today(say: Voice, page: DailyPage) -> Js:
    day, result = page.week[-1]
    date = element("p", say.date(day), class_="help")
    words = element("div", date, page_title(say(keeping.TODAY["daily"])))
    head = element("div", words, mini_board("HH10 H210 F100"), class_="feature")
    if result is None:
        at_stake = say(places.TO_MAKE_STREAK, days=page.streak + 1) if page.streak else ""
        line = say.sentences([say(places.SAME_FOR_ALL), at_stake])
        label = say(keeping.RESUME if page.is_begun else places.PLAY)
        buttons = [labelled_button("play", label, "daily", class_="primary")]
    else:
        line = say(places.TODAY_ENDED[result.won], time=say.seconds(result.metrics.ms))
        buttons = [
            labelled_button("share", say(ending.COPY_RESULT), "share-daily", day, class_="primary"),
            labelled_button("new", say(places.PLAY_FOR_FUN), "daily"),
        ]
    return card(head, element("p", line), *buttons, style="today")


def _day(say: Voice, day: str, result: Result | None) -> Js:
    outcome = say(dialogs.OUTCOMES[result.won] if result else places.NOT_PLAYED)
    return element(
        "li",
        element("span", str(int(day[-2:])), aria_hidden="true"),
        element("span", say.commas([say.date(day, with_year=False), outcome]), class_="unseen"),
        class_=result and ("won" if result.won else "lost"),
    )
