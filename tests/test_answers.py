"""No certain answer rests on a guess: positions are typed from known fields, in every way."""

import json
from random import Random

import pytest

from game.argument.diagrams import make_diagram
from game.cli import main
from game.cli.languages import voice
from game.cli.positions import describe_position
from game.drawing.palette import LIGHT
from game.drawing.sheet import draw_sheet
from game.formats.boards import position_rows, write_emoji, write_position
from game.formats.files import read_position, read_text_slowly
from game.formats.parameters import POSITION_OPTIONS
from game.formats.puzzles import Subject, find_options
from game.rules import NO_TOTAL, Field, Look, Position, Side, Size, usual_total
from game.solver.analysis import analyse
from game.solver.answers import Assumptions, find_answers
from game.solver.pausable import finish

from .boards import played

WAYS = ("unusual total", "crop", "crop of nine", "counter", "sentence", "wrong flag", "misread")


def pasted(text):
    return finish(read_text_slowly(text, may_be_crop=True)).content


class Case:
    """A position as it reaches us, and what is really true of it."""

    def __init__(self, way, seed):
        random = Random(f"{way}{seed}")
        side = 9 if way == "unusual total" else 13
        field = Field(side, side, frozenset(random.sample(range(side**2), random.randint(12, 26))))
        safe = sorted(set(range(side**2)) - field.mines)
        looks = played(field, *random.sample(safe, len(safe) // 4)).position().looks
        is_nine = way in ("unusual total", "crop of nine")
        width, height = (9, 9) if is_nine else (random.randint(4, 6), random.randint(3, 5))
        left, top = (random.choice([0, (side - n) // 2, side - n]) for n in (width, height))
        cells = [(top + y) * side + left + x for y in range(height) for x in range(width)]
        beyond = top, side - left - width, side - top - height, left
        self.walls = {one for one, more in zip(Side, beyond, strict=True) if not more}
        self.mines = {index for index, cell in enumerate(cells) if cell in field.mines}

        shown = bytearray(looks[cell] for cell in cells)
        covered = [index for index, look in enumerate(shown) if look == Look.COVERED]
        flags = [index for index in covered if index in self.mines and random.random() < 0.4]
        wrong = [index for index in covered if index not in self.mines] * (way == "wrong flag")
        for index in flags + random.sample(wrong, min(len(wrong), 1)):
            shown[index] = Look.FLAG
        self.flags_are_right = not wrong
        doubtful = random.sample(range(len(shown)), 3) if way == "misread" else []
        true = bytes(shown)
        for index in doubtful[:2]:
            shown[index] = random.choice([0, 1, 2, 7, Look.FLAG])
        self.was_read_right = shown == true

        rows = position_rows(Position(Size(width, height, NO_TOTAL), bytes(shown)))
        left_over = random.randint(1, max(len(covered) - len(flags), 1))
        words = {
            "counter": f"{left_over} mines left",
            "sentence": f"I think there are {left_over} mines in here somewhere",
        }
        text = "\n".join([*rows, words.get(way, "")])
        # Rows of zeros alone would be a field with no mine, which is refused.
        text = text.replace("0", "~", 1) if not any(shown) else text
        self.position = pasted(text)._replace(doubtful=frozenset(doubtful))

    def is_true(self, assumed):
        return (
            self.walls.issuperset(assumed.walls)
            and assumed.total in (NO_TOTAL, len(self.mines))
            and (self.flags_are_right or not assumed.flags)
            and (self.was_read_right or not assumed.cells)
        )

    def check(self, safe, mines):
        assert self.mines.isdisjoint(safe), write_position(self.position)
        assert self.mines.issuperset(mines), write_position(self.position)


@pytest.mark.parametrize("way", WAYS)
def test_what_is_certain_is_true_and_so_is_what_follows_from_a_true_condition(way):
    certain = conditional = misleading = 0
    for seed in range(60):
        case = Case(way, seed)
        answers = finish(find_answers(case.position))
        case.check(answers.safe, answers.mines)
        certain += bool(answers.safe)
        for assumed, safe, mines, _ in answers.conditional:
            if case.is_true(assumed):
                case.check(safe, mines)
                conditional += 1
            else:
                misleading += not case.mines.isdisjoint(safe)
            confirmed = finish(analyse(assumed.stated_in(case.position)))
            assert confirmed.safe == answers.safe.union(safe)
    # Each way has answers of both kinds, and some that a false condition would make false.
    assert min(certain, conditional, misleading) > 0, (certain, conditional, misleading)


@pytest.mark.parametrize("way", WAYS)
def test_the_command_a_picture_a_link_and_a_copied_text_agree(way):
    for seed in range(12):
        case = Case(way, seed)
        position, width = case.position, case.position.size.width
        facts, _ = describe_position(position)
        safe, mines = ({y * width + x for x, y in facts["answers"][k]} for k in ("safe", "mines"))
        case.check(safe, mines)
        for step in [facts["proof"] or {"safe": [], "mines": []}, *facts["walkthrough"]]:
            case.check(*([y * width + x for x, y in step[kind]] for kind in ("safe", "mines")))
        assert facts["probabilities"] is None

        diagram = finish(make_diagram(position, Subject.ANSWERS))
        assert set(diagram.headline.highlight.safe) == safe
        options = find_options(diagram.query)
        assert read_position(*(options.get(name, "") for name in POSITION_OPTIONS)) == position
        assert pasted(write_position(position)) == pasted(write_emoji(position)) == position

        proof = finish(make_diagram(position, Subject.PROOF))
        for caption in (proof.headline, *proof.steps):
            highlight = caption.highlight
            case.check(
                *({*cells} - {*highlight.supposed} for cells in (highlight.safe, highlight.mines))
            )
        for one in (diagram, proof):
            assert draw_sheet(one, voice("en"), LIGHT).svg.startswith("<svg")


@pytest.fixture
def inspect(tmp_path, capsys):
    def inspect(text, *options):
        (tmp_path / "board").write_text(text, "utf-8")
        assert main(["inspect", str(tmp_path / "board"), "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    return inspect


def test_a_counter_beside_a_corner_is_only_offered(inspect):
    corner = "HHHHH\nHHHH2\nHHHHH\nHHH11\n7 mines left"
    facts = inspect(corner)
    assert (facts["answers"], facts["proof"]) == ({"safe": [], "mines": []}, None)
    assert (facts["mines"], len(facts["cut"])) == (None, 4)
    offered = facts["conditional"][0]
    assert offered["if"]["text"] == "If this is a whole board with 7 mines"
    assert inspect(corner, "--mines", "7")["answers"]["safe"] == offered["safe"]
    assert [2, 3] in offered["safe"]


def test_a_flag_counts_only_once_it_is_stated_to_be_right(inspect):
    crop = "Cut: all\n2F10\nH221\nHFH1"
    facts = inspect(crop)
    assert [2, 2] not in facts["answers"]["safe"]
    assert facts["conditional"][0]["if"] == {"text": "If your flags are right", "flags": "trusted"}
    for stated in (inspect(crop, "--flags", "trusted"), inspect(crop + "\nFlags: trusted")):
        assert [2, 2] in stated["answers"]["safe"]
    assert [2, 2] in inspect("?position=2F10/H221/HFH1&cut=all")["answers"]["safe"]


def test_walls_are_facts_only_where_something_states_them(inspect):
    rows = "HHF10\nHH210\nHH100\nHH100\nHH100"
    assert inspect(rows)["answers"]["safe"] == []
    for facts in (
        inspect(rows, "--cut", "none"),
        inspect(rows, "--mines", "3"),
        inspect("5x5\n" + rows),
        inspect("?position=" + rows.replace("\n", "/")),
    ):
        assert (facts["cut"], [1, 2] in facts["answers"]["safe"]) == ([], True)
    assert inspect(rows + "\nCut: left", "--mines", "3")["cut"] == ["left"]


def test_a_doubtful_cell_may_be_anything_until_it_is_trusted(inspect):
    text = "5x3x2\nHHHHH\n11211\n00000\nDoubt: r2c2, r2c3"
    facts = inspect(text)
    assert facts["doubtful"] == [[1, 1], [2, 1]]
    assert facts["probabilities"][1] == [None] * 5
    assert len(facts["answers"]["safe"]) < 3
    assert facts["conditional"][0]["if"] == {
        "text": "If the doubtful cells were read right",
        "cells": "trusted",
    }
    assert len(inspect(text, "--cells", "trusted")["answers"]["safe"]) == 3


def test_the_lines_that_were_not_read_are_listed(inspect):
    assert inspect("Any idea?\nHHH\n121")["unread"] == [{"line": 1, "text": "Any idea?"}]


def test_what_the_puzzle_command_prints_gets_a_certain_answer(inspect, capsys):
    for seed in range(8):
        main(["puzzle", "--seed", str(seed)])
        assert inspect(capsys.readouterr().out)["answers"]["safe"]


def test_a_total_that_cannot_be_is_not_offered():
    position = pasted("\n".join(["H" * 9, "5H5H5H5H3", *["H" * 9] * 7]))
    assert position.likely_total == usual_total(9, 9) == 10
    assert Assumptions(tuple(Side), 10) not in dict(
        one[:2] for one in finish(find_answers(position)).conditional
    )
