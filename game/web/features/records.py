"""History, best times and progress, for one board and mode at a time."""

from collections.abc import Iterable

from pyscript import window

from ...records.history import Result, in_order
from ...records.standings import Category, Standing, category_of, standing_of
from ...rules import Mode, Origin
from ...solver.steps import Steps
from ...text import Phrase, dialogs, playing
from ..app import App
from ..commands import run
from ..dom import Js, button, by_id, element, plain
from . import dialog
from .chart import chart

_RECENT = 50
_FIGURES = (dialogs.TIME, dialogs.BBBV, dialogs.SPEED, dialogs.EFFICIENCY)


def on_records(app: App, _: str) -> None:
    is_saving = app.has_storage and not app.vault.has_unsaved
    actions = element(
        "div",
        button(app.say(dialogs.EXPORT), "export-backup"),
        *dialog.file_picker(app, dialogs.IMPORT),
        class_="actions",
    )
    warning = [] if is_saving else [dialog.help_text(app.say(dialogs.NOTHING_KEPT))]
    dialog.show(app, dialogs.RECORDS, element("div", id="records"), *warning, actions)
    _load(app, _key(category_of(app.sitting.game.size, app.sitting.terms)), focus=False)


def on_show_category(app: App, menu: str) -> None:
    _load(app, by_id(menu).value, focus=True)


def on_review_result(app: App, replay_name: str) -> None:
    from .review import open_review

    recording = app.keeper.history.replay(replay_name)
    if recording is None:
        dialog.note(app.say(dialogs.REPLAY_GONE))
        return
    run(app, "close-dialog")
    open_review(app, recording)
    app.board.grid.focus()


def on_export_backup(app: App, _: str) -> None:
    from ...records.backup import export_backup

    app.save()
    dialog.save_file("demineur-backup.json", export_backup(app.vault, app.keeper.history).encode())


def _key(category: Category) -> str:
    return f"{category.size.code} {category.kind}"


def _load(app: App, wanted: str, focus: bool) -> None:
    def read() -> Steps[dict[Category, list[Result]]]:
        results: list[Result] = []
        for sheet in app.keeper.history.sheets():
            results += sheet
            yield
        groups: dict[Category, list[Result]] = {}
        for result in in_order(results):
            groups.setdefault(category_of(result.size, result.terms), []).append(result)
        return groups

    def draw(groups: dict[Category, list[Result]]) -> None:
        if page := by_id("records"):
            page.replaceChildren(*_page(app, groups, wanted))
            if focus:
                by_id("category").focus()

    app.jobs.start("records", read(), draw)


def _page(app: App, groups: dict[Category, list[Result]], wanted: str) -> list[Js]:
    say = app.say
    if not groups:
        return [element("p", say(dialogs.NO_GAMES))]
    shown = max(groups, key=lambda other: (_key(other) == wanted, groups[other][-1].ended_at))
    options = (
        element("option", _name(app, other), value=_key(other), selected=other == shown)
        for other in sorted(groups, key=lambda other: (other.size.cells, other))
    )
    menu = element("select", *options, id="category", data_input="show-category")
    standing = standing_of(groups[shown])
    page = [element("label", say(dialogs.CATEGORY), menu), _totals(app, standing)]
    if standing.wins:
        best = ([_date(app, win.ended_at), *_figures(app, win)] for win in standing.best_times())
        page.append(_table(app, dialogs.BEST_TIMES, (dialogs.DATE, *_FIGURES), best))
    if len(standing.wins) > 1:
        page += _progress(app, standing)
    kept = set(app.keeper.history.replay_names())
    recent = (_recent_row(app, result, kept) for result in groups[shown][: -_RECENT - 1 : -1])
    columns = (dialogs.DATE, playing.REVIEW, dialogs.RESULT, *_FIGURES)
    page.append(_table(app, dialogs.RECENT, columns, recent))
    return [*page, dialog.help_text(say(dialogs.WHAT_COUNTS))]


def _name(app: App, category: Category) -> str:
    is_daily = category.kind == Origin.DAILY
    kind = playing.ORIGINS[Origin.DAILY] if is_daily else playing.MODES[Mode(category.kind)]
    return f"{playing.board_name(app.say, category.size)} · {app.say(kind)}"


def _totals(app: App, standing: Standing) -> Js:
    rate = app.say.percent(len(standing.wins) / standing.played) if standing.played else "–"
    totals = {
        dialogs.PLAYED: app.say.number(standing.played),
        dialogs.WIN_RATE: rate,
        dialogs.STREAK: str(standing.streak),
        dialogs.BEST_STREAK: str(standing.best_streak),
    }
    boxes = (
        element("div", element("dt", app.say(label)), element("dd", figure))
        for label, figure in totals.items()
    )
    return element("dl", *boxes, class_="totals")


def _progress(app: App, standing: Standing) -> list[Js]:
    say, trend = app.say, standing.trend()
    rows = ([_date(app, at), str(wins), say.seconds(ms)] for at, wins, ms in trend)
    table = _table(app, dialogs.PROGRESS, (dialogs.DATE, dialogs.WINS, dialogs.MEAN_TIME), rows)
    return [
        element("h3", say(dialogs.PROGRESS)),
        chart(say, [period.mean_ms for period in trend]),
        element("details", element("summary", say(dialogs.AS_TABLE)), table),
    ]


def _recent_row(app: App, result: Result, kept: set[str]) -> list[Js]:
    outcome = [app.say(dialogs.OUTCOMES[result.won]), *playing.term_names(app.say, result.terms)]
    review = button(app.say(playing.REVIEW), "review-result", result.replay_name)
    return [
        _date(app, result.ended_at),
        review if result.replay_name in kept else "–",
        " · ".join(outcome),
        *_figures(app, result),
    ]


def _figures(app: App, result: Result) -> list[str]:
    return list(playing.figures(app.say, result.metrics).values())


def _date(app: App, epoch_ms: int) -> str:
    style = plain({"dateStyle": "medium", "timeStyle": "short"})
    text: str = window.Date.new(epoch_ms).toLocaleString(app.say.language, style)
    return text


def _table(app: App, title: Phrase, columns: Iterable[Phrase], rows: Iterable[list[Js]]) -> Js:
    head = element("tr", *(element("th", app.say(name), scope="col") for name in columns))
    body = (element("tr", *(element("td", cell) for cell in row)) for row in rows)
    caption = element("caption", app.say(title))
    table = element("table", caption, element("thead", head), element("tbody", *body))
    # It scrolls sideways on a phone, so a keyboard must be able to reach it.
    return element(
        "div", table, class_="table", tabindex=0, role="group", aria_label=app.say(title)
    )
