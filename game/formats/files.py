"""Tells what a file is, by its content first and its extension second, and reads it."""

import re
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple, TypeAlias

from ..rules import MAX_SIDE, Cause, Field, FormatError, Position, Recording
from ..solver.pausable import Pausable, finish
from . import avf, boards, evf, rawvf, rmv
from .decoding import decode
from .limits import MAX_BOARD_CHARACTERS, MAX_BOARD_LINES, check_length, check_text_length
from .lines import TypedLine, clean_lines
from .mouse import FieldAlone, Replay
from .pasted.spelling import SIGNS
from .pictures import refuse_picture
from .texts import read_board, with_linked_sides

Content: TypeAlias = Field | Position | Recording | Replay | FieldAlone
"""A `Recording` is a field to play on from its first move."""

_HEAD_LINES = 200
_HEAD_CHARACTERS = 2000
_CONTROL = re.compile(r"^\0|[\x01-\x08\x0e-\x19]")
"""No text has these, and a binary board or replay has them among its first numbers."""
_REPLAY_READERS = {"avf": avf.read_avf, "evf": evf.read_evf, "rmv": rmv.read_rmv}


class Opened(NamedTuple):
    content: Content
    unread: tuple[TypedLine, ...] = ()
    """The lines of a text that were not read, which the player should be shown."""


def read_file(data: bytes, name: str = "") -> Content:
    return finish(read_slowly(data, name)).content


def read_slowly(data: bytes, name: str = "", may_be_crop: bool = False) -> Pausable[Opened]:
    """Read a file of any kind.

    With `may_be_crop`, a position has only the walls, the total and the trust in flags that its
    text states. Without it, the text means what it would in a link.
    """
    extension = name.lower().rpartition(".")[2]
    refuse_picture(name, data)
    check_length(len(data))
    if not data:
        raise FormatError(Cause.FILE_EMPTY)
    if data.startswith(rmv.SIGNATURE):
        return Opened((yield from rmv.read_rmv(data)))
    text = decode(data)
    is_text = not _CONTROL.search(text, 0, _HEAD_CHARACTERS)
    if is_text and (opened := (yield from _read_text(text, extension, may_be_crop))):
        return opened
    return Opened((yield from _read_binary(data, extension, is_text)))


def _read_binary(data: bytes, extension: str, is_text: bool) -> Pausable[Content]:
    """An extension alone is not believed of a file that `is_text`."""
    if avf.looks_like_avf(data):
        return (yield from avf.read_avf(data))
    if extension == "mvf":
        raise FormatError(Cause.MVF)
    if not is_text and extension in _REPLAY_READERS:
        return (yield from _REPLAY_READERS[extension](data))
    if (not is_text and extension in ("mbf", "abf")) or boards.looks_like_mbf(data):
        return boards.read_mbf(data)
    # EVF has no signature: without its extension, only a full read can tell.
    with suppress(FormatError):
        return (yield from evf.read_evf(data))
    raise FormatError(Cause.FILE_UNKNOWN)


def read_text_slowly(text: str, may_be_crop: bool = False) -> Pausable[Opened]:
    """Read what was pasted, which needs no decoding."""
    check_length(len(text))
    opened = yield from _read_text(text, "", may_be_crop)
    if opened is None:
        raise FormatError(Cause.FILE_UNKNOWN)
    return opened


def read_position(
    text: str, mines: str = "", cut: str = "", flags: str = "", doubt: str = "", likely: str = ""
) -> Position:
    """Read a position from an address or an attribute, where rows of dots and zeros are one too."""
    if mines and not re.fullmatch(r"\s*\d{1,5}\s*", mines):
        raise FormatError(Cause.BAD_TOTAL, total=mines[:20])
    check_text_length(len(text), text.count("/") + text.count("\n"))
    rows = [text] if "\n" in text.strip() else text.split("/")
    if re.fullmatch(r"[0-8HF~/]+", text) and all(rows):
        for line, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise FormatError(
                    Cause.ROW_LENGTH, line=line, found=len(row), expected=len(rows[0])
                )
        # With its size, no row that we wrote can be taken for labels, a fence or a total.
        rows.insert(0, f"{len(rows[0])}×{len(rows)}")
    found = read_board("\n".join(rows), wants_position=True)
    if not (found and isinstance(found.board, Position)):
        raise FormatError(Cause.NOT_A_POSITION)
    board = with_linked_sides(
        found.board, {"cut": cut, "flags": flags, "doubt": doubt, "likely": likely}
    )
    return board._replace(size=board.size._replace(mines=int(mines))) if mines else board


def _read_text(text: str, extension: str, may_be_crop: bool) -> Pausable[Opened | None]:
    """Read text of any kind. Only a replay can be long, and its first lines tell one."""
    rest = clean_lines(text)
    head = list(islice(rest, _HEAD_LINES))
    if not head:
        raise FormatError(Cause.FILE_EMPTY)
    if rawvf.looks_like_rawvf(head):
        return Opened((yield from rawvf.read_rawvf(chain(head, rest))))
    if len(text) <= MAX_BOARD_CHARACTERS and (field := _read_hex(text)):
        return Opened(field)
    lines = [*head, *islice(rest, MAX_BOARD_LINES - len(head) + 1)]
    check_text_length(len(text), len(lines))
    yield
    if found := read_board(text, may_be_crop):
        return Opened(found.board, found.unread)
    return Opened((yield from rawvf.read_rawvf(iter(lines)))) if extension == "rawvf" else None


def _read_hex(text: str) -> Field | None:
    """Read MBF that was pasted as hex.

    Rows such as `1F10` or `abc1` are hexadecimal too. Only what is laid out as hex is refused
    as MBF, and the rest is MBF only if all of it fits.
    """
    words = text.lower().replace(",", " ").replace("\ufeff", "").split()
    digits = "".join(words)
    digits = digits.replace("0x", "") if digits.startswith("0x") else digits
    if not re.fullmatch(r"[0-9a-f]{8,}", digits):
        return None
    data = bytes.fromhex(digits[: len(digits) // 2 * 2])
    is_bytewise = len(words) > 3 and {len(word.removeprefix("0x")) for word in words[:-1]} == {2}
    # Hex has long lines, or only one, and no space inside a byte.
    is_running = len(words[0]) > 1 and len(text.strip().split("\n")[0]) >= min(len(digits), 32)
    is_dump = (is_bytewise and len(words) > text.count("\n") + 1) or (
        is_running and set(digits) - SIGNS and _starts_like_mbf(data)
    )
    if not is_dump:
        with suppress(FormatError):
            return None if len(digits) % 2 else boards.read_mbf(data)
        return None
    if len(digits) % 2:
        raise FormatError(Cause.FILE_CUT, kind="MBF")
    return boards.read_mbf(data)


def _starts_like_mbf(data: bytes) -> bool:
    width, height, mines = data[0], data[1], int.from_bytes(data[2:4], "big")
    return max(width, height) <= MAX_SIDE and 0 < mines < width * height
