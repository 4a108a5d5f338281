"""Drives the page as a player would, and reads it through its public surface."""

import json
import time

from game.formats.packed import from_text, unpack
from tools.browsers import run_python

from ..flows.browser import WALL, link_to

ON_THE_BOARD = ("board", "custom", "mode", "new-game")
FRONT_PAGES = {"daily": "calendar", "analyse": "paste"}
STARTED = "#grid:not([data-status=loading])"

# Lets `Player.skip` bring forward the timers that are set from here on.
TIMERS = """void (window.skip ??= (() => {
  const [set, clear, pending] = [setTimeout, clearTimeout, new Map()];
  let skipped = 0;
  const now = () => performance.now() + skipped;
  window.clearTimeout = id => (pending.delete(id), clear(id));
  window.setTimeout = (callback, ms = 0, ...rest) => {
    const run = () => (clearTimeout(id), callback(...rest));
    const id = set(run, ms);
    pending.set(id, {run, due: now() + ms});
    return id;
  };
  return ms => {
    const end = now() + ms;
    for (;;) {
      const [next] = [...pending.values()].filter(one => one.due <= end).sort((a, b) => a.due - b.due);
      skipped += Math.max((next?.due ?? end) - now(), 0);
      if (!next) return;
      next.run();
    }
  };
})())"""


