"""What a race's link leads to: the game that was begun, the result, or a new game."""

from ....records.races import RACES
from ....rules import Origin
from ....rules.race import Race
from ....text import playing, races
from ...saving.assisted import daily_shown
from ...table import Table
from ..game.daily import play_daily
from ..game.scene import GameScene
from .result import ResultScene
from .starting import own_run, races_on, start_race


def open_race(table: Table, race: Race) -> None:
    table.games.save()
    own, earlier = own_run(table, race), races_on(table, race.start.field)
    known_rival = next(
        (one.rival for one in reversed(earlier.values()) if one.rival not in (None, own)), None
    )
    finished = [game for game in earlier if earlier[game].own]
    waiting = [save.id for save in table.games.saves() if save.id in earlier]
    if own and race.rival == own:
        if not (race.own or finished):
            # Whoever tries their own challenge wants to see what their friend will.
            if not _resume(table, race, waiting):
                start_race(table, race)
            return
        race = race._replace(rival=race.own, own=race.own and own)
    elif not own and _resume(table, race, waiting):
        return

    if own := own or race.own:
        is_news = race.own is None
        race = race._replace(own=own, rival=race.rival or known_rival)
        RACES.merge(table.storage, dict.fromkeys(finished[:1], race))
        # Their own game has a review to offer, if it is still the live one.
        is_live = is_news and table.games.live.id in finished[:1]
        table.show(GameScene(table) if is_live else ResultScene(table, race, own, is_news))
    elif race.start.field and (day := daily_shown(table, race.start.field)):
        _race_the_daily(table, race, day)
    else:
        start_race(table, race)


def _resume(table: Table, race: Race, games: list[str]) -> bool:
    """Go on with a game of this race, against the rival that the link brings."""
    if not (games and table.games.resume(games[0])):
        return False
    RACES.merge(table.storage, {games[0]: race._replace(own=None)})
    table.show(GameScene(table))
    is_begun = table.games.live.ms or table.games.live.game.turns > 1
    table.scene.help.remark(playing.RESUMED if is_begun else races.briefing(race.rival))
    return True


def _race_the_daily(table: Table, race: Race, day: str) -> None:
    """A challenge to the daily is an invitation to play one's own, which still counts."""
    play_daily(table, day)
    if table.games.live.conditions.origin is Origin.DAILY:
        RACES.merge(table.storage, {table.games.live.id: race})
        table.show(GameScene(table))
        table.scene.help.remark(races.briefing(race.rival))
