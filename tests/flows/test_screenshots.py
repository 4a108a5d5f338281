"""What happens once a screenshot has been read: doubts, corrections, the total, the grid."""

import pytest

from game.formats.files import read_position
from game.play.frame import Mark
from game.play.transfer import screenshots
from game.rules import Cause, FormatError, Look
from game.screenshots.values import Pixels, Placement, Reading

PIXELS = Pixels(200, 200, bytes(4 * 200 * 200))
BEGINNER = "/".join(["HHHHHHHHH"] * 6 + ["1HHH1HHH1", "HHHHHHHHH", "HHHHHHHHH"])


@pytest.fixture
def bring(tab, monkeypatch):
    """Opens a picture that the reader takes for these rows, if it finds them."""

    def bring(rows, doubtful=(), cut="", is_found=True):
        position = read_position(rows, cut=cut)

        def read(_, placement, report):
            yield report(0.5)
            assert tab.screen.notices["READING"] == "Reading the picture: 50%"
            if not (is_found or placement):
                raise FormatError(Cause.NO_BOARD)
            placement = placement or Placement.upright(0, 0, 200, 200, *position.size[:2])
            found = position
            if more := placement.rows - position.size.height:
                found = read_position(rows + "/~~~" * more)
            return Reading(
                found._replace(doubtful=frozenset(doubtful)), placement, tuple(found.looks)
            )

        monkeypatch.setattr(screenshots, "read_screenshot", read)
        tab.do(screenshots.open_picture, PIXELS, "image")
        return tab.wait(1)

    return bring


def test_a_standard_size_states_no_total(bring):
    tab = bring(BEGINNER)
    assert tab.pane == ["Position read: 9×9."]
    assert (tab.screen.frame.pane.screenshot.image, tab.screen.notices) == ("image", {})
    assert tab.press(0).said.startswith("Nothing proves the cell at the arrow")
    for other in (BEGINNER.replace("1", "5"), "HHH/121"):
        links = bring(other).screen.frame.pane.lines[0][1]
        assert [link.label(tab.screen.say) for link in links][1:] == ["Give the mine total"]
    assert not bring(BEGINNER, cut="left").screen.frame.position.has_total


def test_doubts_stay_through_the_answers_and_a_reload_until_they_are_seen_to(bring):
    tab = bring(BEGINNER, doubtful=[0, 1, 54])
    assert tab.run("answers").said.endswith(
        "3 outlined cells are in doubt. Compare with the picture."
    )
    assert tab.run("brush", Look.COVERED.value).press(0).marks(Mark.UNSURE) == {1, 54}
    assert tab.reload().marks(Mark.UNSURE) == {1, 54}
    assert tab.run("confirm-reading").marks(Mark.UNSURE) == set()


def test_correcting_a_cell_offers_to_correct_those_that_look_like_it(bring):
    tab = bring(BEGINNER).run("brush", 2).press(54)
    assert tab.pane[-1] == "2 more cells look the same in the picture."
    assert tab.marks(Mark.UNSURE) == {58, 62}
    assert (tab.run("correct-alike").board.count(2), len(tab.pane)) == (3, 1)
    assert tab.run("undo-edit").board.count(2) == 1


def test_with_no_grid_found_the_player_places_one_and_the_game_waits(bring, tab):
    board = tab.play(1).board
    bring("HHH/121", is_found=False)
    assert tab.screen.notices == {"REFUSAL": "No Minesweeper board was found in this picture."}
    assert tab.board == board
    assert "too small" in tab.run("place", "3\n2\n50\n55\n0\n100").screen.notices["REFUSAL"]
    pane = tab.run("place", "3\n2\n10\n160\n20\n120").wait(1).screen.frame.pane
    assert pane.screenshot.placement == Placement.upright(10, 20, 160, 120, 3, 2)
    assert tab.run("trace").screen.frame.pane.screenshot.is_traced
    assert tab.run("place-grid").table.dialog.screenshot.placement == pane.screenshot.placement
    assert tab.run("back-to-game").board == board


def test_undo_of_another_grid_brings_back_the_first_reading_with_its_picture_and_doubts(bring):
    tab = bring("HHH/121", doubtful=[4]).run("place-grid")
    tab.run("place", "3\n3\n0\n200\n0\n200").wait(1)
    for command, rows in (("undo-edit", 2), ("redo-edit", 3)):
        assert tab.run(command).screen.frame.pane.screenshot.placement.rows == rows
        assert list(tab.screen.frame.marks[Mark.UNSURE]) == [4]
