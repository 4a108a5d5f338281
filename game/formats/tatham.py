"""Reads a game ID of Simon Tatham's Mines: `WxH:x,y,` for size and first move, then hex mines."""

import re

from ..rules import Action, Cause, FormatError, Move, Recording
from .limits import check_sides, checked_field, checked_size

GAME_ID = re.compile(
    r"(?<![0-9])(\d{1,6})x(\d{1,6})(?:n\d{1,6})?a?(?::|%3a)"
    r"(?:(\d{1,6})(?:,|%2c)(\d{1,6})(?:,|%2c))?([mu])(\w+)"
)
UNDEALT_ID = re.compile(r"(?<![0-9])\d{1,6}x\d{1,6}(n\d{1,6}a?(#|%23)\w|(n\d{1,6})?a?:r\d+,[ua],)")
"""Matches a game ID that has a random seed in place of its mines.

We cannot read one, since only Tatham's own generator can lay the mines from the seed.
"""


def read_game_id(match: re.Match[str]) -> Recording:
    """Return the field that a matched game ID holds, with its first move if the ID has one."""
    width, height, digits = int(match[1]), int(match[2]), match[6]
    check_sides(width, height)
    cells = width * height
    if stray := digits.strip("0123456789abcdef"):
        raise FormatError(Cause.BAD_GAME_ID, digits=(cells + 3) // 4, found=digits.index(stray[0]))
    if len(digits) != (cells + 3) // 4:
        raise FormatError(Cause.BAD_GAME_ID, digits=(cells + 3) // 4, found=len(digits))
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    if match[5] == "m":
        bitmap = _unmasked(bitmap, cells)
    mines = [cell for cell in range(cells) if bitmap[cell // 8] & 0x80 >> cell % 8]
    size = checked_size(width, height, len(mines))
    field = checked_field(size, ((cell % width, cell // width) for cell in mines))
    if match[3] is None:
        return Recording(size, field)
    column, row = int(match[3]), int(match[4])
    first = row * width + column
    # In Tatham's Mines the first move always opens an empty cell. That is a useful check, since one
    # wrong digit in a scrambled ID changes the whole field.
    is_on_board = column < width and row < height
    if not is_on_board or first in field.mines or (match[5] == "m" and field.numbers()[first]):
        raise FormatError(Cause.GAME_ID_DAMAGED)
    return Recording(size, field, (Move(Action.OPEN, first),))


def _unmasked(bitmap: bytes, bits: int) -> bytes:
    """Undo the scrambling that Tatham's Mines applies to its bitmap of mines, of `bits` cells.

    Each half is XORed with SHA-1 hashes of the other, and the bits past the last cell stay clear.
    """
    head, tail = bitmap[: len(bitmap) // 2], bitmap[len(bitmap) // 2 :]
    tail = _masked(tail, head)
    tail = tail[:-1] + bytes([tail[-1] & 0xFF << -bits % 8])
    return _masked(head, tail) + tail


def _masked(data: bytes, seed: bytes) -> bytes:
    # Imported here, so that `hashlib` is not part of the page's first download.
    from hashlib import sha1

    mask = b"".join(sha1(seed + b"%d" % n).digest() for n in range(len(data) // 20 + 1))
    return bytes(byte ^ masking for byte, masking in zip(data, mask, strict=False))
