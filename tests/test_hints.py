import re
from random import Random

import pytest
from hypothesis import given, settings

from game.argument.captions import Highlight
from game.argument.stages import stages
from game.cli.languages import voice
from game.deal.no_guess import draw_solvable
from game.rules import Look
from game.solver.hints import Reason, find_hint
from game.solver.pausable import finish
from game.text.layout import Layout
from tools.bench.workload import EXPERT, FIRST, follow_hints

from .boards import position_of, positions
from .reference import chances, count_words, most_words
from .test_solver import lattice


def sentences(position, way="shown", language="en", shown_mines=frozenset()):
    say = voice(language, Layout(*position.size[:2]))
    captions = finish(stages(finish(find_hint(position, shown_mines)), position))
    return [getattr(caption.wording, way)(say).replace("\u00a0", " ") for caption in captions]


@given(positions(side=4))
@settings(max_examples=400)
def test_a_hint_is_true_and_keeps_its_answer_for_the_end(position):
    hint, odds = finish(find_hint(position)), chances(position)
    flags = {cell for cell, look in enumerate(position.looks) if look == Look.FLAG}
    known = {cell for cell in flags if odds[cell] == 1}
    provable = {cell for cell, chance in odds.items() if chance in (0, 1)} - known
    assert (hint.reason is Reason.WRONG_FLAG) == any(odds[cell] == 0 for cell in flags)
    for language in ("en", "fr"):
        assert not re.search(
            r"(?i)row \d|ligne \d", " ".join(sentences(position, "shown", language))
        )
        pairs = zip(sentences(position, "shown", language), sentences(position), strict=True)
        assert all(count_words(text) <= most_words(english) for text, english in pairs)
        assert all(one.endswith(".") for one in sentences(position, "spoken", language))
    if known == set(odds):
        assert hint.reason is Reason.NOTHING_LEFT
        return
    assert (hint.reason is Reason.GUESS) == (not provable)
    first, *_, last = (caption.highlight for caption in finish(stages(hint, position)))
    assert first == Highlight(guess=first.guess)
    assert len(first.guess) != 1, "only a whole forced 50/50 is shown at once"
    if hint.reason is Reason.GUESS:
        assert hint.guess.odds == pytest.approx(float(odds[last.guess[0]]))
        return
    assert {odds[cell] for cell in last.safe} <= {0}
    assert {odds[cell] for cell in last.mines} <= {1}
    assert set(last.safe + last.mines) & set(hint.safe + hint.mines)


def test_one_number_comes_before_two():
    assert finish(find_hint(position_of("HHHHHH1 11HHH11", 3))).pattern == "single"


def test_the_stages_of_a_pair():
    position = position_of("HHHH 11HH", 2)
    assert sentences(position) == [
        "No need to guess: a cell can be proven safe.",
        "Look at the circled numbers. Players call this a 1-1.",
        "This 1 needs one mine. Only the A cells are left around it, "
        "so together they hold exactly one mine.",
        "This 1 needs one mine. It touches the A cells, which hold exactly one. "
        "That is enough, so the ticked cells are safe.",
    ]
    spoken = sentences(position, "spoken")[2]
    assert spoken.startswith("Number: row 2, column 1. This 1 needs one mine.")
    assert spoken.endswith("The A cells: row 1, column 1; row 1, column 2.")


def test_one_number_is_one_sentence_and_a_player_without_flags_moves_on():
    position = position_of("1H1HH", 2)
    assert sentences(position)[2:] == [
        "This 1 touches only one covered cell, so that cell is a mine."
    ]
    assert sentences(position, shown_mines=frozenset({1}))[2:] == [
        "This 1 already touches a mine and needs no more, so the ticked cell is safe."
    ]


@pytest.mark.parametrize(
    ("signs", "mines", "opening"),
    [("1H1HH", 2, "No need to guess"), ("1HHH", 2, "No cell is safe"), ("1HHH", 1, "No need to")],
)
def test_a_hint_of_mines_says_whether_any_cell_is_safe(signs, mines, opening):
    assert sentences(position_of(signs, mines))[0].startswith(opening)


@pytest.mark.parametrize(
    ("signs", "mines", "known", "left"),
    [
        ("H1HHH", 1, set(), "The counter at the top shows that one mine is"),
        ("F1HHH", 1, set(), "Counting only proven mines, one is"),
        ("1H~H1HHH", 2, {1}, "off the mine counter: 2−1=1 mine is"),
    ],
)
def test_a_count_covers_the_whole_board_and_agrees_with_the_counter(signs, mines, known, left):
    said = sentences(position_of(signs, mines), shown_mines=frozenset(known))
    assert said[-3].endswith(f"{left} left on the whole board. Let’s see where it can be.")


def test_a_pattern_is_named_only_once_the_known_mines_are_taken_off():
    position = position_of("HHHH 2332 F11F", 4)
    wording, highlight, *_ = finish(stages(finish(find_hint(position)), position))[1]
    assert re.search(
        "those known. Counted that way, they make a 1-2-2-1", wording.shown(voice("en"))
    )
    assert highlight.needs == ((4, 1), (5, 2), (6, 2), (7, 1))


def test_a_flagged_guess_is_said_to_be_flagged():
    assert "under one of your flags" in sentences(position_of("F1F", 1))[1]


def test_past_the_budget_no_guess_is_offered():
    position = lattice(12)[1]
    unsure = bytes(look if 2 <= look <= 3 else Look.COVERED for look in position.looks)
    assert finish(find_hint(position._replace(looks=unsure), budget=100)).reason is Reason.TOO_HARD


@pytest.mark.parametrize("seed", range(15))
def test_hints_win_every_no_guess_game(seed):
    *_, game = follow_hints(finish(draw_solvable(EXPERT, FIRST, Random(seed))))
    assert game.status == "won"
