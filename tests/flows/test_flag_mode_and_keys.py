"""What players of other Minesweepers expect of a press or a key."""

import pytest

from game.gestures.intents import Gesture, Intent
from game.play.table import Table
from game.rules import Look, Status

from .browser import WALL


def remark(tab):
    return tab.screen.display.overlay.remark(tab.screen.say)


def test_in_flag_mode_a_long_press_digs_but_never_through_a_flag(tab):
    tab.follow(WALL, 4).run("flag-mode").press(6)
    tab.press(1, 6, gesture=Gesture.LONG_PRESS)
    assert [tab.game.look(cell) for cell in (1, 6)] == [Look.N2, Look.FLAG]


@pytest.mark.parametrize("mode", ["classic", "no-guess"])
def test_flag_mode_never_makes_the_first_tap_a_flag(browser, mode):
    tab = browser.open(mode=mode, board="intermediate").run("flag-mode").press(40)
    assert (tab.game.look(40), tab.game.status) == (Look.N0, Status.PLAYING)
    cell = tab.covered(True)[0]
    assert tab.press(cell).game.look(cell) == Look.FLAG


@pytest.mark.parametrize(
    ("by_finger", "settings", "advice"),
    [
        (False, {}, "right-click it or press F."),
        (False, {"keys": {"flag-cell": "d"}}, "right-click it or press D."),
        (True, {}, "turn on Flag mode, then tap it."),
        (True, {"long_press_removes": True}, "hold your finger on it."),
    ],
)
def test_a_press_on_a_flag_shows_how_to_remove_it(tab, by_finger, settings, advice):
    tab.table.preferences.change(**settings)
    tab.follow(WALL, 4).flag(6).do(Table.act, Intent(Gesture.PRESS, 6, by_finger))
    assert remark(tab).endswith(advice)
    assert tab.flag(6).screen.display.overlay.remark is None


def test_in_a_puzzle_a_press_on_one_s_own_flag_is_no_answer(browser):
    tab = browser.open(position="HHH/121/000", task="safe").flag(0, 1).press(0, 1)
    assert (tab.style, "To remove it" in remark(tab)) == ("find_safe", True)
    assert tab.flag(1).press(1).style == "solved"


def test_backspace_in_the_editor_clears_the_cell_before_and_moves_to_it(browser):
    tab = browser.open(position="12/34")

    def erase(cell):
        tab.run("erase", str(cell))
        return list(tab.screen.display.position.looks), tab.screen.pointed

    assert erase(2) == ([1, 9, 3, 4], 1)
    tab.run("type", "3\n2")
    assert erase(3) == ([1, 9, 3, 9], 3)
    assert erase(3) == ([1, 9, 9, 9], 2)


def test_the_key_for_a_new_game_does_not_leave_the_editor(tab):
    assert tab.run("analyse").run("new-game").style == "editor"


def test_the_advice_to_turn_on_flag_mode_goes_once_it_is_followed(tab):
    tab.follow(WALL, 4).flag(6).do(Table.act, Intent(Gesture.PRESS, 6, True))
    assert "Flag mode" in remark(tab)
    assert tab.run("flag-mode").screen.display.overlay.remark is None
