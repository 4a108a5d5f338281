"""The reader on simulated photos of a screen."""

from math import dist
from random import Random

import pytest
from PIL import Image

from game.screenshots.reader import read_screenshot
from game.screenshots.values import Placement
from game.solver.pausable import finish
from tools.screenshots.boards import draw_window, play
from tools.screenshots.photos import Shot, photograph
from tools.screenshots.samples import pixels_of
from tools.screenshots.skins import Skin

SKIN = Skin(1_000_002)
GAME = play(Random(4), 16, 16)
SLANTED = Shot((1000, 750), tilt=(18, -20), turn=9, fill=0.8, bend=0.02)


def read(image, placement=None):
    return finish(read_screenshot(pixels_of(image), placement))


def photo_of(shot=SLANTED, position=GAME, seed=0, wear=1):
    return photograph(*draw_window(position, SKIN, 24, Random(0)), shot, Random(seed), wear)


def test_corners_that_are_a_third_of_a_cell_out_are_snapped():
    photo = photo_of(wear=0)
    rough = [photo.point(*at) for at in ((0.3, -0.3), (16.3, 0.3), (15.7, 15.7), (-0.3, 16.3))]
    reading = read(photo.image, Placement(tuple(rough), 16, 16))
    assert reading.position.facts() == GAME
    assert max(map(dist, reading.placement.corners, photo.corners)) < 4


@pytest.mark.parametrize("seed", range(30))
def test_any_four_corners_give_a_reading(seed):
    random = Random(seed)
    reach, (x, y) = random.choice((0.01, 3, 50, 400, 1e5)), random.choice(((30, 20), (-90, 500)))
    ways = random.choice([((-1, -1), (1, -1), (1, 1), (-1, 1))] * 4 + [((1, 1), (0, 0)) * 2])
    corners = tuple(
        (x + dx * reach * random.random(), y + dy * reach * random.random()) for dx, dy in ways
    )
    placement = Placement(corners, random.randint(1, 9), random.randint(1, 9))
    noise = Image.frombytes("RGB", (60, 40), random.randbytes(60 * 40 * 3))
    for image in (noise, Image.new("RGB", (1, 1))):
        position = read(image, placement).position
        assert position.size[:2] == placement[1:]
        assert position.doubtful
