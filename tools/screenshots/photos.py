"""Photos that were never taken: a screenshot on a monitor, in a room, through a cheap lens."""

from math import cos, dist, hypot, radians, sin, tau
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from game.screenshots.perspective import Corners, Perspective, Point
from game.screenshots.values import Placement

from .boards import as_jpeg
from .skins import any_colour

MEGAPIXELS = (1, 1, 2, 2, 3, 5, 8, 12)
_MESH = 48
"""The lens is worked out at points this many pixels apart, and taken for flat between them."""
_WORDS = "File Edit View 12 mines 3 flags Help 2048 new game best time 456 settings".split()  # noqa: SIM905
_Field = NDArray[np.float32]


class Shot(NamedTuple):
    """Where the camera stands. Angles are in degrees."""

    size: tuple[int, int]
    tilt: tuple[float, float]
    turn: float
    fill: float
    """The share of the frame's width or height that the board takes. Over 1, it runs off."""
    shift: tuple[float, float] = (0, 0)
    """From -1 to 1: how far the board lies towards a side of the frame."""
    distance: float = 1.6
    """From the screen, in diagonals of the board."""
    bend: float = 0
    """The share by which the lens moves the corners of the frame outwards."""


class Lens(NamedTuple):
    """Maps between the pixels of a screenshot and those of its photo."""

    flat: NDArray[np.float64]
    size: tuple[int, int]
    bend: float

    def to_screen(self, x: float, y: float) -> Point:
        u, v, depth = np.linalg.solve(self.flat, (*self._bent(x, y, (x, y), 1), 1))
        return float(u / depth), float(v / depth)

    def to_photo(self, u: float, v: float) -> Point:
        x, y, depth = self.flat @ (u, v, 1)
        found = straight = float(x / depth), float(y / depth)
        for _ in range(4):
            found = self._bent(*straight, found, -1)
        return found

    def _bent(self, x: float, y: float, at: Point, power: int) -> Point:
        half_width, half_height = self.size[0] / 2, self.size[1] / 2
        radius = hypot(at[0] - half_width, at[1] - half_height) / hypot(half_width, half_height)
        scale = (1 + self.bend * min(radius, 1.5) ** 2) ** power
        return half_width + (x - half_width) * scale, half_height + (y - half_height) * scale


class Photo(NamedTuple):
    image: Image.Image
    lens: Lens
    board: Placement
    """Where the board lies in the screenshot."""

    def point(self, column: float, row: float) -> Point:
        """Return where a place on the board, given in cells, lies in the photo."""
        return self.lens.to_photo(*Perspective.onto(*self.board).point(column, row))

    def cell_at(self, x: float, y: float) -> Point:
        (u, v), (left, top, right, bottom) = self.lens.to_screen(x, y), self.board.box
        _, columns, rows = self.board
        return (u - left) / (right - left) * columns, (v - top) / (bottom - top) * rows

    @property
    def corners(self) -> Corners:
        _, columns, rows = self.board
        at = self.point
        return at(0, 0), at(columns, 0), at(columns, rows), at(0, rows)


def any_shot(random: Random, board: Placement, megapixels: float = 0) -> Shot:
    """One in five is nearly straight, and in one in eight the board runs off the frame."""
    pixels = 1e6 * (megapixels or random.choice(MEGAPIXELS))
    shape = random.choice((4 / 3, 4 / 3, 16 / 9))
    if random.random() < (0.1 if board.columns > 1.3 * board.rows else 0.5):
        shape = 1 / shape
    slant = 0.1 if random.random() < 0.2 else 1
    return Shot(
        size=(round((pixels * shape) ** 0.5), round((pixels / shape) ** 0.5)),
        tilt=(slant * random.uniform(-25, 25), slant * random.uniform(-25, 25)),
        turn=slant * random.uniform(-12, 12),
        fill=random.uniform(1.05, 1.35) if random.random() < 0.125 else random.uniform(0.33, 0.98),
        shift=(random.uniform(-0.8, 0.8), random.uniform(-0.8, 0.8)),
        distance=random.uniform(1.1, 3),
        bend=random.uniform(-0.015, 0.03),
    )


