"""What grows over a thousand games, what runs while idle, and what a long history costs."""

from statistics import median
from typing import Any

from playwright.sync_api import CDPSession, Page, Playwright

from ..browsers import run_python
from ..host import Host
from .harness import DIST, game_page, percentile, report
from .histories import results_of, stored_sheets
from .moves import EXPERT, single_moves
from .start import ROUNDS, fresh_profile, visit

REST_MS, IDLE_MS = 20_000, 3000
HISTORY = 10_000

PLAY = """async (games) => {
  const grid = document.getElementById("grid");
  for (let game = 0; game < games; game += 1) {
    document.querySelector("[data-action=new-game]").click();
    while (!/won|lost/.test(grid.dataset.status)) {
      const covered = grid.querySelectorAll(".covered");
      covered[Math.floor(Math.random() * covered.length)].click();
    }
    await new Promise((next) => setTimeout(next));
  }
  document.querySelector("[data-action=new-game]").click();
  await new Promise((next) => setTimeout(next, 200));
}"""

# Pyodide can trace the proxies that JavaScript holds, and counts the references that Python holds.
TRACE = """
import pyodide.ffi, pyodide_js
pyodide_js._module.enable_pyproxy_allocation_tracing()
canary = pyodide.ffi.create_proxy([])
assert pyodide_js._module.pyproxy_alloc_map.size, "the trace misses a proxy that was just made"
"""
COUNT = """
import gc, pyodide_js
gc.collect()
result = {
    "Python objects": len(gc.get_objects()) + gc.get_freeze_count(),
    "proxies of Python objects": pyodide_js._module.pyproxy_alloc_map.size,
    "proxies of JavaScript objects": pyodide_js._module._hiwire_num_refs(),
}
"""


def _metrics(session: CDPSession) -> dict[str, float]:
    return {one["name"]: one["value"] for one in session.send("Performance.getMetrics")["metrics"]}


def _census(page: Page, session: CDPSession) -> dict[str, float]:
    session.send("HeapProfiler.collectGarbage")
    counts: Any = run_python(page, COUNT)
    session.send("HeapProfiler.collectGarbage")
    return {**counts, "DOM nodes": _metrics(session)["Nodes"]}


def _growth(playwright: Playwright) -> None:
    with game_page(playwright) as page:
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        run_python(page, TRACE)
        page.evaluate(PLAY, 100)
        # The census leaves something of its own each time, which is measured and taken off.
        _census(page, session)
        before, start = _census(page, session), _census(page, session)
        page.evaluate(PLAY, 900)
        for name, count in _census(page, session).items():
            own = start[name] - before[name]
            label = f"{name}: growth from {start[name]:g} (census {own:+g})"
            report(label, count - start[name] - own, most=0)

        # No game was studied while they followed one another without a rest.
        report(
            "studying the last games, at the first rest", _script_ms(page, session, REST_MS), "ms"
        )
        idle = _script_ms(page, session, IDLE_MS)
        report(f"script run in {IDLE_MS // 1000} idle seconds after that", idle, "ms", most=0)


def _script_ms(page: Page, session: CDPSession, during_ms: int) -> float:
    before = _metrics(session)["ScriptDuration"]
    page.wait_for_timeout(during_ms)
    return (_metrics(session)["ScriptDuration"] - before) * 1000


def _history_cost(playwright: Playwright) -> None:
    fill = "values => { localStorage.clear(); Object.assign(localStorage, values) }"
    stores = {"no": {}, f"{HISTORY:,} games of": stored_sheets(results_of(HISTORY))}
    starts: dict[str, list[float]] = {name: [] for name in stores}
    with Host(DIST) as host, fresh_profile(playwright) as profile:
        visit(profile, host.url)
        for _ in range(ROUNDS):
            for name, values in stores.items():
                with profile.new_page() as page:
                    page.goto(host.url + "licences.txt")
                    page.evaluate(fill, values)
                starts[name].append(visit(profile, host.url, 300).answered)
    with game_page(playwright) as page:
        for name, values in stores.items():
            page.evaluate(fill, values)
            times = [dom for dom, _ in single_moves(page, EXPERT, 1)["single cell"]]
            report(f"{name} history: warm start", median(starts[name]), "ms")
            report(f"{name} history: move, 95th percentile", percentile(times, 95), "ms")


def run(playwright: Playwright) -> None:
    _growth(playwright)
    _history_cost(playwright)
