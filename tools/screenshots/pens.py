"""Draws on a picture as a player does who asks about it: circles, arrows, highlighter, dots."""

from collections.abc import Callable
from math import atan2, cos, sin, tau
from random import Random

from PIL import Image, ImageDraw, ImageFont

from .skins import any_colour

Point = tuple[float, float]
_USUAL_COLOURS = (
    *[(255, 0, 0), (237, 28, 36), (255, 59, 48)] * 2,
    *((0, 0, 255), (0, 122, 255), (34, 177, 76), (0, 255, 0), (255, 242, 0), (255, 127, 39)),
    *((255, 0, 255), (163, 73, 164), (0, 0, 0), (255, 255, 255)),
)
_HIGHLIGHTERS = ((255, 255, 0), (255, 235, 59), (0, 255, 0), (255, 105, 180), (0, 200, 255))


class Pen:
    """Draws shapes on a mask. Places and lengths are in cells, from the middle of one cell."""

    def __init__(self, mask: Image.Image, middle: Point, pitch: float, random: Random) -> None:
        self._draw, self._middle, self._pitch = ImageDraw.Draw(mask), middle, pitch
        self._random = random
        self._width = random.choice((random.uniform(0.04, 0.14), random.uniform(0.08, 0.28)))

    def circle(self) -> None:
        radius = self._random.uniform(0.5, 1.7)
        self._line(self._oval(radius, radius))

    def ellipse(self) -> None:
        self._line(self._oval(self._random.uniform(0.55, 2.4), self._random.uniform(0.55, 1.6)))

    def loop(self) -> None:
        """Draw a circle by hand, so that it wobbles and overshoots its start."""
        radius, phase = self._random.uniform(0.6, 1.8), self._random.uniform(0, tau)
        angles = [step * tau / 40 for step in range(46)]
        radii = [radius * (1 + 0.1 * sin(2 * angle) + 0.03 * angle) for angle in angles]
        turned = zip(radii, (angle + phase for angle in angles), strict=True)
        self._line([(far * cos(angle), far * sin(angle)) for far, angle in turned])

    def disc(self) -> None:
        radius = self._random.uniform(0.5, 1.2)
        self._draw.polygon(self._pixels(self._oval(radius, radius)), 255)

    def box(self) -> None:
        random = self._random
        slack = random.choice((0, 0.15, 0.5))
        left, top = (-0.5 + random.uniform(-slack, slack) for _ in range(2))
        right, bottom = (random.randrange(3) + 0.5 + random.uniform(-slack, slack) for _ in "xy")
        self._line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])

    def arrow(self) -> None:
        random = self._random
        angle = random.choice((random.uniform(0, tau), random.randrange(8) * tau / 8))
        length, barb = random.uniform(1.2, 4.5), random.uniform(0.3, 0.8)
        x, y = tip = random.uniform(-0.4, 0.4), random.uniform(-0.4, 0.4)
        self._line([tip, (x + length * cos(angle), y + length * sin(angle))])
        one, other = (
            (x + barb * cos(angle + by), y + barb * sin(angle + by)) for by in (-0.5, 0.5)
        )
        self._line([one, tip, other])
        if random.random() < 0.5:
            self._draw.polygon(self._pixels([one, tip, other]), 255)

    def freehand(self) -> None:
        random, points = self._random, [(0.0, 0.0), (0.01, self._random.uniform(-0.02, 0.02))]
        for _ in range(random.randint(8, 30)):
            (old_x, old_y), (x, y) = points[-2:]
            angle = atan2(y - old_y, x - old_x) + random.gauss(0, 0.45)
            points.append((x + 0.22 * cos(angle), y + 0.22 * sin(angle)))
        self._line(points)

    def highlighter(self) -> None:
        random = self._random
        self._width = random.uniform(0.4, 1.1)
        ends = [(-0.3, random.gauss(0, 0.1)), (random.uniform(1, 4), random.gauss(0, 0.15))]
        self._line(ends if random.random() < 0.6 else [(y, x) for x, y in ends])

    def question(self) -> None:
        self._text("?", self._random.uniform(0.7, 2.5))

    def label(self) -> None:
        """Write in one cell, as players do to name cells or to count the mines left."""
        self._text(self._random.choice("ABXSM?123"), self._random.uniform(0.6, 1))

    def dot(self) -> None:
        radius = self._random.uniform(0.08, 0.35)
        self._draw.polygon(self._pixels(self._oval(radius, radius)), 255)

    def cross(self) -> None:
        arm = self._random.uniform(0.2, 0.45)
        self._line([(-arm, -arm), (arm, arm)])
        self._line([(-arm, arm), (arm, -arm)])

    def tick(self) -> None:
        arm = self._random.uniform(0.22, 0.42)
        self._line([(-arm, 0), (-arm / 3, arm), (arm, -arm)])

    def paint(self) -> None:
        half = self._random.uniform(0.33, 0.5)
        self._draw.rectangle(self._pixels([(-half, -half), (half, half)]), 255)

    def _oval(self, across: float, down: float) -> list[Point]:
        x, y = self._random.gauss(0, 0.12 * across), self._random.gauss(0, 0.12 * down)
        return [(x + across * cos(n * tau / 48), y + down * sin(n * tau / 48)) for n in range(50)]

    def _line(self, points: list[Point]) -> None:
        width = max(round(self._width * self._pitch), 1)
        self._draw.line(self._pixels(points), 255, width, "curve")

    def _text(self, text: str, size: float) -> None:
        font, bold = ImageFont.load_default(size * self._pitch), self._random.uniform(0, 0.04)
        self._draw.text(
            self._middle, text, 255, font, "mm", stroke_width=round(bold * size * self._pitch)
        )

    def _pixels(self, points: list[Point]) -> list[Point]:
        left, top = self._middle
        return [(left + x * self._pitch, top + y * self._pitch) for x, y in points]


Shape = Callable[[Pen], None]
STROKES: tuple[Shape, ...] = (
    *(Pen.circle, Pen.ellipse, Pen.loop, Pen.box, Pen.arrow, Pen.arrow),
    *(Pen.freehand, Pen.highlighter, Pen.question, Pen.disc),
)
SMALL_MARKS: tuple[Shape, ...] = (Pen.label, Pen.dot, Pen.cross, Pen.tick, Pen.paint)


def draw_marks(
    image: Image.Image, shape: Shape, middles: list[Point], pitch: float, random: Random
) -> Image.Image:
    """Return a copy of the picture with a shape at each of these places, all in one ink."""
    colour = random.choice(_USUAL_COLOURS) if random.random() < 0.75 else any_colour(random)
    opacity = 1 if random.random() < 0.7 else random.uniform(0.35, 0.85)
    if shape in (Pen.highlighter, Pen.disc):
        colour, opacity = random.choice((*_HIGHLIGHTERS, colour)), random.uniform(0.25, 0.6)
    # A mask that is drawn large and then reduced has soft edges.
    zoom = random.choice((1, 3, 3))
    mask = Image.new("L", (image.width * zoom, image.height * zoom))
    for x, y in middles:
        shape(Pen(mask, (x * zoom, y * zoom), pitch * zoom, random))
    marked = image.copy()
    marked.paste(colour, mask=mask.reduce(zoom).point(lambda level: round(level * opacity)))
    return marked
