"""Manages saved games other than the current one: those set aside, and those Undo can restore."""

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
        """Return the games set aside to be resumed, except the one whose id is `on_board`.

        Freshly dealt and daily games come before the others, and within each group the latest is
        first.
        """
        saves = (save for save in self._sync.saves() if save.id != on_board)
        waiting = (save for save in saves if _is_waiting(save))
        return sorted(waiting, key=lambda save: not save.conditions.origin.is_unseen)

    def next_undo(self, on_board: str) -> Save | None:
        self._undos = [
            save for save in self._undos if save.id != on_board and self._saved.get(save.id)
        ]
        return self._undos[-1] if self._undos else None

    def give_up(self, save: Save, dropped: bool = False) -> None:
        """Mark a saved game as given up, and add it to those that Undo can bring back.

        It is not recorded or erased yet: `settle` does that. `dropped` means that it was removed
        from the list of set-aside games, and not replaced on the board.
        """
        earlier = [other for other in self._undos if other.id != save.id]
        # Undo keeps the games with the most moves, so that restarting again and again does not push
        # out the one that mattered.
        earlier.sort(key=lambda other: (other.turns, other.given_up_at), reverse=True)
        kept = [other for other in earlier if other.turns > 1][: _MOST_UNDOS - 1]
        for other in earlier[len(kept) :]:
            self._settle(other)
        save = save._replace(given_up_at=self._sync.stamp(), was_dropped=dropped)
        self._saved.put(save)
        self._undos = [*sorted(kept, key=lambda other: other.given_up_at), save]

    def restore(self, save: Save) -> None:
        """Put a game that was dropped from the list of set-aside games back on that list."""
        self._undos.remove(save)
        if stored := self._saved.get(save.id):
            self._saved.put(stored._replace(given_up_at=0, was_dropped=False))

    def record_given_up(self) -> None:
        """Add the given-up games to the player's results, but keep their saves so that Undo works.

        Only freshly dealt games with more than one move are added. If such a game is brought back
        and played on, its given-up result stops counting.
        """
        for save in self._undos:
            if (
                save.turns > 1
                and save.conditions.origin is Origin.DEALT
                and (stored := self._still_given_up(save))
            ):
                self._sync.record_given_up(stored)

    def settle(self) -> None:
        """Make giving up final: record and erase the games that Undo could still bring back.

        This is called once the player has clearly moved on to another game. A daily game is never
        erased.
        """
        while self._undos:
            self._settle(self._undos.pop(0))

    def make_room(self, on_board: str) -> Save | None:
        """Drop the least important set-aside games if there are more than `MOST_WAITING`.

        `on_board` is the id of the current game, which is left alone. A game that was played,
        freshly dealt or a daily is given up so that Undo can bring it back, and is returned. Any
        other is erased.
        """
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
        """Return the stored copy of a given-up game, or `None` if it is gone or was taken up again.

        A tab that has the game on its board removes the given-up mark when it saves.
        """
        stored = self._saved.get(save.id)
        return stored if stored and stored.given_up_at == save.given_up_at else None

    def _settle(self, save: Save) -> None:
        stored = self._still_given_up(save)
        if stored and stored.conditions.origin is Origin.DAILY:
            # A daily is never recorded as given up. Even once dropped, the Daily button resumes it.
            self._saved.put(stored._replace(given_up_at=0))
        elif stored:
            self._sync.record_given_up(stored)
            self._saved.remove(save.id)


def _is_waiting(save: Save) -> bool:
    return not save.was_dropped if save.conditions.origin is Origin.DAILY else not save.is_put_away


def _is_played(save: Save) -> bool:
    return save.turns > 1 or save.ms > 0