def photograph(
    screenshot: Image.Image, board: Placement, shot: Shot, random: Random, wear: float = 1
) -> Photo:
    """`wear` scales every flaw of the light and the camera. At 0 there is only the slant."""
    lens = _aim(board, shot)
    monitor, offset = _monitor(screenshot, random)
    image = _room(shot.size, random)
    seen = _through(lens, monitor, offset)
    image.paste(seen, mask=seen)
    if wear:
        at = Photo(image, lens, board).point
        image = _worn(image, lens, dist(at(0, 0), at(1, 0)), random, wear)
    return Photo(image, lens, board)


def _aim(board: Placement, shot: Shot) -> Lens:
    left, top, right, bottom = board.box
    pitch, yaw, roll = map(radians, (*shot.tilt, shot.turn))
    turned = (
        np.array([[cos(roll), -sin(roll), 0], [sin(roll), cos(roll), 0], [0, 0, 1]])
        @ np.array([[cos(yaw), 0, sin(yaw)], [0, 1, 0], [-sin(yaw), 0, cos(yaw)]])
        @ np.array([[1, 0, 0], [0, cos(pitch), -sin(pitch)], [0, sin(pitch), cos(pitch)]])
    )
    turned[:, 2] = 0, 0, shot.distance * hypot(right - left, bottom - top)
    flat = turned @ np.array([[1, 0, -(left + right) / 2], [0, 1, -(top + bottom) / 2], [0, 0, 1]])
    corners = np.array([flat @ (*corner, 1) for corner in board.corners])
    corners = corners[:, :2] / corners[:, 2:]
    least, span = corners.min(axis=0), np.ptp(corners, axis=0)
    scale = shot.fill * min(shot.size / span)
    x, y = (shot.size - span * scale) * np.add(shot.shift, 1) / 2 - least * scale
    return Lens(np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]]) @ flat, shot.size, shot.bend)


