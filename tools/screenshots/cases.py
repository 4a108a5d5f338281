"""Pictures as people send them, made from a picture whose position is known.

A case is a whole picture or a crop. It may be marked, given a wrong flag, put on a page, rescaled
and stored as a JPEG. `verdicts.py` holds the reader's answers against what is true.
"""

from collections.abc import Sequence
from enum import Enum
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.rules import ALL_SIDES, Look, Position, Side
from game.screenshots.reader import read_screenshot
from game.solver.analysis import analyse
from game.solver.pausable import finish

from .boards import as_jpeg, draw_window, play_field
from .pens import SMALL_MARKS, STROKES, Point, draw_marks
from .samples import UNTRAINED, pixels_of, real_samples, scaled
from .skins import Skin, any_colour

Box = tuple[float, float, float, float]
_REAL_CUTS = {
    "microsoft-1": ALL_SIDES,
    "win7-1": frozenset({Side.LEFT, Side.TOP}),
    "win7-3": ALL_SIDES,
}
"""The real pictures that are themselves crops."""
_TWO_BOARDS = "online-4"
_PAGES = ("white", "white", "black", "#313338", "#202020", "#f0f2f5", "#1a1a1b", "#efeae2")
_SMALLEST_PITCH = 14
"""No case is shrunk below this, since the reader needs some 11 pixels to a cell."""


class Kind(Enum):
    WHOLE = "whole pictures"
    ON_LINES = "crops along cell lines"
    OFF_LINES = "crops through cells"
    STANDARD = "crops of 9×9 or 16×16"
    ON_PAGE = "crops on a margin or in a chat"
    WRONG_FLAG = "crops with a wrong flag"
    STROKE = "crops with a stroke"
    SMALL_MARKS = "crops with marks inside cells"


class Source(NamedTuple):
    """A picture, where its cells lie, and which answers about them are true."""

    name: str
    image: Image.Image
    box: Box
    position: Position
    safe: frozenset[int]
    mines: frozenset[int]


class Case(NamedTuple):
    name: str
    kind: Kind
    source: Source
    image: Image.Image
    box: Box
    """Where the source's whole board would lie in this picture."""
    columns: range
    rows: range
    """These and the columns are the source's cells that the picture shows whole."""


def real_sources() -> list[Source]:
    """An answer about a real picture is true if its whole position proves it, flags ignored."""
    sources = []
    for name, image, position in real_samples():
        reading = finish(read_screenshot(pixels_of(image)))
        if reading.position.size[:2] != position.size[:2]:
            raise ValueError(f"The cells of {name} cannot be placed, since it is misread.")
        position = position._replace(cut=_REAL_CUTS.get(name, frozenset()))
        safe, mines, _ = finish(analyse(position))
        box = reading.placement.box
        if name == _TWO_BOARDS:
            image = image.crop((0, 0, round(box[2] + box[0]), image.height))
        sources.append(Source(name, image, box, position, safe, mines))
    return sources


def drawn_source(seed: int, fonts: Sequence[str] = ("",)) -> Source:
    """An answer about a drawn board is true if its field agrees. Its total is seldom the usual."""
    random = Random(seed)
    size = random.choice([(9, 9), (16, 16), (16, 16), (20, 18), (12, 7)])
    position, mines = play_field(random, *size, densest=0.26)
    skin = Skin(UNTRAINED + seed, fonts)
    image, placement = draw_window(position, skin, random.uniform(16, 40), random)
    safe = frozenset(range(position.size.cells)) - mines
    return Source(f"{skin.style}-{seed}", image, placement.box, position, safe, mines)


def make_case(source: Source, kind: Kind, seed: int) -> Case:
    random = Random(seed)
    width, height, _ = source.position.size
    name = f"{source.name}, seed {seed}"
    case = Case(name, kind, source, source.image, source.box, range(width), range(height))
    if kind is not Kind.WHOLE:
        case = _cropped(case, random)
    if kind is Kind.WRONG_FLAG:
        case = _with_wrong_flag(case, random)
    is_on_page = kind is Kind.ON_PAGE or random.random() < 0.12
    if is_on_page:
        case = _on_page(case, random)
    if kind in (Kind.STROKE, Kind.SMALL_MARKS):
        case = _marked(case, random)
    return _worn(case, random)


def _pitch(case: Case) -> float:
    return (case.box[2] - case.box[0]) / case.source.position.size.width


def _place(case: Case, column: float, row: float) -> Point:
    (left, top, right, bottom), (width, height, _) = case.box, case.source.position.size
    return left + (right - left) * column / width, top + (bottom - top) * row / height


def _moved(case: Case, image: Image.Image, x: float, y: float) -> Case:
    left, top, right, bottom = case.box
    return case._replace(image=image, box=(left + x, top + y, right + x, bottom + y))


def _frontier(position: Position) -> list[int]:
    """Return the covered cells that touch a number, which are those that a player asks about."""
    return [
        cell
        for cell in range(position.size.cells)
        if not position.is_open(cell) and any(map(position.is_open, position.around(cell)))
    ]


