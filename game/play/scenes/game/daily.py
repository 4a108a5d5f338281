"""Starts the daily game, whose field is the same for everyone. Only the first try counts."""

from ....deal.no_guess import DAILY_FIRST, field_of_day
from ....records.books import HELPED
from ....records.saves import daily_id
from ....rules import Action, Conditions, Game, Mode, Move, Origin, Recording
from ....text import playing, sharing
from ...table import Table
from . import scene


def play_daily(table: Table, day: str) -> None:
    """Resume or start the daily game of an ISO date. If it was finished before, it is practice."""
    games = table.games
    games.sync_with_store()
    was_played = bool(games.history.mentioning(day))
    begun = (save.id for save in games.saves() if save.conditions.day == day)
    if not games.resume(next(begun, "") if was_played else daily_id(day)):
        field = field_of_day(day)
        game = Game.replay(Recording(field.size, field, (Move(Action.OPEN, DAILY_FIRST),)))
        if was_played:
            games.begin(game, Conditions(Mode.NO_GUESS, Origin.PRACTICE, day=day))
        else:
            was_seen = day in HELPED.read(table.storage)
            games.begin(game, Conditions(Mode.NO_GUESS, Origin.DAILY, was_seen, day), daily_id(day))
    scene.start(table)
    if games.is_late:
        return
    phrase = sharing.DAILY_SEEN if games.live.conditions.assisted else sharing.DAILY
    phrase = sharing.DAILY_AGAIN if was_played else phrase
    table.scene.help.remark(phrase.about(date=playing.date(day)))
