"""Stores the player's latest races against a rival, each under the id of the player's own game."""

from ..formats.packed import from_text, to_text
from ..formats.races import pack_race, unpack_race
from ..rules import Refusal
from ..rules.race import Race
from .book import Book, latest
from .checks import Damaged, checked
from .storage import RACES_KEY

RACES_KEPT = 50


def race_text(race: Race) -> str:
    return to_text(pack_race(race))


def race_from(value: object) -> Race:
    try:
        return unpack_race(from_text(checked(value, str)))
    except Refusal as refusal:
        raise Damaged from refusal


def _joined(stored: Race, new: Race) -> Race:
    """Merge two copies of a race: prefer the player's stored run, and the rival's new one."""
    return new._replace(rival=new.rival or stored.rival, own=stored.own or new.own)


RACES = Book(RACES_KEY, latest(RACES_KEPT), race_from, race_text, _joined, field="races")