def _cropped(case: Case, random: Random) -> Case:
    position = case.source.position
    width, height, _ = position.size
    lengths = random.randint(4, 12), random.randint(4, 10)
    if case.kind is Kind.STANDARD:
        lengths = (16, 16) if min(width, height) >= 16 and random.random() < 0.3 else (9, 9)
    middle = divmod(random.choice(_frontier(position)), width)[::-1]
    spans = []
    for length, at, whole in zip(lengths, middle, (width, height), strict=True):
        start = max(min(at - random.randint(1, length - 2), whole - length), 0)
        spans.append(range(start, min(start + length, whole)))
    columns, rows = spans
    # A careful crop is exact, or leaves a sliver of the next cells. Any other goes through them.
    reaches = {Kind.ON_LINES: (0, 0.12), Kind.STANDARD: (0, 0.12, 0.3), Kind.OFF_LINES: (0.8,)}
    reach = random.choice(reaches.get(case.kind, (0, 0.12, 0.3, 0.8)))
    is_wall = columns.start == 0, rows.start == 0, columns.stop == width, rows.stop == height
    beyond = [random.uniform(0, random.choice((reach, 1.5)) if wall else reach) for wall in is_wall]
    left, top = _place(case, columns.start - beyond[0], rows.start - beyond[1])
    right, bottom = _place(case, columns.stop + beyond[2], rows.stop + beyond[3])
    left, top = max(round(left), 0), max(round(top), 0)
    right, bottom = min(round(right), case.image.width), min(round(bottom), case.image.height)
    image = case.image.crop((left, top, right, bottom))
    return _moved(case, image, -left, -top)._replace(columns=columns, rows=rows)


def _shown(case: Case, cells: list[int]) -> list[tuple[int, int]]:
    """Return the column and row of each of these cells that the picture shows."""
    places = (divmod(cell, case.source.position.size.width) for cell in cells)
    return [(x, y) for y, x in places if x in case.columns and y in case.rows]


def _with_wrong_flag(case: Case, random: Random) -> Case:
    """Copy one of the source's flags, if it has any, to a cell that is not known to be a mine."""
    source, looks = case.source, case.source.position.looks
    free = [
        c for c in _frontier(source.position) if looks[c] != Look.FLAG and c not in source.mines
    ]
    if Look.FLAG not in looks or not (places := _shown(case, free)):
        return case
    row, column = divmod(looks.index(Look.FLAG), source.position.size.width)
    left, top = map(round, _place(case._replace(box=source.box), column, row))
    side, image = round(_pitch(case)), case.image.copy()
    x, y = _place(case, *random.choice(places))
    image.paste(source.image.crop((left, top, left + side, top + side)), (round(x), round(y)))
    return case._replace(image=image)


def _marked(case: Case, random: Random) -> Case:
    position, image = case.source.position, case.image
    anywhere = _shown(case, list(range(position.size.cells)))
    asked = _shown(case, _frontier(position)) or anywhere
    is_small = case.kind is Kind.SMALL_MARKS
    for _ in range(random.choice((1, 1, 2))):
        count = random.randint(1, 4) if is_small else 1
        cells = [random.choice(asked if random.random() < 0.7 else anywhere) for _ in range(count)]
        middles = [_place(case, x + 0.5, y + 0.5) for x, y in cells]
        shape = random.choice(SMALL_MARKS if is_small else STROKES)
        image = draw_marks(image, shape, middles, _pitch(case), random)
    return case._replace(image=image)


def _on_page(case: Case, random: Random) -> Case:
    """Put the picture on an even margin, in the corner of a canvas, in a post or in a chat."""
    colour = random.choice(_PAGES) if random.random() < 0.75 else any_colour(random)
    layout = random.choice(("even", "even", "uneven", "corner", "bars", "post", "post", "bubble"))
    left, top, right, bottom = (random.randint(6, 120) for _ in range(4))
    if layout == "even":
        top = right = bottom = left
    elif layout == "corner":
        left = top = 0
    elif layout == "bars":
        left = right = 0
    elif layout in ("post", "bubble"):
        left, top = left + 14, top + 50
    width, height = case.image.size
    page = Image.new("RGB", (left + width + right, top + height + bottom), colour)
    draw = ImageDraw.Draw(page)
    if layout == "bubble":
        pad = random.randint(3, 14)
        bubble = left - pad, top - pad, left + width + pad, top + height + pad
        draw.rounded_rectangle(bubble, pad, random.choice(("#d9fdd3", "#005c4b", "#3797f0")))
    if layout in ("post", "bubble"):
        draw.text((left, top - random.randint(36, 50)), "Is this a guess?", "grey", font_size=16)
        draw.ellipse((2, top - 48, 14, top - 36), any_colour(random))
    page.paste(case.image, (left, top))
    return _moved(case, page, left, top)


def _worn(case: Case, random: Random) -> Case:
    image = case.image
    if random.random() < 0.35:
        largest = 1.6 if max(image.size) < 1000 else 1
        image = scaled(image, max(random.uniform(0.6, largest), _SMALLEST_PITCH / _pitch(case)))
    if random.random() < 0.35:
        image = as_jpeg(image, random.randint(55, 92))
    across, down = image.width / case.image.width, image.height / case.image.height
    left, top, right, bottom = case.box
    return case._replace(
        image=image, box=(left * across, top * down, right * across, bottom * down)
    )
