"""Inside someone else's page, on another origin."""

import pytest

from game.formats.links import challenge_link
from tools.host import Host

from ..boards import played
from .player import WALL, Player

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }})"""


@pytest.fixture
def post(newcomer, tmp_path):
    """Opens a blog post that holds the given HTML, and gives a player for each frame."""
    with Host(tmp_path) as blog:

        def publish(body, script=None, address=blog.url, **options):
            blog.pages["index.html"] = (
                '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
                f'<input autofocus style="margin:20px"><br>{body}<p style="height:200vh">'
            )
            page = newcomer(script, **options).page
            page.goto(address.replace("PORT", str(blog.port)))
            frames = [frame.content_frame() for frame in page.query_selector_all("iframe")]
            for frame in frames:
                frame.wait_for_selector("#grid button")
            return [Player(page, frame) for frame in frames]

        yield publish


@pytest.mark.parametrize("board", ["beginner", "expert"])
def test_the_embed_line_has_the_right_height(player, post, board):
    player.act("board", board)
    player.act("embed")
    (game,) = post(player.page.input_value("#embed-frame"), viewport={"width": 1200, "height": 900})
    fits = "() => [game.offsetHeight + 1 - innerHeight, board.scrollWidth - board.clientWidth]"
    assert (game.classes, game.frame.evaluate(fits)) == (player.classes, [0, 0])
    assert not game.frame.is_visible("header")
    game.cell(40).click()
    game.until("playing")
    game.lose()
    assert game.frame.evaluate(fits) == [0, 0]


def test_games_sleep_until_touched_and_leave_the_post_alone(post, dist):
    with Host(dist) as site:
        frame = (
            f'<iframe src="{site.url}?embed=1&board=16x16x40" width="600" height="721"></iframe>'
        )
        first, second = post(frame * 2)
        page = first.page
        page.wait_for_timeout(500)
        assert not [one for one in site.log if one.path.startswith("assets/")]
        second.hover(0)
        second.wait()
        assert page.evaluate("document.activeElement.tagName") == "INPUT"
        assert first.status == "loading"

        first.cell(20).click()
        first.until("playing")
        assert (first.classes[20], set(second.classes)) == ("n0", {"covered"})
        board = first.classes
        first.keyboard.press("Control+End")
        first.keyboard.press("h")
        assert page.evaluate("scrollY") == 0
        page.reload()
        again = [Player(page, frame.content_frame()) for frame in page.query_selector_all("iframe")]
        assert [one.classes for one in again] == [board, ["covered"] * 256]


@pytest.mark.parametrize("trap", ["sandbox", "blocked storage", "plain http"])
def test_it_plays_in_a_hostile_frame(post, site, trap):
    options, url = {}, site.url
    if trap == "plain http":
        options, url = {"address": "http://blog.test:PORT/"}, url.replace("127.0.0.1", "games.test")
    elif trap == "blocked storage":
        options = {"script": BLOCK_STORAGE}
    sandbox = 'sandbox="allow-scripts"' if trap == "sandbox" else ""
    link = challenge_link(played(WALL, 4).recording())
    (game,) = post(
        f'<iframe {sandbox} src="{url}?embed=1#{link}" width="500" height="400"></iframe>',
        **options,
    )
    game.cell(6).click()
    game.wait()
    assert game.status == "playing", "a press on a field not yet shown must not be played"
    assert game.frame.evaluate("isSecureContext") == (trap != "plain http")
    policies = game.frame.locator("meta[http-equiv=Content-Security-Policy]")
    assert policies.get_attribute("content").startswith("default-src 'none'")
    game.clear(mines=WALL.mines)
    assert (game.status, game.text("#notices")) == ("won", "")


def test_the_element_fits_its_game_and_trusts_only_its_own_frame(post, site):
    one, other = post(
        f'<script src="{site.url}static/demineur-game.js"></script>'
        '<script>ends = []; addEventListener("demineur-end", e => ends.push([e.target.id, e.detail]))</script>'
        '<demineur-game id="one" board="4x4x7" lang="fr"></demineur-game>'
        '<demineur-game id="other" board="intermediate"></demineur-game>'
    )
    page = one.page
    page.wait_for_function("() => one.offsetHeight === 337 && other.offsetHeight === 721")
    page.evaluate("postMessage({demineur: 1, type: 'end', result: 'forged'}, '*')")
    one.cell(5).click()
    page.wait_for_function("() => ends.length")
    detail = {"result": "won", "seconds": 0, "board": "4x4x7", "mode": "classic", "assisted": False}
    assert (page.evaluate("ends"), other.status) == ([["one", detail]], "loading")
    one.act("review")
    page.wait_for_function("() => one.offsetHeight > 337")
