"""The furthest position of every unfinished game can be reached."""

from random import Random

import pytest

from game.deal.classic import draw_field
from game.formats.limits import MAX_MOVES
from game.formats.links import watch_link
from game.play.dialogs import Caveat
from game.play.saving.waiting import MOST_WAITING
from game.rules import PRESETS, Action, Game, Look, Move, Origin, Recording

from .browser import WALL


def some_field(seed):
    return draw_field(PRESETS["intermediate"], 0, Random(seed))


@pytest.mark.parametrize("is_frozen", [False, True])
@pytest.mark.parametrize("first_closes_last", [False, True])
def test_the_next_visit_shows_the_furthest_position(browser, tab, is_frozen, first_closes_last):
    tab.play(2)
    if is_frozen:
        tab.freeze()
    second = browser.open()
    board = second.play(15).board
    # A frozen page may be woken only to be closed, having heard nothing.
    tab.is_frozen = False
    for one in (second, tab) if first_closes_last else (tab, second):
        one.close()
    assert browser.open().board == board


def test_tabs_on_one_game_share_its_position_and_its_clock(browser, tab):
    tab.play(2).freeze()
    second = browser.open().play(5)
    browser.time.ms += 30_000
    second.close()
    tab.thaw()
    assert tab.board == second.board
    assert tab.live.ms > 30_000


def test_a_game_and_two_links_can_each_be_resumed_or_dropped(tab):
    boards = [tab.play(3).board, tab.follow(some_field(1), 0).play(1).board]
    tab.follow(WALL, 4)
    mine, linked = (save.id for save in tab.waiting)
    for name, board in zip((mine, linked), boards, strict=True):
        tab.run("resume", name)
        assert (tab.board, len(tab.waiting)) == (board, 2)
    tab.run("drop", mine)
    assert len(tab.reload().waiting) == 1
    tab.run("undo")
    assert (tab.board, tab.waiting[0].id) == (boards[1], mine)
    tab.run("drop", mine)
    assert [one.given_up for one in tab.play(4).results] == [True]


@pytest.mark.parametrize("turns", [0, 1])
def test_the_list_is_capped_and_keeps_the_game_that_counts(tab, turns):
    board = tab.play(3).board
    for seed in range(20):
        tab.follow(some_field(seed), 0).play(turns)
    assert (len(tab.waiting), "CROWDED" in tab.screen.notices) == (MOST_WAITING, bool(turns))
    assert len(tab.table.storage.names("game:")) <= MOST_WAITING + 6
    tab.run("resume", tab.waiting[0].id)
    assert tab.board == board


def test_the_same_link_twice_leaves_one_game(tab):
    assert tab.follow(WALL, 4).follow(WALL, 4).waiting == ()


def test_listing_and_restarting_replay_nothing(tab, monkeypatch):
    tab.play(3).follow(WALL, 4).press(1)
    monkeypatch.delattr(Game, "replay")
    for _ in range(3):
        tab.run("new-game")
    assert len(tab.waiting) == 1


def test_a_copy_that_goes_on_as_practice_is_saved(browser, tab):
    tab.play(2)
    browser.open().lose()
    assert "ended in another tab" in tab.screen.notices["ELSEWHERE"]
    board = tab.play(2).board
    assert (tab.reload().board, tab.conditions.origin) == (board, Origin.PRACTICE)
    assert tab.win().standing.played == 1


def test_flag_mode_pause_and_question_marks_last(browser, tab):
    tab.run("flag-mode")
    assert tab.reload().screen.around.flag_mode
    tab.table.preferences.change(question_marks=True)
    mine = tab.play(1).covered(True)[0]
    board = tab.press(mine, mine).board
    tab.run("pause")
    tab.close()
    tab = browser.open()
    assert (tab.screen.around.flag_mode, set(tab.board)) == (True, {Look.COVERED})
    tab.run("pause")
    assert (tab.board, tab.marks("question")) == (board, {mine})


def test_a_review_and_a_position_outlast_a_reload(tab):
    board = tab.play(2).board
    tab.follow(WALL, 4, 1, 6, kind="watch").run("seek", 2)
    shown = tab.board, tab.pane
    assert (tab.reload().board, tab.pane) == shown
    position = tab.paste("?position=H1HHH&task=all").board
    assert (tab.reload().board, tab.style) == (position, "decide_all")
    tab.run("back-to-game")
    assert tab.reload().board == board


def test_a_game_at_the_limit_of_moves_is_still_saved_and_finished(tab):
    moves = (Move(Action.OPEN, 4), *[Move(Action.CHORD, 4)] * (MAX_MOVES - 1))
    link = watch_link(Recording(WALL.size, WALL, moves)).replace("watch=", "play=")
    tab.run("open-link", link)
    assert "which is the limit" in tab.flag(6).said
    board = tab.press(7, 1).board
    assert (tab.reload().board, len(tab.game.moves)) == (board, MAX_MOVES + 1)
    assert tab.offer().caveat is Caveat.TOO_LONG
    (result,) = tab.win().results
    assert tab.history.replay(result.replay_name) == tab.game.recording()
    assert tab.screen.notices == {}


@pytest.mark.parametrize("is_on_board", [False, True])
def test_a_backup_brings_a_game_forward_and_never_back(tab, away, is_on_board):
    older = tab.play(2).export()
    away.merge(older)
    away.run("resume", away.waiting[0].id)
    newer = away.play(5).export()
    if not is_on_board:
        tab.follow(WALL, 4)
    assert "1 game in progress brought up to date" in tab.merge(newer)
    assert "in progress" not in tab.merge(older)
    if not is_on_board:
        tab.run("resume", tab.waiting[0].id)
    assert tab.board == away.board


def test_each_frame_keeps_its_own_game(browser):
    boards = {owner: browser.open(owner, board="expert").play(3).board for owner in "ab"}
    assert {owner: browser.open(owner, board="expert").board for owner in "ab"} == boards
    assert (browser.open().waiting, boards["a"] != boards["b"]) == ((), True)


def test_a_frame_with_a_link_goes_on_where_it_was(browser):
    link = watch_link(Recording(WALL.size, WALL, (Move(Action.OPEN, 4),))).replace("watch", "play")
    embed_tab = browser.open("frame", fragment=link)
    board = embed_tab.reload().press(1).board
    embed_tab.reload().close()
    embed_tab = browser.open("frame", fragment=link)
    assert (embed_tab.board, len(embed_tab.table.storage.names("game:"))) == (board, 1)
    embed_tab.win().close()
    assert browser.open("frame", fragment=link).game.turns == 1
