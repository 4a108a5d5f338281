"""Whether any certain answer is false, on real pictures that are cropped, marked and worn."""

from collections import Counter

from playwright.sync_api import Playwright

from ..screenshots.cases import Kind, make_case, real_sources
from ..screenshots.samples import NO_SAMPLES
from ..screenshots.verdicts import has_answer, judge
from .harness import report

SEEDS = range(600_000, 602_000)
MARKED = (Kind.STROKE, Kind.SMALL_MARKS)
KINDS = (*Kind, Kind.STROKE, Kind.STROKE)
"""Strokes come in the most shapes, so they get three cases in ten."""


def run(playwright: Playwright) -> None:
    if not (sources := real_sources()):
        print(f"skipped, since {NO_SAMPLES}")
        return
    counts: dict[Kind, Counter[str]] = {kind: Counter() for kind in Kind}
    for seed in SEEDS:
        turn, source = divmod(seed, len(sources))
        case = make_case(sources[source], KINDS[turn % len(KINDS)], seed)
        verdict, is_solvable = judge(case), has_answer(case)
        found = {
            "cases": True,
            "false answers": bool(verdict.false_answers),
            "false numbers": bool(verdict.false_numbers),
            "false walls": bool(verdict.false_walls),
            "refused": verdict.reading is None,
            "exact": verdict.is_exact,
            "solvable": is_solvable,
            "answered": is_solvable and verdict.is_answered,
        }
        counts[case.kind].update(name for name in found if found[name])
        if faults := [name for name in found if found[name] and name.startswith("false")]:
            print(f"  {case.name}, among {case.kind.value}: {', '.join(faults)}")
    for kind, count in counts.items():
        print(
            f"{count['cases']} {kind.value}: {count['exact']} read exactly, {count['refused']} "
            f"refused, {count['answered']} of {count['solvable']} answered"
        )
    total = sum(counts.values(), Counter[str]())
    marked = sum((counts[kind] for kind in MARKED), Counter[str]())
    report(f"{total['cases']} cases: with a false certain answer", total["false answers"], most=0)
    report("  with a false wall", total["false walls"], most=0)
    report("  with a misread open cell that is not in doubt", total["false numbers"])
    report("  refused", 100 * total["refused"] / total["cases"], "%")
    share = 100 * marked["answered"] / marked["solvable"]
    report("marked crops that have an answer and still get one", share, "%", least=90)
