"""Inside someone else's page, on another origin."""

import json

import pytest

from game.formats.links import challenge_link
from tools.host import Host

from ..boards import played
from ..flows.test_storage import RELEASED
from ..waiting import eventually
from .conftest import PHONE
from .player import TIMERS, WALL, Finger, Player

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }})"""


@pytest.mark.parametrize("board", ["beginner", "expert"])
def test_the_embed_line_has_the_right_height(player, post, board):
    player.act("board", board)
    player.act("embed")
    (game,) = post(player.page.input_value("#embed-frame"), viewport={"width": 1200, "height": 900})
    fits = (
        "() => [board.offsetHeight - grid.offsetHeight - 8, board.scrollWidth - board.clientWidth]"
    )
    assert (game.classes, game.frame.evaluate(fits)) == (player.classes, [0, 0])
    assert not game.frame.is_visible("header")
    game.cell(40).click()
    game.until("playing")
    game.lose()
    assert game.frame.evaluate(fits) == [0, 0]


def test_a_reader_who_plays_in_a_post_is_not_given_an_offline_copy(post, site):
    spy = "(navigator.serviceWorker ?? {}).register = async () => { window.hasRegistered = true }"
    (game,) = post(f'<iframe src="{site.url}?embed=1"></iframe>', script=TIMERS + ";" + spy)
    game.cell(0).click()
    game.until("playing")
    game.skip(1000)
    game.frame.evaluate("demineurShell.loader.loadRest().then(() => {})")
    assert not game.frame.evaluate("window.hasRegistered")


def test_games_sleep_until_touched_and_leave_the_post_alone(post, dist):
    with Host(dist) as site:
        frame = (
            f'<iframe src="{site.url}?embed=1&board=16x16x40" width="600" height="721"></iframe>'
        )
        first, second = post(frame * 2, script=TIMERS)
        page = first.page
        for game in (first, second):
            game.skip(60_000)
            assert game.is_asleep
        # Whatever the frames asked for went out before this.
        page.evaluate("url => fetch(url).then(() => {})", site.url + "licences.txt")
        assert not [one for one in site.log if one.path.startswith("assets/")]
        second.hover(0)
        second.wait()
        assert page.evaluate("document.activeElement.tagName") == "INPUT"
        assert (first.status, first.is_asleep) == ("loading", True)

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
    assert (
        one.box("[data-action=back-to-game] >> visible=true")["y"]
        < one.box("#game")["y"] + 337 - 44
    )


def snippet(player, site, kind):
    if kind == "released":
        return f'<iframe src="{site.url}?embed=1&amp;board=intermediate" width="532" height="721"></iframe>'
    player.act("board", "intermediate")
    player.act("embed")
    code = player.page.input_value(f"#embed-{kind}")
    player.keyboard.press("Escape")
    return code


def play_a_little(game):
    game.cell(136).click()
    game.until("playing")
    eventually(lambda: any('"playing"' in paint for paint in game.stored("paint:").values()))
    return game.classes


@pytest.mark.parametrize("kind", ["frame", "element"])
def test_two_posts_of_one_blog_keep_their_own_games_even_with_one_snippet(player, post, site, kind):
    code = snippet(player, site, kind)
    (first,) = post(code, name="one.html")
    board = play_a_little(first)
    (second,) = post(code, name="two.html", page=first.page)
    second.hover(0)
    assert set(second.wait().classes) == {"covered"}
    first.page.goto(first.page.url.replace("two.html", "one.html?utm_source=x"))
    again = Player(first.page, first.page.wait_for_selector("iframe").content_frame())
    again.hover(0)
    assert again.wait().classes == board


@pytest.mark.parametrize("kind", ["frame", "element", "released"])
def test_a_frame_added_above_a_game_leaves_it_its_save(player, post, site, kind):
    code = snippet(player, site, kind)
    (game,) = post(code)
    board = play_a_little(game)
    above = f'<iframe src="{site.url}?embed=1&amp;board=expert"></iframe>'
    other, again = post(above + code, page=game.page.context.new_page())
    assert (again.classes, set(other.classes)) == (board, {"covered"})
    again.cell(136).hover()
    assert again.wait().classes == board


def test_the_frames_of_version_1_find_their_games_and_a_link_goes_on(post, site):
    link = json.loads((RELEASED / "links-1.json").read_text())["challenge"]
    code = (
        f'<iframe src="{site.url}?embed=1&board=intermediate" width="600" height="721"></iframe>'
        f'<iframe src="{site.url}?embed=1#{link}" width="420" height="400"></iframe>'
    )
    dealt, _ = post(code)
    page = dealt.page
    stored = (RELEASED / "storage-1-tabs-and-frames.json").read_text()
    stored = json.loads(
        stored.replace("https://blog.example/", page.url.removesuffix("index.html"))
    )
    dealt.frame.evaluate("values => void Object.assign(localStorage, values)", stored)
    for visit in range(2):
        dealt, linked = post(code, page=page.context.new_page())
        for game, covered in ((dealt, 256 - 40), (linked, 5 - visit)):
            game.cell(0).hover()
            assert len(game.wait().having("covered")) == covered
        linked.cell(11).click()
        assert len(linked.stored("game:")) == 5


def test_keys_belong_to_the_post_until_the_reader_is_in_the_game(post, site):
    (game,) = post(f'<iframe src="{site.url}?embed=1" width="420" height="497"></iframe>')
    game.hover(0)
    game.wait().keyboard.press("f")
    assert (game.page.input_value("input"), game.having("flag")) == ("f", [])
    game.cell(0).click(button="right")
    game.hover(1)
    game.keyboard.press("f")
    game.mouse.move(700, 300)
    game.keyboard.press("Space")
    game.keyboard.press("n")
    assert (game.having("flag"), game.status) == ([0, 1], "ready")


def test_sixteen_columns_show_whole_in_a_narrow_post(post, site):
    (game,) = post(
        f'<iframe src="{site.url}?embed=1&board=intermediate" width="358" height="721" style="border:0"></iframe>'
    )
    assert (game.box("#grid")["width"], game.frame.get_attribute("#game", "data-more")) == (
        352,
        "",
    )


@pytest.mark.alone  # A glide runs in real time, and must not miss frames.
def test_a_touch_that_stops_the_post_s_glide_does_not_dig(post, site):
    (game,) = post(
        '<meta name="viewport" content="width=device-width"><p style="height:300px"></p>'
        f'<iframe src="{site.url}?embed=1&board=10x24x40" width="340" height="977"></iframe>',
        **PHONE,
    )
    game.cell(0).dispatch_event("focusin")
    finger = Finger(game.wait())
    finger.flick((180, 600), (0, -160))
    game.page.wait_for_function("() => scrollY > 200")
    finger.send("touchStart", (180, 400))
    finger.up()
    game.catch_up()
    assert game.status == "ready"
    game.page.touchscreen.tap(180, 400)
    game.until("playing")
