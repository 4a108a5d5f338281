"""Giving an action another key. The usual keys are in `static/boot/keys.js`."""

from collections.abc import Mapping


def rebind(
    usual: Mapping[str, str], chosen: Mapping[str, str], action: str, key: str
) -> dict[str, str]:
    """The chosen keys, once this one is given to an action.

    An action that had it takes the freed one.
    """
    keys = {**usual, **chosen}
    swapped = {other: keys[action] for other in keys if keys[other] == key}
    keys |= swapped | {action: key}
    return {name: key for name, key in keys.items() if usual.get(name) != key}
