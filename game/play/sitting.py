"""One game being played: intents in, changes out, on a clock that it is handed."""

from collections.abc import Callable
from typing import NamedTuple

from ..formats.limits import MAX_MOVES
from ..gestures.pointer import Intent, Wish
from ..rules import Action, Change, Game, Look, Move, Origin, Recording, Status, Terms


class Outcome(NamedTuple):
    action: Action | None
    changes: list[Change]


class Preview(NamedTuple):
    sunk: list[int]
    """The cells that a release would open."""
    counted: list[int]
    """The covered neighbours of a number that lacks its flags."""


class Sitting:
    def __init__(
        self, recording: Recording, terms: Terms, now_ms: Callable[[], float], ms: int = 0
    ) -> None:
        """The clock stands at `ms` until `resume` or the next move."""
        self.game = Game.replay(recording)
        self.terms = terms
        self.flag_mode = False
        self.shown_mines: set[int] = set()
        """Proven by hints that the player has since moved on from."""
        self.hinted_mines: tuple[int, ...] = ()
        self._now_ms = now_ms
        self._banked_ms = float(self.game.ms if self.game.is_over else max(ms, self.game.ms))
        self._running_since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._running_since is not None

    @property
    def ms(self) -> int:
        if self._running_since is None:
            return int(self._banked_ms)
        return int(self._banked_ms + self._now_ms() - self._running_since)

    def pause(self) -> None:
        self._banked_ms, self._running_since = self.ms, None

    def resume(self) -> None:
        """A first move that was made for the player does not start their clock."""
        if self.terms.origin is Origin.DEALT or self.ms:
            self._run()

    def _run(self) -> None:
        if self.game.status is Status.PLAYING and not self.is_running:
            self._running_since = self._now_ms()

    def mark_assisted(self) -> None:
        if not self.game.is_over:
            self.terms = self.terms._replace(assisted=True)

    def needs_field(self, intent: Intent) -> bool:
        return not self.game.has_field and self._action(intent) is Action.OPEN

    def preview(self, intent: Intent | None) -> Preview:
        action = self._action(intent) if intent else None
        if intent is None or action is None:
            return Preview([], [])
        sunk = self.game.would_open(action, intent.cell)
        lacks_flags = action is Action.CHORD and not sunk
        return Preview(sunk, self.game.covered_around(intent.cell) if lacks_flags else [])

    def act(self, intent: Intent) -> Outcome:
        action = self._action(intent)
        if action is None:
            return Outcome(None, [])
        changes = self.game.play(Move(action, intent.cell, self.ms))
        if not changes and len(self.game.moves) > MAX_MOVES // 2:
            # An idle autoclicker must not grow the game past what can be read back.
            self.game.moves.pop()
        if self.game.is_over:
            self._banked_ms, self._running_since = self.game.ms, None
        else:
            self._run()
        self.shown_mines.update(self.hinted_mines)
        return Outcome(action, changes)

    def _action(self, intent: Intent) -> Action | None:
        wish, look = intent.wish, self.game.look(intent.cell)
        if self.game.is_over:
            return None
        if look < Look.COVERED:
            return Action.CHORD if wish in (Wish.PRESS, Wish.CHORD) else None
        if wish is Wish.TOGGLE_FLAG or (wish is Wish.PRESS and self.flag_mode):
            return Action.FLAG if look == Look.COVERED else Action.UNFLAG
        if look == Look.FLAG or wish is Wish.CHORD:
            return None
        return Action.FLAG if wish is Wish.PLACE_FLAG else Action.OPEN
