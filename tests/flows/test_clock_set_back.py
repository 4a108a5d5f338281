"""A clock that was set back loses nothing."""

import pytest

from game.learn.spacing import DAY_MS
from game.records.archiving import REPLAYS_AT_HAND
from game.records.books import DRILLS, Drill

from .browser import WALL
from .test_learning import blunder, miss, overview, solve


@pytest.fixture(autouse=True)
def a_year_ahead(browser):
    browser.time.clock_error_ms = 364 * DAY_MS


def set_back(tab):
    tab.browser.time.clock_error_ms = 0
    return tab.reload()


def test_the_newest_game_is_listed_last_with_its_replay_and_its_true_date(browser, tab):
    for _ in range(REPLAYS_AT_HAND):
        tab.follow(WALL, 4).press(6)
    newest = set_back(tab).follow(WALL, 4).win().results[-1]
    assert (newest.won, tab.history.replay(newest.replay_name)) == (True, tab.game.recording())
    assert 0 < browser.time.epoch_ms() - newest.ended_at < 1000


def test_the_next_visit_opens_on_the_game_that_was_played_last(browser, tab):
    set_back(tab.play(2))
    board = tab.follow(WALL, 4).press(1).board
    tab.close()
    assert browser.open().board == board


def test_undo_brings_back_the_game_that_was_left_last(tab):
    set_back(tab.play(3).run("new-game"))
    board = tab.play(2).board
    assert tab.run("new-game").reload().run("undo").board == board


@pytest.mark.parametrize("answer", [None, solve, miss])
def test_no_drill_waits_longer_than_it_was_given(tab, answer):
    blunder(tab)
    if answer:
        answer(tab.run("drills"))
    assert overview(set_back(tab)).due == 1
    solve(tab.run("drills"))
    assert DAY_MS / 2 < overview(tab).next_due_in_ms < 3 * DAY_MS


def test_a_new_mistake_finds_room_in_a_full_book(browser, tab):
    mastered = Drill(browser.time.epoch_ms(), 0, 9, 9, "safe", "1-1", 2, -1, "3...")
    DRILLS.merge(tab.table.storage, {f"d{n}": mastered for n in range(300)})
    blunder(set_back(tab))
    assert overview(tab).due == 1
