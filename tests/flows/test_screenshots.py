"""What happens once a picture has been read: the total, doubts, corrections, the grid, Undo."""

import pytest

from game.formats.files import read_position
from game.play.display import Mark
from game.play.platform import Upload
from game.play.transfer import screenshots
from game.rules import Cause, FormatError, Look, usual_total
from game.screenshots.values import Pixels, Placement, Reading

PIXELS = Pixels(200, 200, bytes(4 * 200 * 200))
BEGINNER = "/".join(["HHHHHHHHH"] * 6 + ["1HHH1HHH1", "HHHHHHHHH", "HHHHHHHHH"])
# Its numbers need ten mines, so with the usual total every other cell is safe.
ALL_FOUND = "/".join(["HHHHHHHHH", "H8HHHHH2H", *["HHHHHHHHH"] * 7])


@pytest.fixture
def bring(tab, monkeypatch):
    """Opens a picture that the reader takes for these rows, if it finds them."""

    def bring(rows, doubtful=(), cut="", is_found=True, image="image"):
        position = read_position(rows, cut=cut, flags="ignored")
        likely = usual_total(*position.size[:2])

        def read(_, placement, report):
            yield report(0.5)
            assert tab.screen.notices["READING"] == "Reading the picture: 50%"
            if not (is_found or placement):
                raise FormatError(Cause.NO_BOARD)
            placement = placement or Placement.upright(0, 0, 200, 200, *position.size[:2])
            found = position
            if more := placement.rows - position.size.height:
                found = read_position(rows + "/~~~" * more)
            found = found._replace(doubtful=frozenset(doubtful), likely_total=likely)
            return Reading(found, placement, tuple(found.looks))

        monkeypatch.setattr(screenshots, "read_screenshot", read)
        upload = Upload(f"{len(tab.browser.pictures):x}", PIXELS, image)
        tab.browser.pictures[upload.name] = upload
        tab.do(screenshots.open_picture, upload)
        return tab.wait(1)

    return bring


def shown(tab):
    screenshot = tab.screen.display.pane.screenshot
    return screenshot and screenshot.image


def certain(tab):
    return {cell for cell, chance in enumerate(tab.screen.display.overlay.odds) if chance == 0}


@pytest.mark.parametrize(
    ("cut", "condition"),
    [("", "this board has 10 mines"), ("all", "this is a whole board with 10 mines")],
)
def test_the_usual_total_is_offered_and_two_presses_give_the_odds(bring, cut, condition):
    tab = bring(ALL_FOUND, cut=cut)
    assert (shown(tab), tab.screen.notices) == ("image", {})
    assert tab.run("answers").pane == [
        "Found: 0 safe cells, 8 mines.",
        f"If {condition}, 63 cells are safe.",
    ]
    dashed = tab.marks(Mark.SAFE_IF)
    assert (certain(tab), len(dashed)) == (set(), 63)
    assert (certain(tab.run("confirm")), tab.marks(Mark.SAFE_IF)) == (dashed, set())
    assert tab.screen.display.overlay.odds[8] == 0.25
    assert certain(tab.run("undo-edit")) == set()


def test_a_total_that_is_turned_down_is_not_offered_again(bring):
    tab = bring(ALL_FOUND).run("answers").run("decline")
    assert tab.pane == ["Found: 0 safe cells, 8 mines. Odds need the mine total."]
    assert (tab.marks(Mark.SAFE_IF), tab.reload().marks(Mark.SAFE_IF)) == (set(), set())
    assert "likely" not in tab.offer().lead.diagram.query


def test_a_cell_s_condition_is_confirmed_from_its_own_answer(bring):
    tab = bring(ALL_FOUND).press(80)
    assert tab.said.startswith("If this board has 10 mines, this cell is safe.")
    assert (tab.marks(Mark.SAFE), tab.marks(Mark.SAFE_IF)) == (set(), {80})
    assert 80 in tab.run("confirm").run("answer").marks(Mark.SAFE)


def test_with_no_safe_cell_the_best_guess_is_offered_and_only_drawn_mines_are_counted(bring):
    tab = bring("/".join(["FFFHHHHHH", "H8HHHHHHH", *["HHHHHHHHH"] * 7])).run("answers")
    assert tab.pane[0] == "Found: 0 safe cells, 5 mines."
    assert tab.pane[1].startswith("If this board has 10 mines, the best guess is marked ?")
    assert tab.marks(Mark.GUESS) == tab.marks(Mark.SUPPOSED) != set()
    assert "5 mines. The best guess is marked ?, with a risk of 3%." in tab.run("confirm").pane[0]
    assert (len(tab.marks(Mark.GUESS)), tab.marks(Mark.SUPPOSED)) == (1, set())


def test_no_solid_answer_comes_from_a_cell_in_doubt(bring):
    tab = bring("HHH/H0H/HHH", doubtful=[4]).run("answers")
    assert tab.pane[1] == "If the cells outlined in orange were read right, 8 cells are safe."
    assert (certain(tab), tab.run("hint").marks(Mark.SAFE)) == (set(), set())
    assert len(certain(tab.run("close-walkthrough").run("confirm-reading"))) == 8


