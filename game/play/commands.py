"""Defines commands, which are named actions such as "new-game", and their handlers.

The name comes from a control's `data-action` attribute or from a keyboard shortcut.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias, TypeVar

Value = TypeVar("Value")


class TakesValue(NamedTuple):
    handle: Callable[[str], object]


Handler: TypeAlias = Callable[[], object] | TakesValue
Commands: TypeAlias = Mapping[str, Handler]


def takes(parse: Callable[[str], Value], handle: Callable[[Value], object]) -> TakesValue:
    """Return a command handler that parses the text sent with the command, and calls `handle`.

    That text is a button's `value`, a form's fields one to a line, or for a key the focused cell.
    """
    return TakesValue(lambda text: handle(parse(text)))


def numbers(text: str) -> list[int]:
    """Parse one whole number from each line of a form's text. A line that holds none gives 0."""
    return [int(line) if line.isdecimal() and len(line) < 10 else 0 for line in text.split("\n")]


def call(handler: Handler, value: str) -> None:
    if isinstance(handler, TakesValue):
        handler.handle(value)
    else:
        handler()


def ignore() -> None:
    """Do nothing. A scene uses this as a command's handler to turn that command off."""
