"""A step of a proof as SVG, with no browser."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from game.argument.captions import Group, Highlight
from game.argument.narrator import tell
from game.cli.languages import voice
from game.drawing.groups import place_labels
from game.drawing.step import bounding_box, draw_step
from game.drawing.svg import CELL, text
from game.formats.files import read_file
from game.solver.analysis import analyse
from game.solver.hints import next_step
from game.solver.masks import mask_of
from game.solver.pausable import finish
from game.text.layout import Layout

from .test_proofs import HARD

SVG = "{http://www.w3.org/2000/svg}"


def cells_under(rect, across=0, down=0):
    """The cells whose middle a rectangle reaches, by row and column. Their margins do not count."""
    x, y, width, height = (float(rect.get(name)) for name in ("x", "y", "width", "height"))
    rows, columns = (
        range(int((start + edge) // CELL), int((start + length - edge) // CELL) + 1)
        for start, length, edge in ((y, height, down), (x, width, across))
    )
    return {(row, column) for row in rows for column in columns}


@pytest.mark.parametrize("is_turned", [False, True])
@pytest.mark.parametrize("path", HARD, ids=lambda path: path.stem)
def test_a_group_and_its_label_cover_no_digit_no_answer_and_no_other_group(path, is_turned):
    position = read_file(path.read_bytes())
    say = voice("fr", Layout(*position.size[:2], is_turned))
    captions = finish(tell(finish(next_step(position, finish(analyse(position)))), position))
    assert any(caption.highlight.groups for caption in captions)
    for _, highlight, *_ in captions:
        svg = ElementTree.fromstring(draw_step(highlight, None, say))
        tiles, labels = (
            [
                set().union(*(cells_under(rect, *margins) for rect in part.iter(f"{SVG}rect")))
                for part in svg.findall(f"{SVG}g[@class='{name}']")
            ]
            for name, margins in (("group", ()), ("label", (25, 17)))
        )
        free = {
            say.layout.place(cell)
            for cell in range(position.size.cells)
            if not (position.is_open(cell) or cell in highlight.safe + highlight.mines)
        }
        assert len(tiles) == len(labels) == len(highlight.groups)
        assert all(label <= cells <= free for cells, label in zip(tiles, labels, strict=True))
        assert all(one.isdisjoint(other) for one, other in combinations(tiles, 2))


@pytest.mark.parametrize("far", [(50, 250), (250, 50)])
def test_the_label_of_a_pair_on_both_sides_of_a_number_keeps_off_its_digit(far):
    ((x, y),) = place_labels([(Group((0, 2), 1, None), [(50, 50), far])])
    number = (50 + far[0]) / 2, (50 + far[1]) / 2
    assert abs(x - number[0]) > 56 + 25 or abs(y - number[1]) > 16 + 36


def test_labels_of_groups_that_wind_round_each_other_keep_apart():
    groups = [
        (Group((0, 1), 1, 1, "A"), [(50, 50), (250, 50)]),
        (Group((2, 3), 1, 1, "B"), [(150, 50), (350, 50)]),
    ]
    (x, y), (other_x, other_y) = place_labels(groups)
    assert abs(x - other_x) >= 112 or abs(y - other_y) >= 32


def test_words_stay_text():
    svg = text('<b a="&">', (0, 0), 10, 100)
    assert (ElementTree.fromstring(svg).text, re.findall("<b", svg)) == ('<b a="&">', [])


def test_a_box_follows_a_turned_board():
    cells = mask_of([1, 13])
    assert [
        bounding_box([Highlight(bright=cells)], voice("en", Layout(10, 4, way)))
        for way in (False, True)
    ] == [
        (1, 0, 3, 2),
        (0, 1, 2, 3),
    ]
