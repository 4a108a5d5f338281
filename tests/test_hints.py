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
from .reference import MOST_WORDS, chances, count_words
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
        assert max(map(count_words, sentences(position, "shown", language))) <= MOST_WORDS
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
        "Look at the circled numbers.",
        "Start with this 1. It needs one mine. Only the 2 cells marked A are left around it. "
        "So together they hold one mine.",
        "Now a different 1. It needs one mine. It touches all the A cells, which hold one mine. "
        "That is all it needs, so the ticked cells are safe.",
    ]
    spoken = sentences(position, "spoken")[2]
    assert spoken.startswith("Number: row 2, column 1. Start with this 1.")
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
        ("1H~H1HHH", 2, {1}, "the mines drawn here. Without them, one is"),
    ],
)
def test_a_count_covers_the_whole_board_and_agrees_with_the_counter(signs, mines, known, left):
    said = sentences(position_of(signs, mines), shown_mines=frozenset(known))
    assert said[-3].endswith(f"{left} left on the whole board. Let’s see where it can be.")


def test_a_hint_circles_only_the_numbers_that_it_uses_and_takes_off_known_mines_in_turn():
    position = position_of("HHHH 2332 F11F", 4)
    _, where, *proof = (
        one.highlight for one in finish(stages(finish(find_hint(position)), position))
    )
    assert (where.lit, where.needs) == ((4, 5), ())
    assert {cell for step in proof for cell in step.lit} == {4, 5}
    assert "Now this 3. It already touches one known mine. So it needs 2 more." in sentences(
        position
    )


def test_a_bound_says_why_its_cells_were_chosen_and_why_it_holds():
    assert sentences(position_of("HHHH ~12~", 2))[2:] == [
        "These two numbers both touch the 2 cells marked A.",
        "Start with this 2. It needs 2 mines. Only the A cells and the dotted cell are left. So "
        "even if the dot is a mine, one more must be in A.",
        "Now this 1. It needs one mine. It touches all the A cells, which hold at least one mine. "
        "So A gives it that mine. The ticked cell is safe.",
    ]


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
