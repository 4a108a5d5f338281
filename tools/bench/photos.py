"""How well, how safely and how fast simulated photos of a screen are read."""

from collections.abc import Iterable
from io import BytesIO
from itertools import count, islice
from random import Random
from time import process_time

from playwright.sync_api import Playwright

from game.rules import FormatError
from game.screenshots.reader import read_screenshot
from game.screenshots.values import Pixels, Placement, Reading

from ..screenshots.digits import find_fonts
from ..screenshots.samples import NO_SAMPLES, real_samples
from ..screenshots.trials import Trial, drawn_trial, real_trial
from .harness import percentile, report
from .pasting import time_pastes

DRAWN, REAL = range(5000, 5150), range(100, 106)
"""The reader was tuned on other seeds."""
PASTED = 15


def run(playwright: Playwright) -> None:
    if samples := real_samples():
        measure("real screenshots", (real_trial(one, seed) for seed in REAL for one in samples))
    else:
        print(f"photos of real screenshots: skipped, since {NO_SAMPLES}")
    fonts = find_fonts() or [""]
    measure("drawn looks", (drawn_trial(seed, fonts) for seed in DRAWN))
    paste(playwright, fonts)


def measure(name: str, trials: Iterable[Trial]) -> None:
    times, steps, missed, false, by_hand = [], [], [], [], []
    refused = doubtful = cells = 0
    for trial in trials:
        pixels = trial.pixels()
        reading, pauses = timed(pixels)
        times.append(sum(pauses))
        steps.append(max(pauses))
        refused += not reading
        if reading and trial.is_read_as(reading):
            doubtful += len(reading.position.doubtful)
            cells += reading.position.size.cells
        else:
            missed.append(trial.name)
        if reading and trial.false_answers(reading):
            false.append(trial.name)
        if trial.cells_in_sight() == trial.position.size.cells:
            placed, _ = timed(pixels, trial.placed_by_hand(Random(trial.name)))
            by_hand.append(bool(placed and trial.is_read_as(placed)))
            if placed and trial.false_answers(placed):
                false.append(f"{trial.name} (by hand)")
    exact = 100 - 100 * len(missed) / len(times)
    report(f"{len(times)} photos of {name}: read exactly", exact, "%", least=75)
    report("  refused", refused)
    report(f"  read exactly from rough corners, of {len(by_hand)}", _share(by_hand), "%")
    report("  readings with a false certain answer", len(false), most=0)
    report("  cells in doubt, where read exactly", 100 * doubtful / max(cells, 1), "%")
    report("  CPython time, median", percentile(times, 50), "ms")
    report("  CPython time, longest", max(times), "ms")
    report("  longest step between pauses, median", percentile(steps, 50), "ms", most=30)
    report("  longest step between pauses, worst", max(steps), "ms")
    for what, names in (("missed", missed), ("false", false)):
        if names:
            print(f"  {what}: {', '.join(names)}")


def timed(pixels: Pixels, placement: Placement | None = None) -> tuple[Reading | None, list[float]]:
    """Return the reading, if there is one, and the milliseconds from each pause to the next."""
    work = read_screenshot(pixels, placement)
    pauses: list[float] = []
    while True:
        start = process_time()
        try:
            next(work)
        except StopIteration as stop:
            return stop.value, pauses
        except FormatError:
            return None, pauses
        finally:
            pauses.append(1000 * (process_time() - start))


def paste(playwright: Playwright, fonts: list[str]) -> None:
    """Expert is the slowest board. A photo that is refused counts too."""
    trials = (drawn_trial(seed, fonts) for seed in count(DRAWN.start))
    pictures = []
    for trial in islice((one for one in trials if one.position.size.width == 30), PASTED):
        trial.photo.image.save(stored := BytesIO(), "JPEG", quality=90)
        pictures.append(stored.getvalue())
    print("photos of expert boards, in the browser:")
    time_pastes(playwright, pictures, 3000)


def _share(outcomes: list[bool]) -> float:
    return 100 * sum(outcomes) / len(outcomes)
