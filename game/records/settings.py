"""The player's choices."""

from typing import Any, NamedTuple

from ..rules import Mode, parse_size
from .vault import Payload, Vault, checked

NAME = "settings"
CHOICES: dict[str, tuple[Any, ...]] = {
    "language": ("auto", "en", "fr"),
    "theme": ("auto", "light", "dark"),
    "cell_size": (0, 24, 32, 40, 48),
    "long_press_ms": (200, 350, 500, 800),
    "animation": (True, False),
    "clock": (True, False),
    "mode": tuple(mode.value for mode in Mode),
}


class Settings(NamedTuple):
    language: str = "auto"
    theme: str = "auto"
    cell_size: int = 0
    """In CSS pixels, or 0 to fit the screen."""
    long_press_ms: int = 350
    animation: bool = True
    clock: bool = True
    board: str = "beginner"
    mode: str = Mode.CLASSIC.value


def parse_settings(payload: Payload) -> Settings:
    values = {
        name: checked(payload.get(name, default), type(default))
        for name, default in Settings()._asdict().items()
    }
    parse_size(values["board"])
    if any(values[name] not in choices for name, choices in CHOICES.items()):
        raise ValueError("not one of the choices")
    return Settings(**values)


def load_settings(vault: Vault) -> Settings:
    return vault.read(NAME, parse_settings) or Settings()


def change_settings(vault: Vault, **changes: Any) -> None:
    """Reads again first, so that what another tab changed is kept."""
    vault.write(NAME, load_settings(vault)._replace(**changes)._asdict())
