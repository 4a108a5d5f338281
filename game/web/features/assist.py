"""Hints and the odds overlay. Either marks a game in progress as assisted."""

from ...rules import Look
from ...solver.analysis import Analysis, analyse
from ...solver.hints import Hint, Reason, find_hint
from ...text import hints, playing
from ..app import HINT_MARKS, App

_ODDS_MARKS = ("surely-safe", "surely-mine")


def on_hint(app: App, _: str) -> None:
    sitting, position = app.sitting, app.position()
    shown = frozenset(() if app.viewer else sitting.shown_mines)

    def done(hint: Hint) -> None:
        board = app.board
        board.unmark(*HINT_MARKS)
        near = {cell for number in hint.numbers for cell in position.around(number)}
        relied_on = shown if hint.reason is Reason.TOTAL else shown & near
        board.mark("clue", hint.numbers)
        board.mark("hint-mine", {*relied_on, *(hint.cells if hint.are_mines else ())})
        if not hint.are_mines:
            board.mark("hint-guess" if hint.reason is Reason.GUESS else "hint-safe", hint.cells)
        elif not app.viewer:
            sitting.hinted_mines = hint.cells
        app.panel.remark(hints.describe_hint(app.say, hint, position, board.layout.place))
        app.panel.reveal("remark")
        if hint.cells:
            board.grid.goTo(min(hint.cells, key=board.layout.place))

    if not app.viewer and sitting.game.is_over:
        app.panel.remark(app.say(playing.GAME_OVER))
    elif not app.viewer and not sitting.game.has_field:
        app.panel.remark(app.say(hints.FIRST_MOVE))
    else:
        _note_assistance(app)
        app.jobs.start("hint", find_hint(position, shown), done)
        if "hint" in app.jobs:
            app.panel.remark(app.say(hints.THINKING))


def on_odds(app: App, _: str) -> None:
    app.shows_odds = not app.shows_odds
    app.hud.show_toggle("odds", app.shows_odds)
    app.panel.remark(app.say(hints.ODDS[app.shows_odds]))
    on_draw_odds(app, "")


def on_draw_odds(app: App, _: str) -> None:
    game, position = app.sitting.game, app.position()

    def done(analysis: Analysis) -> None:
        notes, said = {}, {}
        for cell, chance in enumerate(analysis.probabilities or ()):
            if chance is not None and position.looks[cell] <= Look.FLAG:
                if chance not in said:
                    percent = app.say.percent(chance)
                    said[chance] = percent.rstrip("\u202f%"), app.say(hints.CHANCE, chance=percent)
                notes[cell] = said[chance]
        app.board.annotate(notes)
        app.board.mark("surely-safe", analysis.safe)
        app.board.mark("surely-mine", analysis.mines)
        if analysis.probabilities is None:
            app.panel.remark(app.say(hints.TOO_HARD))

    applies = app.shows_odds and bool(app.viewer or (game.has_field and not game.is_over))
    app.jobs.cancel("odds")
    if applies:
        _note_assistance(app)
        app.jobs.start("odds", analyse(position), done)
    # The last position's odds must not stand in for those still being counted.
    if not applies or "odds" in app.jobs:
        app.board.annotate({})
        app.board.unmark(*_ODDS_MARKS)


def _note_assistance(app: App) -> None:
    if not app.viewer:
        app.mark_assisted()
