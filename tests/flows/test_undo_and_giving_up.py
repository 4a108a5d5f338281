"""Nothing ends a game by accident."""

import pytest

from game.play.saving.games import TURNS_TO_SETTLE
from game.rules import PRESETS, Mode

from .browser import WALL

WAYS_OUT = [("new-game",), ("board", "intermediate"), ("board", "expert"), ("mode",)]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("way", WAYS_OUT)
def test_undo_brings_back_the_game_its_clock_and_its_choices(tab, way, reloads):
    board, ms = tab.play(6).board, tab.live.ms
    tab.run(*way)
    tab.play(1)
    tab.browser.time.ms += 60_000
    if reloads:
        tab.reload()
    assert tab.screen.around.undo
    tab.run("undo")
    around = tab.screen.around
    assert (tab.board, around.lit, around.choice.mode) == (
        board,
        PRESETS["intermediate"],
        Mode.CLASSIC,
    )
    assert 0 <= tab.live.ms - ms < 500
    assert (around.undo, around.waiting) == (None, ())
    assert [(one.won, one.conditions.are_fair) for one in tab.win().results] == [(True, True)]


def test_restarting_again_and_again_keeps_the_game_that_mattered(tab):
    board = tab.play(6).board
    for _ in range(20):
        tab.run("new-game")
        tab.run("new-game")
        last = tab.play(1).board
    tab.run("new-game")
    tab.run("undo")
    assert tab.board == last
    tab.run("undo")
    assert (tab.board, tab.results, len(tab.table.storage.names("game:"))) == (board, [], 1)


@pytest.mark.parametrize(("turns", "played"), [(1, 1), (2, 2)])
def test_giving_up_counts_once_the_player_is_into_the_next_game(tab, turns, played):
    tab.win().run("new-game")
    tab.play(turns).run("new-game")
    assert tab.play(TURNS_TO_SETTLE - 1).screen.around.undo
    assert tab.standing.played == 1
    assert not tab.play(1).screen.around.undo
    assert (tab.standing.played, tab.standing.streak) == (played, 2 - played)
    assert len(tab.table.storage.names("game:")) == 1


def test_a_stray_press_that_loses_the_next_game_leaves_undo_on_offer(tab):
    board = tab.play(6).board
    tab.run("new-game")
    assert [one.given_up for one in tab.lose().results] == [True, False]
    tab.run("undo")
    assert (tab.board, tab.standing.played) == (board, 1)
    assert [one.won for one in tab.win().results] == [False, True]


def test_many_short_games_given_up_all_count(tab):
    for _ in range(12):
        tab.play(3).run("new-game")
    assert len(tab.table.storage.names("game:")) <= 5
    assert tab.win().standing.played == 13


@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_daily_is_put_aside_and_never_forfeited(tab, way):
    tab.run("daily")
    board = tab.play(3).board
    tab.run(*way)
    assert tab.screen.around.undo
    tab.play(TURNS_TO_SETTLE)
    (daily,) = tab.waiting
    tab.run("drop", daily.id)
    assert not tab.play(1).reload().waiting
    tab.run("daily")
    assert (tab.board, tab.conditions.are_fair, tab.results) == (board, True, [])


@pytest.mark.parametrize("is_frozen", [False, True])
@pytest.mark.parametrize("is_daily", [False, True])
def test_a_second_tab_cannot_end_the_game_of_the_first(browser, tab, is_daily, is_frozen):
    if is_daily:
        tab.run("daily")
    board = tab.play(3).board
    if is_frozen:
        tab.freeze()
    second = browser.open()
    second.run("board", "expert")
    second.play(10)
    tab.thaw()
    assert (tab.board, tab.results, tab.screen.notices) == (board, [], {})
    assert [(one.won, one.conditions.are_fair) for one in tab.win().results] == [(True, True)]


def test_a_game_that_is_out_of_sight_waits(tab):
    board = tab.play(3).board
    tab.follow(WALL, 4, 6, kind="watch").run("new-game")
    tab.play(10).run("resume", tab.waiting[0].id)
    assert (tab.board, tab.results) == (board, [])


def test_only_the_board_that_is_shown_is_lit(tab):
    tab.run("daily")
    assert tab.screen.around.lit is None
    tab.lose().run("review")
    assert tab.screen.around.lit is None
    tab.run("new-game")
    assert tab.screen.around.lit == PRESETS["intermediate"]
