"""What each key does on the board. Keys that only move the focus cannot wait for Python."""

from .pointer import Wish

_MEANINGS: dict[str, Wish | str] = {
    "enter": Wish.PRESS,
    " ": Wish.PRESS,
    "f": Wish.TOGGLE_FLAG,
    "m": "flag-mode",
    "n": "new-game",
    "f2": "new-game",
    "h": "hint",
    "p": "odds",
    "r": "review",
    "a": "around",
    "j": "next",
    "k": "previous",
    "s": "summary",
}


def meaning(key: str, with_modifier: bool = False) -> Wish | str | None:
    """A move, the name of a command, or `None` for a key that is the browser's."""
    return None if with_modifier else _MEANINGS.get(key.lower())
