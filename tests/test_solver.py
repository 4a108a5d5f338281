from random import Random

import ms_toollib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.deal.classic import draw_field
from game.rules import Cause, ImpossiblePosition, Look, Position, Size
from game.solver.analysis import analyse
from game.solver.pausable import Meter, finish
from game.solver.region import split_regions
from tools.bench.solver import their_board
from tools.bench.workload import EXPERT, FIRST, follow_hints

from .boards import position_of, positions
from .reference import chances, layouts


def lattice(side):
    """Numbers on every other cell of every other row: one region, as wide as the board."""
    field = draw_field(Size(side, side, side * side // 4), 0, Random(1))
    opened = {c for c in range(side * side) if c % side % 2 and c // side % 2} - field.mines
    numbers = field.numbers()
    return field, Position(
        field.size, bytes(numbers[c] if c in opened else Look.COVERED for c in range(side * side))
    )


@given(positions())
@settings(max_examples=400)
def test_probabilities_equal_brute_force(position):
    expected, analysis = chances(position), finish(analyse(position))
    assert analysis.probabilities == tuple(
        float(expected[cell]) if cell in expected else None for cell in range(position.size.cells)
    )
    assert analysis.safe == {cell for cell, chance in expected.items() if chance == 0}
    assert analysis.mines == {cell for cell, chance in expected.items() if chance == 1}


@given(positions(side=4), st.data())
@settings(max_examples=300)
def test_a_position_is_refused_exactly_when_no_layout_fits(position, data):
    looks = bytearray(position.looks)
    looks[data.draw(st.integers(0, len(looks) - 1))] = data.draw(st.integers(0, 4))
    position = position._replace(looks=bytes(looks))
    if layouts(position):
        assert finish(analyse(position)).probabilities
    else:
        with pytest.raises(ImpossiblePosition):
            finish(analyse(position))


@pytest.mark.parametrize("seed", range(4))
def test_real_positions_agree_with_ms_toollib(seed):
    games = follow_hints(draw_field(EXPERT, FIRST, Random(seed)))
    seen = [game.position() for game in games if not game.is_over][::7]
    assert seen
    for position in seen:
        rows, _ = ms_toollib.cal_probability_onboard(their_board(position), EXPERT.mines)
        theirs = [chance for row in rows for chance in row]
        for cell, chance in enumerate(finish(analyse(position)).probabilities):
            assert chance is None or chance == pytest.approx(theirs[cell], abs=1e-6)


@pytest.mark.parametrize(
    ("signs", "mines", "facts"),
    [
        ("HHH HHH HH4", 4, {"row": 3, "column": 3}),
        ("010H 000H", 1, {"row": 1, "column": 2}),
        ("HHH HHH", 7, {"mines": 7}),
        ("1HHH1", 1, {"mines": 1}),
    ],
)
def test_an_impossible_position_says_where(signs, mines, facts):
    with pytest.raises(ImpossiblePosition) as refusal:
        finish(analyse(position_of(signs, mines)))
    assert refusal.value.facts == facts
    assert (refusal.value.cause is Cause.IMPOSSIBLE_TOTAL) == ("mines" in facts)


def test_a_clash_between_numbers_is_located_near_them():
    with pytest.raises(ImpossiblePosition) as refusal:
        finish(analyse(position_of("HHHHHHHH HHHHH17H HHHHHHHH HHHHHHHH", 9)))
    assert refusal.value.facts in ({"row": 2, "column": 6}, {"row": 2, "column": 7})


def test_past_its_budget_it_gives_no_figures_and_no_false_proof():
    field, position = lattice(40)
    analysis = finish(analyse(position, budget=50_000))
    assert analysis.probabilities is None
    assert analysis.safe
    assert not analysis.safe & field.mines
    assert analysis.mines <= field.mines


def test_a_region_counts_as_its_worked_example_says():
    (region,) = finish(split_regions([(5, 0b0111, 1), (6, 0b1110, 1)], Meter()))
    finish(region.count(Meter()))
    assert ([box.cells for box in region.boxes], region.ways) == ([[0], [1, 2], [3]], {1: 2, 2: 1})


def test_long_work_pauses_often():
    assert sum(1 for _ in analyse(lattice(40)[1], budget=200_000)) > 20


def test_the_largest_board_is_exact():
    field = draw_field(Size(100, 100, 2000), 5050, Random(5))
    numbers = field.numbers()
    opened = set(Random(6).sample(range(10_000), 150)) - field.mines
    looks = bytes(numbers[c] if c in opened else Look.COVERED for c in range(10_000))
    probabilities = finish(analyse(Position(field.size, looks))).probabilities
    assert sum(filter(None, probabilities)) == pytest.approx(2000)
