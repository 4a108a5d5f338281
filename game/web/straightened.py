"""Draws the part of a picture that holds a board, upright, and with square cells."""

from itertools import pairwise, product

from ..play.panes import Screenshot
from ..screenshots.perspective import Perspective
from .dom import Js, element

_PIECES = 8
"""How many pieces, across and down, a photo is cut into in order to correct its perspective.

A canvas cannot draw in perspective, so each piece is drawn with an affine transform of its own.
"""
_LONGEST_SIDE = 4000
"""The most pixels along either side of the canvas on which a picture is straightened.

Safari draws nothing on a canvas of more than about 16 million pixels.
"""


def draw_straightened(screenshot: Screenshot, cell_pixels: int) -> tuple[Js, int]:
    """Draw the board in a screenshot or photo on a new canvas, upright and with square cells.

    Returns the canvas and the side of a cell in pixels: `cell_pixels`, or less for a large board.
    """
    (corners, columns, rows), shape = screenshot.placement, screenshot.shape
    cell = min(cell_pixels, _LONGEST_SIDE // max(shape))
    canvas = element("canvas", width=shape[0] * cell, height=shape[1] * cell)
    context, width, height = canvas.getContext("2d"), columns * cell, rows * cell
    try:
        view = Perspective.onto(corners, width, height)
        pieces = _PIECES if view.g or view.h else 1
        xs, ys = ([side * n // pieces for n in range(pieces + 1)] for side in (width, height))
        for (left, right), (top, bottom) in product(pairwise(xs), pairwise(ys)):
            context.save()
            context.beginPath()
            context.rect(left, top, right - left, bottom - top)
            context.clip()
            context.setTransform(*_flattening(view, (left + right) / 2, (top + bottom) / 2))
            context.drawImage(screenshot.image, 0, 0)
            context.restore()
    except ZeroDivisionError:
        # Corners that enclose nothing leave the canvas blank.
        pass
    return canvas, cell


def _flattening(view: Perspective, u: float, v: float) -> tuple[float, ...]:
    """Return the affine transform from picture to canvas that undoes the perspective at (u, v).

    The point is on the canvas. The six numbers are the arguments of `setTransform`.
    """
    (x, y), (x_right, y_right), (x_below, y_below) = (
        view.point(u + across, v + down) for across, down in ((0, 0), (1, 0), (0, 1))
    )
    a, b, c, d = x_right - x, y_right - y, x_below - x, y_below - y
    area = a * d - b * c
    a, b, c, d = d / area, -b / area, -c / area, a / area
    return a, b, c, d, u - a * x - c * y, v - b * x - d * y
