"""Opens a link to a race: resumes the player's game of it, shows its result or starts it."""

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
            # A player who opens their own challenge wants to see what their friend will see.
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
        # If the player's game of this race is still the current one, show that: it has a review.
        is_live = is_news and table.games.live.id in finished[:1]
        table.show(GameScene(table) if is_live else ResultScene(table, race, own, is_news))
    elif race.start.field and (day := daily_shown(table, race.start.field)):
        _race_the_daily(table, race, day)
    else:
        start_race(table, race)


def _resume(table: Table, race: Race, games: list[str]) -> bool:
    """Resume the first of `games`, the ids of saved games of this race, and tell if that worked.

    The game is then raced against the rival's run in `race`, which came with the link.
    """
    if not (games and table.games.resume(games[0])):
        return False
    RACES.merge(table.storage, {games[0]: race._replace(own=None)})
    table.show(GameScene(table))
    is_begun = table.games.live.ms or table.games.live.game.turns > 1
    table.scene.help.remark(playing.RESUMED if is_begun else races.briefing(race.rival))
    return True


def _race_the_daily(table: Table, race: Race, day: str) -> None:
    """Open a race whose field is that of the daily game of `day`, as the player's own daily game.

    The game still counts as their daily, and the rival is shown beside it. If they have already
    finished that daily, it is plain practice with no rival.
    """
    play_daily(table, day)
    if table.games.live.conditions.origin is Origin.DAILY:
        RACES.merge(table.storage, {table.games.live.id: race})
        table.show(GameScene(table))
        table.scene.help.remark(races.briefing(race.rival))
