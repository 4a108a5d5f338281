"""The solver and the no-guess dealer: in the browser, and under CPython beside ms-toollib."""

from pathlib import Path
from typing import Any

import ms_toollib
from playwright.sync_api import Playwright

from game.rules import Look, Position

from ..browsers import run_python
from . import workload
from .harness import game_page, percentile, report
from .workload import EXPERT, FIELDS, FIRST, timed

_THEIR_COVERED = 10


def their_board(position: Position) -> list[list[int]]:
    """A position in the peer's form, with no flags, which it would take as facts."""
    cells = [look if look < Look.COVERED else _THEIR_COVERED for look in position.looks]
    width = position.size.width
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _compare(name: str, ours: list[float], theirs: list[float]) -> None:
    for rank, label in ((50, "median"), (99, "99th percentile")):
        report(f"CPython, {name}: {label}", percentile(ours, rank), "ms")
        report("  ms-toollib", percentile(theirs, rank), "ms")
        report("  ours against it", percentile(ours, rank) / percentile(theirs, rank))


def run(playwright: Playwright) -> None:
    source = Path(workload.__file__).read_text("utf-8")
    with game_page(playwright) as page:
        for name, call, typical, worst in (
            ("probabilities", "probability_times()", 5, 50),
            ("no-guess field from 3,3", "dealing_times(FIRST)", 100, 600),
            ("no-guess field from a corner", "dealing_times(0)", 100, 600),
        ):
            times: Any = run_python(page, f"{source}\nresult = {call}")
            report(f"browser, {name}: median of {len(times)}", percentile(times, 50), "ms", typical)
            report("  99th percentile", percentile(times, 99), "ms", worst)
            report("  slowest", max(times), "ms")

    boards = map(their_board, workload.positions())
    theirs = [timed(ms_toollib.cal_probability_onboard, board, EXPERT.mines) for board in boards]
    _compare("probabilities", workload.probability_times(), theirs)
    shape = EXPERT.height, EXPERT.width, EXPERT.mines, *divmod(FIRST, EXPERT.width)
    theirs = [timed(ms_toollib.laymine_solvable, *shape) for _ in range(FIELDS)]
    _compare("no-guess field", workload.dealing_times(FIRST), theirs)
