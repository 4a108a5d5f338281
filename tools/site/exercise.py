"""Uses each feature once, so that the build sees what the standard library imports late."""

import time
import traceback
from random import Random

from game.deal.no_guess import DAILY_FIRST, daily_field
from game.formats.boards import write_mbf, write_position
from game.formats.files import read_file
from game.formats.links import read_link, watch_link
from game.formats.rawvf import write_rawvf
from game.gestures.pointer import Intent, Wish
from game.play.keeper import Keeper
from game.play.sitting import Sitting
from game.records.backup import export_backup, import_backup
from game.records.vault import MemoryStore, Vault
from game.review import Review
from game.rules import Recording, Terms
from game.solver.hints import find_hint
from game.solver.steps import finish
from game.text import Voice
from game.text.hints import describe_hint

Random().random()
traceback.format_exception(ValueError("an error must still be reported"))
field = finish(daily_field(2027, 1, 1))
sitting = Sitting(Recording(field.size, field), Terms(), time.monotonic)
keeper = Keeper(Vault(MemoryStore(), print), "page", lambda: 0)
sitting.act(Intent(Wish.PRESS, DAILY_FIRST))
keeper.begin(sitting)
keeper.read(keeper.slot.name)
position = sitting.game.position()
describe_hint(Voice("fr"), finish(find_hint(position)), position, lambda cell: (cell, cell))
sitting.act(Intent(Wish.PRESS, min(field.mines)))
keeper.finish(sitting)

recording = read_link(watch_link(sitting.game.recording())).recording
finish(Review(recording).judge(1))
read_file(write_mbf(field))
for text in (write_position(position), write_rawvf(field, recording)):
    for encoding in ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "latin-1"):
        read_file(f"{text}\u00a0".encode(encoding))
import_backup(export_backup(keeper.vault, keeper.history).encode(), keeper.vault, keeper.history)
