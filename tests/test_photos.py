"""The reader on simulated photos of a screen."""

import os
from math import dist
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from game.rules import ALL_SIDES, NO_TOTAL, Cause, FormatError, Position, Side, Size
from game.screenshots import reader
from game.screenshots.photos.lighting import even_out
from game.screenshots.photos.patches import picker
from game.screenshots.reader import read_screenshot
from game.screenshots.values import Pixels, Placement
from game.solver.pausable import finish
from tools.screenshots.boards import as_jpeg, draw_window, play
from tools.screenshots.photos import Shot, photograph
from tools.screenshots.samples import NO_SAMPLES, drawn_sample, pixels_of, real_samples
from tools.screenshots.skins import Skin
from tools.screenshots.trials import Trial, drawn_trial, real_trial

SKIN = Skin(3_000_004)
GAME = play(Random(4), 16, 16)
SLANTED = Shot((1000, 750), tilt=(18, -20), turn=9, fill=0.8, bend=0.02)


def read(image, placement=None):
    return finish(read_screenshot(pixels_of(image), placement))


def photo_of(shot=SLANTED, position=GAME, seed=0, wear=1):
    return photograph(*draw_window(position, SKIN, 24, Random(0)), shot, Random(seed), wear)


def check(trials, share):
    exact = 0
    for trial in trials:
        try:
            reading = finish(read_screenshot(trial.pixels()))
        except FormatError:
            continue
        exact += trial.is_read_as(reading)
        assert not trial.false_answers(reading), trial.name
    assert exact >= share * len(trials)


def test_most_photos_are_read_exactly_and_none_gives_a_false_answer():
    check([drawn_trial(seed, megapixels=2) for seed in range(200, 208)], 0.75)


def test_most_photos_of_real_screenshots_are_read():
    if not (samples := real_samples()):
        pytest.skip(NO_SAMPLES)
    check([real_trial(sample, 0, megapixels=1) for sample in samples[::2]], 0.75)


def test_a_misread_number_counts_as_a_false_answer():
    trial = Trial("", photo_of(wear=0), GAME)
    reading = read(trial.photo.image)
    assert trial.is_read_as(reading)
    assert not trial.false_answers(reading)
    other = reading._replace(position=play(Random(5), 16, 16))
    assert not trial.is_read_as(other)
    assert trial.false_answers(other)


def test_a_true_photo_is_read():
    path = Path(os.environ.get("DEMINEUR_SAMPLES", ""), "hard-pictures", "photo-1.jpg")
    if not path.exists():
        pytest.skip(NO_SAMPLES)
    marks = "".join(path.with_suffix(".txt").read_text("utf-8").split())
    with Image.open(path) as image:
        position = read(image).position
    assert position.size[:2] == (10, 10)
    assert "".join("012345678HF"[look] for look in position.looks) == marks


@pytest.mark.parametrize(
    "shot",
    [
        SLANTED,
        Shot((900, 1200), tilt=(-25, 25), turn=-12, fill=0.5, shift=(0.7, -0.7)),
        Shot((1000, 750), tilt=(0, 0), turn=0.7, fill=0.85),
        Shot((1000, 750), tilt=(3, 0), turn=0, fill=0.85),
    ],
    ids=["slanted", "small", "slightly turned", "slightly tilted"],
)
@pytest.mark.parametrize("wear", [0, 0.7])
def test_a_photo_is_read_whole_and_placed_at_its_true_corners(shot, wear):
    photo = photo_of(shot, wear=wear)
    reading = read(photo.image)
    assert reading.position.looks == GAME.looks
    pitch = dist(*photo.corners[:2]) / 16
    assert max(map(dist, reading.placement.corners, photo.corners)) < pitch / 5


def test_a_photo_in_a_screenshot_is_read():
    page = ImageOps.expand(photo_of(wear=0.5).image, (40, 200), "white")
    ImageDraw.Draw(page).rectangle((10, 10, page.width - 10, page.height - 10), None, "blue", 9)
    assert read(page).position.looks == GAME.looks


@pytest.mark.parametrize("seed", range(4))
def test_a_screenshot_with_a_photo_for_its_wallpaper_is_read_as_a_screenshot(seed):
    game, random = play(Random(seed), 10, 8), Random(seed)
    grain = Image.frombytes("RGB", (400, 300), random.randbytes(400 * 300 * 3))
    desktop = grain.resize((1200, 900), Image.Resampling.BICUBIC)
    desktop.paste(window := draw_window(game, SKIN, 20, random)[0], (500, 200))
    reading = read(desktop)
    assert reading.position.facts() == read(window).position.facts()
    assert reading.placement.slant == 0


