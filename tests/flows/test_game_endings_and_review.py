"""What is offered between games, after a loss, and in a review."""

from game.rules import Status

from .browser import WALL

DAY_MS = 24 * 3600 * 1000


def today(tab):
    tab.wait(1000).wait(1000)
    return [link.label(tab.screen.say) for link in tab.screen.around.today]


def test_between_games_a_line_says_what_is_waiting_today(browser, tab):
    assert today(tab) == []
    tab.run("daily").win()
    due = "3 to retry"  # The daily was won by guessing.
    assert today(tab.run("new-game")) == [due]
    tab.wait(DAY_MS)
    tab.follow(WALL, 4).press(6)
    assert today(tab) == []
    waiting = ["Win it to make 2 days in a row.", "4 to retry"]
    assert today(tab.run("new-game")) == today(tab.reload()) == waiting
    assert today(browser.open("frame")) == today(tab.run("learn")) == []


def test_a_loss_offers_why_and_play_again_and_keeps_its_figures_one_press_away(tab):
    pane = tab.follow(WALL, 4).press(6).screen.display.pane
    assert [button.action for button in pane.buttons] == ["review", "why", "new-game"]
    assert [link.action for link in pane.links] == ["figures"]
    assert not any("3BV" in line(tab.screen.say) for line in pane.message.lines)


def test_play_on_the_last_move_plays_that_move(tab):
    tab.follow(WALL, 4).wait(5000).press(1).wait(5000).press(6).run("review")
    tab.table.run("play-back")
    assert tab.screen.display.pane.time_line.ms > 4000
    assert tab.wait(100).screen.display.status is Status.LOST


def test_a_review_s_odds_and_speed_stay_as_they_were_set(tab):
    def chosen():
        display = tab.screen.display
        return display.pane.time_line.state.speed, bool(display.overlay.odds)

    tab.follow(WALL, 4).press(6).run("review").run("speed", "4").run("odds")
    for change in (
        lambda: tab.run("step", "1").run("step", "-1"),
        lambda: tab.run("why").run("close-walkthrough"),
        tab.reload,
        lambda: tab.run("back-to-game").run("review"),
    ):
        change()
        assert chosen() == (4, True)
    tab.run("odds").reload()
    assert chosen() == (4, False)


def test_the_review_s_other_controls_are_one_press_away(tab):
    tab.follow(WALL, 4).press(6).run("review").run("review-more").run("trail")
    assert (tab.table.dialog.shown, tab.screen.display.pane.time_line.state.has_trail) == (
        None,
        True,
    )
    assert tab.run("review-more").run("from-here").game.status is Status.PLAYING
