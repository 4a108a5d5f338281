"""Uses each feature once, so that the build sees what the standard library imports late."""

import traceback
from pathlib import Path
from random import Random

import js
from pyodide.ffi import to_js

from game.argument.stages import stages
from game.deal.no_guess import DAILY_FIRST, daily_field
from game.drawing.step import draw_step
from game.formats.boards import write_position
from game.formats.files import read_file, read_text_slowly
from game.formats.links import read_link, watch_link
from game.formats.rawvf import write_rawvf
from game.gestures.intents import Gesture, InputSettings, Intent
from game.learn.study import study_games
from game.learn.supply import Depth, find_puzzle
from game.play.live_game import LiveGame
from game.play.saving.sync import SaveSync
from game.records.backup import export_backup, merge_backup, read_backup
from game.records.storage import MemoryStore, Storage
from game.review import Review
from game.rules import Conditions, Game
from game.solver.hints import find_hint
from game.solver.pausable import finish
from game.solver.proof import Pattern
from game.text import Voice
from game.text.layout import Layout
from game.web.languages import language_of
from game.web.services import BrowserCalendar


class Downloaded:
    """The page's languages, with the French of the unbuilt checkout."""

    names = "{}"

    def localeOf(self, tag: str) -> str:
        return tag

    def partCount(self, tag: str) -> int:
        return 1

    def part(self, tag: str, index: int) -> object:
        return to_js(Path("/build/fr.mo").read_bytes())


Random().random()
try:
    Random().choice([])
except IndexError as error:
    assert "IndexError" in "".join(traceback.format_exception(error)), "errors must be reported"
field = finish(daily_field(2027, 1, 1))
live = LiveGame(Game(field.size, field), Conditions(), lambda: 0)
sync = SaveSync(Storage(MemoryStore(), print), "page", BrowserCalendar())
live.act(Intent(Gesture.PRESS, DAILY_FIRST), InputSettings())
sync.saved.put(sync.snapshot(live))
sync.saves()[0].replay()
position = live.game.position()
caption = finish(stages(finish(find_hint(position)), position))[-1]
say = Voice(language_of(js, Downloaded(), "fr"), Layout(field.width, field.height))
caption.wording.spoken(say)
assert say.date("2027-01-01") == "1er janvier 2027"
draw_step(caption.highlight, None, say)
live.act(Intent(Gesture.PRESS, min(field.mines)), InputSettings())
sync.record(live)

recording = read_link(watch_link(live.game.recording())).recording
finish(Review(recording).explain(1))
for text in (write_position(position), write_rawvf(field, recording)):
    finish(read_text_slowly(text))
for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1"):
    read_file("Problème à résoudre\nHHH\n121\n".encode(encoding))
finish(study_games(sync.storage, 0))
finish(find_puzzle(Pattern.ONE_TWO, Depth.REDUCED, Random(1)))
backup = read_backup(export_backup(sync.storage, sync.history))
merge_backup(backup, sync.storage, sync.history)
