"""Finds the unfinished games that would be spoilt by showing the player a minefield or position."""

from contextlib import suppress

from ..rules import Field, Look, Position
from .checks import Damaged, recording_from
from .saves import Save, SavedGames

_FEWEST_NUMBERS = 3
"""The fewest numbers that must match for a position to be taken as showing a saved game.

The smallest first opening shows three. Fewer would match by chance.
"""
_NUMBERS_AN_EDIT = 6
"""How many numbers must match a saved game's field for each open cell that does not.

This lets a position be recognised as that game's even after a few edits.
"""


def fair_games_shown(saved: SavedGames, shown: Field | Position) -> list[Save]:
    """Return the unfinished games whose minefield `shown` is, or is a position of.

    Only games that could still set a record or win a race are returned.
    """
    games = []
    for save in saved.all():
        if save.conditions.can_be_spoiled and save.size[:2] == shown.size[:2]:
            with suppress(Damaged):
                games += [save] * shows(shown, recording_from(save.packed).field)
    return games


def shows(shown: Field | Position, field: Field | None) -> bool:
    if field is None or isinstance(shown, Field):
        return shown == field
    numbers = field.numbers()
    opened = [cell for cell, look in enumerate(shown.looks) if look < Look.COVERED]
    wrong = sum(shown.looks[cell] != numbers[cell] or cell in field.mines for cell in opened)
    right = sum(shown.looks[cell] == numbers[cell] > 0 for cell in opened)
    return right >= max(_FEWEST_NUMBERS, _NUMBERS_AN_EDIT * wrong)