def _monitor(screenshot: Image.Image, random: Random) -> tuple[Image.Image, tuple[int, int]]:
    """Return a desktop in its bezel, and where the screenshot lies on it."""
    side = max(screenshot.size)
    left, top, right, bottom = (round(side * random.uniform(0.02, 0.7) ** 2) for _ in range(4))
    size = left + screenshot.width + right, top + screenshot.height + bottom
    desktop = _blotches(size, random, random.choice((1, 1, 3, 9)))
    draw = ImageDraw.Draw(desktop)
    for _ in range(random.randrange(4)):
        x, y = random.randrange(size[0]) - side // 3, random.randrange(size[1]) - side // 3
        paper = random.choice(((250, 250, 250), (35, 36, 40)))
        draw.rectangle((x, y, x + side * 0.7, y + side * 0.6), paper, "grey")
        lines = (" ".join(random.choices(_WORDS, k=side // 70)) for _ in range(side // 36))
        draw.text((x + 8, y + 8), "\n".join(lines), any_colour(random, [paper], 90), font_size=14)
    desktop.paste(screenshot, (left, top))
    bezel, shade = round(side * random.uniform(0.02, 0.08)), random.choice((12, 25, 40, 170))
    monitor = Image.new("RGB", (size[0] + 2 * bezel, size[1] + 2 * bezel), (shade,) * 3)
    monitor.paste(desktop, (bezel, bezel))
    return monitor.convert("RGBA"), (left + bezel, top + bezel)


def _blotches(size: tuple[int, int], random: Random, count: int) -> Image.Image:
    small = Image.frombytes("RGB", (count, count), random.randbytes(3 * count * count))
    return small.resize(size, Image.Resampling.BILINEAR)


def _room(size: tuple[int, int], random: Random) -> Image.Image:
    """A wall or a desk. Half are busy with things at all angles, and with a keyboard."""
    width, height = 900, 900 * size[1] // size[0]
    room = Image.blend(
        _blotches((width, height), random, 3), Image.new("RGB", (width, height)), 0.4
    )
    draw = ImageDraw.Draw(room)
    if random.random() < 0.5:
        for _ in range(70):
            circle = random.randrange(width), random.randrange(height), random.randint(8, 120)
            sides, turn = random.choice((3, 4, 4, 4, 20)), random.uniform(0, 90)
            draw.regular_polygon(circle, sides, turn, any_colour(random), any_colour(random))
        key, slope = random.randint(28, 50), random.uniform(-0.15, 0.15)
        for row in range(5):
            for column in range(14):
                x, y = 80 + (column + row / 3) * key, height - (5 - row - column * slope) * key
                draw.rectangle((x, y, x + key - 1, y + key - 1), "#333", "black", 3)
                draw.text((x + key / 3, y + key / 4), random.choice("1234QWERASDF"), "white")
    return room.resize(size, Image.Resampling.BILINEAR)


def _through(lens: Lens, monitor: Image.Image, offset: tuple[int, int]) -> Image.Image:
    step = _MESH * max(lens.size) // 1000
    xs, ys = (range(0, side + step, step) for side in lens.size)
    at = {(x, y): np.add(lens.to_screen(x, y), offset) for x in xs for y in ys}
    mesh = [
        (
            (x, y, x + step, y + step),
            (*at[x, y], *at[x, y + step], *at[x + step, y + step], *at[x + step, y]),
        )
        for x in xs[:-1]
        for y in ys[:-1]
    ]
    return monitor.transform(lens.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


def _worn(image: Image.Image, lens: Lens, pitch: float, random: Random, wear: float) -> Image.Image:
    blur = wear * (random.uniform(0.4, 1.1) + pitch * random.uniform(0, 0.025))
    planes = image.filter(ImageFilter.GaussianBlur(blur)).split()
    gain, glare = _light(image.size, random, wear)
    depth = wear * random.choice((0, 0.02, 0.04, 0.07))
    across, down = _screen_phases(lens)
    rows = gain * (1 + depth * np.cos(down))
    gamma, noise = 1 + wear * random.uniform(-0.15, 0.2), wear * random.uniform(1, 6)
    numbers = np.random.default_rng(random.randrange(1 << 32))
    grain = noise * numbers.standard_normal(gain.shape, np.float32)
    worn = []
    for index, plane in enumerate(planes):
        cast = 1 + wear * random.uniform(-0.12, 0.08)
        curve = (255 * cast * np.linspace(0, 1, 256) ** gamma).astype(np.float32)
        # A screen's red, green and blue stripes lie side by side, so its moiré has colours.
        levels = curve[np.asarray(plane)] * rows * (1 + depth * np.cos(across + index * tau / 3))
        levels += glare * (255 - levels) + grain + np.roll(grain, 7 + 11 * index, 1) / 2
        worn.append(Image.fromarray(levels.clip(0, 255).astype(np.uint8)))
    return as_jpeg(Image.merge("RGB", worn), random.randint(60, 92))


def _light(size: tuple[int, int], random: Random, wear: float) -> tuple[_Field, _Field]:
    """Return what each level is multiplied by, and how far a reflection takes it to white."""
    x, y = np.meshgrid(np.linspace(-1, 1, 48), np.linspace(-1, 1, 48))
    slope = random.uniform(-0.15, 0.15) * x + random.uniform(-0.15, 0.15) * y
    vignette = random.uniform(0, 0.18) * (x * x + y * y)
    gain = 1 + wear * (random.uniform(-0.2, 0.08) + slope - vignette)
    spot = np.hypot(x - random.uniform(-0.8, 0.8), y - random.uniform(-0.8, 0.8))
    peak = random.choice((0, random.uniform(0.1, 0.4)))
    glare = random.uniform(0, 0.1) + peak * np.exp(-((spot / random.uniform(0.2, 0.6)) ** 2))
    return _enlarged(gain, size), _enlarged(wear * glare, size)


def _screen_phases(lens: Lens) -> tuple[_Field, _Field]:
    """Return the phase of the screen's own grid of pixels at each pixel of the photo."""
    xs, ys = ((np.arange(32) + 0.5) * side / 32 for side in lens.size)
    places = tau * np.array([[lens.to_screen(x, y) for x in xs] for y in ys])
    return _enlarged(places[..., 0], lens.size), _enlarged(places[..., 1], lens.size)


def _enlarged(field: NDArray[np.float64], size: tuple[int, int]) -> _Field:
    small = Image.fromarray(field.astype(np.float32))
    return np.asarray(small.resize(size, Image.Resampling.BILINEAR))
