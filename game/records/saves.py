"""Stores unfinished games. Each game has one save, which all the tabs that play it share."""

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
"""The `owner` of saves made on the game's own page. Each embed has another owner name."""
SIGNS = "012345678.F~"
"""The characters of a stored board, one a cell: 0 to 8, `.` covered, `F` a flag, `~` unknown."""
_LOOKS = bytes([*range(Look.FLAG + 1), Look.UNKNOWN])
_TO_SIGNS, _TO_LOOKS = (
    bytes.maketrans(_LOOKS, SIGNS.encode()),
    bytes.maketrans(SIGNS.encode(), _LOOKS),
)


class Save(NamedTuple):
    """An unfinished game as it is stored.

    Its fields are enough to list it and compare it with others. Its moves stay encoded in `packed`
    until `replay` is called.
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
    """When the player gave the game up, in ms since 1970, or 0 if they have not.

    A game that was given up is kept only so that Undo can bring it back.
    """
    was_dropped: bool = False
    """Whether the game was given up from the list of waiting games, and not while on the board."""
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
        """A sort key for which of two saves of a game is further on: cells opened, then moves.

        The time of saving plays no part.
        """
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
        """Merge two saves of one game, and return the one that is further on.

        It gets the longer of the two clocks, and is assisted if either is. If they are equally far,
        one that was given up is preferred.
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
    """Return the game id of a date's daily game, which is the same in every tab and browser."""
    return "daily" + day.replace("-", "")


def game_id(name: str, conditions: Conditions) -> str:
    """Return a game's id, given `name`, the id of a result: the game's id, `-` and a suffix.

    The id of a daily game comes from its date instead.
    """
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
    """Reads and writes the stored unfinished games, both the main page's and every embed's."""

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
        """Rebuild a saved game by playing its moves.

        If they turn out to be damaged, move the save to a recovery key and return `None`.
        """
        return self._storage.read(GAME + save.id, lambda _: save.replay())

    def remove(self, game: str) -> None:
        for name in (GAME + game, *self._storage.names(f"{GAME}{game}-")):
            self._storage.remove(name)

    def under(self, name: str) -> Save | None:
        """Return the save that is stored under this key."""
        return self._storage.read(name, lambda payload: parse_save(name, payload))