def test_a_photo_of_a_board_with_no_move_is_read():
    fresh = Position.covered(Size(9, 9, NO_TOTAL))
    assert read(photo_of(position=fresh, wear=0.5).image).position.looks == fresh.looks


@pytest.mark.parametrize("shift", [(-1, -1), (1, 1), (0, 0)])
def test_the_edge_of_a_photo_is_no_wall(shift):
    trial = Trial("", photo_of(SLANTED._replace(fill=1.5, shift=shift), wear=0.5), GAME)
    reading = read(trial.photo.image)
    assert trial.is_read_as(reading)
    assert reading.position.cut == ALL_SIDES


def test_a_usual_size_that_the_edge_of_a_photo_has_made_has_a_cut_there():
    expert = play(Random(4), 30, 16)
    photo = photo_of(Shot((1500, 900), (0, 0), turn=1, fill=0.85), expert, wear=0.5)
    image = photo.image.crop((0, 0, photo.point(16.2, 8)[0], 900))
    position = read(image).position
    assert position.size[:2] == (16, 16)
    assert Side.RIGHT in position.cut


@pytest.mark.parametrize("marks", ["123456789" + " " * 12, "ABCDEFGHKLMNRUVW", " "])
def test_a_photo_of_another_grid_is_refused(marks):
    random, image = Random(0), Image.new("RGB", (400, 400), "white")
    draw = ImageDraw.Draw(image)
    for x in range(20, 380, 36):
        for y in range(20, 380, 36):
            draw.rectangle((x, y, x + 36, y + 36), None, "grey")
            draw.text((x + 18, y + 18), random.choice(marks), "black", font_size=22, anchor="mm")
    photo = photograph(image, Placement.upright(20, 20, 380, 380, 10, 10), SLANTED, random)
    with pytest.raises(FormatError) as refusal:
        read(photo.image)
    assert refusal.value.cause is Cause.NO_BOARD


@pytest.mark.parametrize("seed", range(3))
def test_a_screenshot_is_never_searched_as_a_photo(seed, monkeypatch):
    monkeypatch.delattr(reader, "find_in_photo")
    sample = drawn_sample(seed)
    for image in (sample.image, as_jpeg(sample.image, 70)):
        assert read(image).position.size == sample.position.size


def test_a_photo_is_not_first_searched_as_a_screenshot(monkeypatch):
    monkeypatch.delattr(reader, "_search")
    assert read(photo_of().image).position.size == GAME.size


def test_reading_a_photo_pauses_often_and_its_progress_only_rises():
    shares = []
    pauses = sum(1 for _ in read_screenshot(pixels_of(photo_of().image), report=shares.append))
    assert pauses > GAME.size.cells
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


def test_uneven_light_is_divided_out_and_a_dark_cell_stays_dark():
    image = Image.linear_gradient("L").resize((320, 320)).point(lambda level: 140 + level // 4)
    image.paste(60, (96, 96, 128, 128))
    even = finish(even_out(Pixels(320, 320, image.convert("RGBA").tobytes())))
    lit = Image.frombytes("RGBA", image.size, even.rgba).convert("L")
    darkest, lightest = lit.crop((160, 16, 320, 304)).getextrema()
    assert lightest - darkest < 10
    assert lit.getpixel((112, 112)) < 70


def test_a_sample_outside_the_picture_takes_the_nearest_pixel():
    pick = picker(((-2, -2), (4, -2), (4, 4), (-2, 4)), 6, (2, 2))
    assert bytes(pick(b"abcd")) == b"aaabbb" * 3 + b"cccddd" * 3


def test_rough_corners_on_a_screenshot_give_an_upright_placement():
    image, true = draw_window(GAME, SKIN, 24, Random(0))
    errors = (7, -7), (-6, 7), (7, 5), (-7, -7)
    rough = [(x + dx, y + dy) for (x, y), (dx, dy) in zip(true.corners, errors, strict=True)]
    reading = read(image, Placement(tuple(rough), 16, 16))
    assert reading.position.facts() == GAME
    assert reading.placement.slant == 0


def test_corners_that_are_a_third_of_a_cell_out_are_snapped():
    photo = photo_of(wear=0.7)
    rough = [photo.point(*at) for at in ((0.3, -0.3), (16.3, 0.3), (15.7, 15.7), (-0.3, 16.3))]
    reading = read(photo.image, Placement(tuple(rough), 16, 16))
    assert reading.position.looks == GAME.looks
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
