"""Decides what is given up when a store is full, and makes room in `localStorage`."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from ..solver.pausable import Pausable, finish
from .history import History
from .results import Result, each_game_once, in_steps
from .standings import BEST_TIMES, category_of
from .storage import HISTORY, PAINT, REPLAY, TRACE, Storage, StorageProblem

IS_COPY = "is_copy"
"""A replay or path in `localStorage` gets this member once the archive has dealt with it."""

Worth: TypeAlias = Callable[[str], tuple[bool, int, str]]
"""Sorts the names of paths and replays, with the first to be given up first."""


def worth_by(results: Sequence[Result]) -> Pausable[Worth]:
    """Rank paths below replays. Within each, losses go first, then wins, and best times last.

    Games of equal rank go oldest first, since a name begins with its time.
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
    return lambda name: (name.startswith(REPLAY), ranks.get(name.partition(":")[2], 0), name)


def loss_of(name: str) -> StorageProblem:
    """Return what to tell the player once this path or replay has been given up."""
    is_path = name.startswith(TRACE)
    return StorageProblem.PATHS_GIVEN_UP if is_path else StorageProblem.REPLAYS_GIVEN_UP


def make_room(storage: Storage, name: str, put: Callable[[], bool]) -> bool:
    """Remove what is worth less than a value until `put` succeeds. If it never does, undo that."""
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
    """Yield the names that may make way for this one, each with whether it is the only copy."""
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
