"""Games in progress. Each page writes under a name of its own, so tabs never collide."""

import os
import re
from typing import NamedTuple

from ..formats.packed import from_text, pack_board, pack_moves, to_text, unpack
from ..rules import Game, Look, Mode, Origin, Recording, Terms, custom_size
from .vault import Payload, Vault, checked, whole

GAME = "game:"
_PICTURE = bytes.maketrans(bytes(range(Look.FLAG + 1)), b"012345678.F")


class Save(NamedTuple):
    recording: Recording
    terms: Terms
    ms: int
    place: str
    saved_at: int


def new_id() -> str:
    return os.urandom(5).hex()


def lineage_of(name: str) -> str:
    """The part of a save's name that every copy of one game shares."""
    return name.removeprefix(GAME).partition("-")[0]


def parse_terms(mode: object, origin: object, assisted: object, day: object) -> Terms:
    if not re.fullmatch(r"(\d{4}-\d\d-\d\d)?", checked(day, str)):
        raise ValueError("not a date")
    return Terms(Mode(str(mode)), Origin(str(origin)), checked(assisted, bool), str(day))


def parse_save(payload: Payload) -> Save:
    recording = unpack(from_text(payload["game"]))
    if payload["board"] != recording.size.code or Game.replay(recording).is_over:
        raise ValueError("not a game in progress")
    terms = parse_terms(*(payload[name] for name in Terms._fields))
    if terms.origin is Origin.DEALT or recording.field is None:
        custom_size(*recording.size)
    place = checked(payload["place"], str)
    return Save(recording, terms, whole(payload["ms"]), place, whole(payload["saved_at"]))


def other_saves(vault: Vault, place: str, lineage: str) -> dict[str, Save]:
    """The other begun games of a place, oldest first. Those never begun are removed."""
    saves = {}
    for name in vault.names(GAME):
        save = vault.read(name, parse_save) if lineage_of(name) != lineage else None
        if save and not (save.recording.moves or save.recording.field):
            vault.remove(name)
        elif save and save.place == place:
            saves[name] = save
    return dict(sorted(saves.items(), key=lambda item: item[1].saved_at))


class Slot:
    """Where one page saves one game."""

    def __init__(self, vault: Vault, place: str, lineage: str = "") -> None:
        self.lineage = lineage or new_id()
        self.id = f"{self.lineage}-{new_id()}"
        self.name = GAME + self.id
        self.is_retired = False
        """The game ended in another tab, so this copy must not be saved again."""
        self._vault = vault
        self._place = place
        self._board = b""
        self._moves = bytearray()
        self._moves_packed = 0

    def write(self, game: Game, terms: Terms, ms: int, now: int) -> bool:
        # Only what is new is packed, so that a save costs little however long the game.
        board = self._board or pack_board(game.size, game.recording().field)
        if game.has_field:
            self._board = board
        done = self._moves_packed
        self._moves += pack_moves(game.moves[done:], game.moves[done - 1].ms if done else 0)
        self._moves_packed = len(game.moves)
        return self._vault.write(
            self.name,
            {
                "game": to_text(board + self._moves),
                "ms": ms,
                "saved_at": now,
                "place": self._place,
                **terms._asdict(),
                # These let the page draw the board as it was left, before Python starts.
                "board": game.size.code,
                "picture": game.position().looks.translate(_PICTURE).decode(),
                "mines_left": game.mines_left,
                "begun": game.has_field or bool(game.moves),
            },
        )

    def abandon(self) -> None:
        self._vault.remove(self.name)

    def finish(self) -> None:
        """No copy of a finished game may come back, whichever tab saved it."""
        for name in self._vault.names(f"{GAME}{self.lineage}-"):
            self._vault.remove(name)
