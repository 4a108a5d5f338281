"""How well and how fast screenshots are read: real ones, worn copies of them, and drawn looks."""

from collections.abc import Iterable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from time import process_time

import ms_toollib
from playwright.sync_api import Playwright

from game.rules import FormatError, Look
from game.screenshots.reader import read_screenshot
from game.solver.pausable import finish

from ..screenshots.boards import as_jpeg
from ..screenshots.digits import find_fonts
from ..screenshots.samples import NO_SAMPLES, Sample, drawn_sample, pixels_of, real_samples, scaled
from .harness import percentile, report

DRAWN = range(1000, 1200)


def run(playwright: Playwright) -> None:
    if real := real_samples():
        measure("real pictures", real, 90)
        compare(real)
        copies = (
            sample._replace(name=f"{sample.name} ({name})", image=image)
            for sample in real
            for name, image in (
                ("80%", scaled(sample.image, 0.8)),
                ("137%", scaled(sample.image, 1.37)),
                ("JPEG 60", as_jpeg(sample.image, 60)),
                ("90%, JPEG 75", as_jpeg(scaled(sample.image, 0.9), 75)),
            )
        )
        measure("rescaled and JPEG copies", copies, 90)
    else:
        print(f"real pictures: skipped, since {NO_SAMPLES}")
    fonts = find_fonts() or [""]
    measure("drawn looks", (drawn_sample(seed, fonts) for seed in DRAWN), 80)


def measure(name: str, samples: Iterable[Sample], least: float) -> None:
    times, missed = [], []
    silent = doubtful = cells = 0
    for sample in samples:
        pixels, start = pixels_of(sample.image), process_time()
        try:
            reading = finish(read_screenshot(pixels))
        except FormatError:
            reading = None
        times.append(1000 * (process_time() - start))
        if reading and sample.is_read_as(reading.position):
            doubtful += len(reading.position.doubtful)
            cells += reading.position.size.cells
        else:
            missed.append(sample.name)
            silent += bool(reading and not reading.position.doubtful)
    exact = 100 - 100 * len(missed) / len(times)
    report(f"{len(times)} {name}: read exactly", exact, "%", least=least)
    report("  misread with no cell in doubt", silent, most=0)
    report("  cells in doubt, where read exactly", 100 * doubtful / max(cells, 1), "%", most=2)
    report("  CPython time, median", percentile(times, 50), "ms")
    report("  CPython time, longest", max(times), "ms")
    if missed:
        print(f"  missed: {', '.join(missed)}")


def compare(samples: list[Sample]) -> None:
    # In another process, since it aborts rather than raise.
    try:
        with ProcessPoolExecutor(1) as pool:
            exact = sum(pool.map(_rival_reads, samples))
    except BrokenProcessPool:
        print("  ms_toollib.obr_board aborted. It names a model, params.onnx, that its wheel lacks")
    else:
        report("  read exactly by ms_toollib.obr_board", 100 * exact / len(samples), "%")


def _rival_reads(sample: Sample) -> bool:
    """Flags and covered cells count as one, which favours it."""
    image = sample.image.convert("RGBA")
    rows = ms_toollib.obr_board(list(image.tobytes()), image.height, image.width)
    found = [min(look, Look.COVERED) for row in rows for look in row]
    wanted = [min(look, Look.COVERED) for look in sample.position.looks]
    return len(rows) == sample.position.size.height and found == wanted
