"""Tracks the current game's race against a rival's recorded run: progress bars and the result."""

from ....records.races import RACES
from ....rules.race import STAGES, Race, run_of, stages_done
from ....text import races
from ...commands import Commands
from ...display import Lane, RaceBar
from ...live_game import LiveGame
from ...panes import TextPane
from ...table import Table
from ..game.ending import REVIEW, WHY_LOST
from .result import result_bar, result_commands, result_in_words, result_pane

_TICK_MS = 200


class Racing:
    def __init__(self, table: Table, live: LiveGame, race: Race) -> None:
        self._table, self._live, self._race = table, live, race
        self._game = live.id
        self._shown = self._stages()
        if live.game.is_over:
            self.finish()
        elif race.rival:
            self._tick()

    @classmethod
    def of(cls, table: Table, live: LiveGame) -> "Racing | None":
        race = RACES.read(table.storage).get(live.id)
        return cls(table, live, race) if race else None

    @property
    def race(self) -> Race | None:
        """The race that the current game is part of.

        It is `None` once the game has ended in another tab, and goes on here as practice.
        """
        return self._race if self._live.id == self._game else None

    def bar(self) -> RaceBar | None:
        if not (self.race and (rival := self.race.rival)):
            return None
        if self.race.own:
            return result_bar(self.race.own, rival)
        mine, theirs = self._shown = self._stages()
        standing = races.standing(None if mine == theirs else mine > theirs, rival)
        return RaceBar(Lane(mine / STAGES), Lane(theirs / STAGES), standing)

    def finish(self) -> None:
        """Store the player's finished run with the race, and announce who won if the rival has run.

        The race is read from storage again, since another tab may have received the rival's run
        meanwhile.
        """
        storage, live = self._table.storage, self._live
        if not self.race:
            return
        own = run_of(live.game.recording(), live.conditions.assisted)
        race = self._race = RACES.read(storage).get(live.id, self.race)._replace(own=own)
        RACES.merge(storage, {live.id: race})
        if race.rival:
            self._table.screen.announce(result_in_words(own, race.rival))

    def result_pane(self) -> TextPane | None:
        if not (self.race and (own := self.race.own)):
            return None
        return result_pane(own, self.race.rival, True, REVIEW if own.won else WHY_LOST)

    def commands(self) -> Commands:
        return result_commands(self._table, self.race) if self.race and self.race.own else {}

    def _stages(self) -> tuple[int, int]:
        rival = self._race.rival
        return stages_done(self._live.game), rival.stages_at(self._live.ms) if rival else 0

    def _tick(self) -> None:
        """Redraw the race's progress bars if either player has advanced, and repeat until the end.

        This runs on a timer, so that a move itself has no extra work to do.
        """
        if not self._live.game.is_over:
            if self._stages() != self._shown:
                self._table.redraw()
            self._table.jobs.after("race", _TICK_MS, self._tick)
