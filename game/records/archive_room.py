"""Writes to the archive and, if the disk is full, gives up the least valuable games."""

from collections.abc import Mapping

from ..solver.pausable import Pausable
from .archive import Written
from .full_history import FullHistory
from .room import Worth, loss_of, worth_by
from .storage import HISTORY, REPLAY, TRACE

_MORE_TRIES, _MARGIN = 2, 50_000
"""How many more times room is made for one write, and how many characters are freed each time.

A browser frees its disk in whole pages, so deleting just as much as a write needs may not do.
"""
_NAMES_A_READ = 20


def store(
    history: FullHistory, texts: Mapping[str, str], worth: Worth | None = None
) -> Pausable[set[str] | None]:
    """Write texts to the archive. If it is full, drop the least valuable replays and paths.

    Returns the names in `texts` that were themselves dropped, which is usually none, or `None` if
    the write failed. `worth` is the sort key that ranks what to drop. A caller that stores many
    batches passes it, so that all the results need not be read for each batch.
    """
    left, written = dict(texts), (yield from history.archive.write(texts))
    if written is Written.DONE:
        history.note(is_stuck=False)
    # Chromium frees the room of deleted values only later, when it compacts its files. So once
    # deleting has failed to help, nothing more is deleted until some write has gone through.
    elif written is Written.FULL and not history.notes().get("is_stuck"):
        worth = worth or (yield from worth_by((yield from history.results())))
        for attempt in range(1 + _MORE_TRIES):
            yield from _give_up(history, left, worth, is_for_margin=attempt > 0)
            written = (yield from history.archive.write(left)) if left else Written.DONE
            if written is not Written.FULL:
                break
        history.note(is_stuck=written is Written.FULL)
    return texts.keys() - left.keys() if written is Written.DONE else None


def _give_up(
    history: FullHistory, new: dict[str, str], worth: Worth, is_for_margin: bool
) -> Pausable[None]:
    """Delete the least valuable replays and paths, as many characters as `new` holds.

    The entries of `new` are ranked too, and may be removed from it, so that nothing is deleted for
    something worth less. A margin is freed in place of that length if `is_for_margin`, and the
    replay of a win is never deleted for one.
    """
    kept = {name for name in new if not name.startswith(HISTORY)}
    for prefix in (TRACE, REPLAY):
        kept.update((yield from history.archive.names(prefix)) or ())
    order, doomed = sorted(kept, key=worth), list[str]()
    if is_for_margin:
        order = [name for name in order if not (worth(name).is_replay and worth(name).rank)]
    needed = _MARGIN if is_for_margin else sum(map(len, new.values()))
    for start in range(0, len(order), _NAMES_A_READ):
        names = order[start : start + _NAMES_A_READ]
        texts = (yield from history.archive.read(names)) or {}
        for name in names:
            if needed > 0 and new:
                needed -= len(new.pop(name, "") or texts.get(name, ""))
                doomed.append(name)
        if needed <= 0 or not new:
            break
    yield from history.archive.write(dict.fromkeys(doomed))
    for loss in set(map(loss_of, doomed)):
        history.storage.report(loss)
