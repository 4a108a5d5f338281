"""Unfinished games: one save for each, whichever tab plays it."""

from typing import NamedTuple

from ..rules import Conditions, Game, Look, Origin, Position, Refusal, Size, custom_size
from .checks import (
    Damaged,
    Payload,
    checked,
    conditions_from,
    matching,
    recording_from,
    size_from,
    whole,
)
from .storage import GAME, Storage

PAGE = "page"
"""The owner of the full page's games. Each embed is an owner too."""
SIGNS = "012345678.F~"
"""The character that stands for each look in a stored board: a number, covered, a flag, unknown."""
_LOOKS = bytes([*range(Look.FLAG + 1), Look.UNKNOWN])
_TO_SIGNS, _TO_LOOKS = (
    bytes.maketrans(_LOOKS, SIGNS.encode()),
    bytes.maketrans(SIGNS.encode(), _LOOKS),
)


class Save(NamedTuple):
    """An unfinished game as it is stored.

    It can be listed and ranked as it is. Only `replay` reads its moves.
    """

    id: str
    size: Size
    conditions: Conditions
    packed: str
    signs: str
    """A character for each cell, so that the board can be shown without playing its moves."""
    turns: int
    ms: int
    owner: str
    saved_at: int
    given_up_at: int = 0
    """While this is set, the game is only kept for Undo."""
    was_dropped: bool = False
    """It was given up from the list of waiting games, and not from the board."""
    is_paused: bool = False
    flag_mode: bool = False
    questions: tuple[int, ...] = ()

    @property
    def opened(self) -> int:
        return len(self.signs) - self.signs.count(".") - self.signs.count("F")

    @property
    def is_put_away(self) -> bool:
        return bool(self.given_up_at) or self.was_dropped

    @property
    def progress(self) -> tuple[int, int, str]:
        """Orders the saves of one game. The time of saving plays no part."""
        return self.opened, len(self.packed), self.packed

    def replay(self) -> Game:
        recording = recording_from(self.packed)
        game = Game.replay(recording)
        if game.size != self.size or game.is_over:
            raise Damaged
        if self.conditions.origin is Origin.DEALT or not game.has_field:
            try:
                custom_size(*game.size)
            except Refusal as refusal:
                raise Damaged from refusal
        return game

    def joined(self, other: "Save | None") -> "Save":
        """The furthest of two saves of one game, with the time and the help of both.

        If they are equally far, one that was given up comes first.
        """
        if other is None:
            return self
        furthest = max(self, other, key=lambda save: (save.progress, save.given_up_at))
        assisted = self.conditions.assisted or other.conditions.assisted
        conditions = furthest.conditions._replace(assisted=assisted)
        return furthest._replace(conditions=conditions, ms=max(self.ms, other.ms))

    def payload(self) -> Payload:
        return {
            "game": self.packed,
            "board": self.size.code,
            "picture": self.signs,
            "turns": self.turns,
            "ms": self.ms,
            "home": self.owner,
            "saved_at": self.saved_at,
            "given_up_at": self.given_up_at,
            "dropped": self.was_dropped,
            "paused": self.is_paused,
            "flag_mode": self.flag_mode,
            "questions": self.questions,
            **self.conditions._asdict(),
        }


def signs_of(position: Position) -> str:
    return position.looks.translate(_TO_SIGNS).decode()


def looks_of(signs: str) -> bytes:
    return signs.encode().translate(_TO_LOOKS)


def daily_id(day: str) -> str:
    """A day's daily is one game, in every tab and browser."""
    return "daily" + day.replace("-", "")


def game_id(name: str, conditions: Conditions) -> str:
    """Return the id of a game, given the id of its result, which adds `-` and a suffix."""
    return daily_id(conditions.day) if conditions.origin is Origin.DAILY else name.partition("-")[0]


def parse_save(name: str, payload: Payload) -> Save:
    size, conditions = size_from(payload.get("board")), conditions_from(payload)
    questions = checked(payload.get("questions", []), list)
    return Save(
        id=game_id(matching(name, GAME + r"\w{1,20}(-\w+)?").removeprefix(GAME), conditions),
        size=size,
        conditions=conditions,
        packed=checked(payload.get("game"), str),
        signs=checked(payload.get("picture"), str),
        turns=whole(payload.get("turns")),
        ms=whole(payload.get("ms")),
        owner=checked(payload.get("home"), str),
        saved_at=whole(payload.get("saved_at")),
        given_up_at=whole(payload.get("given_up_at", 0)),
        was_dropped=payload.get("dropped") is True,
        is_paused=payload.get("paused") is True,
        flag_mode=payload.get("flag_mode") is True,
        questions=tuple(whole(cell, size.cells - 1) for cell in questions),
    )


class SavedGames:
    """The saves of the page and of every embed."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def get(self, game: str) -> Save | None:
        return self.under(GAME + game)

    def all(self) -> list[Save]:
        names = (name for name in self._storage.names(GAME) if "-" not in name)
        return [save for name in names if (save := self.under(name))]

    def put(self, save: Save) -> bool:
        return self._storage.write(GAME + save.id, save.payload())

    def replay(self, save: Save) -> Game | None:
        """The game of a save. A save whose moves turn out to be damaged is set aside."""
        return self._storage.read(GAME + save.id, lambda _: save.replay())

    def remove(self, game: str) -> None:
        for name in (GAME + game, *self._storage.names(f"{GAME}{game}-")):
            self._storage.remove(name)

    def under(self, name: str) -> Save | None:
        """Return the save that is stored under this key."""
        return self._storage.read(name, lambda payload: parse_save(name, payload))
