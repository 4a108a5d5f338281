"""Draws the Progress page: totals, a chart, best times and past games, one board at a time."""

from ...learn.losses import slowest_pattern, sum_up_losses
from ...play.panes import ProgressPage
from ...records.results import Result
from ...records.standings import Average, Category, Records, Standing, standing_of
from ...records.streaks import daily_streaks
from ...rules import Origin
from ...text import Phrase, Voice, dialogs, ending, keeping, places, playing
from ...text import figures as figure_words
from .. import tables
from ..dom import Js, button, element, icon_button, labelled_button
from ..mini import mini_board
from .chart import chart
from .losses import advice, losses_cards
from .parts import card, page_title

_RECENT, _LISTED = 10, 50
_FIGURES = (dialogs.TIME, dialogs.BBBV, dialogs.SPEED, dialogs.EFFICIENCY)


def progress_page(say: Voice, page: ProgressPage) -> list[Js]:
    head = element("div", page_title(say(dialogs.PROGRESS)), class_="headline")
    body, records = element("div", id="records"), page.records
    warnings = [] if page.is_saving else [dialogs.NOTHING_KEPT]
    if records and records.groups:
        shown = next(category for category in records.groups if category.key == page.category)
        head.append(_category_menu(say, records, shown))
        body.append(*_columns(say, records, shown, page.only_flagless))
    elif records:
        play = labelled_button("play", say(places.PLAY), "back-to-game", class_="primary")
        words = element("p", say(dialogs.NO_GAMES))
        body.append(card(mini_board("HHF10 HH210 HH100"), words, play, style="empty"))
    warnings += [keeping.UNREACHABLE] if records and not records.is_whole else []
    notices = (element("p", say(warning), class_="notice") for warning in warnings)
    return [head, *notices, body, _backups(say, page)]


def _category_menu(say: Voice, records: Records, shown: Category) -> Js:
    options = (
        element("option", dialogs.category_name(one)(say), value=one.key, selected=one == shown)
        for one in sorted(records.groups, key=lambda one: (one.size.cells, one))
    )
    name = say(dialogs.CATEGORY)
    return element("select", *options, id="category", data_input="category", aria_label=name)


def _backups(say: Voice, page: ProgressPage) -> Js:
    has_games = page.records and page.records.groups
    actions = element(
        "div",
        button(say(dialogs.EXPORT), "export-backup"),
        button(say(dialogs.IMPORT), "browse"),
        button(say(dialogs.DELETE), "ask-delete", class_="danger") if has_games else None,
        class_="actions",
    )
    # The notice that the browser may erase the records shows only once, so it is repeated here.
    line = say(keeping.AT_RISK if page.is_at_risk else places.BACKUP_HELP)
    return card(element("h3", say(places.BACKUP)), _help(line), actions, id="backups")


def _help(line: str) -> Js:
    return element("p", line, class_="help")


def _columns(say: Voice, records: Records, shown: Category, flagless: bool) -> list[Js]:
    box = element("input", type="checkbox", id="flagless", checked=flagless, data_input="flagless")
    switch = element("label", say(dialogs.FLAGLESS), box, class_="setting check")
    results = [result for result in records.groups[shown] if result.is_flagless or not flagless]
    if not results:
        return [card(element("p", say(dialogs.NO_FLAGLESS)), switch)]
    is_daily, standing = shown.kind == Origin.DAILY, standing_of(results)
    if is_daily:
        streak, best_streak = daily_streaks(results, records.today)
        standing = standing._replace(streak=streak, best_streak=best_streak)
    trend = _trend(say, standing) if len(standing.wins) > 1 else []
    wide, narrow = [card(_totals(say, standing, is_daily), *trend, switch)], []
    if standing.wins:
        best = _games(say, dialogs.BEST_TIMES, standing.best_times(), records.replays, False)
        wide.append(card(best))
    wide.append(_latest_games(say, results, records.replays))
    findings = [records.findings[one.id] for one in results if one.id in records.findings]
    narrow += losses_cards(say, sum_up_losses(findings))
    if slowest := slowest_pattern(findings):
        narrow.append(advice(say, figure_words.SLOWEST, slowest))
    if averages := standing.averages():
        narrow.append(card(_averages(say, averages)))
    return [element("div", *column) for column in (wide, narrow) if column]


def _latest_games(say: Voice, results: list[Result], kept: set[str]) -> Js:
    latest = results[: -_LISTED - 1 : -1]
    parts = [_games(say, dialogs.RECENT, latest[:_RECENT], kept)]
    if older := latest[_RECENT:]:
        parts.append(tables.folded(say, _games(say, dialogs.OLDER, older, kept), dialogs.OLDER))
    return card(*parts, _help(say(dialogs.WHAT_COUNTS)))


def _totals(say: Voice, standing: Standing, is_daily: bool) -> Js:
    rate = say.percent(len(standing.wins) / standing.played) if standing.played else "–"
    best = say.seconds(standing.best_times()[0].metrics.ms) if standing.wins else "–"
    figures = {
        ending.BEST_TIME: best,
        dialogs.PLAYED: say.number(standing.played),
        dialogs.WIN_RATE: rate,
        dialogs.DAYS if is_daily else dialogs.STREAK: str(standing.streak),
        dialogs.BEST_STREAK: str(standing.best_streak),
    }
    return tables.totals(say, figures)


def _averages(say: Voice, averages: list[Average]) -> Js:
    rows = (
        [
            say(dialogs.LAST, count=wins),
            say.seconds(ms),
            say.number(speed, 2),
            say.percent(efficiency),
        ]
        for wins, ms, speed, efficiency in averages
    )
    columns = dialogs.WINS, dialogs.TIME, dialogs.SPEED, dialogs.EFFICIENCY
    return tables.table(say, dialogs.AVERAGES, columns, rows)


def _trend(say: Voice, standing: Standing) -> list[Js]:
    trend = standing.trend()
    rows = (
        [say.formats.moment(at, with_time=True), str(wins), say.seconds(ms)]
        for at, wins, ms in trend
    )
    columns = dialogs.DATE, dialogs.WINS, dialogs.MEAN_TIME
    return [
        element("h3", say(dialogs.TREND)),
        chart(say, trend),
        tables.folded(say, tables.table(say, dialogs.TREND, columns, rows)),
    ]


def _games(
    say: Voice, title: Phrase, results: list[Result], kept: set[str], with_outcome: bool = True
) -> Js:
    """Make a table of games, with a Review button for each whose replay is among those `kept`."""
    rows = []
    for result in results:
        figures, when = (
            ending.figures(say, result.metrics),
            say.formats.moment(result.ended_at, with_time=True),
        )
        time, *others = figures.values()
        row = [when, tables.two_lines(time, say(dialogs.IN_BRIEF, **figures), "narrow"), *others]
        if with_outcome:
            ended = dialogs.GIVEN_UP if result.given_up else dialogs.OUTCOMES[result.won]
            names = (name(say) for name in playing.condition_names(result.conditions))
            row[0] = tables.two_lines(" · ".join((say(ended), *names)), when)
        review = icon_button("review", say(ending.REVIEW), "review-result", result.replay_name)
        rows.append([*row, review if result.replay_name in kept else ""])
    columns = dialogs.RESULT if with_outcome else dialogs.DATE, *_FIGURES, ending.REVIEW
    table = tables.table(say, title, columns, rows)
    table.className = "games"
    return table
