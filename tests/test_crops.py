"""Crops of real games: every answer is true of the whole field, and none is missed."""

from functools import cache
from random import Random

import pytest

from game.argument.cells import about_cell
from game.argument.crops import cropped
from game.argument.stages import stages
from game.cli.languages import voice
from game.cli.positions import describe_position
from game.drawing.step import bounding_box, draw_step
from game.formats.boards import write_emoji, write_position
from game.formats.files import read_file, read_position, read_slowly
from game.formats.parameters import POSITION_OPTIONS
from game.formats.puzzles import position_options
from game.rules import ALL_SIDES, NO_TOTAL, Cause, Field, Look, Position, Refusal, Side, Size
from game.solver.analysis import analyse
from game.solver.answers import Assumptions, find_answers
from game.solver.cuts import widened
from game.solver.grounds import analyse_as_believed, grounds_of
from game.solver.hints import hint_in_crop
from game.solver.pausable import finish
from game.text.layout import Layout

from .boards import played
from .reference import can_be_met

CORNER = "HHF10/HH210/HH100/HH100/HH100"
SIDE = 9


@cache
def crop(seed):
    """A window on a game in progress, which of its cells are mines, and which sides are cut."""
    random = Random(seed)
    field = Field(SIDE, SIDE, frozenset(random.sample(range(SIDE**2), 15)))
    safe = sorted(set(range(SIDE**2)) - field.mines)
    looks = played(field, *random.sample(safe, 22)).position().looks
    width, height = random.randint(2, 5), random.randint(2, 4)
    left, top = (random.choice([0, 1, 3, SIDE - length]) for length in (width, height))
    cells = [(top + y) * SIDE + left + x for y in range(height) for x in range(width)]
    beyond = top, SIDE - left - width, SIDE - top - height, left
    cut = frozenset(side for side, more in zip(Side, beyond, strict=True) if more)
    shown = (Look.FLAG if c in field.mines and random.random() < 0.3 else looks[c] for c in cells)
    position = Position(Size(width, height, NO_TOTAL), bytes(shown), cut, bool(seed % 2))
    return position, {index for index, cell in enumerate(cells) if cell in field.mines}


def decided(position):
    """By trying each cell both ways, on a plane where only walls stop a number."""
    width, height, _ = position.size
    looks = {(cell % width, cell // width): look for cell, look in enumerate(position.looks)}

    def may_be_mine(x, y):
        past = zip(Side, (y < 0, x >= width, y >= height, x < 0), strict=True)
        is_on_board = all(side in position.cut for side, is_past in past if is_past)
        return is_on_board and looks.get((x, y), Look.COVERED) >= Look.COVERED

    facts = [({at}, 1, 1) for at in looks if looks[at] == Look.FLAG and position.trusts_flags]
    for (x, y), look in looks.items():
        near = {(x + a, y + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if may_be_mine(x + a, y + b)}
        facts += [(near, look, look)] * (look < Look.COVERED)
    covered = [(cell, at) for cell, at in enumerate(looks) if may_be_mine(*at)]
    return tuple(
        {cell for cell, at in covered if not can_be_met([*facts, ({at}, other, other)])}
        for other in (1, 0)
    )


@pytest.mark.parametrize("start", range(0, 200, 50))
def test_a_crop_s_answers_are_true_and_complete(start):
    for position, mines in map(crop, range(start, start + 50)):
        analysis = finish(analyse(position))
        assert analysis[:2] == decided(position)
        assert analysis.safe.isdisjoint(mines)
        assert analysis.mines <= mines


def test_a_crop_s_proof_decides_its_own_cells_and_can_be_drawn():
    beyond = 0
    for position, _ in map(crop, range(300)):
        analysis, say = finish(analyse(position)), voice("en", Layout(*position.size[:2]))
        hint = finish(hint_in_crop(position))
        captions = cropped(finish(stages(hint, widened(position)[0])), position)
        last = captions[-1].highlight
        unflagged = {cell for cell in analysis.mines if position.looks[cell] != Look.FLAG}
        assert bool(last.safe) == bool(analysis.safe)
        assert bool(last.safe + last.mines) == bool(analysis.safe | unflagged)
        assert ({*last.safe} <= analysis.safe, {*last.mines} <= analysis.mines) == (True, True)
        for cell in filter(lambda cell: not position.is_open(cell), range(position.size.cells)):
            captions += finish(about_cell(position, cell, analysis))
        for wording, highlight, _, note, _ in captions:
            has_beyond = "beyond" in draw_step(highlight, None, say)
            assert (has_beyond, bool(wording.spoken(say))) == (bool(note), True)
            assert not highlight.bright or min(bounding_box([highlight], say)) >= -1
            beyond += has_beyond
        facts, _ = describe_position(position)
        assert bool(facts["proof"]) == bool(last.safe + last.mines)
    assert beyond > 100


def test_with_every_side_in_doubt_the_true_walls_are_offered():
    offered = 0
    for position, _ in map(crop, range(200)):
        pasted = position._replace(cut=ALL_SIDES)
        analysis = finish(analyse(pasted))
        conditional = finish(find_answers(pasted)).conditional
        offers = [(a.walls, safe) for a, safe, *_ in conditional if a == Assumptions(a.walls)]
        for walls, safe in offers:
            assert {*safe} <= decided(pasted._replace(cut=ALL_SIDES - {*walls}))[0]
        all_offered = {cell for _, safe in offers for cell in safe}
        assert finish(analyse(position)).safe <= analysis.safe | all_offered
        offered += bool(offers)
    assert offered > 20


def test_the_corner_s_false_answer_rests_on_the_bottom_wall():
    walled, pasted = read_position(CORNER), read_position(CORNER, cut="all")
    assert 11 in finish(analyse(walled)).safe - finish(analyse(pasted)).safe
    assert finish(grounds_of(walled, [11])).walls == (Side.BOTTOM,)
    assert describe_position(pasted)[0]["if_walls"][0] == {
        "walls": (Side.BOTTOM,),
        "safe": [[1, 2]],
    }


def test_flags_that_cannot_be_right_are_no_longer_trusted():
    position, analysis = finish(analyse_as_believed(read_position("FFH/1HH", cut="bottom")))
    assert (position.trusts_flags, analysis.mines) == (False, set())


def test_a_refusal_that_rests_on_a_wall_names_it():
    with pytest.raises(Refusal) as refused:
        finish(analyse_as_believed(read_position("HH1/001/000")))
    assert (refused.value.cause, refused.value.facts["sides"]) == (
        Cause.IMPOSSIBLE_WITH_WALLS,
        "right",
    )


def test_links_and_texts_carry_the_sides_and_the_trust():
    for position, _ in map(crop, range(40)):
        for one in (position, position._replace(cut=frozenset())):
            options = position_options(one, None)
            assert read_position(*(options.get(name, "") for name in POSITION_OPTIONS)) == one
            assert read_position(write_position(one)) == one
            text = write_position(one).encode()
            assert finish(read_slowly(text, may_be_crop=True)).content.facts() == one
    chat = read_position(CORNER, cut="right,bottom")
    assert read_file(write_emoji(chat).encode()) == chat
