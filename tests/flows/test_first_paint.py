"""What Python stores for the page to paint is what Python then shows."""

import json

import pytest

from game.records.saves import signs_of

from .browser import WALL


def stored_paint(browser, board="", mode="", level=""):
    record = json.loads(browser.store.get("demineur:paint:page"))
    choice = f"{board}/{mode}{level}"
    return next((one for one in record["games"] if choice in one["choices"]), None)


@pytest.mark.parametrize("board", ["", "beginner", "intermediate", "16x16x40", "expert"])
@pytest.mark.parametrize("mode", ["", "classic", "no-guess"])
@pytest.mark.parametrize("level", ["", "easy", "hard"])
def test_each_address_paints_the_game_that_it_resumes(browser, board, mode, level):
    for asked in ({"board": "intermediate"}, {"board": "beginner", "level": "easy"}):
        tab = browser.open(**asked).play(1)
        tab.flag(tab.covered(True)[0]).close()
    paint = stored_paint(browser, board, mode, level)
    tab = browser.open(board=board, mode=mode, level=level)
    position = tab.screen.display.position
    assert bool(paint) == tab.game.has_field
    if paint:
        assert (paint["signs"], paint["mines_left"]) == (signs_of(position), position.mines_left)


def test_a_paused_game_is_not_given_away_and_an_ended_one_is_not_painted(browser, tab):
    tab.play(2).run("pause").wait(600)
    assert (stored_paint(browser)["signs"], stored_paint(browser)["ignores_presses"]) == ("", True)
    tab.run("pause").lose().wait(600)
    assert stored_paint(browser) is None


def test_an_embed_with_no_game_leaves_no_record(browser):
    embed = browser.open("frame").follow(WALL, 4).wait(600)
    assert browser.store.get("demineur:paint:frame")
    embed.press(6).close()
    assert not browser.store.get("demineur:paint:frame")
