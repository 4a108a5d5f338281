"""What a win and a loss say, and the presses that a hint or a sudden change redirects."""

import pytest

from game.gestures.intents import Gesture
from game.play.display import Cheer, Mark
from game.rules import Look

from .browser import WALL
from .test_learning import solve


def win_in(tab, ms):
    tab.run("new-game").play(1)
    safe = tab.covered(False)
    tab.live.advance_clock(ms)
    tab.screen.cheers.clear()
    return tab.press(*safe, gesture=Gesture.OPEN).wait(100)


def links(tab):
    return [(link.action, link.value) for link in tab.screen.display.pane.links]


def test_a_first_win_suggests_the_next_board_and_only_the_first(tab):
    assert "First win!" in win_in(tab.run("board", "beginner"), 60_000).pane
    assert ("board", "intermediate") in links(tab)
    assert links(win_in(tab, 90_000)) == [("figures", None)]
    assert links(win_in(tab.run("board", "expert"), 90_000)) == [("figures", None)]


def test_a_best_time_is_celebrated_more_and_once_with_its_margin(tab):
    old = win_in(tab, 600_000).game.ms
    assert (win_in(tab, 900_000).screen.cheers, "Best time" in tab.pane) == ([Cheer.WON], False)
    assert win_in(tab, 100_000).screen.cheers == [Cheer.WON, Cheer.BEST_TIME]
    margin = f"{(old // 10 - tab.game.ms // 10) / 100:.2f}\u00a0s faster than your old best"
    assert {"Best time", margin} <= set(tab.pane)
    assert (margin in tab.reload().pane, tab.screen.cheers) == (True, [])


def test_3bv_is_kept_off_a_beginner_s_card(tab):
    def shows_3bv(board):
        return any("3BV" in line for line in win_in(tab.run("board", board), 1000).pane)

    assert list(map(shows_3bv, ["beginner"] * 2 + ["intermediate"] * 2)) == [False] * 3 + [True]


def test_a_loss_outlines_what_gave_it_away_and_hint_says_why(tab):
    assert tab.follow(WALL, 4).press(6).pane[-1] == "The outlined 1-1 gave it away."
    assert [tab.board[cell] for cell in tab.marks(Mark.CLUE)] == [1, 1]
    assert tab.run("hint").screen.display.overlay.walkthrough.about == 6


@pytest.mark.parametrize("gesture", [Gesture.PRESS, Gesture.PRESS_COVERED, Gesture.LONG_PRESS])
@pytest.mark.parametrize("flag_mode", [False, True])
@pytest.mark.parametrize("is_closed", [False, True])
def test_a_press_on_the_mine_of_a_hint_flags_it(tab, gesture, flag_mode, is_closed):
    tab.follow(WALL, 4, 1, 11).table.games.flag_mode = flag_mode
    (mine,) = tab.run("answer").marks(Mark.MINE)
    if is_closed:
        tab.run("close-walkthrough")
    assert (tab.press(mine, gesture=gesture).board[mine], tab.game.is_over) == (Look.FLAG, False)


def test_presses_are_ignored_whenever_the_screen_changes_by_itself(browser, tab):
    assert not tab.play(2).screen.is_shielded
    other = browser.open()
    assert (tab.play(1).screen.is_shielded, other.screen.is_shielded) == (False, True)
    assert (tab.lose().screen.is_shielded, tab.run("new-game").screen.is_shielded) == (True, False)
    first = tab.run("timed-run").table.scene
    assert not tab.screen.is_shielded
    assert (solve(tab).wait(300).table.scene is first, tab.screen.is_shielded) == (False, True)


def test_sound_is_off_until_its_switch_is_pressed(tab):
    assert not tab.screen.settings.sound
    assert (tab.run("sound").reload().screen.settings.sound, tab.scene) == (True, "game")
    assert not tab.run("sound").screen.settings.sound
