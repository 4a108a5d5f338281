"""The reader of screenshots, on boards that are drawn here in looks that it has not learnt."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from game.cli.pictures import decode_picture
from game.rules import ALL_SIDES, NO_TOTAL, Cause, Field, FormatError, Look, Position, Side, Size
from game.screenshots.reader import read_screenshot, working_size
from game.screenshots.values import Placement
from game.solver.pausable import finish
from tools.screenshots.boards import as_jpeg, draw_board, draw_window, play
from tools.screenshots.samples import NO_SAMPLES, drawn_sample, pixels_of, real_samples, scaled
from tools.screenshots.skins import Skin

SKIN = Skin(1_000_002)
GAME = play(Random(4), 16, 16)
PITCH = 24


def read(image, placement=None):
    return finish(read_screenshot(pixels_of(image), placement))


def window(position=GAME):
    return draw_window(position, SKIN, PITCH, Random(0))


def with_looks(position, changes):
    looks = bytes(changes.get(cell, look) for cell, look in enumerate(position.looks))
    return position._replace(looks=looks)


def check(samples, share):
    exact = 0
    for sample in samples:
        reading = read(sample.image)
        exact += (is_exact := sample.is_read_as(reading.position))
        assert is_exact or reading.position.doubtful, sample.name
    assert exact >= share * len(samples)


def test_most_new_looks_are_read_exactly_and_none_is_wrong_in_silence():
    check([drawn_sample(seed) for seed in range(12)], 0.8)


def test_real_pictures_are_read():
    if not (samples := real_samples()):
        pytest.skip(NO_SAMPLES)
    check(samples, 0.9)


def test_a_board_in_a_window_is_placed_and_has_four_walls():
    image, placement = window()
    reading = read(image)
    assert reading.position.facts() == GAME
    assert reading.placement.box == pytest.approx(placement.box, abs=2)
    assert not reading.position.doubtful


@pytest.mark.parametrize("scale", [0.7, 1.37, 8])
def test_a_scaled_jpeg_reads_the_same(scale):
    position = read(as_jpeg(scaled(window()[0], scale), 70)).position
    assert (position.looks, position.cut) == (GAME.looks, GAME.cut)


def test_a_small_board_is_found_on_a_desktop():
    desktop = Image.linear_gradient("L").resize((1920, 1080)).convert("RGB")
    ImageDraw.Draw(desktop).text((20, 20), "12 mines, 3 flags and 456 words\n" * 60, "red")
    desktop.paste(window()[0], (1200, 400))
    assert read(desktop).position.facts() == GAME


def test_a_crop_loses_its_part_cells_and_is_cut_there():
    image, placement = window()
    left, top, *_ = placement.box
    reading = read(image.crop((0, 0, left + 11.5 * PITCH, top + 12.4 * PITCH)))
    assert reading.position.looks == GAME.resized(Size(11, 12, NO_TOTAL)).looks
    assert reading.position.cut == {Side.RIGHT, Side.BOTTOM}


def test_a_board_with_no_frame_has_no_wall_but_may_have_a_likely_total():
    standard = read(draw_board(GAME, SKIN, PITCH)).position
    assert (standard.cut, standard.likely_total) == (ALL_SIDES, 40)
    other = read(draw_board(play(Random(1), 12, 10), SKIN, PITCH)).position
    assert (other.cut, other.likely_total) == (ALL_SIDES, NO_TOTAL)


def test_a_standard_shape_with_part_cells_beyond_it_has_no_likely_total():
    position = read(crop(SKIN, 2, 3, 11.5, 12)).position
    assert (position.size[:2], position.likely_total) == ((9, 9), NO_TOTAL)


def crop(skin, left, top, right, bottom):
    """A part of the game, whose sides are given in cells."""
    return draw_board(GAME, skin, PITCH).crop([at * PITCH for at in (left, top, right, bottom)])


def on_page(image, colour, text=""):
    page = ImageOps.expand(image, (30, 50, 70, 12), colour)
    ImageDraw.Draw(page).text((30, 10), text, "grey", font_size=16)
    return page


@pytest.mark.parametrize("box", [(2, 3, 12, 11), (1.8, 2.4, 12.7, 11.1)])
@pytest.mark.parametrize(
    "shown",
    [
        lambda image: on_page(image, "white"),
        lambda image: on_page(image.convert("RGBA"), (0, 0, 0, 0)),
        lambda image: on_page(image, "#313338", "Is this a guess?"),
        lambda image: as_jpeg(on_page(image, "#202020"), 75),
    ],
    ids=["white", "transparent", "chat", "JPEG"],
)
def test_a_margin_round_a_crop_is_no_wall_and_no_cell(shown, box):
    looks = b"".join(GAME.looks[16 * row + 2 : 16 * row + 12] for row in range(3, 11))
    position = read(shown(crop(SKIN, *box))).position
    assert (position.looks, position.cut) == (looks, ALL_SIDES)


def test_a_framed_board_on_a_plain_page_keeps_its_walls():
    game = play(Random(1), 12, 10)
    assert read(on_page(window(game)[0], "white")).position.facts() == game


def test_a_board_with_no_frame_on_a_plain_page_may_be_a_crop_in_a_post():
    position = read(on_page(draw_board(GAME, SKIN, PITCH), "white", "Mines 20")).position
    assert (position.looks, position.cut, position.likely_total) == (GAME.looks, ALL_SIDES, 40)


def test_a_board_that_fills_a_phone_has_walls_unless_it_is_off_centre():
    board = draw_board(game := play(Random(1), 12, 10), SKIN, PITCH)
    for left, cut in ((10, frozenset()), (0, ALL_SIDES)):
        phone = Image.new("RGB", (board.width + 20, 640), SKIN.open)
        ImageDraw.Draw(phone).text((20, 20), "Mines 20", "grey", font_size=16)
        phone.paste(board, (left, 200))
        assert read(phone).position.facts() == game._replace(cut=cut)


@pytest.mark.parametrize("seed", [2, 13, 26, 31, 36, 44])
@pytest.mark.parametrize("rows", ["1111/0000/0000/0111", "0001H/1111H/HHHHH", "1001/1112/HHHH"])
def test_blanks_that_a_cut_leaves_unproven_are_right_or_in_doubt(rows, seed):
    looks = bytes(Look.COVERED if mark == "H" else int(mark) for mark in rows.replace("/", ""))
    width, height = rows.index("/"), rows.count("/") + 1
    position = Position(Size(width, height, NO_TOTAL), looks)
    image = draw_board(position, Skin(2_000_000 + seed), PITCH)
    reading = read(image, Placement.upright(0, 0, *image.size, width, height))
    assert reading.position.looks == looks or reading.position.doubtful


def test_16_bit_grey_is_scaled_and_not_clipped():
    stored = BytesIO()
    Image.new("I;16", (1, 1), 100 * 257).save(stored, "PNG")
    assert decode_picture(stored.getvalue()).rgba == bytes([100, 100, 100, 255])


def test_a_lost_game_is_read_as_it_was_before_and_has_every_number():
    # Each digit is the middle of a block of three by three, with that many mines round it.
    ring = [0, 1, 2, 12, 14, 24, 25, 26]
    mines = {13 + n % 3 * 4 + n // 3 * 48 + step for n in range(8) for step in ring[: n + 1]}
    mines = {cell - 1 for cell in mines}
    numbers = Field(12, 12, frozenset(mines)).numbers()
    lost = with_looks(Position(Size(12, 12, NO_TOTAL), numbers), dict.fromkeys(mines, Look.MINE))
    lost = with_looks(lost, {min(mines): Look.FLAG, 5: Look.WRONG})
    assert set(range(1, 9)) <= set(lost.looks)
    assert read(window(lost)[0]).position.looks == lost.as_seen().looks


def test_a_board_with_no_move_is_read():
    fresh = Position.covered(Size(9, 9, NO_TOTAL))
    assert read(window(fresh)[0]).position.facts() == fresh


def test_a_number_that_cannot_be_met_is_in_doubt():
    cell = next(c for c, look in enumerate(GAME.looks) if look == 1 and len(GAME.around(c)) == 8)
    assert cell in read(window(with_looks(GAME, {cell: Look.N8}))[0]).position.doubtful


def test_cells_of_one_group_have_one_look():
    groups = read(window()[0]).groups
    assert len(set(zip(groups, GAME.looks, strict=True))) == len(set(groups)) < 20


def test_a_rough_placement_is_snapped():
    image, true = window()
    left, top, right, bottom = true.box
    rough = Placement.upright(left + 4, top - 3, right - 3, bottom - 4, 16, 16)
    reading = read(image, rough)
    assert reading.position.facts() == GAME
    assert reading.placement.box == pytest.approx(true.box, abs=2)


@pytest.mark.parametrize(
    "placement",
    [
        Placement.upright(0, 0, 60, 40, 5, 4),
        Placement.upright(-500, -500, -100, -100, 3, 3),
        Placement.upright(30, 30, 900, 900, 8, 8),
        Placement.upright(5, 5, 5, 5, 1, 1),
        Placement.upright(0, 0, 60, 40, 30, 16),
    ],
)
def test_any_placement_gives_a_reading(placement):
    noise = Image.frombytes("RGB", (60, 40), Random(0).randbytes(60 * 40 * 3))
    for image in (noise, Image.new("RGB", (1, 1))):
        reading = read(image, placement)
        assert reading.position.size[:2] == placement[1:]
        assert reading.position.doubtful


def table(columns, rows, width, texts, colours=("white",)):
    random, image = Random(0), Image.new("RGB", (columns * width + 40, rows * 36 + 40), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(22)
    for row in range(rows):
        for column in range(columns):
            x, y = 20 + column * width, 20 + row * 36
            draw.rectangle(
                (x, y, x + width, y + 36), colours[(row + column) % len(colours)], "grey"
            )
            draw.text((x + width / 2, y + 18), random.choice(texts), "black", font, anchor="mm")
    return image


NO_BOARDS = {
    "dot": lambda: Image.new("RGB", (1, 1)),
    "strip": lambda: Image.new("RGB", (5000, 30)),
    "blank": lambda: Image.new("RGB", (800, 600), "white"),
    "noise": lambda: Image.frombytes("L", (400, 300), Random(0).randbytes(400 * 300)),
    "chessboard": lambda: table(8, 8, 36, [""], ("tan", "brown")),
    "spreadsheet": lambda: table(8, 20, 90, [str(number) for number in range(900)]),
    "sudoku": lambda: table(9, 9, 36, "123456789" + " " * 12),
    "letters": lambda: table(14, 14, 36, "ABCDEFGHKLMNRUVW"),
}


@pytest.mark.parametrize("name", NO_BOARDS)
def test_a_picture_with_no_board_is_refused(name):
    with pytest.raises(FormatError) as refusal:
        read(NO_BOARDS[name]())
    assert refusal.value.cause is Cause.NO_BOARD


def test_reading_pauses_often_and_its_progress_only_rises():
    shares = []
    pauses = sum(1 for _ in read_screenshot(pixels_of(window()[0]), report=shares.append))
    assert pauses > GAME.size.cells
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


def test_only_a_large_picture_is_scaled_and_it_keeps_its_shape():
    assert working_size(1920, 1080) == (1920, 1080)
    assert working_size(3840, 2160) == (2560, 1440)
    assert working_size(100_000, 1) == (4096, 1)
