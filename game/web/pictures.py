"""Decodes a picture, and scales it for the reader. The browser does both, off the main thread."""

from math import dist

from pyodide.ffi import JsException

from ..formats.limits import check_length
from ..formats.pictures import MAX_PICTURE_BYTES, check_pixels
from ..rules import Cause, FormatError
from ..screenshots.reader import working_size
from ..screenshots.values import Pixels
from .dom import Js, element, plain

_PROBE = 40, 120, 200
_NOISE = 8
"""Some browsers only add a little noise to each pixel, which does the reader no harm."""


async def decode_picture(window: Js, file: Js) -> tuple[Pixels, Js]:
    """A picture's pixels, and a canvas that holds them."""
    check_length(file.size, MAX_PICTURE_BYTES)
    width, height = await _measure(window, file)
    check_pixels(width, height)
    width, height = working_size(width, height)
    options = plain({"resizeWidth": width, "resizeHeight": height, "resizeQuality": "high"})
    try:
        bitmap = await window.createImageBitmap(file, options)
    except JsException as error:
        raise FormatError(Cause.PICTURE_DAMAGED) from error
    canvas = element("canvas", width=width, height=height)
    context = canvas.getContext("2d", plain({"willReadFrequently": True}))
    _check_pixels_show(context)
    context.fillStyle = "white"
    context.fillRect(0, 0, width, height)
    context.drawImage(bitmap, 0, 0, width, height)
    bitmap.close()
    return Pixels(width, height, context.getImageData(0, 0, width, height).data.to_bytes()), canvas


def _check_pixels_show(context: Js) -> None:
    """Paint one pixel and read it back. A browser that resists fingerprinting gives another."""
    context.fillStyle = f"rgb{_PROBE}"
    context.fillRect(0, 0, 1, 1)
    shown = context.getImageData(0, 0, 1, 1).data.to_bytes()
    if dist(shown[:3], _PROBE) > _NOISE:
        raise FormatError(Cause.PIXELS_HIDDEN)


async def _measure(window: Js, file: Js) -> tuple[int, int]:
    """An `img` learns its size from the header, and decodes nothing until it is shown."""
    url = window.URL.createObjectURL(file)
    image = element("img", src=url)

    def wait(resolve: Js, _: Js) -> None:
        image.onload = image.onerror = resolve

    await window.Promise.new(wait)
    window.URL.revokeObjectURL(url)
    if not image.naturalWidth:
        raise FormatError(Cause.PICTURE_DAMAGED)
    return image.naturalWidth, image.naturalHeight
