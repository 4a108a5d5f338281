"""Dealing that takes a search: no-guess fields, and the daily one."""

from time import monotonic

from pyscript import window

from ...deal.classic import draw_field
from ...deal.no_guess import DAILY_FIRST, daily_field, try_solvable
from ...gestures.pointer import Intent, Wish
from ...rules import Action, Field, Mode, Move, Origin, Recording, Terms
from ...solver.steps import Steps
from ...text import playing, sharing
from ..app import App
from ..dom import plain
from .choices import take_up


def on_deal_no_guess(app: App, value: str) -> None:
    cell, size = int(value), app.sitting.game.size

    def done(field: Field | None) -> None:
        waiting, app.waiting = app.waiting, []
        app.board.unmark("pending")
        app.panel.remark("")
        if field:
            _open(app, field, cell)
            for held_back in waiting:
                held_back()
        else:
            app.panel.notify(
                "dense",
                lambda say: say(playing.TOO_DENSE, board=playing.board_name(say, size)),
                (playing.PLAY_CLASSIC, "deal-classic", value),
            )

    app.panel.dismiss("dense")
    app.jobs.start("deal", try_solvable(size, cell, app.random, monotonic), done)
    if "deal" in app.jobs:
        app.board.mark("pending", [cell])
        app.panel.remark(app.say(playing.SEARCHING))


def on_deal_classic(app: App, value: str) -> None:
    """The player took the offer of a classic field, and the page says so from now on."""
    cell, app.mode = int(value), Mode.CLASSIC
    app.new_game()
    _open(app, draw_field(app.size, cell, app.random), cell)


def _open(app: App, field: Field, cell: int) -> None:
    app.sitting.game.lay(field)
    app.perform(Intent(Wish.OPEN, cell))


def on_daily(app: App, _: str) -> None:
    today = window.Date.new()
    year, month, day = today.getFullYear(), today.getMonth() + 1, today.getDate()
    date = f"{year:04}-{month:02}-{day:02}"
    spoken = today.toLocaleDateString(app.say.language, plain({"dateStyle": "long"}))

    def find() -> Steps[tuple[Field, bool]]:
        played = False
        for sheet in app.keeper.history.sheets():
            played = played or any(result.terms.day == date for result in sheet)
            yield
        return (yield from daily_field(year, month, day)), played

    def done(found: tuple[Field, bool]) -> None:
        field, played = found
        begun = (name for name, save in app.keeper.others().items() if save.terms.day == date)
        if app.sitting.terms.day == date and not app.sitting.game.is_over:
            app.view(None)
        elif not take_up(app, next(begun, ""), park=True):
            terms = Terms(Mode.NO_GUESS, Origin.PRACTICE if played else Origin.DAILY, day=date)
            recording = Recording(field.size, field, (Move(Action.OPEN, DAILY_FIRST),))
            app.begin(recording, terms, park=True)
        app.panel.remark(app.say(sharing.DAILY_AGAIN if played else sharing.DAILY, date=spoken))

    app.jobs.start("daily", find(), done)
