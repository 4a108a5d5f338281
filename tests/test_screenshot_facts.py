"""The reader hands the solver no guess as a fact, whatever is done to a picture."""

import os
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFont

from game.rules import ALL_SIDES, NO_TOTAL, FormatError, Look, Position, Side, Size
from game.screenshots.clashes import suspects
from game.screenshots.reader import read_screenshot
from game.solver.analysis import analyse
from game.solver.pausable import finish
from tools.screenshots.boards import as_jpeg, draw_board, play
from tools.screenshots.cases import Kind, drawn_source, make_case, real_sources
from tools.screenshots.samples import NO_SAMPLES, pixels_of
from tools.screenshots.skins import Skin
from tools.screenshots.verdicts import has_answer, judge

PICTURES = Path(__file__).parent / "pictures"
SKIN = Skin(1_000_002)
GAME = play(Random(4), 16, 16)
PITCH = 30


def read(image):
    return finish(read_screenshot(pixels_of(image))).position


def position_of(rows):
    looks = bytes(Look.COVERED if mark == "H" else int(mark) for mark in rows.replace("/", ""))
    return Position(Size(rows.index("/"), rows.count("/") + 1, NO_TOTAL), looks)


@pytest.fixture(scope="module")
def sources():
    return [drawn_source(seed) for seed in range(100, 114)]


@pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.name)
def test_no_certain_answer_is_false_and_most_cases_keep_an_answer(kind, sources):
    solvable = answered = 0
    for seed, source in enumerate(sources):
        verdict = judge(case := make_case(source, kind, seed))
        assert not verdict.false_answers, case.name
        assert not verdict.false_walls, case.name
        solvable += has_answer(case)
        answered += has_answer(case) and verdict.is_answered
    assert answered >= 0.75 * solvable > 0


def test_the_judge_finds_answers_and_walls_that_are_false(sources):
    cases = (make_case(source, Kind.WHOLE, 0) for source in sources)
    case = next(case for case in cases if not judge(case).reading.position.cut)
    true = case.source
    lie = true._replace(
        position=true.position._replace(cut=frozenset({Side.TOP})), safe=true.mines, mines=true.safe
    )
    verdict = judge(case._replace(source=lie))
    assert verdict.false_answers
    assert verdict.false_walls == (Side.TOP,)


@pytest.mark.parametrize("name", ["unusual-total", "crop-of-nine"])
def test_a_board_of_nine_by_nine_is_not_given_ten_mines(name):
    field = "".join((PICTURES / f"{name}.field.txt").read_text("utf-8").split())
    with Image.open(PICTURES / f"{name}.png") as image:
        position = read(image)
    safe, mines, _ = finish(analyse(position))
    assert position.size == Size(9, 9, NO_TOTAL)
    assert all(field[cell] == "." for cell in safe)
    assert all(field[cell] == "*" for cell in mines)


