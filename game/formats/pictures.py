"""Recognises image files and limits their size. Decoding is left to a canvas or to Pillow."""

import binascii
import re

from ..rules import Cause, FormatError

MAX_PICTURE_BYTES = 30_000_000
MAX_PIXELS = 50_000_000
MAX_PICTURE_SIDE = 30_000
"""The most pixels that a picture may have along one side.

A browser cannot draw a picture that is much longer, however thin it is.
"""
_PNG_HEADER_BYTES = 33
"""How many bytes of a file are read first, to tell whether it is a picture.

They are also the length of a PNG's header, which holds its width and height.
"""
_SIGNATURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_OTHER_SIGNATURE = re.compile(rb"GIF8[79]a|....ftyp(heic|avif)", re.DOTALL)
_EXTENSIONS = ("png", "jpg", "jpeg", "webp")
_OTHER_EXTENSIONS = ("gif", "bmp", "heic", "avif", "svg", "tiff")


def is_picture(head: bytes) -> bool:
    """Tell whether a file starts like a PNG, a JPEG or a WebP."""
    return bool(_SIGNATURE.match(head))


def refuse_picture(name: str, head: bytes = b"") -> None:
    """Raise `FormatError` if a file's name or first bytes show that it was meant as a picture.

    This is for a file that is not being read as a picture. The error says whether its format is
    unsupported or it is damaged. For any other file, do nothing.
    """
    extension = name.lower().rpartition(".")[2]
    if extension in _OTHER_EXTENSIONS or _OTHER_SIGNATURE.match(head):
        raise FormatError(Cause.IMAGE)
    if extension in _EXTENSIONS or is_picture(head):
        raise FormatError(Cause.PICTURE_DAMAGED)


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise FormatError(Cause.TOO_MANY_PIXELS, megapixels=MAX_PIXELS // 1_000_000)
    if max(width, height) > MAX_PICTURE_SIDE:
        raise FormatError(Cause.PICTURE_TOO_LONG, most=MAX_PICTURE_SIDE)


def check_png_header(head: bytes) -> None:
    """Raise `FormatError` if a PNG's header states a size that is too large.

    A browser would only say that it cannot decode the picture.
    """
    if head.startswith(b"\x89PNG") and head[12:16] == b"IHDR":
        check_pixels(int.from_bytes(head[16:20]), int.from_bytes(head[20:24]))


def with_description(png: bytes, description: str) -> bytes:
    """Return a PNG with its alt text stored inside it, in a text chunk that follows the header."""
    chunk = b"iTXtDescription" + bytes(5) + description.encode()
    length, check = (
        number.to_bytes(4, "big") for number in (len(chunk) - 4, binascii.crc32(chunk))
    )
    return png[:_PNG_HEADER_BYTES] + length + chunk + check + png[_PNG_HEADER_BYTES:]
