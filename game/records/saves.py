"""Unfinished games: one save for each, whichever tab plays it."""

from collections.abc import Iterable
from typing import NamedTuple

from ..rules import Conditions, Game, Look, Origin, Position, Refusal, Size, custom_size
from .checks import (
    Damaged,
    Payload,
    checked,
    conditions_fields,
    conditions_from,
    matching,
    recording_from,
    size_from,
    whole,
)
from .storage import GAME, Storage

PAGE = "page"
"""The owner of the full page's games. Each embed is an owner too."""
_SIGNS = bytes.maketrans(bytes([*range(Look.FLAG + 1), Look.UNKNOWN]), b"012345678.F~")


class Save(NamedTuple):
    """An unfinished game as it is stored.

    It can be listed and ranked as it is. Only `replay` reads its moves.
    """

    id: str
    size: Size
    conditions: Conditions
    packed: str
    signs: str
    """A character for each cell, from which the page draws the board before Python starts."""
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
            "mines_left": self.size.mines - self.signs.count("F"),
            "turns": self.turns,
            "ms": self.ms,
            "home": self.owner,
            "saved_at": self.saved_at,
            "given_up_at": self.given_up_at,
            "dropped": self.was_dropped,
            "paused": self.is_paused,
            "flag_mode": self.flag_mode,
            "questions": self.questions,
            **conditions_fields(self.conditions),
        }


def signs_of(position: Position) -> str:
    return position.looks.translate(_SIGNS).decode()


def daily_id(day: str) -> str:
    """A day's daily is one game, in every tab and browser."""
    return "daily" + day.replace("-", "")


def game_id(name: str, conditions: Conditions) -> str:
    """The game's id, from that of a result or of a version 1 save: each adds `-` and a suffix."""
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
        # Version 1 did not count them: a game whose clock has run is taken as played.
        turns=whole(payload.get("turns", 2 if payload.get("ms") else 1)),
        ms=whole(payload.get("ms")),
        owner=checked(payload.get("home", payload.get("place")), str),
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
        return self._read(GAME + game)

    def all(self) -> list[Save]:
        names = (name for name in self._storage.names(GAME) if "-" not in name)
        return [save for name in names if (save := self._read(name))]

    def put(self, save: Save) -> bool:
        return self._storage.write(GAME + save.id, save.payload())

    def replay(self, save: Save) -> Game | None:
        """The game of a save. A save whose moves turn out to be damaged is set aside."""
        return self._storage.read(GAME + save.id, lambda _: save.replay())

    def remove(self, game: str) -> None:
        for name in (GAME + game, *self._storage.names(f"{GAME}{game}-")):
            self._storage.remove(name)

    def migrate(self) -> None:
        """Bring version 1 saves up to date.

        Version 1 kept a copy of a game for each tab, and a save for each blank board.
        """
        names = [name for name in self._storage.names(GAME) if "-" in name]
        copies = {name: save for name in names if (save := self._read(name))}
        kept = worth_keeping(list(copies.values()))
        for name, save in copies.items():
            stored = self.get(save.id)
            if save not in kept or self.put(stored.joined(save) if stored else save):
                self._storage.remove(name)

    def _read(self, name: str) -> Save | None:
        return self._storage.read(name, lambda payload: parse_save(name, payload))


def worth_keeping(saves: list[Save]) -> list[Save]:
    return [save for save in saves if not (_is_blank(save) or _is_restart(save, saves))]


def _is_blank(save: Save) -> bool:
    return save.conditions.origin is Origin.DEALT and not save.signs.strip(".")


def _is_restart(save: Save, others: Iterable[Save]) -> bool:
    """Whether a version 1 save is a mere restart of another.

    An embed with a link began it again at each visit. The last character is part of a byte.
    """
    return (save.conditions.origin is Origin.IMPORTED and not save.ms) and any(
        other.owner == save.owner
        and other.packed.startswith(save.packed[:-1])
        and (other.progress, other.ms, other.id) > (save.progress, save.ms, save.id)
        for other in others
    )
