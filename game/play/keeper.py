"""Keeps one page's game: saves it, takes up a saved one, and files it when it ends."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ..records.saves import Save, Slot, lineage_of, other_saves, parse_save
from ..records.vault import Vault
from ..rules import Origin
from .sitting import Sitting

if TYPE_CHECKING:
    from ..records.history import History, Result


class Keeper:
    def __init__(self, vault: Vault, place: str, epoch_ms: Callable[[], int]) -> None:
        self.vault = vault
        self.slot = Slot(vault, place)
        self._place = place
        self._epoch_ms = epoch_ms

    @cached_property
    def history(self) -> "History":
        """Loaded on first use: neither the start nor a move needs it."""
        from ..records.history import History

        return History(self.vault)

    def read(self, name: str) -> Save | None:
        return self.vault.read(name, parse_save)

    def begin(self, sitting: Sitting, taken_from: str = "") -> None:
        """Give a game a slot. A save that it was taken from goes only once the copy is safe."""
        shares_lineage = bool(taken_from) and sitting.game.has_field
        self.slot = Slot(self.vault, self._place, lineage_of(taken_from) if shares_lineage else "")
        if self.save(sitting) and taken_from:
            self.vault.remove(taken_from)

    def save(self, sitting: Sitting) -> bool:
        if sitting.game.is_over or self.slot.is_retired:
            return False
        return self.slot.write(sitting.game, sitting.terms, sitting.ms, self._epoch_ms())

    def leave(self, sitting: Sitting, park: bool) -> None:
        """Before another game takes the board. A parked game can be taken up again."""
        if park and sitting.game.moves:
            self.save(sitting)
        elif sitting.terms.origin is Origin.DAILY and sitting.ms and not sitting.game.is_over:
            # Giving up counts as a loss, or the day's field could be tried again as new.
            self.finish(sitting)
        else:
            self.slot.abandon()

    def others(self) -> dict[str, Save]:
        return other_saves(self.vault, self._place, self.slot.lineage)

    def parked(self) -> str | None:
        """The name of the latest other game in progress."""
        return next(reversed(self.others()), None)

    def finish(self, sitting: Sitting) -> "Result":
        from ..metrics import measure
        from ..records.history import Result

        game = sitting.game
        won = not game.safe_left
        result = Result(
            self.slot.id, self._epoch_ms(), game.size, sitting.terms, won, measure(game)
        )
        self.history.add([result])
        # Before the saves go, so that a tab which loses its copy can see why.
        self.history.keep_replay(result, game.recording())
        self.slot.finish()
        return result

    def ended_elsewhere(self) -> bool:
        return any(f":{self.slot.lineage}-" in name for name in self.history.replay_names())