class Player:
    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page.main_frame
        self.mouse, self.keyboard = page.mouse, page.keyboard

    def visit(self, url, wait=True):
        self.page.goto(url)
        return self.wait() if wait else self

    def wait(self):
        self.frame.wait_for_selector(STARTED)
        return self

    def reload(self):
        self.page.reload()
        return self.wait()

    def until(self, status):
        self.frame.wait_for_selector(f"#grid[data-status={status}]")

    def skip(self, ms):
        """Runs now the timers that are due within that time. The frame needs `TIMERS`."""
        self.frame.evaluate("ms => skip(ms)", ms)

    def catch_up(self):
        """Returns once the page has heard all input so far: an idle key queues behind it."""
        self.keyboard.press("Shift")

    def python(self, source):
        return run_python(self.frame, source)

    def follow(self, fragment):
        self.frame.evaluate("fragment => { location.hash = fragment }", fragment)
        self.frame.wait_for_function("() => !location.hash")

    def load(self, field=WALL, *moves):
        self.follow(link_to(field, *moves))
        return self

    def act(self, action, value=None):
        """Press a control, wherever it is: on the screen, in a menu, or on a place's front page."""
        which = "" if value is None else f'[value="{value}"]'
        control, frame = f'[data-action="{action}"]{which}', self.frame
        scope = "#dialog " if frame.is_visible("#dialog") else ""
        shown = frame.locator(scope + control).locator("visible=true")
        if scope and not shown.count() and frame.locator(scope + control).count():
            frame.click("#more-ways summary")
        elif not scope and not shown.count():
            self._uncover(action, control)
        shown.first.click()

    def _uncover(self, action, control):
        frame = self.frame
        if action in ON_THE_BOARD and frame.is_visible("#overview"):
            self.act("back-to-game")
        if frame.locator(control).locator("visible=true").count():
            return
        if action in FRONT_PAGES and not frame.locator(f"#overview {control}").count():
            self.act(FRONT_PAGES[action])
        elif frame.locator(f"#choices {control}").count():
            frame.click("#board-button")
        elif frame.locator(f":is(#menu, #places) {control}").count():
            frame.click("#menu-button")

    def resize(self, width, height):
        """Change the window's size, and wait until the controls have moved to suit it."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def settle(self):
        """Wait until presses count again, after the screen has changed by itself."""
        self.frame.wait_for_selector("#shield", state="detached")
        return self

    def speak(self, tag):
        self.frame.wait_for_selector("#dialog", state="hidden")
        self.act("language")
        self.frame.wait_for_selector("#dialog")
        self.act("language", tag)
        self.frame.wait_for_selector(f"html[lang={tag}]")

    def cell(self, index):
        return self.frame.locator("[role=grid] > [role=row] > [role=gridcell] > button").nth(index)

    def centre(self, index):
        box = self.cell(index).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def hover(self, index):
        self.mouse.move(*self.centre(index))

    def text(self, selector):
        return self.frame.inner_text(selector).replace("\u00a0", " ").strip()

    def answer(self):
        self.act("hint")
        self.frame.wait_for_selector("[data-walkthrough]")
        if self.frame.is_visible("[data-action=answer]"):
            self.act("answer")

    def box(self, selector):
        return self.frame.locator(selector).first.bounding_box()

    def choose(self, **settings):
        self.python(f"table.preferences.change(**{settings})")
        return self

    def having(self, name):
        return [index for index, classes in enumerate(self.classes) if name in classes.split()]

    @property
    def classes(self):
        return self.frame.eval_on_selector_all("#grid button", "all => all.map(b => b.className)")

    @property
    def status(self):
        return self.frame.get_attribute("#grid", "data-status")

    @property
    def is_asleep(self):
        """Whether an embedded game has yet to ask for Python."""
        return self.frame.get_attribute("#game", "data-loader") is None

    @property
    def said(self):
        return self.frame.text_content("[role=status]").replace("\u00a0", " ").strip()

    @property
    def focused(self):
        return self.frame.evaluate(
            "[...document.querySelectorAll('#grid button')].indexOf(document.activeElement)"
        )

    def stored(self, prefix=""):
        """After a turn of the event loop, which is when a move is saved."""
        everything = self.frame.evaluate(
            "new Promise(done => setTimeout(() => done({...localStorage})))"
        )
        return {
            key: value for key, value in everything.items() if key.startswith(f"demineur:{prefix}")
        }

    def mines(self):
        """From the saved game: the page itself does not know them."""
        latest = max(
            map(json.loads, self.stored("game:").values()), key=lambda save: save["saved_at"]
        )
        return unpack(from_text(latest["game"])).field.mines

    def clear(self, press=None, mines=None):
        press, mines = press or (lambda cell: self.cell(cell).click()), mines or self.mines()
        while self.status == "playing":
            press(next(cell for cell in self.having("covered") if cell not in mines))

    def lose(self):
        self.cell(min(self.mines() & set(self.having("covered")))).click()

    def open_file(self, name, data):
        self.act("open")
        self.page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": data})

    def download(self, action, value=None):
        with self.page.expect_download() as download:
            self.act(action, value)
        return download.value.path().read_bytes()


class Finger:
    """Real touches, through the browser's own input pipeline.

    They are stamped as a quick hand would make them, however slow this machine is.
    """

    def __init__(self, player):
        self.player = player
        self.session = player.page.context.new_cdp_session(player.page)
        self.stamp, self.is_down = 0, False
        player.frame.evaluate(TIMERS)

    def send(self, kind, *points, first=0, at_once=False):
        self.stamp += 0.016
        if not (self.is_down or at_once):
            self.stamp = max(self.stamp, time.time())
        self.is_down = bool(points)
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points, first)]
        event = {"type": kind, "touchPoints": touches, "timestamp": self.stamp}
        self.session.send("Input.dispatchTouchEvent", event)

    def rest(self, ms):
        """Lets time pass, for the page's timers and in the stamp of the next touch."""
        self.player.catch_up()
        self.player.skip(ms)
        self.stamp += ms / 1000

    def down(self, *cells):
        self.send("touchStart", *map(self.player.centre, cells))

    def up(self):
        self.send("touchEnd")

    def tap(self, cell):
        self.player.page.touchscreen.tap(*self.player.centre(cell))

    def double_tap(self, point):
        for is_second in (False, True):
            self.send("touchStart", point, at_once=is_second)
            self.up()

    def slide(self, start, by, steps=6):
        for step in range(1, steps + 1):
            self.send(
                "touchMove", (start[0] + by[0] * step / steps, start[1] + by[1] * step / steps)
            )

    def flick(self, start, by):
        self.send("touchStart", start)
        self.slide(start, by, steps=4)
        self.up()

    def hold(self, cell):
        self.down(cell)
        self.rest(450)
        self.up()
