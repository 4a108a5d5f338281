"""What the steps of real hints say, read back from their English and held to the board."""

import re
from functools import cache
from itertools import pairwise
from random import Random

from game.argument.captions import Caption, Group
from game.argument.sentences import tally
from game.argument.stages import stages
from game.cli.languages import voice
from game.deal.no_guess import draw_solvable
from game.deal.sweep import Sweep
from game.formats.files import read_file
from game.rules import Level, Look, Position
from game.solver.hints import find_hint
from game.solver.masks import distance, mask_of
from game.solver.pausable import finish
from game.text import Voice
from game.text.layout import Layout
from tools.bench.workload import EXPERT, FIRST

from .test_proofs import HARD

STAGES_BEFORE_THE_PROOF = 2
COUNT_OF_A_GROUP = re.compile(
    r"\b([A-Z])(?: cells)?,? (?:which |are left around it. So together they )?"
    r"(?:holds?|gives? it)(?: the rest:)? (at most|at least|) ?(\d+)"
)


@cache
def real_hints() -> list[tuple[Position, list[Caption]]]:
    """Return the hints that one number cannot give, in 40 hard games and the stored positions."""
    positions = [read_file(path.read_bytes()) for path in HARD[0].parent.glob("**/*.mine")]
    hints = [(position, finish(find_hint(position))) for position in positions]
    for seed in range(40):
        sweep = Sweep(finish(draw_solvable(EXPERT, FIRST, Random(seed), Level.HARD)), FIRST)
        while not sweep.is_won:
            if not (decided := sweep.by_single_numbers()):
                hint = finish(find_hint(position := sweep.position()))
                hints.append((position, hint))
                decided = mask_of(hint.safe + hint.mines)
            sweep.decide(decided)
    return [(position, finish(stages(hint, position))) for position, hint in hints]


def english(position: Position) -> Voice:
    return voice("en", Layout(*position.size[:2]))


def proofs() -> list[tuple[Position, list[str], list[Caption]]]:
    told = [(one, captions[STAGES_BEFORE_THE_PROOF:]) for one, captions in real_hints()]
    return [(at, [one.wording.shown(english(at)) for one in steps], steps) for at, steps in told]


def used_groups(step: Caption) -> list[Group]:
    return [one for one in step.highlight.groups if mask_of(one.cells) & step.highlight.bright]


def count_of(group: Group) -> int:
    return group.least or group.most or 0


def test_a_step_speaks_only_of_its_circled_number_and_of_groups_that_it_touches():
    for position, texts, steps in proofs():
        for text, step in zip(texts, steps, strict=True):
            lit = step.highlight.lit
            named = set(re.findall(r"(?i)\b(?:this|different|same) (\d)\b", text))
            if len(lit) == 2:
                assert text.startswith("These two numbers both touch") and not named, text
            else:
                assert named == {str(position.looks[cell]) for cell in lit}, text
            assert {cell for cell, _ in step.highlight.needs} <= set(lit)
            for cell in lit:
                assert all({*one.cells} <= {*position.around(cell)} for one in used_groups(step))
            if not re.search(
                r"The lettered|^So far|(needs \w+ more( mines?)?|needs \w+ mines?|hold no mine)\.$",
                text,
            ):
                letters = set(re.findall(r"\b[A-Z]\b(?! mine in)", text))
                assert letters == {one.letter for one in used_groups(step)}, text


def test_a_hint_says_to_look_only_at_numbers_that_its_proof_uses():
    for _, (_, where, *steps) in real_hints():
        assert {*where.highlight.lit} <= {cell for step in steps for cell in step.highlight.lit}
        assert not where.highlight.needs


