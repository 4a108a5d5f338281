"""How the proofs of real games are told: their form, their steps and their words."""

from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import Playwright

from game.argument.captions import Caption
from game.argument.stages import stages
from game.cli.languages import voice
from game.deal.no_guess import draw_solvable
from game.deal.sweep import Sweep
from game.rules import Level
from game.solver.hints import find_hint
from game.solver.masks import mask_of
from game.solver.pausable import finish
from game.text import proofs

from .harness import percentile, report
from .workload import EXPERT, FIRST

GAMES = 250
_STAGES_BEFORE_THE_PROOF = 2


def proofs_of(seed: int) -> Iterator[tuple[bool, list[Caption]]]:
    """Each hint of a hard game that one number cannot make, and whether two numbers could."""
    sweep = Sweep(finish(draw_solvable(EXPERT, FIRST, Random(seed), Level.HARD)), FIRST)
    while not sweep.is_won:
        if not (decided := sweep.by_single_numbers()):
            position = sweep.position()
            hint = finish(find_hint(position))
            captions = finish(stages(hint, position))[_STAGES_BEFORE_THE_PROOF:]
            yield bool(sweep.by_pairs(sweep.facts())), captions
            decided = mask_of(hint.safe + hint.mines)
        sweep.decide(decided)


def _is_one_number_at_a_time(captions: list[Caption]) -> bool:
    say = voice("en")
    is_skipped = captions[-1].wording.shown(say) in (say(proofs.SAME_NUMBERS), say(proofs.COUNTED))
    return not (is_skipped or any(caption.highlight.premises for caption in captions))


def run(_: Playwright) -> None:
    found = [proof for seed in range(GAMES) for proof in proofs_of(seed)]
    for name, by_two in (("two numbers", True), ("more than two numbers, or the counter", False)):
        told = [captions for is_by_two, captions in found if is_by_two == by_two]
        plain = sum(map(_is_one_number_at_a_time, told))
        print(f"{len(told)} proofs by {name}")
        report(f"  told one number at a time: {plain}", 100 * plain / len(told), "%")
        report("  steps, median", median(map(len, told)))
        report("  99th percentile", percentile([len(one) for one in told], 99))
    for language in ("en", "fr"):
        texts = (caption.wording.shown(voice(language)) for _, one in found for caption in one)
        words = [sum(word not in ":;?!" for word in text.split()) for text in texts]
        report(f"words in a step ({language}), median", median(words))
        report("  most", max(words), most=36)
