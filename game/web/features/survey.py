"""The keys that read the board out."""

from ...play.survey import next_unresolved, surroundings, unresolved_numbers
from ...rules import Look
from ...text import playing, survey
from ..app import App
from ..commands import run


def on_around(app: App, _: str) -> None:
    say, cell = app.say, app.board.grid.stop
    neighbours = [
        f"{say(survey.DIRECTIONS[down, across])}, {say(playing.LOOKS[Look(look)])}"
        for down, across, look in surroundings(app.position(), app.board.layout, cell)
    ]
    listing = say.listing(neighbours)
    app.panel.remark(f"{_counts(app, cell)} {listing[:1].upper()}{listing[1:]}.")


def on_next(app: App, _: str) -> None:
    _jump(app, 1)


def on_previous(app: App, _: str) -> None:
    _jump(app, -1)


def on_summary(app: App, _: str) -> None:
    position, layout, say = app.position(), app.board.layout, app.say
    summary = say(
        survey.SUMMARY,
        rows=layout.rows,
        columns=layout.columns,
        opened=sum(look < Look.COVERED for look in position.looks),
        safe=position.size.cells - position.size.mines,
        left=position.mines_left,
        numbers=len(unresolved_numbers(position)),
        seconds=(app.viewer or app.sitting).ms // 1000,
        place=playing.place_name(say, layout.place(app.board.grid.stop)),
    )
    if app.result and not app.viewer:
        summary = f"{say(playing.WON if app.result.won else playing.LOST)}. {summary}"
    app.panel.remark(summary)


def _jump(app: App, direction: int) -> None:
    if app.viewer and app.viewer.recording.moves:
        run(app, "step", str(direction))
        return
    position, layout = app.position(), app.board.layout
    cell = next_unresolved(position, layout, app.board.grid.stop, direction)
    if cell is None:
        app.panel.remark(app.say(survey.NO_NUMBER))
        return
    app.board.grid.goTo(cell)
    look = app.say(playing.LOOKS[Look(position.looks[cell])])
    at = app.say(survey.AT, look=look, place=playing.place_name(app.say, layout.place(cell)))
    app.panel.announce(f"{at} {_counts(app, cell)}")


def _counts(app: App, cell: int) -> str:
    position = app.position()
    looks = [position.looks[other] for other in position.around(cell)]
    return app.say(survey.COUNTS, covered=looks.count(Look.COVERED), flags=looks.count(Look.FLAG))
