"""One browser for the session, and two loaded pages that most tests share."""

import re
import threading

import pytest
from playwright.sync_api import sync_playwright

from tools.browsers import find_chromium
from tools.host import Host

from .player import Finger, Player

LAPTOP = {"viewport": {"width": 1366, "height": 680}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

RESET = """
from game.rules import PRESETS, Size
from game.records.tab_state import Choice
from game.play.visits import set_hidden
import js
js.localStorage.clear()
for dialog in js.document.querySelectorAll("dialog"):
    dialog.close()
games = table.games
games.choice, games.flag_mode = Choice(PRESETS["beginner"]), False
games.live = games._blank()
games._waiting = type(games._waiting)(games._sync)
table.run("game")
app.shell.setShield(False)
set_hidden(table, False)
table.random.seed(1)
for close in js.document.querySelectorAll("[data-action=dismiss]"):
    app.screen.area.notify(app.screen.say, close.value, None)
js.sessionStorage.removeItem("demineur:view:page")
app.shell.grid.viewport.views.load("view:page")
app.shell.grid.viewport.setBoard(9, 9)
js.document.activeElement.blur()
"""


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        arguments = ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"]
        with playwright.chromium.launch(
            executable_path=find_chromium(playwright), args=arguments
        ) as one:
            yield one


@pytest.fixture(scope="package")
def site(dist):
    with Host(dist, "/games/demineur/") as host:
        host.pages["blank.html"] = '<link rel="icon" href="data:,">'
        yield host


class Errors(list):
    """Console errors and uncaught exceptions. A test that causes some must say which."""

    expected = None

    def watch(self, context):
        context.set_default_timeout(30_000)
        context.on("console", self._hear)
        context.on("weberror", lambda error: self.append(str(error.error)))
        return context

    def _hear(self, message):
        # A host may stop while the rest of the game is still coming, which harms nothing.
        is_cut_off = (
            re.search("/(rest|styles)-", message.location["url"]) and "net::ERR_" in message.text
        )
        if message.type == "error" and not is_cut_off:
            self.append(message.text)


@pytest.fixture(scope="package")
def all_errors():
    return Errors()


@pytest.fixture(autouse=True)
def errors(all_errors):
    all_errors.expected = None
    yield all_errors
    seen, all_errors[:] = list(all_errors), []
    assert not [
        one for one in seen if not (all_errors.expected and re.search(all_errors.expected, one))
    ]


@pytest.fixture(scope="package")
def loaded(browser, site, all_errors):
    players = {}

    def player(name, options):
        if name not in players:
            context = all_errors.watch(browser.new_context(locale="en-GB", **options))
            players[name] = Player(context.new_page()).visit(site.url)
            # A crash fails one test, and not all that follow it.
            players[name].page.once("crash", lambda _: players.pop(name))
        page = players[name].page
        page.set_viewport_size(options["viewport"])
        page.emulate_media(
            color_scheme="light", forced_colors="none", reduced_motion="no-preference"
        )
        if options.get("has_touch"):
            # Or this test's first touch could stop the last one's glide, or end its double tap.
            finger = Finger(players[name])
            finger.send("touchStart", (0, 0))
            finger.send("touchCancel")
            players[name].catch_up()
        page.mouse.move(0, 0)
        players[name].python(RESET)
        return players[name]

    return player


@pytest.fixture
def player(loaded):
    return loaded("laptop", LAPTOP)


@pytest.fixture
def phone(loaded):
    return loaded("phone", PHONE)


@pytest.fixture
def newcomer(browser, errors):
    """Makes players with nothing stored and no page loaded."""
    contexts = []

    def make(script=None, **options):
        contexts.append(errors.watch(browser.new_context(**{"locale": "en-GB"} | LAPTOP | options)))
        if script:
            contexts[-1].add_init_script(script)
        return Player(contexts[-1].new_page())

    def dismiss():
        while contexts:
            contexts.pop().close()

    make.dismiss = dismiss
    yield make
    dismiss()


@pytest.fixture
def post(newcomer, tmp_path):
    """Opens a blog post that holds the given HTML, and gives a player for each frame."""
    with Host(tmp_path) as blog:

        def publish(body, script=None, address=blog.url, page=None, name="index.html", **options):
            blog.pages[name] = (
                '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
                f'<input autofocus style="margin:20px"><br>{body}<p style="height:200vh">'
            )
            page = page or newcomer(script, **options).page
            # Routing turns the cache off, which would hide an edit of the post.
            page.route("**/*.html", lambda route: route.continue_())
            page.goto(address.replace("PORT", str(blog.port)) + name)
            frames = [frame.content_frame() for frame in page.query_selector_all("iframe")]
            for frame in frames:
                frame.wait_for_selector("#grid button")
            return [Player(page, frame) for frame in frames]

        yield publish


@pytest.fixture
def host(dist, newcomer):
    """A host of the test's own. Its players leave first, or they would see it stop."""
    with Host(dist) as one:
        yield one
        newcomer.dismiss()


@pytest.fixture
def slow(host):
    """A host that holds the runtime back until `release` is set."""
    host.release = threading.Event()
    host.allows = lambda name: not name.startswith("assets/") or host.release.wait()
    yield host
    host.release.set()
