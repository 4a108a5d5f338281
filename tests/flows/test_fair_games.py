"""A game counts once, and help is never forgotten."""

import pytest

from game.deal.no_guess import field_of_day
from game.formats.boards import write_mbf, write_position
from game.formats.files import read_file
from game.formats.rawvf import write_rawvf
from game.gestures.intents import Gesture
from game.metrics import measure
from game.rules import Game, Origin

from ..boards import played
from .browser import WALL


def test_a_game_finished_in_two_browsers_counts_the_first_time(tab, away):
    away.merge(tab.play(2).export())
    away.run("resume", away.waiting[0].id)
    backups = tab.lose().export(), away.win().export()
    for one, backup in zip((away, tab), backups, strict=True):
        one.merge(backup)
        assert [result.conditions.origin for result in one.results] == [
            Origin.DEALT,
            Origin.PRACTICE,
        ]
        assert (one.standing.played, one.standing.wins) == (1, [])


def test_a_day_s_daily_counts_once_across_browsers(tab, away):
    for one in (tab, away):
        one.run("daily")
        one.win()
    tab.merge(away.export())
    assert tab.standing.played == 1
    tab.run("daily")
    assert (tab.conditions.origin, "it is practice" in tab.said) == (Origin.PRACTICE, True)


def test_a_game_that_ended_in_another_browser_goes_on_as_practice(tab, away):
    away.merge(tab.play(2).export())
    away.run("resume", away.waiting[0].id)
    tab.merge(away.lose().export())
    assert tab.conditions.origin is Origin.PRACTICE


@pytest.mark.parametrize("ending", ["lose", "give up"])
def test_a_backup_does_not_bring_an_ended_game_back(tab, ending):
    backup = tab.play(2).export()
    if ending == "lose":
        tab.lose()
    tab.run("new-game")
    tab.play(6).merge(backup)
    assert (tab.waiting, tab.standing.played) == ((), 1)


def test_help_taken_in_another_browser_follows_a_game_in_progress(tab, away):
    away.merge(tab.play(2).export())
    away.run("resume", away.waiting[0].id)
    away.run("odds")
    tab.merge(away.export())
    assert (len(tab.win().results), tab.standing.played) == (1, 0)


def test_help_taken_in_another_tab_follows_the_game(browser, tab):
    tab.play(2).freeze()
    second = browser.open()
    second.run("hint")
    second.close()
    tab.thaw()
    assert "Best time" not in tab.win().pane


def test_the_daily_stays_assisted(tab):
    tab.run("daily").run("odds").run("new-game")
    tab.play(6).reload().run("daily")
    assert tab.conditions.assisted


@pytest.mark.parametrize("where", ["same tab", "other tab", "frame"])
@pytest.mark.parametrize("what", ["position", "board", "replay"])
def test_opening_what_shows_a_live_game_marks_it(browser, tab, where, what):
    game = tab.play(2).game
    data = {
        "position": write_position(game.position()).encode(),
        "board": write_mbf(game.field),
        "replay": write_rawvf(game.field, game.recording()).encode(),
    }[what]
    name = tab.live.id
    other = {"same tab": lambda: tab, "other tab": browser.open}.get(where)
    other = other() if other else browser.open("frame")
    other.open_file(data, "")
    assert "now counts as assisted" in other.run("hint").screen.notices["ASSISTED"]
    tab.run("resume", name)
    assert tab.win().pane[1] == "Assisted"


def test_a_position_of_another_game_marks_nothing(tab, away):
    tab.play(2).paste(write_position(away.play(2).game.position()))
    tab.run("hint")
    tab.run("back-to-game")
    assert tab.win().pane[1] == "Best time"


def test_exporting_a_live_position_marks_the_game(tab):
    assert tab.play(2).offer().challenge == ""
    assert tab.conditions.are_fair
    tab.download("mine")
    assert tab.reload().conditions.assisted


@pytest.mark.parametrize("days_ahead", [0, 1])
@pytest.mark.parametrize("what", ["watch", "board", "position"])
def test_seeing_a_daily_first_is_remembered(browser, tab, away, what, days_ahead):
    field = field_of_day(browser.time.day(days_ahead))
    if what == "position":
        tab.paste(write_position(played(field, 119).position()))
        tab.run("answers")
    elif what == "board":
        tab.open_file(write_mbf(field), "")
    else:
        tab.follow(field, 119, kind=what)
    assert f"daily field of {25 + days_ahead} December" in tab.screen.notices["ASSISTED"]
    browser.time.ms += days_ahead * 86_400_000
    away.merge(tab.export())
    for one in (browser.open(), away):
        one.run("daily")
        assert (one.conditions.origin, one.conditions.assisted) == (Origin.DAILY, True)


def test_deleting_the_records_does_not_make_the_daily_new(tab):
    tab.run("daily")
    tab.lose().delete_records()
    tab.run("daily")
    assert (tab.results, tab.conditions.are_fair) == ([], False)


def test_idle_presses_count_live_as_they_do_in_a_replay(tab):
    tab.table.preferences.change(question_marks=True)
    tab.follow(WALL).press(4).flag(6, 7, 0, 0, 0).press(6).press(1, gesture=Gesture.CHORD)
    tab.press(6, gesture=Gesture.LONG_PRESS).press(7, 5, 10)
    replay = read_file(write_rawvf(WALL, tab.game.recording()).encode())
    assert measure(tab.game) == measure(Game.replay(replay.recording))
    assert tab.results[0].metrics.clicks == 12


def in_another_tab(tab):
    tab.run("pause").browser.open(position=write_position(tab.game.position())).wait(600_000)
    tab.run("pause")


def while_it_waits(tab):
    game = tab.live.id
    tab.run("analyse").follow(WALL, 4).run("analyse").wait(600_000).run("resume", game)


@pytest.mark.parametrize(
    "study",
    [
        lambda tab: tab.run("analyse").wait(600_000),
        lambda tab: tab.run("analyse").wait(300_000).reload().flag(0).wait(300_000),
        lambda tab: tab.run("analyse").run("edit-board").run("copy-game").wait(600_000),
        in_another_tab,
        while_it_waits,
    ],
)
def test_the_clock_runs_while_the_editor_shows_the_game(tab, study):
    study(tab.play(3))
    assert 600_000 < tab.run("back-to-game").live.ms < 605_000


def test_the_clock_stops_while_the_editor_is_hidden_or_shows_something_else(tab):
    assert "clock is running" in tab.play(3).run("analyse").pane[0]
    tab.freeze()
    tab.wait(600_000).thaw()
    assert "clock" not in tab.run("edit-board").run("clear").wait(600_000).pane[0]
    assert tab.run("back-to-game").live.ms < 5000
