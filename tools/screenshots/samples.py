"""Pictures with known positions, for measuring the reader and never for training it."""

import os
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image

from game.cli.pictures import decode_picture
from game.rules import NO_TOTAL, Look, Position, Size
from game.screenshots.values import Pixels

from .boards import draw_window, play
from .skins import Skin

NO_SAMPLES = "DEMINEUR_SAMPLES does not name a folder with pictures/"
_LOOKS = {"H": Look.COVERED, "*": Look.COVERED, "F": Look.FLAG}
UNTRAINED = 1_000_000
"""Skins from this seed on are not among those that the network learnt."""


class Sample(NamedTuple):
    name: str
    image: Image.Image
    position: Position

    def is_read_as(self, position: Position) -> bool:
        return position.size == self.position.size and position.looks == self.position.looks


def real_samples() -> list[Sample]:
    """Each picture has its position beside it, as rows in a `.txt` file."""
    if not (folder := os.environ.get("DEMINEUR_SAMPLES")):
        return []
    samples = []
    for path in sorted(Path(folder, "pictures").glob("*.*g")):
        rows = path.with_suffix(".txt").read_text("utf-8").split()
        looks = bytes(_LOOKS.get(mark) or int(mark) for mark in "".join(rows))
        with Image.open(path) as stored:
            white = Image.new("RGBA", stored.size, "white")
            image = Image.alpha_composite(white, stored.convert("RGBA")).convert("RGB")
        size = Size(len(rows[0]), len(rows), NO_TOTAL)
        samples.append(Sample(path.stem, image, Position(size, looks)))
    return samples


def drawn_sample(seed: int, fonts: Sequence[str] = ("",)) -> Sample:
    random = Random(seed)
    position = play(random, *random.choice([(9, 9), (16, 16), (30, 16), (12, 7)]))
    skin = Skin(UNTRAINED + seed, fonts)
    image, _ = draw_window(position, skin, random.uniform(15, 44), random)
    return Sample(f"{skin.style}-{seed}", image, position)


def scaled(image: Image.Image, scale: float) -> Image.Image:
    size = round(image.width * scale), round(image.height * scale)
    return image.resize(size, Image.Resampling.BICUBIC)


def pixels_of(image: Image.Image) -> Pixels:
    """As the command would decode it from a file."""
    stored = BytesIO()
    image.save(stored, "PNG", compress_level=1)
    return decode_picture(stored.getvalue())
