"""The Records dialog: past games, best times and progress, for one board and mode at a time."""

from ...learn.losses import slowest_pattern, sum_up_losses
from ...play.dialogs import RecordsDialog
from ...records.results import Result
from ...records.standings import Average, Category, Groups, Records, Standing, standing_of
from ...records.streaks import daily_streaks
from ...rules import Mode, Origin
from ...text import Phrase, Voice, dialogs, ending, keeping, playing
from ...text import figures as figure_words
from ..dom import Js, button, element, icon_button
from . import tables
from .box import DialogBox, file_picker, help_text
from .chart import chart
from .losses import advice, losses_section

_RECENT, _LISTED = 10, 50
_FIGURES = (dialogs.TIME, dialogs.BBBV, dialogs.SPEED, dialogs.EFFICIENCY)


def show(box: DialogBox, dialog: RecordsDialog) -> None:
    """Open the Records dialog, or update its content if it is open.

    An update leaves the buttons in place, since the player may be picking a backup to import.
    """
    say, page = box.say, box.page
    if not (page.by_id("records") and page.by_id("dialog").open):
        actions = element(
            "div",
            button(say(dialogs.EXPORT), "export-backup"),
            *file_picker(say, dialogs.IMPORT),
            button(say(dialogs.DELETE), "ask-delete", id="ask-delete", hidden=True),
            class_="actions even",
        )
        warning = [] if dialog.is_saving else [help_text(say(dialogs.NOTHING_KEPT))]
        # The notice that the browser may erase the records shows only once, so it is repeated here.
        risk, body = element("p", id="at-risk", class_="help"), element("div", id="records")
        box.show(dialogs.RECORDS, *warning, body, risk, actions, is_wide=True)
    risk = page.by_id("at-risk")
    risk.textContent, risk.hidden = say(keeping.AT_RISK) * dialog.is_at_risk, not dialog.is_at_risk
    if records := dialog.records:
        body, focused = page.by_id("records"), page.focused_id
        had_focus = body.contains(page.document.activeElement)
        missing = [] if records.is_whole else [help_text(say(keeping.UNREACHABLE))]
        body.replaceChildren(*missing, *_page(say, records, dialog.category, dialog.only_flagless))
        page.by_id("ask-delete").hidden = not records.groups
        if had_focus:
            page.by_id(focused or "category").focus()


def ask_to_delete(box: DialogBox, groups: Groups, wanted: str) -> None:
    say = box.say
    labels = {
        category.key: say(dialogs.DELETE_SOME, name=_name(say, category), count=len(results))
        for category, results in groups.items()
        if category.key == wanted and len(groups) > 1
    }
    labels[""] = say(dialogs.DELETE_ALL, count=sum(map(len, groups.values())))
    box.show(
        dialogs.DELETE_TITLE,
        element("p", say(dialogs.DELETE_WARNING)),
        button(say(dialogs.KEEP), "records", class_="primary", data_first=True),
        button(say(dialogs.EXPORT), "export-backup"),
        *(button(label, "delete", key, class_="danger") for key, label in labels.items()),
    )


def _page(say: Voice, records: Records, wanted: str, flagless: bool) -> list[Js]:
    groups = records.groups
    if not groups:
        return [element("p", say(dialogs.NO_GAMES))]
    shown = next(category for category in groups if category.key == wanted)
    options = (
        element("option", _name(say, other), value=other.key, selected=other == shown)
        for other in sorted(groups, key=lambda other: (other.size.cells, other))
    )
    menu = element("select", *options, id="category", data_input="category")
    switch = element(
        "input", type="checkbox", id="flagless", checked=flagless, data_input="flagless"
    )
    page = [
        element("label", say(dialogs.CATEGORY), menu),
        element("label", say(dialogs.FLAGLESS), switch, class_="setting"),
    ]
    results = [result for result in groups[shown] if result.is_flagless or not flagless]
    if not results:
        return [*page, element("p", say(dialogs.NO_FLAGLESS))]
    is_daily = shown.kind == Origin.DAILY
    standing = standing_of(results)
    if is_daily:
        streak, best_streak = daily_streaks(results, records.today)
        standing = standing._replace(streak=streak, best_streak=best_streak)
    page.append(_totals(say, standing, is_daily))
    if standing.wins:
        page.append(_games(say, dialogs.BEST_TIMES, standing.best_times(), records.replays, False))
    if averages := standing.averages():
        page.append(_averages(say, averages))
    findings = [records.findings[one.id] for one in results if one.id in records.findings]
    page += losses_section(say, sum_up_losses(findings))
    if slowest := slowest_pattern(findings):
        page.append(advice(say, figure_words.SLOWEST, slowest))
    if len(standing.wins) > 1:
        page += _progress(say, standing)
    latest = results[: -_LISTED - 1 : -1]
    page.append(_games(say, dialogs.RECENT, latest[:_RECENT], records.replays))
    if older := latest[_RECENT:]:
        table = _games(say, dialogs.OLDER, older, records.replays)
        page.append(tables.folded(say, table, dialogs.OLDER))
    return [*page, help_text(say(dialogs.WHAT_COUNTS))]


def _name(say: Voice, category: Category) -> str:
    is_daily = category.kind == Origin.DAILY
    kind = playing.ORIGINS[Origin.DAILY] if is_daily else playing.MODES[Mode(category.kind)]
    level = [playing.LEVELS[category.level]] if category.level else []
    return " · ".join([playing.board_name(category.size)(say), *map(say, (kind, *level))])


def _totals(say: Voice, standing: Standing, is_daily: bool) -> Js:
    rate = say.percent(len(standing.wins) / standing.played) if standing.played else "–"
    figures = {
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


def _progress(say: Voice, standing: Standing) -> list[Js]:
    trend = standing.trend()
    rows = (
        [say.formats.moment(at, with_time=True), str(wins), say.seconds(ms)]
        for at, wins, ms in trend
    )
    columns = dialogs.DATE, dialogs.WINS, dialogs.MEAN_TIME
    return [
        element("h3", say(dialogs.PROGRESS)),
        chart(say, [period.mean_ms for period in trend]),
        tables.folded(say, tables.table(say, dialogs.PROGRESS, columns, rows)),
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
