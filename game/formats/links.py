"""URL fragments: `play=1.WxHxM.DATA` for a challenge, `watch=1.WxHxM.DATA` for a game."""

import binascii
import re
from typing import NamedTuple

from ..rules import Action, Cause, FormatError, Move, Recording
from .packed import from_text, pack, to_text, unpack

VERSION = 1
MAX_LINK_LENGTH = 1_000_000
_CHECK_BYTES = 4


class Link(NamedTuple):
    to_watch: bool
    recording: Recording


def challenge_link(recording: Recording) -> str:
    """The field with its first opening alone. Flags set earlier would give it away."""
    flags = set()
    for action, cell, _ in recording.moves:
        if action is Action.OPEN and cell not in flags:
            return _write("play", recording._replace(moves=(Move(Action.OPEN, cell),)))
        if action is Action.FLAG:
            flags.add(cell)
        elif action is Action.UNFLAG:
            flags.discard(cell)
    return _write("play", recording._replace(moves=()))


def watch_link(recording: Recording) -> str:
    return _write("watch", recording)


def read_link(fragment: str) -> Link:
    # Punctuation that a sentence left stuck to the link is not part of it.
    fragment = fragment.rstrip(".,;:!?)]>'\" ")
    version = re.match(r"(?:play|watch)=(\d{1,6})\.", fragment)
    if version and int(version[1]) > VERSION:
        raise FormatError(Cause.LINK_NEWER)
    match = re.fullmatch(r"(play|watch)=1\.([\dx]+)\.([\w-]+)", fragment, re.ASCII)
    try:
        if match and len(fragment) <= MAX_LINK_LENGTH:
            data = from_text(match[3])
            packed, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
            if check == _checksum(packed):
                recording = unpack(packed)
                if recording.field and recording.size.code == match[2]:
                    return Link(match[1] == "watch", recording)
    except ValueError as error:
        raise FormatError(Cause.LINK_DAMAGED) from error
    raise FormatError(Cause.LINK_DAMAGED)


def _write(kind: str, recording: Recording) -> str:
    # The size is in clear so that the page can draw the board before Python starts.
    packed = pack(recording)
    return f"{kind}={VERSION}.{recording.size.code}.{to_text(packed + _checksum(packed))}"


def _checksum(data: bytes) -> bytes:
    return binascii.crc32(data).to_bytes(_CHECK_BYTES, "big")