def test_doubts_stay_through_the_answers_and_a_reload_until_they_are_seen_to(bring):
    tab = bring(BEGINNER, doubtful=[0, 1, 54])
    assert tab.run("answers").said.endswith(
        "3 outlined cells are in doubt. Compare with the picture."
    )
    assert tab.run("brush", Look.COVERED.value).press(0).marks(Mark.UNSURE) == {1, 54}
    assert tab.reload().marks(Mark.UNSURE) == {1, 54}
    assert tab.run("confirm-reading").marks(Mark.UNSURE) == set()
    assert tab.run("undo-edit").marks(Mark.UNSURE) == {1, 54}


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.reload(),
        lambda tab: tab.run("back-to-game").run("analyse"),
        lambda tab: tab.run("back-to-game").back(),
        lambda tab: tab.back().forward(),
        lambda tab: tab.browser.open(view="analyse"),
        lambda tab: tab.paste("HH/11").run("undo-edit"),
        lambda tab: tab.run("edit-board").run("resize", "9\n10\n"),
    ],
    ids=["reload", "close", "back", "forward", "second tab", "undo", "resize"],
)
def test_the_picture_and_its_doubts_belong_to_the_position(bring, leave):
    tab = leave(bring(BEGINNER, doubtful=[54]))
    assert (shown(tab), tab.marks(Mark.UNSURE)) == ("image", {54})
    assert not tab.screen.display.may_turn


def test_undo_shows_each_position_beside_its_own_picture(bring):
    bring("HHH/121", doubtful=[3], image="first")
    tab = bring("HHH/111", doubtful=[4], image="second").paste("HHH/122")
    assert (shown(tab), tab.marks(Mark.UNSURE)) == (None, set())
    assert (shown(tab.run("undo-edit")), tab.marks(Mark.UNSURE)) == ("second", {4})
    assert (shown(tab.run("undo-edit")), tab.marks(Mark.UNSURE)) == ("first", {3})


def test_a_doubt_moves_with_its_cell_when_the_size_changes(bring):
    tab = bring("HHH/121", doubtful=[2, 4]).run("edit-board").run("resize", "2\n3\n")
    assert tab.marks(Mark.UNSURE) == {3}


def test_a_backup_carries_the_doubts_though_not_the_picture(bring, tab):
    backup = bring(BEGINNER, doubtful=[54]).export()
    other = type(tab.browser)().open()
    other.merge(backup)
    assert (shown(other.run("analyse")), other.marks(Mark.UNSURE)) == (None, {54})


def test_correcting_a_cell_offers_to_correct_those_that_look_like_it(bring):
    tab = bring(BEGINNER).reload().run("brush", 3).press(54).run("brush", 2).press(54)
    assert tab.pane[-1] == "2 more cells look the same in the picture."
    assert tab.marks(Mark.UNSURE) == {58, 62}
    assert (tab.run("correct-alike").board.count(2), len(tab.pane)) == (3, 1)
    assert tab.run("undo-edit").board.count(2) == 1


def place(tab, *numbers):
    return tab.run("place", "\n".join(map(str, numbers))).wait(1)


def test_with_no_grid_found_the_player_places_one_and_the_game_waits(bring, tab):
    board = tab.play(1).board
    bring("HHH/121", is_found=False)
    assert tab.screen.notices == {"REFUSAL": "No Minesweeper board was found in this picture."}
    assert tab.board == board
    assert "too small" in place(tab, 3, 2, 50, 0, 55, 0, 55, 99, 50, 99).screen.notices["REFUSAL"]
    assert "cross over" in place(tab, 3, 2, 0, 0, 99, 0, 0, 99, 99, 99).screen.notices["REFUSAL"]
    placed = Placement(((-10, 20), (160, 30), (150, 120), (15, 110)), 3, 2)
    place(tab, 3, 2, -10, 20, 160, 30, 150, 120, 15, 110)
    assert tab.screen.display.pane.screenshot.placement == placed
    assert tab.run("trace").screen.display.pane.screenshot.is_traced
    assert tab.run("enlarge").table.dialog.shown.position == tab.screen.display.position
    assert tab.reload().run("place-grid").table.dialog.shown.placement == placed
    assert tab.run("back-to-game").board == board


def test_undo_of_another_grid_brings_back_the_first_reading_with_its_picture_and_doubts(bring):
    tab = bring("HHH/121", doubtful=[4]).run("place-grid")
    place(tab, 3, 3, 0, 0, 200, 0, 200, 200, 0, 200)
    for command, rows in (("undo-edit", 2), ("redo-edit", 3)):
        assert tab.run(command).screen.display.pane.screenshot.placement.rows == rows
        assert list(tab.screen.display.marks[Mark.UNSURE]) == [4]
