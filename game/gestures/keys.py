"""Rebinds keyboard shortcuts. The default keys are in `static/boot/keys.js`."""

from collections.abc import Mapping


def rebind(
    usual: Mapping[str, str], chosen: Mapping[str, str], action: str, key: str
) -> dict[str, str]:
    """Return the player's custom key bindings after binding `key` to `action`.

    `usual` holds the default key of each action, and `chosen` the custom ones so far. An action
    that already had `key` gets the old key of `action`. Bindings equal to the default are left out.
    """
    keys = {**usual, **chosen}
    swapped = {other: keys[action] for other in keys if keys[other] == key}
    keys |= swapped | {action: key}
    return {name: key for name, key in keys.items() if usual.get(name) != key}
