"""Screenshots of games that never were: a position, in a random skin, in a window."""

from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageFont

from game.rules import NO_TOTAL, Field, Look, Position, Size, neighbours
from game.screenshots.network import Symbol
from game.screenshots.values import Placement

from .skins import TILE, Skin, any_colour


def play(random: Random, width: int, height: int) -> Position:
    """A game that is partly played, with some of the mines by its numbers flagged."""
    return play_field(random, width, height)[0]


def play_field(
    random: Random, width: int, height: int, densest: float = 0.21
) -> tuple[Position, frozenset[int]]:
    """Return a game as `play` does, and its mines."""
    cells, around = range(width * height), neighbours(width, height)
    first = random.choice(cells)
    free = [cell for cell in cells if cell != first and cell not in around[first]]
    mines = frozenset(random.sample(free, round(len(cells) * random.uniform(0.12, densest))))
    numbers, looks = Field(width, height, mines).numbers(), bytearray([Look.COVERED] * len(cells))
    waiting, wanted = [first], len(cells) * random.uniform(0.15, 0.7)
    frontier: list[int] = []
    while waiting:
        cell = waiting.pop()
        if looks[cell] == Look.COVERED and cell not in mines:
            looks[cell] = numbers[cell]
            (frontier if numbers[cell] else waiting).extend(around[cell])
            wanted -= 1
        elif cell in mines and random.random() < 0.4:
            looks[cell] = Look.FLAG
        if not waiting and frontier and wanted > 0:
            waiting.append(frontier.pop(random.randrange(len(frontier))))
    return Position(Size(width, height, NO_TOTAL), bytes(looks)), mines


def draw_board(position: Position, skin: Skin, pitch: float) -> Image.Image:
    width, height, _ = position.size
    board = Image.new("RGB", (width * TILE, height * TILE))
    icons: dict[int, Symbol] = {
        Look.COVERED: Symbol.BLANK,
        Look.FLAG: Symbol.FLAG,
        Look.MINE: Symbol.MINE,
        Look.WRONG: Symbol.CROSSED,
    }
    for cell, look in enumerate(position.looks):
        y, x = divmod(cell, width)
        symbol = icons[look] if look in icons else Symbol(look)
        board.paste(skin.tile(symbol, look <= Look.N8, (x + y) % 2 == 1), (x * TILE, y * TILE))
    return board.resize((round(width * pitch), round(height * pitch)), Image.Resampling.LANCZOS)


def draw_window(
    position: Position, skin: Skin, pitch: float, random: Random
) -> tuple[Image.Image, Placement]:
    board = draw_board(position, skin, pitch)
    left, right, bottom = (round(pitch * random.uniform(0.6, 4)) for _ in range(3))
    top, frame = round(pitch * random.uniform(2, 5)), round(pitch * random.uniform(0, 0.5))
    page = any_colour(random, [skin.open, skin.covered], 12)
    window = Image.new("RGB", (left + board.width + right, top + board.height + bottom), page)
    right, bottom = left + board.width, top + board.height
    draw = ImageDraw.Draw(window)
    draw.rectangle((left - frame, top - frame, right + frame - 1, bottom + frame - 1), skin.line)
    header = f"Mines {random.randrange(99)}     {random.randrange(999):03}"
    ink, font = any_colour(random, [page], 70), ImageFont.load_default(pitch * 0.8)
    draw.text((left, top - pitch * random.uniform(1.5, 2)), header, ink, font)
    window.paste(board, (left, top))
    return window, Placement.upright(left, top, right, bottom, *position.size[:2])


def as_jpeg(image: Image.Image, quality: int) -> Image.Image:
    stored = BytesIO()
    image.convert("RGB").save(stored, "JPEG", quality=quality)
    return Image.open(stored).convert("RGB")
