"""The command's decoding of pictures that are odd, damaged or too large."""

from contextlib import suppress
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageFile, PngImagePlugin

from game.cli.pictures import decode_picture
from game.rules import Cause, FormatError

TEAL = Image.new("RGB", (6, 4), "teal")
TURNED = Image.Exif()
TURNED[0x0112] = 6


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("is_packed", [True, False])
def test_a_png_with_megabytes_of_notes_is_read(is_packed):
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<x/>" * 600_000, zip=is_packed)
    assert decode_picture(saved(TEAL, pnginfo=notes)) == decode_picture(saved(TEAL))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_exif_turns_a_picture_and_cut_exif_costs_only_that(kind):
    exif = TURNED.tobytes()
    assert decode_picture(saved(TEAL, kind, exif=exif))[:2] == (4, 6)
    for length in range(1, len(exif)):
        assert decode_picture(saved(TEAL, kind, exif=exif[:length]))[:2] in ((6, 4), (4, 6))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_picture_is_read_or_refused_and_nothing_else(kind):
    data, random, read = saved(TEAL, kind, exif=TURNED.tobytes()), Random(0), 0
    for _ in range(300):
        damaged = bytearray(data[: random.choice([len(data), random.randrange(12, len(data))])])
        damaged[random.randrange(len(damaged))] = random.randrange(256)
        with suppress(FormatError):
            read += bool(decode_picture(bytes(damaged)))
    assert 0 < read < 300


@pytest.mark.parametrize("size", [(5_000_000, 1), (1, 30_001)])
def test_a_long_thin_picture_is_refused_from_its_header(size, monkeypatch):
    data = saved(Image.new("1", size))
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    with pytest.raises(FormatError) as refusal:
        decode_picture(data)
    assert refusal.value.cause is Cause.PICTURE_TOO_LONG
