"""Reads what the command is given: a file, standard input, a link or a picture."""

import os
import sys
from io import BytesIO
from pathlib import Path

from ..formats.files import Content, read_file, read_position
from ..formats.limits import check_length
from ..formats.links import find_link, is_link, read_link
from ..formats.mouse import FieldAlone, Replay
from ..formats.pictures import MAX_PICTURE_BYTES, check_pixels, is_picture
from ..formats.puzzles import POSITION_OPTIONS, find_options
from ..formats.sides import with_sides
from ..rules import NO_TOTAL, Cause, FormatError, Position
from ..screenshots.reader import read_screenshot, working_size
from ..screenshots.values import Pixels, Reading
from ..solver.pausable import finish
from ..text import Words
from ..text.sharing import CUT_SHORT, why_field_alone
from .failure import Failure
from .languages import voice


def read_as_stated(source: str, mines: int | None, cut: str, flags: str) -> Content | Reading:
    """Read a source, with what `--mines`, `--cut` and `--flags` say of a position."""
    content = read_source(source)
    if isinstance(content, Reading):
        # Whoever gives a total says that the board is whole.
        sides = cut or ("" if mines is None else "none")
        position = _as_stated(content.position, mines, sides, flags)
        return content._replace(position=position)
    if isinstance(content, Position):
        return _as_stated(content, mines, cut, flags)
    if mines is not None or cut or flags:
        option = "--cut" if cut else "--flags" if flags else "--mines"
        raise Failure(f"{option} is for a position, and this file has its mines laid")
    if isinstance(content, FieldAlone):
        warn(why_field_alone(content.mode, content.is_cheat))
    if isinstance(content, Replay) and content.is_cut_short:
        warn(CUT_SHORT)
    return content


def warn(words: Words) -> None:
    print("demineur:", words(voice("en")), file=sys.stderr)


def _as_stated(position: Position, mines: int | None, cut: str, flags: str) -> Position:
    position = with_sides(position, cut, flags)
    if mines is None:
        return position
    if mines < 0:
        raise Failure("--mines must be 0 or more")
    if position.size.mines not in (NO_TOTAL, mines):
        raise Failure(f"this position states {position.size.mines} mines, not {mines}")
    return position._replace(size=position.size._replace(mines=mines))


def read_source(source: str) -> Content | Reading:
    """`source` is a file's name, a link, or `-`."""
    if source == "-":
        data = sys.stdin.buffer.read(MAX_PICTURE_BYTES + 1)
    elif not os.path.exists(source) and (linked := _read_link(source)):  # noqa: PTH110
        # A link may be too long for a file's name, which `Path.exists` takes for an error.
        return linked
    else:
        with Path(source).open("rb") as stream:
            data = stream.read(MAX_PICTURE_BYTES + 1)
    if is_picture(data):
        return finish(read_screenshot(decode_picture(data)))
    check_length(len(data))
    return _read_link(data.decode(errors="replace").strip("\ufeff \r\n")) or read_file(data, source)


def _read_link(text: str) -> Content | None:
    if fragment := find_link(f"#{text}" if is_link(text) and "=" in text[:6] else text):
        return read_link(fragment).recording
    if options := find_options(text):
        return read_position(*(options.get(name, "") for name in POSITION_OPTIONS))
    return None


def decode_picture(data: bytes) -> Pixels:
    # Pillow takes a moment to import, and only a picture needs it.
    from PIL import Image, ImageOps

    check_length(len(data), MAX_PICTURE_BYTES)
    # Our own limit is lower than Pillow's, and has a clearer message.
    Image.MAX_IMAGE_PIXELS = None
    try:
        with Image.open(BytesIO(data)) as stored:
            check_pixels(*stored.size)
            image = ImageOps.exif_transpose(stored)
            if image.mode == "I;16":
                # Pillow would clip 16-bit grey, and not scale it.
                image = image.point(lambda level: level / 257)
            image = image.convert("RGBA")
    except (OSError, SyntaxError) as error:
        raise FormatError(Cause.PICTURE_DAMAGED) from error
    image = image.resize(working_size(*image.size), Image.Resampling.BILINEAR)
    opaque = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return Pixels(*opaque.size, opaque.tobytes())
