"""The end of a game: its record, its message, and word to the host of an embedded game."""

from ...records.history import Result
from ...records.standings import is_best_time
from ...solver.steps import Steps
from ...text import playing
from ..app import App
from ..dom import button, by_id, element, plain


def on_end_game(app: App, _: str) -> None:
    result = app.result = app.keeper.finish(app.sitting)
    on_draw_ending(app, "")
    app.draw_aside()
    app.panel.announce("{}. {}.".format(*_words(app, result)))
    app.panel.reveal("message")
    if app.embedded:
        message = {
            "type": "end",
            "result": app.sitting.game.status.value,
            "seconds": result.metrics.ms / 1000,
            "board": result.size.name,
            "mode": result.terms.mode.value,
            "assisted": result.terms.assisted,
        }
        app.shell.tellHost(plain(message))


def on_draw_ending(app: App, _: str) -> None:
    result, say = app.result, app.say
    if result is None:
        return
    heading, sentence = _words(app, result)
    figures = say(playing.FIGURES, **playing.figures(say, result.metrics))
    words = element(
        "div",
        element("h2", heading),
        element("p", element("strong", sentence), *app.tags(), id="outcome"),
        element("p", figures, class_="figures"),
        class_=f"words {app.sitting.game.status.value}",
    )
    actions = element(
        "div",
        button(say(playing.REVIEW), "review"),
        button(say(playing.PLAY_AGAIN), "new-game", class_="primary"),
        class_="actions",
    )
    app.panel.fill("message", words, actions)
    if result.won and result.terms.are_fair:
        app.jobs.start("best", _is_best(app, result), lambda best: _praise(app, best))


def _words(app: App, result: Result) -> tuple[str, str]:
    time = app.say.seconds(result.metrics.ms)
    if result.won:
        return app.say(playing.WON), time
    left = app.sitting.game.safe_left
    return app.say(playing.LOST), app.say(playing.LOST_AFTER, time=time, count=left)


def _is_best(app: App, result: Result) -> Steps[bool]:
    for sheet in app.keeper.history.sheets():
        if not is_best_time(result, sheet):
            return False
        yield
    return True


def _praise(app: App, best: bool) -> None:
    if best:
        by_id("outcome").append(element("span", app.say(playing.BEST_TIME), class_="tag bright"))
