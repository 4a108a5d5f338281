"""The core journeys in Firefox and WebKit, with real mouse and key input."""

from functools import partial
from io import BytesIO
from random import Random

import pytest

from game.formats.links import watch_link
from game.formats.packed import from_text, unpack
from game.rules import Action, Look
from tools.host import Host
from tools.screenshots.boards import draw_window, play
from tools.screenshots.skins import Skin

from ..boards import played
from ..browser.player import WALL
from ..upgrading import check_the_move
from ..waiting import eventually
from .drivers import firefox, webkit

LEFT, MIDDLE, RIGHT = 0, 1, 2
ENTER, SPACE, ARROW_LEFT, ARROW_DOWN = "\ue007", " ", "\ue012", "\ue015"

# These drivers have no console to read, so the page collects its own errors.
COLLECT = """window.errors = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(type, event => errors.push(String(event.message ?? event.reason ?? event.blockedURI)));
console.error = (...parts) => errors.push(parts.join(" "));"""

DROP = """const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([new Uint8Array(arguments[0])], "board.png"));
document.body.dispatchEvent(new DragEvent("drop", {bubbles: true, cancelable: true, dataTransfer}));"""


class Tab:
    def __init__(self, send):
        self.send = send
        send("SetWindowRect", width=1300, height=950)

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=list(arguments))

    def until(self, condition):
        eventually(
            lambda: self.run(f"return Boolean({condition})"),
            lambda: self.run("return document.body.innerText"),
        )

    def visit(self, url):
        self.send("Navigate", url=url)
        self.run(COLLECT)
        self.until("document.querySelector('#grid:not([data-status=loading])')")

    def load(self, *moves):
        self.run(
            "location.hash = arguments[0]",
            watch_link(played(WALL, *moves).recording()).replace("watch", "play"),
        )
        self.until("!location.hash")

    def mouse(self, *steps):
        """Each step is a cell to move to, or a pair such as ("Down", LEFT)."""
        actions = []
        for step in steps:
            if isinstance(step, tuple):
                actions.append({"type": f"pointer{step[0]}", "button": step[1]})
            else:
                cell = self.run(
                    "return document.querySelectorAll('#grid button')[arguments[0]]", step
                )
                actions.append({"type": "pointerMove", "origin": cell, "x": 0, "y": 0})
        self.send(
            "PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}]
        )

    def click(self, cell, button=LEFT):
        self.mouse(cell, ("Down", button), ("Up", button))

    def keys(self, *keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    @property
    def classes(self):
        return self.run(
            "return [...document.querySelectorAll('#grid button')].map(b => b.className)"
        )

    @property
    def heading(self):
        return self.run("return document.querySelector('#message h2')?.textContent")


@pytest.fixture(scope="module")
def site(dist):
    with Host(dist, "/games/demineur/") as host:
        host.pages["blank.html"] = '<link rel="icon" href="data:,">'
        yield host


# A group keeps an engine's tests on one worker, so that it starts once.
ENGINES = [
    pytest.param(one, marks=pytest.mark.xdist_group(one.__name__)) for one in (firefox, webkit)
]


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as send:
        yield Tab(send)


@pytest.fixture
def tab(engine, site):
    # A link that is opened again resumes its game, so each test starts with none stored.
    engine.send("Navigate", url=site.url + "blank.html")
    engine.run("localStorage.clear(); sessionStorage.clear()")
    engine.visit(site.url + "?lang=en")
    yield engine
    assert engine.run("return window.errors ?? []") == []


def test_a_win(tab):
    tab.load()
    for cell in (4, 1, 11, 5, 10):
        tab.click(cell)
    assert tab.heading == "Field cleared"
    assert (
        tab.run(
            "return getComputedStyle(grid.querySelectorAll('button')[2]).getPropertyValue('--ring')"
        )
        == "2"
    )


def test_flags_and_a_loss(tab):
    tab.load(4)
    for cell in (1, 11, 11):
        tab.click(cell, RIGHT)
    tab.click(7)
    assert (tab.heading, [tab.classes[cell] for cell in (0, 1, 6)]) == (
        "You hit a mine",
        ["mine", "wrong", "exploded"],
    )


@pytest.mark.parametrize(
    "buttons", [[LEFT], [MIDDLE], [RIGHT, LEFT]], ids=["left", "middle", "both"]
)
def test_a_chord_s_preview_follows_the_pointer(tab, buttons):
    tab.load(4, (Action.FLAG, 6))
    tab.mouse(2, *(("Down", button) for button in buttons), 7)
    assert [cell for cell, name in enumerate(tab.classes) if "pressed" in name] == [1, 11]
    tab.mouse(*(("Up", button) for button in buttons))
    assert (tab.classes[1], tab.classes[11]) == ("n2", "n1")


def test_the_keyboard(tab):
    tab.load()
    tab.run("grid.querySelectorAll('button')[3].focus()")
    tab.keys(ENTER, ARROW_DOWN, ARROW_LEFT, ARROW_LEFT, "m", SPACE, "m")
    assert tab.classes[6] == "flag"
    tab.keys("j", ENTER, "g")
    assert (tab.classes[11], tab.classes[5]) == ("n1 clue", "covered hint-safe")
    tab.keys("n")
    assert tab.classes == ["covered"] * 81


def test_a_dealt_game_resumes_and_ends_offline(tab, dist):
    with Host(dist, "/away/") as host:
        tab.visit(host.url + "?board=intermediate&lang=en")
        tab.click(136)
        tab.until("navigator.serviceWorker.controller")
        board = tab.classes
    tab.visit(host.url + "?lang=en")
    assert tab.classes == board
    save = tab.run(
        "return JSON.parse(localStorage[Object.keys(localStorage).find(k => k.includes(':game:'))]).game"
    )
    tab.click(min(unpack(from_text(save)).field.mines))
    assert tab.heading == "You hit a mine"


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_embedded_in_another_origin(tab, site, tmp_path, sandbox):
    with Host(tmp_path) as blog:
        blog.pages["index.html"] = (
            f'<iframe {sandbox} src="{site.url}?embed=1&board=4x4x7&lang=en" width="500" height="400"></iframe>'
        )
        tab.send("Navigate", url=f"http://localhost:{blog.port}/")
        tab.send("SwitchToFrame", id=0)
        tab.run(COLLECT)
        tab.until("document.querySelector('#grid button')")
        tab.click(5)
        tab.until("grid.dataset.status === 'won'")
        assert (tab.heading, tab.run("return errors")) == ("Field cleared", [])
        tab.send("SwitchToFrame", id=None)


def test_a_picture_is_read_and_stays_through_a_reload(tab):
    game = play(Random(4), 9, 9)
    draw_window(game, Skin(1_000_002), 24, Random(0))[0].save(file := BytesIO(), "PNG")
    tab.run(DROP, list(file.getvalue()))
    tab.until("document.querySelector('#screenshot canvas')")
    assert [one.split()[0] for one in tab.classes] == [Look(n).name.lower() for n in game.looks]
    tab.visit(tab.run("return location.href"))
    tab.until("document.querySelector('#screenshot canvas')")


def test_released_games_move_to_the_archive_though_tabs_close_halfway_or_race(engine, dist):
    with Host(dist) as host:
        host.pages["blank.html"] = '<link rel="icon" href="data:,">'
        engine.send("Navigate", url=host.url + "blank.html")
        click = partial(engine.mouse, ("Down", LEFT), ("Up", LEFT))
        assert check_the_move(engine.run, click, host.url + "?board=expert&lang=en") == "3000"
