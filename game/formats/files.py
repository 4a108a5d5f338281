"""Tells what a file is, by its content first and its extension second, and reads it."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias

from ..rules import Cause, Field, FormatError, Position
from . import avf, boards, evf, rawvf, rmv
from .limits import check_length
from .lines import Line, clean_lines, decode, squeeze
from .mouse import FieldAlone, Replay

Content: TypeAlias = Field | Position | Replay | FieldAlone

_BINARY_READERS: dict[str, Callable[[bytes], Content]] = {
    "mbf": boards.read_mbf,
    "abf": boards.read_mbf,
    "avf": avf.read_avf,
    "evf": evf.read_evf,
    "rmv": rmv.read_rmv,
}
_TEXT_READERS: dict[str, Callable[[list[Line]], Content]] = {
    "mine": boards.read_position,
    "rawvf": rawvf.read_rawvf,
}


def read_file(data: bytes, name: str = "") -> Content:
    check_length(len(data))
    extension = name.lower().rpartition(".")[2]
    if not data:
        raise FormatError(Cause.FILE_EMPTY)
    if data.startswith(rmv.SIGNATURE):
        return rmv.read_rmv(data)
    if (text := decode(data)) is not None:
        with_text = _read_text(text, extension)
        if with_text is not None:
            return with_text
    if avf.looks_like_avf(data):
        return avf.read_avf(data)
    if extension == "mvf":
        raise FormatError(Cause.MVF)
    if extension in _BINARY_READERS and text is None:
        return _BINARY_READERS[extension](data)
    if boards.looks_like_mbf(data):
        return boards.read_mbf(data)
    # EVF has no signature: without its extension, only a full read can tell.
    with suppress(FormatError):
        return evf.read_evf(data)
    raise FormatError(Cause.FILE_UNKNOWN)


def _read_text(text: str, extension: str) -> Content | None:
    lines = clean_lines(text)
    if not lines:
        raise FormatError(Cause.FILE_EMPTY)
    if boards.POSITION_HEADER.fullmatch(lines[0].text):
        return boards.read_position(lines)
    if rawvf.looks_like_rawvf(lines):
        return rawvf.read_rawvf(lines)
    if not squeeze(lines[0].text).strip(boards.FIELD_SYMBOLS):
        return boards.read_plain_field(lines)
    if extension in _TEXT_READERS:
        return _TEXT_READERS[extension](lines)
    digits = re.sub(r"0x|[\s,]", "", " ".join(line.text for line in lines))
    if re.fullmatch(r"[0-9a-f]{8,}", digits):
        if len(digits) % 2:
            raise FormatError(Cause.FILE_CUT, kind="MBF")
        return boards.read_mbf(bytes.fromhex(digits))
    return None
