"""Analyses the player's finished games, to make drills of their mistakes and note why they lost."""

from ..records.books import DRILLS, FINDINGS, Finding
from ..records.history import History
from ..records.storage import REPLAY, Storage
from ..review import Kind
from ..rules import Origin
from ..solver.pausable import Pausable
from ..solver.proof import Pattern
from .losses import BLUNDER, FORCED, NEEDLESS
from .mistakes import Study, study
from .spacing import new_drill

_LOSSES = {Kind.BLUNDER: BLUNDER, Kind.NEEDLESS: NEEDLESS, Kind.FORCED: FORCED, Kind.FIRST: FORCED}


def unstudied(storage: Storage) -> list[tuple[str, str]]:
    """Return the replays in `localStorage` that have not been analysed yet, the latest first.

    Each is given as its storage name and the id of its game's result.
    """
    studied, names = FINDINGS.read(storage), reversed(storage.names(REPLAY))
    ids = ((name, name.removeprefix(REPLAY).partition(":")[2]) for name in names)
    return [(name, result_id) for name, result_id in ids if result_id not in studied]


def study_games(storage: Storage, now: int) -> Pausable[None]:
    """Analyse each recent replay that has not been analysed yet, and store what is found.

    Its mistakes become drills (puzzles to retry). Why it was lost and what was slow are noted too.
    """
    history = History(storage)
    for name, result_id in unstudied(storage):
        yield
        for result in history.mentioning(result_id)[:1]:
            finding = Finding(result.order, "", "")
            # In a practice game the player knows the field, so a seeming guess need not be one.
            recording = result.conditions.origin is not Origin.PRACTICE and history.replay(name)
            if recording:
                found = yield from study(recording)
                # If the clock was set back, a new mistake must still replace its older drill.
                latest = max(
                    (drill.changed_at for drill in DRILLS.read(storage).values()), default=0
                )
                made_at = latest + 1 if latest > now else result.order
                DRILLS.merge(storage, dict(new_drill(one, made_at) for one in found.mistakes))
                finding = _finding(result.order, found)
                yield
            FINDINGS.merge(storage, {result.id: finding})


def _finding(ended_at: int, found: Study) -> Finding:
    fatal, slowest = found.fatal, found.pace.slowest
    return Finding(
        ended_at,
        loss=_LOSSES.get(fatal.verdict.kind, "") if fatal else "",
        pattern=(fatal.hint.pattern or Pattern.GROUP) if fatal and fatal.hint else "",
        slowest=slowest or "",
        slowest_ms=found.pace.lost_ms[slowest] if slowest else 0,
    )
