"""Plays a plain game, so that the build sees what the standard library imports late for it."""

import traceback
from pathlib import Path
from random import Random

import js
from pyodide.ffi import to_js

from game.deal.no_guess import DAILY_FIRST, daily_field
from game.gestures.intents import Gesture, InputSettings, Intent
from game.play.live_game import LiveGame
from game.play.saving.sync import SaveSync
from game.records.storage import MemoryStore, Storage
from game.rules import Conditions, Game
from game.solver.pausable import finish
from game.text import Voice
from game.text.layout import Layout
from game.web.archive import BrowserArchive
from game.web.languages import language_of
from game.web.services import BrowserCalendar


class Downloaded:
    """The page's languages, with the French of the unbuilt checkout."""

    names = "{}"

    def localeOf(self, tag: str) -> str:
        return tag

    def catalogue(self, tag: str) -> object:
        return to_js(Path("/build/fr.mo").read_bytes())


Random().random()
try:
    Random().choice([])
except IndexError as error:
    assert "IndexError" in "".join(traceback.format_exception(error)), "errors must be reported"
field = finish(daily_field(2027, 1, 1))
live = LiveGame(Game(field.size, field), Conditions(), lambda: 0)
sync = SaveSync(
    Storage(MemoryStore(), print), lambda: BrowserArchive(js, None), "page", BrowserCalendar()
)
live.act(Intent(Gesture.PRESS, DAILY_FIRST), InputSettings())
sync.saved.put(sync.snapshot(live))
sync.saves()[0].replay()
live.act(Intent(Gesture.PRESS, min(field.mines)), InputSettings())
sync.record(live)
say = Voice(language_of(js, Downloaded(), "fr"), Layout(field.width, field.height))
assert say.date("2027-01-01") == "1er janvier 2027"
