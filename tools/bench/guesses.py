"""How often the hints win on expert, and how long a guess takes to choose.

For tuning, `python -m tools.bench.guesses FIRST_SEED GAMES` plays other seeds.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median, pstdev
from time import perf_counter
from typing import Any

from playwright.sync_api import Playwright

from ..browsers import run_python
from . import workload
from .harness import game_page, percentile, report
from .workload import wins_both_ways

SEEDS = range(100_000, 140_000)
"""No weight was tuned on these."""


def report_wins(seeds: range) -> None:
    start = perf_counter()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        games = list(pool.map(wins_both_ways, seeds, chunksize=50))
    for name, wins, least in (
        (f"expert, following the hints: won, of {len(games)}", [ours for ours, _ in games], 54.3),
        ("always the safest cell, on the same fields", [safest for _, safest in games], None),
        ("the difference", [ours - safest for ours, safest in games], None),
    ):
        report(name, 100 * fmean(wins), "%", least=least)
        report("  95% margin", 196 * pstdev(wins) / sqrt(len(wins)), "%")
    report("time taken", (perf_counter() - start) / 60, "min")


def run(playwright: Playwright) -> None:
    source = Path(workload.__file__).read_text("utf-8")
    with game_page(playwright) as page:
        guesses: Any = run_python(page, f"{source}\nresult = guess_times()")
    times = [ms for ms, _ in guesses]
    report(f"choosing a guess, in the browser: median of {len(times)}", median(times), "ms", 50)
    report("  99th percentile", percentile(times, 99), "ms", most=1000)
    report("  longest step between two pauses", max(step for _, step in guesses), "ms")
    report_wins(SEEDS)


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    report_wins(range(first, first + count))
