"""A step of a proof as SVG, with no browser."""

import re
from itertools import combinations, product
from xml.etree import ElementTree

import pytest

from game.argument.captions import Group, Highlight
from game.cli.languages import voice
from game.drawing.groups import draw_label
from game.drawing.step import bounding_box, draw_step
from game.drawing.svg import CELL, text
from game.solver.masks import mask_of
from game.text.layout import Layout

from .test_telling import real_hints

SVG = "{http://www.w3.org/2000/svg}"


def edges(rect):
    x, y, width, height = (float(rect.get(name)) for name in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


def cells_under(left, top, right, bottom):
    """The cells that a rectangle reaches into, by row and column."""
    rows = range(int(top // CELL), int((bottom - 0.01) // CELL) + 1)
    return set(product(rows, range(int(left // CELL), int((right - 0.01) // CELL) + 1)))


def overlap(one, other):
    return all(max(one[n], other[n]) < min(one[n + 2], other[n + 2]) for n in (0, 1))


def parts(svg, name):
    return svg.findall(f"{SVG}*[@class='{name}']")


def letter_boxes(group):
    for letter in group.iter(f"{SVG}text"):
        x, y, size = (float(letter.get(name)) for name in ("x", "y", "font-size"))
        yield x - 0.4 * size, y - 0.72 * size, x + 0.4 * size, y


def pointer_boxes(svg):
    for path in parts(svg, "pointers"):
        for head in path.get("d").split("z")[:-1]:
            values = [float(value) for value in re.findall(r"[-\d.]+", head)]
            yield min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2])


def drawn_steps(language, is_turned=False):
    """Yield each step as a proof draws it, and undimmed, as a lesson's example does."""
    for position, captions in real_hints():
        say = voice(language, Layout(*position.size[:2], is_turned))
        steps = [caption.highlight for caption in captions]
        for highlight in (*steps, steps[-1]._replace(bright=0)):
            svg = ElementTree.fromstring(draw_step(highlight, None, say))
            yield position, highlight, say.layout, svg


@pytest.mark.parametrize(("language", "is_turned"), [("en", False), ("fr", True), ("ja", False)])
def test_no_label_covers_another_label_a_letter_a_pointer_a_digit_or_an_answer(language, is_turned):
    labelled = 0
    for position, highlight, layout, svg in drawn_steps(language, is_turned):
        groups = [{layout.place(cell) for cell in one.cells} for one in highlight.groups]
        coloured = [
            set().union(*(cells_under(*edges(rect)) for rect in part.iter(f"{SVG}rect")))
            for part in parts(svg, "group")
        ]
        tiles = [rect for part in parts(svg, "group") for rect in part.iter(f"{SVG}rect")]
        assert all(len(cells_under(*edges(tile))) == 1 for tile in tiles)
        assert sorted(map(sorted, coloured)) == sorted(map(sorted, groups))
        assert all(one.isdisjoint(other) for one, other in combinations(groups, 2))
        for cell in (cell for group in highlight.groups for cell in group.cells):
            assert not (position.is_open(cell) or cell in highlight.safe + highlight.mines)

        labels, tags = ([edges(one[0]) for one in parts(svg, name)] for name in ("label", "needs"))
        assert all(any(cells_under(*label) <= group for group in groups) for label in labels)
        assert [cells_under(*one) for one in tags] == [
            {layout.place(cell)} for cell, _ in highlight.needs
        ]
        # A digit with a tag under it is raised, and ends 57 units down its cell.
        assert all(top % CELL > 60 for _, top, _, _ in tags)
        letters = [box for group in parts(svg, "group") for box in letter_boxes(group)]
        assert len(letters) == sum(map(len, groups))
        writing = [*labels, *tags, *letters]
        assert not any(overlap(*two) for two in combinations(writing, 2))
        assert not any(overlap(*two) for two in product(writing, pointer_boxes(svg)))
        labelled += len(labels)
    assert labelled > 200


def test_all_writing_is_at_least_a_third_of_a_cell_tall():
    sizes = {
        float(one.get("font-size"))
        for *_, svg in drawn_steps("en")
        for one in svg.iter(f"{SVG}text")
    }
    assert min(sizes) >= CELL / 3


@pytest.mark.parametrize(
    ("centres", "words"),
    [
        ([(50, 50), (150, 50)], ["at least 1"]),
        ([(50, 50), (50, 150)], ["at least", "1"]),
        ([(50, 50), (250, 50)], []),
        ([(50, 50), (150, 150)], []),
        ([(50, 50), (150, 50), (250, 250)], []),
    ],
)
def test_only_a_group_in_one_piece_has_a_label(centres, words):
    label = draw_label(Group(tuple(range(len(centres))), 1, None, "A"), centres, voice("en"))
    assert re.findall(">([^<]+)</text>", label) == words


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
