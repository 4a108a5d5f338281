"""Draws a group: some covered cells whose mines a proof counts together.

Its cells share a colour and a letter. Each is a tile of its own, so they are easy to count, and a
group looks the same whether or not its cells lie side by side. A proof's words give its count of
mines. Some steps also put the count on a label, unless the group is in several
pieces: a count on one piece is read as being about that piece alone.
"""

from typing import NamedTuple

from ..argument.captions import LETTERS, Group
from ..text import Voice, proofs
from .svg import CELL, PAPER, Point, box, is_wide, tag, text

_COLOURS = "#2457d6", "#b8237a", "#6a35c2", "#7d4a16", "#2f3a45", "#0b6f8f"
"""The colours that groups take in turn. Each differs from a covered cell, a flag and an answer."""
_TILE = 88
_LETTER_SIZE, _SMALL_LETTER_SIZE, _LABEL_SIZE = 56, 46, 38
_LINE_HEIGHT, _LETTER_WIDTH, _PADDING = 42, 21, 8


class _Pair(NamedTuple):
    """The centres of two cells that share a side. The first is on the left, or on top."""

    first: Point
    second: Point

    @property
    def middle(self) -> Point:
        return (self.first[0] + self.second[0]) / 2, (self.first[1] + self.second[1]) / 2

    @property
    def is_upright(self) -> bool:
        return self.first[0] == self.second[0]


def draw_group(group: Group, centres: list[Point], has_label: bool, is_sheer: bool) -> str:
    """Return the SVG that colours a group's cells, given their centres, and letters each one.

    With `has_label`, the letters leave room for `draw_label`. With `is_sheer`, what is under the
    colour shows through, such as a flag that is not proven.
    """
    shapes = [box(centre, _TILE, _TILE, 16) for centre in centres]
    dashes = "14 10" if group.is_supposed else None
    edge = tag("g", *shapes, stroke=PAPER, stroke_width=6, stroke_dasharray=dashes)
    colour = _COLOURS[LETTERS.index(group.letter) % len(_COLOURS)]
    labelled = _label_pair(centres) if has_label else None
    return tag(
        "g",
        tag("g", edge, tag("g", *shapes, fill=colour), opacity=0.55 if is_sheer else 0.93),
        tag("g", *(_letter(group.letter, centre, labelled) for centre in centres), fill=PAPER),
        class_="group",
    )


def draw_label(group: Group, centres: list[Point], say: Voice) -> str:
    """Return the SVG label of a group: "1 mine", "at most 1" or "at least 1".

    It lies across the side that two of the cells share. A group in several pieces, or with no
    bound yet, gets "".
    """
    least, most, pair = group.least, group.most, _label_pair(centres)
    if not pair or (least is None and most is None):
        return ""
    bound = proofs.AT_MOST_LABEL if least is None else proofs.AT_LEAST_LABEL
    words = say(proofs.EXACTLY_LABEL if least == most else bound, mines=least or most or 0)
    x, y = pair.middle
    if pair.is_upright:
        lines, widest = words.rsplit(maxsplit=1), _TILE
    else:
        lines, widest, y = [words], _TILE + CELL - _PADDING, y + 22
    widths = (_LETTER_WIDTH * sum(1 + is_wide(one) for one in line) for line in lines)
    rooms = [min(width, widest - _PADDING) for width in widths]
    parts = [box((x, y), max(rooms) + _PADDING, _LINE_HEIGHT * len(lines), 12, fill=PAPER)]
    y -= _LINE_HEIGHT * (len(lines) + 1) / 2
    for line, room in zip(lines, rooms, strict=True):
        y += _LINE_HEIGHT
        parts.append(text(line, (x, y + 13), _LABEL_SIZE, room))
    return tag("g", *parts, class_="label")


def _letter(letter: str, centre: Point, labelled: _Pair | None) -> str:
    """Return the SVG of a cell's letter, which moves aside if the label lies on that cell."""
    (x, y), size = centre, _LETTER_SIZE
    if labelled:
        size = _SMALL_LETTER_SIZE
        if centre in labelled:
            y += 20 if labelled.is_upright and centre == labelled.second else -21
    return tag("text", letter, x=f"{x:g}", y=round(y + 0.36 * size), font_size=size)


def _pairs(centres: list[Point]) -> list[_Pair]:
    nearby = (((x, y), other) for x, y in centres for other in ((x + CELL, y), (x, y + CELL)))
    cells = set(centres)
    return [_Pair(centre, other) for centre, other in nearby if other in cells]


def _label_pair(centres: list[Point]) -> _Pair | None:
    """Return the two cells that carry a group's label, or `None` if the group is in pieces.

    Two cells in a row are preferred, since they have the most room, and then the most central.
    """
    pairs, reached = _pairs(centres), set(centres[:1])
    while crossing := [one for one in pairs if (one.first in reached) != (one.second in reached)]:
        reached.update(*crossing)
    if len(reached) < len(centres):
        return None
    x, y = (sum(values) / len(centres) for values in zip(*centres, strict=True))
    return min(
        pairs,
        key=lambda pair: (pair.is_upright, abs(pair.middle[0] - x) + abs(pair.middle[1] - y)),
        default=None,
    )
