"""The browser's own Back, Forward and reload."""

import pytest

from .conftest import PHONE
from .player import WALL

PUZZLE = "?position=HHHHH/11211/00000&task=safe"


@pytest.fixture
def visitor(newcomer, site):
    """A player who came from another page, which Back must reach last."""

    def arrive(address="", **options):
        player = newcomer(**options).visit(site.url + "blank.html", wait=False)
        return player.visit(site.url + address)

    return arrive


def back(player, until):
    # In a task of its own, since leaving the page would cut this call short.
    player.page.evaluate("void setTimeout(() => history.back())")
    player.page.wait_for_selector(until, state="attached")


def test_back_goes_through_the_scenes_and_only_then_leaves(visitor, site):
    player = visitor("?board=expert")
    player.cell(200).click()
    board = player.classes
    player.act("learn")
    player.act("lesson", "1-2")
    back(player, "[data-view=learn] [data-pane=overview]")
    player.page.go_forward()
    assert player.reload().text("#banner") == "1-2"
    back(player, "[data-view=learn] [data-pane=overview]")
    back(player, "[data-view=play]")
    assert (player.classes, player.page.url) == (board, site.url + "?board=expert")
    back(player, "body:empty")


@pytest.mark.parametrize(
    "opener", ["#menu-button", "[data-opens=help]", "#menu [data-action=settings]"]
)
def test_back_closes_what_is_open_and_skips_what_was_closed(visitor, opener):
    player, is_open = visitor(**PHONE), "dialog[open]"

    def open_it():
        for selector in dict.fromkeys(("#menu-button", opener)):
            player.page.tap(selector)
        player.page.wait_for_selector(
            "dialog[open]:not(#menu)" if opener != "#menu-button" else is_open
        )

    open_it()
    player.page.evaluate("history.back()")
    player.page.wait_for_selector(is_open, state="detached")
    for _ in range(2):
        open_it()
        player.keyboard.press("Escape")
    back(player, "body:empty")


def test_a_puzzle_keeps_its_address_and_its_hint(visitor, site):
    player = visitor(PUZZLE)
    player.act("hint")
    assert player.reload().page.url == site.url + PUZZLE
    player.load()
    back(player, "[data-pane=find_safe]")
    assert player.page.url == site.url + PUZZLE


def test_a_finished_game_is_drawn_before_python_and_keeps_its_why(newcomer, slow):
    slow.release.set()
    player = newcomer(service_workers="block").visit(slow.url + "?board=expert")
    player.cell(200).click()
    player.lose()
    numbers, words = player.having("n1"), player.text("#message h2")
    slow.release.clear()
    player.page.route("**/assets/**", lambda route: route.continue_())
    player.page.reload()
    assert (player.status, player.having("n1")) == ("loading", numbers)
    slow.release.set()
    player.until("lost")
    assert player.text("#message h2") == words
    player.act("why")
    player.page.wait_for_selector("[data-walkthrough]")


def test_an_embed_adds_nothing_to_its_post_s_history(post, site):
    (player,) = post(f'<iframe src="{site.url}?embed=1" width="420" height="500"></iframe>')
    length = player.page.evaluate("history.length")
    player.cell(40).click()
    player.wait().lose()
    player.act("review")
    player.frame.wait_for_selector("[data-pane=review]")
    assert player.page.evaluate("history.length") == length


def test_back_closes_a_proof(player):
    player.load(WALL, 4).cell(6).click()
    player.act("why")
    player.page.wait_for_function("() => history.state.isOverlay")
    player.page.go_back()
    player.page.wait_for_selector("#game:not([data-walkthrough])[data-pane=lost]")
