"""Draws a group: some covered cells whose mines a proof counts together.

Each cell gets a rounded outline, called a tile. Lines link the tiles, and one label gives the count
of mines for them all.
"""

from collections.abc import Iterator
from math import copysign

from ..argument.captions import Group
from ..text import Voice, proofs
from .svg import CELL, INK, Point, box, is_wide, line, tag, text

_NEW, _EARLIER = "#ffdf4f", "#ffffff"
_TILE = 80
_BOW = 9
"""How far, in SVG units, a line that links two cells of a group bends away from a number between.

That keeps the line clear of the circle around the number.
"""
_LETTER_WIDTH, _WIDEST, _ICON_ROOM, _LABEL_HEIGHT = 19, 76, 36, 32
MINE_PATH = "M0-12V12M-12 0H12M-8.5-8.5l17 17M8.5-8.5l-17 17M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"


def draw_tiles(group: Group, centres: list[Point]) -> str:
    """Return the SVG that outlines each cell of a group, and links the outlines with lines.

    The outlines are not filled, so that the cells still look covered.
    """
    colour, width = (_NEW, 8) if group.is_new else (_EARLIER, 5)
    dashes = "13 11" if group.is_supposed else None
    tiles = "".join(box(centre, _TILE, _TILE, 14) for centre in centres)
    links = tag("path", d="".join(line(_link(*ends)) for ends in _links(centres)))
    letters = (tag("text", group.letter, x=f"{x:g}", y=f"{y - 3:g}") for x, y in centres)
    lettering = {"font_size": 34, "fill": colour, "stroke": INK, "paint_order": "stroke"}
    return tag(
        "g",
        tag("g", tiles, stroke=INK, stroke_width=width + 5, stroke_dasharray=dashes),
        tag("g", links, stroke=INK, stroke_width=17),
        tag("g", tiles, stroke=colour, stroke_width=width, stroke_dasharray=dashes),
        tag("g", links, stroke=colour, stroke_width=12),
        tag("g", *letters, stroke_width=6, **lettering) if group.letter else "",
        class_="group",
    )


def draw_label(group: Group, place: Point, say: Voice) -> str:
    """Return the SVG label for a group of cells: "1", "max 1" or "min. 1", and a mine icon."""
    least, most = group.least, group.most
    bound = proofs.AT_MOST_LABEL if least is None else proofs.AT_LEAST_LABEL
    words = str(most) if least == most else say(bound, mines=least or most)
    x, y = place
    room = min(_LETTER_WIDTH * sum(1 + is_wide(one) for one in words), _WIDEST)
    moved = f"translate({x + room / 2 + 1:g} {y:g})"
    return tag(
        "g",
        box(
            (x, y),
            room + _ICON_ROOM,
            _LABEL_HEIGHT,
            12,
            fill=_NEW if group.is_new else _EARLIER,
            stroke=INK,
            stroke_width=3,
        ),
        text(words, (x - 13, y + 11), 31, room),
        tag("path", d=MINE_PATH, transform=moved, fill=INK, stroke=INK, stroke_width=4),
        class_="label",
    )


def place_labels(groups: list[tuple[Group, list[Point]]]) -> list[Point]:
    """Return where to put each group's label, given the centres of the group's cells.

    Each gets the best place among those that overlap the fewest labels already placed.
    """
    placed: dict[int, Point] = {}

    def clashes(place: Point) -> int:
        gaps = ((abs(place[0] - x), abs(place[1] - y)) for x, y in placed.values())
        return sum(across < _WIDEST + _ICON_ROOM and down < _LABEL_HEIGHT for across, down in gaps)

    # In the order of their letters, so that a new group never moves an earlier one's label.
    for index, (group, centres) in sorted(enumerate(groups), key=lambda one: one[1][0].letter):
        placed[index] = min(_label_places(centres, bool(group.letter)), key=clashes)
    return [placed[index] for index in range(len(groups))]


def _label_places(centres: list[Point], has_letters: bool) -> Iterator[Point]:
    """Yield the places where a group's label could go, the best first.

    Places on a line between two cells come first, since a label inside one cell is read as being
    about that cell alone.
    """
    links, below = _links(centres), 21 * has_letters
    for start, end in sorted(links, key=lambda ends: -_steps(*ends)):
        if _steps(start, end) > 1:
            yield _beside_long_link(start, end)
    middle = max(len(links) - 1, 0) // 2
    for start, end in links[middle:] + links[:middle]:
        if _steps(start, end) == 1:
            yield (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + below * (start[1] == end[1])
    yield from ((x, y + below) for x, y in centres)


def _beside_long_link(start: Point, end: Point) -> Point:
    """Return a place for a label on the line between two cells that are not side by side.

    To cover no digit, it is on a grid line or, if the cells are in one row or column and so may
    have a number between them, on the edge of the first cell.
    """
    _, first, corner, *_ = _link(start, end)
    if start[0] != end[0] and start[1] != end[1]:
        return (first[0] + corner[0]) / 2, first[1]
    x, y = start
    return x + copysign(14, first[0] - x), y + copysign(45, first[1] - y)


def _steps(one: Point, other: Point) -> float:
    return (abs(one[0] - other[0]) + abs(one[1] - other[1])) / CELL


def _links(centres: list[Point]) -> list[tuple[Point, Point]]:
    """Return the pairs of cell centres to link, so that the shortest lines join all the cells."""
    joined, rest, links = centres[:1], centres[1:], []
    while rest:
        link = min(
            ((one, other) for one in joined for other in rest), key=lambda ends: _steps(*ends)
        )
        links.append(link)
        joined.append(link[1])
        rest.remove(link[1])
    return links


def _link(start: Point, end: Point) -> list[Point]:
    """Return the points of the line that links two cells of a group, given their centres.

    Unless they are side by side, it follows the grid lines, so that it crosses no digit.
    """
    across, down = ((b > a) - (b < a) for a, b in zip(start, end, strict=True))

    def off(centre: Point, rightwards: int, downwards: int, by: float) -> Point:
        return centre[0] + rightwards * by, centre[1] + downwards * by

    if _steps(start, end) == 1:
        return [off(start, across, down, _TILE / 2), off(end, -across, -down, _TILE / 2)]
    # Round a number it goes to the left, or below: "needs 1" would be in the way above.
    out, back = (across or -1, down or 1), (-across or -1, -down or 1)
    first, last = off(start, *out, CELL / 2), off(end, *back, CELL / 2)
    if not (across and down):
        first = off(first, -across or -1, -down or 1, _BOW)
        last = off(last, across or -1, down or 1, _BOW)
    return [off(start, *out, 37), first, (last[0], first[1]), last, off(end, *back, 37)]
