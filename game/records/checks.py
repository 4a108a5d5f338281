"""Checks the types and ranges of JSON values that are read from storage or from a backup.

The checks raise `Damaged` and nothing else, and callers catch only that, so that a bug of our own
is never taken for bad data.
"""

import json
import re
from enum import Enum
from itertools import accumulate
from typing import Any, TypeAlias, TypeVar

from ..formats.limits import checked_size
from ..formats.packed import from_text, unpack
from ..rules import Conditions, Level, Mode, Origin, Recording, Refusal, Size

MAX_DEPTH = 20
"""How deeply lists and objects may nest in JSON that we parse.

In a browser, parsing a few thousand levels kills the interpreter.
"""
DAY = r"\d{4}-(0[1-9]|1[0-2])-\d\d"

Payload: TypeAlias = dict[str, Any]
Value = TypeVar("Value")
Member = TypeVar("Member", bound=Enum)

_BRACKETS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _BRACKETS)


class Damaged(Exception):
    """Raised for a stored or imported value that no release of the game would have written."""


class TooDeep(Damaged):
    """JSON that nests deeper than `MAX_DEPTH`."""


def check_depth(text: str) -> None:
    """Raise `TooDeep` if JSON nests too deeply. The text must not begin inside a string."""
    if text.count("[") + text.count("{") > MAX_DEPTH:
        outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
        brackets = outside_strings.encode(errors="replace").translate(None, _NOT_BRACKETS)
        if MAX_DEPTH + 1 in accumulate(map(_BRACKETS.__getitem__, brackets)):
            raise TooDeep


def parse_object(text: str) -> Payload:
    check_depth(text)
    try:
        value = json.loads(text)
    except ValueError as error:
        raise Damaged from error
    return checked(value, dict)


def checked(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise Damaged
    return value


def whole(value: object, most: int = 2**45) -> int:
    number = checked(value, int)
    if not 0 <= number <= most:
        raise Damaged
    return number


def matching(value: object, pattern: str) -> str:
    text = checked(value, str)
    if not re.fullmatch(pattern, text, re.ASCII):
        raise Damaged
    return text


def member(value: object, kind: type[Member]) -> Member:
    for one in kind:
        if one.value == value:
            return one
    raise Damaged


def size_from(value: object) -> Size:
    try:
        return checked_size(*map(int, matching(value, r"\d{1,3}x\d{1,3}x\d{1,5}").split("x")))
    except Refusal as refusal:
        raise Damaged from refusal


def recording_from(value: object) -> Recording:
    """Decode a stored game from its base64 text, or raise `Damaged`.

    The limit on moves that applies to files and links is waived, since the game was played here.
    """
    try:
        return unpack(from_text(checked(value, str)), most_moves=None)
    except Refusal as refusal:
        raise Damaged from refusal


def conditions_from(fields: Payload) -> Conditions:
    return Conditions(
        mode=member(fields.get("mode"), Mode),
        origin=member(fields.get("origin"), Origin),
        assisted=checked(fields.get("assisted"), bool),
        day=matching(fields.get("day"), f"({DAY})?"),
        level=member(fields.get("level"), Level),
    )