def test_a_step_says_whether_its_digit_is_a_cell_from_before_and_explains_a_new_tag():
    for position, texts, steps in proofs():
        earlier: list[int] = []
        for text, (_, highlight, *_) in zip(texts, steps, strict=True):
            if len(highlight.lit) != 1:
                continue
            (cell,) = highlight.lit
            if cell in earlier:
                assert text.startswith(("Still the same", "Back to")), text
                assert cell == earlier[-1] or text.startswith("Back to"), text
            else:
                is_twin = position.looks[cell] in [position.looks[one] for one in earlier]
                assert text.startswith("Now a different") == is_twin, text
                assert not highlight.needs or re.search("already touches|Counting ", text), text
            earlier.append(cell)


def test_nearly_every_step_has_about_thirty_words_or_fewer():
    lengths = sorted(len(text.split()) for _, texts, _ in proofs() for text in texts)
    assert lengths[len(lengths) // 2] <= 30 and lengths[-len(lengths) // 100] <= 33


def test_a_step_that_makes_a_group_draws_a_conclusion_and_says_aloud_where_the_group_is():
    for position, texts, steps in proofs():
        seen: set[tuple[int, ...]] = set()
        for text, step in zip(texts, steps, strict=True):
            for group in (one for one in step.highlight.groups if one.cells not in seen):
                seen.add(group.cells)
                assert re.search(r"\b[Ss]o\b(?! far)|must be|^These two", text), text
                assert f"The {group.letter} cells: row" in step.wording.spoken(english(position))


def test_the_counts_in_the_words_are_those_on_the_board():
    checked = 0
    for position, texts, steps in proofs():
        for text, (_, highlight, *_) in zip(texts, steps, strict=True):
            text = re.sub(r"\bone\b", "1", text)
            assert not re.search("[+=]", text), text
            if highlight.lit and (need := re.search(r"[Ii]t needs (\d)", text)):
                mines = {*highlight.known, *highlight.mines}
                mines |= {n for n, look in enumerate(position.looks) if look == Look.FLAG}
                found = len(mines.intersection(highlight.touched))
                assert int(need[1]) == position.looks[highlight.lit[0]] - found, text
                assert re.findall(r"touches (\d) known", text) in ([], [str(found)]), text
            groups = {group.letter: group for group in highlight.groups}
            for size, letter in re.findall(r"(\d+) (?:other )?cells,? marked ([A-Z])", text):
                assert len(groups[letter].cells) == int(size), text
            for letter, limit, count in COUNT_OF_A_GROUP.findall(text):
                bounds = (None if limit == end else int(count) for end in ("at most", "at least"))
                assert groups[letter][1:3] == tuple(bounds), text
                checked += 1
    assert checked > 400


def test_a_count_starts_from_the_counter_and_its_tally_adds_up_to_the_last_step():
    tallied = 0
    for position, texts, steps in proofs():
        rows = [pair for pair in zip(texts, steps, strict=True) if "So far" in pair[0]]
        rows = [(text, step) for text, step in rows if step.highlight.lit]
        if not rows or len(rows) != len(steps) - 2:
            continue
        tallied += 1
        assert f"shows that {position.mines_left} mines are left" in texts[0]
        total = 0
        for text, step in rows:
            total += count_of(step.highlight.groups[0])
            assert re.search(rf": {total} of the board’s {position.mines_left} mines", text), text
        assert sum(map(count_of, used_groups(steps[-1]))) == total
        assert re.search(rf"(makes|hold) {total} mines\. ", texts[-1]), texts[-1]
        numbers = [step.highlight.lit[0] for _, step in rows]
        for index, (one, following) in enumerate(pairwise(numbers), 1):
            gaps = [distance(one, other, position.size.width) for other in numbers[index:]]
            assert distance(one, following, position.size.width) == min(gaps)
    assert tallied >= 15


def test_a_tally_that_passes_the_counter_is_not_called_a_part_of_it():
    groups = [Group((0, 1), 1, 1, "A"), Group((2, 3, 4), 2, 2, "B")]
    assert [tally(groups, left).shown(voice("en")) for left in (3, 2)] == [
        "So far: 3 of the board’s 3 mines.",
        "So far, that makes at least 3 mines.",
    ]
