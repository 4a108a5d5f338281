"""Decodes an image file, and scales it to the size at which a board is recognised in it.

The browser does both, off the main thread.
"""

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
"""How far, as an RGB distance, a test pixel read back from a canvas may be from what was drawn.

Some browsers add a little noise against fingerprinting, which does not harm reading a screenshot.
"""


async def decode_picture(window: Js, file: Js) -> tuple[Pixels, Js]:
    """Decode and scale an image file, and return its pixels and a canvas that shows them."""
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
    """Raise `FormatError` if the browser hides a canvas's true pixels, to resist fingerprinting.

    The test is to paint one pixel and read it back.
    """
    context.fillStyle = f"rgb{_PROBE}"
    context.fillRect(0, 0, 1, 1)
    shown = context.getImageData(0, 0, 1, 1).data.to_bytes()
    if dist(shown[:3], _PROBE) > _NOISE:
        raise FormatError(Cause.PIXELS_HIDDEN)


async def _measure(window: Js, file: Js) -> tuple[int, int]:
    """Return an image file's width and height in pixels, without decoding its pixels.

    An `img` element learns its size from the header, and decodes nothing until it is shown.
    """
    url = window.URL.createObjectURL(file)
    image = element("img", src=url)

    def wait(resolve: Js, _: Js) -> None:
        image.onload = image.onerror = resolve

    await window.Promise.new(wait)
    window.URL.revokeObjectURL(url)
    if not image.naturalWidth:
        raise FormatError(Cause.PICTURE_DAMAGED)
    return image.naturalWidth, image.naturalHeight