def cells_touched(before, after):
    cells = range(GAME.size.cells)
    corners = ((cell % 16 * PITCH, cell // 16 * PITCH) for cell in cells)
    boxes = [(x, y, x + PITCH, y + PITCH) for x, y in corners]
    return {cell for cell in cells if before.crop(boxes[cell]) != after.crop(boxes[cell])}


@pytest.mark.parametrize("ink", [(255, 0, 0, 255), (0, 0, 0, 255), (0, 200, 255, 150)])
@pytest.mark.parametrize("quality", [None, 75])
def test_a_stroke_puts_its_cells_in_doubt_and_what_lies_beneath_is_read(ink, quality):
    clean = draw_board(GAME, SKIN, PITCH)
    marked, row = clean.copy(), max(range(16), key=lambda y: len({*GAME.looks[16 * y :][:16]}))
    ends = 1.2 * PITCH, (row + 0.3) * PITCH, 13.8 * PITCH, (row + 0.7) * PITCH
    ImageDraw.Draw(marked, "RGBA").line(ends, ink, 3)
    position = read(as_jpeg(marked, quality) if quality else marked)
    assert position.doubtful == cells_touched(clean, marked)
    missed = [look for look, true in zip(position.looks, GAME.looks, strict=True) if look != true]
    assert missed in ([], [Look.COVERED])


def test_a_digit_that_a_player_writes_on_a_covered_cell_is_no_number():
    image = draw_board(GAME, SKIN, PITCH)
    hidden = [cell for cell, look in enumerate(GAME.looks) if look == Look.COVERED][5::20][:3]
    for cell in hidden:
        middle = (cell % 16 + 0.5) * PITCH, (cell // 16 + 0.5) * PITCH
        ImageDraw.Draw(image).text(middle, "2", "red", anchor="mm", font_size=0.8 * PITCH)
    position = read(image)
    assert position.looks == GAME.looks
    assert position.doubtful == set(hidden)


def test_a_cross_that_a_player_draws_is_no_flag_and_no_fault():
    image = draw_board(GAME, SKIN, PITCH)
    hidden = [cell for cell, look in enumerate(GAME.looks) if look == Look.COVERED][5::20][:3]
    for cell in hidden:
        x, y = (cell % 16 + 0.5) * PITCH, (cell // 16 + 0.5) * PITCH
        for way in (-9, 9):
            ImageDraw.Draw(image).line((x - 9, y - way, x + 9, y + way), "red", 3)
    position = read(image)
    assert position.looks == GAME.looks
    assert position.doubtful == set(hidden)


def test_every_number_of_a_clash_is_a_suspect_and_none_far_from_it():
    # With the walls, 1-2 puts a mine under the third cell, which the 0 rules out.
    position = position_of("HHHHHHHHHHH/12011111111")
    blamed = finish(suspects(position, range(position.size.cells)))
    assert {11, 12, 13} <= blamed
    assert 21 not in blamed
    finish(analyse(position._replace(doubtful=frozenset(blamed))))


@pytest.mark.parametrize("spacing", [1, 2])
@pytest.mark.parametrize("seed", range(3))
def test_a_game_in_a_terminal_is_read_or_refused_but_never_invented(seed, spacing):
    game, font = play(Random(seed), 20, 12), ImageFont.load_default(19)
    image = Image.new("RGB", (20 * 11 * spacing + 60, 12 * 22 + 60), "#101418")
    inks = [
        "grey",
        "#5af",
        "#5d5",
        "#f55",
        "#c7f",
        "orange",
        "cyan",
        "white",
        "grey",
        "white",
        "red",
    ]
    for cell, look in enumerate(game.looks):
        middle = 35 + cell % 20 * 11 * spacing, 41 + cell // 20 * 22
        ImageDraw.Draw(image).text(middle, " 12345678#P"[look], inks[look], font, anchor="mm")
    try:
        position = read(image)
    except FormatError:
        return
    width, height, _ = position.size
    facts = position.facts()
    numbers = [(*divmod(c, width), look) for c, look in enumerate(facts.looks) if facts.is_open(c)]
    assert any(
        all(game.looks[20 * (top + y) + left + x] == look for y, x, look in numbers)
        for top in range(12 - height + 1)
        for left in range(20 - width + 1)
    )


def sample(name):
    if not (folder := os.environ.get("DEMINEUR_SAMPLES")):
        pytest.skip(NO_SAMPLES)
    with Image.open(path := Path(folder, name)) as image:
        return image.convert("RGB"), path.with_suffix(".txt")


@pytest.mark.parametrize(
    "name",
    [
        *("hard-pictures/phone-4.png", "hard-pictures/phone-7.png", "hard-pictures/google-3.jpg"),
        *(f"pictures/antimine-{number}.png" for number in (1, 2, 4, 5)),
        *("pictures/classic-7.png", "pictures/gnome-1.png", "pictures/online-4.png"),
    ],
)
def test_a_real_whole_board_has_its_walls(name):
    assert read(sample(name)[0]).cut == frozenset()


@pytest.mark.parametrize("name", ["marked-2.jpg", "marked-6.png", "marked-7.png"])
def test_a_real_marked_crop_is_read(name):
    image, label = sample(f"hard-pictures/{name}")
    true = position_of("/".join(label.read_text("utf-8").replace("F", "H").split()))
    position = read(image)
    assert position.looks.replace(bytes([Look.FLAG]), bytes([Look.COVERED])) == true.looks
    assert position.doubtful


@pytest.mark.parametrize(("name", "mine"), [("real-arrow", 2 * 9 + 3), ("real-circle", 9)])
def test_a_real_stroke_does_not_get_a_mine_ticked(name, mine):
    position = read(sample(f"false-answers/{name}.png")[0])
    assert position.size.width == 9
    assert mine not in finish(analyse(position)).safe


def test_ripples_and_merged_cells_beside_a_margin_are_no_frame():
    if not (sources := {source.name: source for source in real_sources()}):
        pytest.skip(NO_SAMPLES)
    for name, seed in (("classic-4", 500_349), ("antimine-5", 500_575), ("antimine-5", 501_035)):
        verdict = judge(make_case(sources[name], Kind.ON_PAGE, seed))
        assert verdict.reading
        assert not verdict.false_walls


def test_a_real_terminal_game_is_refused():
    with pytest.raises(FormatError):
        read(sample("hard-pictures/terminal-2.png")[0])


@pytest.mark.parametrize("page", ["#efeae2", SKIN.open])
def test_a_crop_along_cell_lines_in_a_chat_bubble_has_no_wall(page):
    chat, board = Image.new("RGB", (600, 600), page), draw_board(GAME, SKIN, PITCH)
    ImageDraw.Draw(chat).rounded_rectangle(
        (42, 52, 58 + board.width, 68 + board.height), 9, "#3797f0"
    )
    chat.paste(board, (50, 60))
    assert read(chat).cut == ALL_SIDES


@pytest.mark.parametrize("cell", [24, 40, 45])
def test_a_circle_through_a_cell_s_corners_is_found_and_read_beneath(cell):
    image, (row, column) = draw_board(GAME, SKIN, PITCH), divmod(cell, 16)
    box = column - 0.2, row - 0.36, column + 1.2, row + 1.36
    ImageDraw.Draw(image).ellipse([at * PITCH for at in box], outline="red", width=4)
    position = read(image)
    assert (position.looks, cell - 16 in position.doubtful) == (GAME.looks, True)
