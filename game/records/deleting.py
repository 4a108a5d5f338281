"""Deletes finished games, with their replays and mouse paths, from both stores."""

from ..solver.pausable import Pausable
from .archive import Written
from .books import FINDINGS, HELPED
from .full_history import FullHistory
from .history import sheet_payload, trace_name
from .results import Result, in_steps
from .standings import category_of
from .storage import HISTORY, REPLAY, TRACE, as_text


def delete_games(history: FullHistory, category: str, yesterday: str) -> Pausable[bool]:
    """Delete the games of the category with this key or, if it is empty, all games.

    Returns false if the archive could not be reached, so that older games are still in it. A
    deleted daily of `yesterday` or later is noted as seen, since its field is no longer new.
    """

    def is_doomed(result: Result) -> bool:
        return category in ("", category_of(result.size, result.conditions).key)

    storage, failures = history.storage, history.failures
    doomed = list(filter(is_doomed, (yield from history.results())))
    # Replays go before results. If the tab closes in between, deleting again finds what is left.
    for step in in_steps(doomed):
        names = [result.replay_name for result in step]
        yield from history.archive.write(dict.fromkeys([*names, *map(trace_name, names)]))
    for prefix in () if category else (REPLAY, TRACE):
        yield from history.archive.write(dict.fromkeys((yield from history.names(prefix))))
    history.recent.delete(is_doomed)
    sheets = yield from history.archived_sheets()
    had_results = history.notes().get("has_results", False)
    history.note(has_results=False)
    for name, sheet in sheets.items():
        if len(kept := [one for one in sheet if not is_doomed(one)]) < len(sheet):
            yield from _rewrite(history, name, kept)
    names_left = yield from history.archive.names(HISTORY)
    history.note(has_results=had_results if names_left is None else bool(names_left))
    FINDINGS.remove(storage, {result.id for result in doomed})
    days = (result.conditions.day for result in doomed)
    HELPED.merge(storage, {day: 1 for day in days if day >= yesterday})
    return history.failures == failures


def _rewrite(history: FullHistory, name: str, kept: list[Result]) -> Pausable[None]:
    """Replace an archived sheet by the results that stay."""
    text = as_text(name, sheet_payload(kept)) if kept else None
    # A full disk refuses even a shorter text, so those results go back to `localStorage`.
    is_refused = (yield from history.archive.write({name: text})) is Written.FULL
    if is_refused and history.recent.add_all(kept) == len(kept):
        yield from history.archive.write({name: None})
