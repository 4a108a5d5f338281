"""How long a pasted screenshot of an expert game takes to become a position, in the browser."""

import os
from base64 import b64encode
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

from .harness import game_page, report

ROUNDS = 3
PASTE = """async (base64) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([bytes], "image"));
  const start = performance.now();
  let [last, longest] = [start, 0];
  document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
  do {
    await new Promise((next) => setTimeout(next));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  } while (!document.querySelector("#screenshot canvas, #placing"));
  return [longest, last - start];
}"""
_EXPERT_ROWS, _EXPERT_COLUMNS = 16, 30


def expert_pictures(playwright: Playwright) -> list[bytes]:
    """One of our own game, and those among the samples."""
    with game_page(playwright) as page:
        page.emulate_media(reduced_motion="reduce")
        page.locator("#grid button").nth(93).click()
        pictures = [page.screenshot()]
    samples = os.environ.get("DEMINEUR_SAMPLES")
    for path in sorted(Path(samples).glob("pictures/*.[pj][np]g")) if samples else ():
        rows = path.with_suffix(".txt").read_text().split()
        if (len(rows), len(rows[0])) == (_EXPERT_ROWS, _EXPERT_COLUMNS):
            pictures.append(path.read_bytes())
    return pictures


def run(playwright: Playwright) -> None:
    time_pastes(playwright, expert_pictures(playwright) * ROUNDS, 1500)


def time_pastes(playwright: Playwright, pictures: list[bytes], most: float) -> None:
    timings = []
    for picture in pictures:
        # A page just loaded, as a player would have: the reader has yet to be imported.
        with game_page(playwright) as page:
            page.wait_for_function("() => navigator.serviceWorker.controller")
            timings.append(page.evaluate(PASTE, b64encode(picture).decode()))
    freezes, waits = zip(*timings, strict=True)
    report(f"paste to position, median of {len(waits)}", median(waits), "ms", most=most)
    report("  slowest", max(waits), "ms")
    report("longest freeze, median", median(freezes), "ms", most=100)
    report("  worst", max(freezes), "ms")
