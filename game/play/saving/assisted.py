"""A link, a file or a position can give away a game that still counts. That is help too."""

from ...deal.no_guess import DAILY_SIZE, field_of_day
from ...records.books import HELPED
from ...records.exposure import shows
from ...rules import Field, Position
from ...text import playing, sharing
from ..display import Notice
from ..table import Table


def mark_assisted_if_shown(table: Table, shown: Field | Position) -> None:
    """Mark as assisted every unfinished game and unplayed daily that this shows, and say so."""
    games = table.games
    games.save()
    for save in games.shown_by(shown):
        games.mark_save_assisted(save)
        table.screen.notify(Notice.ASSISTED, sharing.NOW_ASSISTED)
    day = daily_shown(table, shown)
    if day and not games.history.mentioning(day) and day not in HELPED.read(table.storage):
        HELPED.merge(table.storage, {day: 1})
        table.screen.notify(
            Notice.ASSISTED, sharing.DAILY_NOW_ASSISTED.about(date=playing.date(day))
        )
    table.games.sync_with_store()


def daily_shown(table: Table, shown: Field | Position) -> str:
    """The day whose field this shows, if any. In another time zone, today is a day off."""
    days = map(table.calendar.day, (0, 1, -1)) if shown.size[:2] == DAILY_SIZE[:2] else ()
    return next((day for day in days if shows(shown, field_of_day(day))), "")
