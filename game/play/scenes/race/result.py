"""Shows who won a race: under the finished game, or as its own scene when opened from a link."""

from functools import partial

from ....records.checks import Payload
from ....records.races import race_from, race_text
from ....records.tab_state import Bookmark
from ....rules import Game, Origin, Status
from ....rules.race import STAGES, Race, Run, has_won
from ....text import Words, ending, playing, races
from ...commands import Commands
from ...display import Clock, Display, Lane, Notice, RaceBar
from ...help import Help
from ...panes import Button, Message, TextPane
from ...scene import Embed, Scene, Shareable
from ...table import Table
from ...transfer.invitations import invite_to_race
from .starting import own_game, start_fresh_race, start_race

_STYLES = {True: "race_won", False: "race_lost", None: "race_drawn"}
_REMATCH = Button("new", races.REMATCH, "rematch")
_SEND = Button("share", races.SEND_RESULT, "send-result")


def start(table: Table, _: str) -> None:
    """Start a race on a new field of the player's chosen size, and offer a link for a rival."""
    start_fresh_race(table, table.games.choice)


def restore(table: Table, state: Payload) -> None:
    if (race := race_from(state.get("race"))).own:
        table.show(ResultScene(table, race, race.own, state.get("is_news") is True))


def result_bar(own: Run, rival: Run) -> RaceBar:
    lanes = (Lane(len(run.pace) / STAGES, races.score(run)) for run in (own, rival))
    return RaceBar(next(lanes), next(lanes), races.scores(own, rival))


def result_pane(own: Run, rival: Run | None, is_news: bool, first: Button) -> TextPane:
    """Return the panel that shows a race's result, with `first`, Rematch and Send as its buttons.

    `rival` is `None` if the rival has not played yet. `is_news` means that the rival does not know
    the result yet. In either case Send is the main button, and otherwise Rematch is.
    """
    is_news |= rival is None
    buttons = first, _REMATCH._replace(is_main=not is_news), _SEND._replace(is_main=is_news)
    if rival is None:
        message = Message(ending.TITLES[own.won], (races.score(own),), (races.NO_RIVAL_YET,))
        return TextPane(_STYLES[None], message, buttons)
    outcome = has_won(own, rival)
    message = Message(races.TITLES[outcome], (), (races.story(own, rival),))
    return TextPane(_STYLES[outcome], message, buttons)


def result_in_words(own: Run, rival: Run) -> Words:
    title = races.TITLES[has_won(own, rival)]
    return playing.read_out([title], [races.scores(own, rival), races.story(own, rival)])


def result_commands(table: Table, race: Race) -> Commands:
    choice = table.games.choice._replace(size=race.start.size, mode=race.mode, level=race.level)
    return {
        "send-result": partial(invite_to_race, table, race),
        "rematch": partial(start_fresh_race, table, choice),
    }


class ResultScene(Scene):
    title = playing.ORIGINS[Origin.RACE]

    def __init__(self, table: Table, race: Race, own: Run, is_news: bool) -> None:
        super().__init__(table)
        self._table, self._race, self._own, self._is_news = table, race, own, is_news
        played = own_game(table, race)
        self._position = Game.replay(played[0] if played else race.start).position()
        self.help = Help(table, lambda: self._position, lambda: playing.GAME_OVER)

    def display(self) -> Display:
        own, rival = self._own, self._race.rival
        again = Button("undo", races.PLAY_FIELD, "same-field")
        pane = result_pane(own, rival, self._is_news, again)
        bar = result_bar(own, rival) if rival else None
        return Display(
            self._position, Status.READY, self.help.overlay, pane, clock=Clock(own.ms), race=bar
        )

    def bookmark(self) -> Bookmark:
        return Bookmark("race", {"race": race_text(self._race), "is_news": self._is_news})

    def commands(self) -> Commands:
        again = partial(start_race, self._table, self._race._replace(own=None))
        return {**result_commands(self._table, self._race), "same-field": again}

    def shareable(self) -> Shareable:
        return Shareable(
            self._position, Embed.CHALLENGE, recording=self._race.start, race=self._race
        )

    def enter(self) -> None:
        super().enter()
        self.screen.notify(Notice.ELSEWHERE, None)
        rival = self._race.rival
        self.screen.announce(result_in_words(self._own, rival) if rival else races.NO_RIVAL_YET)
