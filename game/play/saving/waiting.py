"""The games that are off the board: those that wait, and those that Undo can bring back."""

from ...records.saves import Save
from ...rules import Origin
from .sync import SaveSync

MOST_WAITING = 8
_MOST_UNDOS = 5
_DROPPED_DAILIES_KEPT = 7


class Waiting:
    def __init__(self, sync: SaveSync) -> None:
        self._sync = sync
        self._saved = sync.saved
        given_up = (save for save in sync.saves() if save.given_up_at)
        self._undos = sorted(given_up, key=lambda save: save.given_up_at)

    @property
    def has_undo(self) -> bool:
        return bool(self._undos)

    def games(self, on_board: str) -> list[Save]:
        """The waiting games: those that count first, then the latest."""
        saves = (save for save in self._sync.saves() if save.id != on_board)
        waiting = (save for save in saves if _is_waiting(save))
        return sorted(waiting, key=lambda save: not save.conditions.origin.is_unseen)

    def next_undo(self, on_board: str) -> Save | None:
        self._undos = [
            save for save in self._undos if save.id != on_board and self._saved.get(save.id)
        ]
        return self._undos[-1] if self._undos else None

    def give_up(self, save: Save, dropped: bool = False) -> None:
        """Mark a game as given up. Nothing is recorded or erased before `settle`."""
        earlier = [other for other in self._undos if other.id != save.id]
        # A player who restarts again and again must still find the game that mattered.
        earlier.sort(key=lambda other: (other.turns, other.given_up_at), reverse=True)
        kept = [other for other in earlier if other.turns > 1][: _MOST_UNDOS - 1]
        for other in earlier[len(kept) :]:
            self._settle(other)
        save = save._replace(given_up_at=self._sync.stamp(), was_dropped=dropped)
        self._saved.put(save)
        self._undos = [*sorted(kept, key=lambda other: other.given_up_at), save]

    def restore(self, save: Save) -> None:
        """Undo a drop."""
        self._undos.remove(save)
        if stored := self._saved.get(save.id):
            self._saved.put(stored._replace(given_up_at=0, was_dropped=False))

    def record_given_up(self) -> None:
        """Record what was given up, and still offer Undo. A game that goes on stops counting."""
        for save in self._undos:
            if (
                save.turns > 1
                and save.conditions.origin is Origin.DEALT
                and (stored := self._still_given_up(save))
            ):
                self._sync.record_given_up(stored)

    def settle(self) -> None:
        """Make giving up final, once the player is really into another game."""
        while self._undos:
            self._settle(self._undos.pop(0))

    def make_room(self, on_board: str) -> Save | None:
        """Past the cap, drops the game that matters least. Returns it if it had been played."""
        today = self._sync.calendar.day()
        dailies = [save for save in self._sync.saves() if save.was_dropped and not save.given_up_at]
        for save in dailies[_DROPPED_DAILIES_KEPT:]:
            from ...records.books import HELPED

            HELPED.merge(self._sync.storage, {save.conditions.day: 1})
            self._saved.remove(save.id)
        games = self.games(on_board)
        games.sort(key=lambda save: (save.conditions.day != today, not _is_played(save)))
        for save in reversed(games[MOST_WAITING:]):
            if _is_played(save) or save.conditions.origin.is_unseen:
                self.give_up(save, dropped=True)
                return save
            self._saved.remove(save.id)
        return None

    def _still_given_up(self, save: Save) -> Save | None:
        """The stored save, if it is still marked as given up.

        A tab that has the game on its board takes the mark off again.
        """
        stored = self._saved.get(save.id)
        return stored if stored and stored.given_up_at == save.given_up_at else None

    def _settle(self, save: Save) -> None:
        stored = self._still_given_up(save)
        if stored and stored.conditions.origin is Origin.DAILY:
            # Never forfeited: once dropped, it is still behind the Daily button for the day.
            self._saved.put(stored._replace(given_up_at=0))
        elif stored:
            self._sync.record_given_up(stored)
            self._saved.remove(save.id)


def _is_waiting(save: Save) -> bool:
    return not save.was_dropped if save.conditions.origin is Origin.DAILY else not save.is_put_away


def _is_played(save: Save) -> bool:
    return save.turns > 1 or save.ms > 0
