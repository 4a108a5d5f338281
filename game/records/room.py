"""Ranks which replays and mouse paths to delete when storage is full, and frees `localStorage`."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ..solver.pausable import Pausable, finish
from .history import History
from .results import Result, each_game_once, in_steps
from .standings import BEST_TIMES, category_of
from .storage import HISTORY, PAINT, REPLAY, TRACE, Storage, StorageProblem

IS_COPY = "is_copy"
"""The JSON member that marks a replay or mouse path in `localStorage` as only a spare copy.

It is set once the archive has stored the value, or has dropped it for lack of room.
"""


class Priority(NamedTuple):
    """Where a replay or a mouse path stands in the order of what is given up, the lowest first."""

    is_replay: bool
    rank: int
    """0 for a loss, 1 for a win, and more for a best time, with the very best highest."""
    name: str
    """Its stored name, which begins with its time, so that the oldest of a rank goes first."""


Worth: TypeAlias = Callable[[str], Priority]
"""A sort key for the stored names of replays and mouse paths."""


def worth_by(results: Sequence[Result]) -> Pausable[Worth]:
    """Return a sort key that orders the names of replays and mouse paths, least valuable first.

    All paths come before all replays. Within each, losses come first, then wins, and best times
    last. Games of equal rank go oldest first, since a name begins with its time.
    """
    ranks: dict[str, int] = {}
    tables: dict[object, list[tuple[int, str]]] = {}
    for step in in_steps((yield from each_game_once(results))):
        for win in (result for result in step if result.won):
            ranks[game := win.replay_name.removeprefix(REPLAY)] = 1
            # Records has a table of best times for all games, and one for those without flags.
            for flagless in {False, win.is_flagless} if win.conditions.are_fair else ():
                table = tables.setdefault((category_of(win.size, win.conditions), flagless), [])
                table[:] = sorted([*table, (win.metrics.ms, game)])[:BEST_TIMES]
        yield
    for table in tables.values():
        for place, (_, game) in enumerate(table):
            ranks[game] = max(ranks[game], 1 + BEST_TIMES - place)
    return lambda name: Priority(
        name.startswith(REPLAY), ranks.get(name.partition(":")[2], 0), name
    )


def loss_of(name: str) -> StorageProblem:
    """Return the warning for the player once the named replay or mouse path is deleted for room."""
    is_path = name.startswith(TRACE)
    return StorageProblem.PATHS_GIVEN_UP if is_path else StorageProblem.REPLAYS_GIVEN_UP


def make_room(storage: Storage, name: str, put: Callable[[], bool]) -> bool:
    """Free room in `localStorage` for the value `name`, and return whether it was then stored.

    Less valuable entries are removed one by one, and `put` tries the write after each. If it never
    succeeds, they are all put back.
    """
    taken, losses = {}, set()
    for other, is_lost in _expendable(storage, name):
        taken[other] = storage.raw(other) or ""
        losses.update([loss_of(other)] if is_lost else [])
        storage.remove(other)
        if put():
            for loss in losses:
                storage.report(loss)
            return True
    for other, text in taken.items():
        storage.put_text(other, text)
    return False


def _expendable(storage: Storage, name: str) -> Iterator[tuple[str, bool]]:
    """Yield the keys that may be deleted to make room for `name`, the least valuable first.

    Each comes with whether deleting it loses a replay or mouse path that the archive does not have.
    """
    names = (one for one in storage.names((REPLAY, TRACE)) if not storage.is_unsaved(one))
    games = {one: payload for one in names if one != name and (payload := storage.read(one, dict))}
    copies = [one for one, payload in games.items() if payload.get(IS_COPY)]
    # The paths go first, and the newest replays last, since a reload shows the last game again.
    copies.sort(key=lambda one: (one.startswith(REPLAY), one))
    yield from ((one, False) for one in (*copies, *storage.names(PAINT)))
    history = History(storage)
    worth = finish(
        worth_by([one for sheet in storage.names(HISTORY) for one in history.sheet(sheet)])
    )
    for other in sorted(games.keys() - set(copies), key=worth):
        if name.startswith((REPLAY, TRACE)) and worth(other) > worth(name):
            break
        yield other, True
