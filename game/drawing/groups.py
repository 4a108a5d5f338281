"""Draws a group: some covered cells whose mines a proof counts together.

Its cells share a colour and a letter, and those that lie side by side merge into one shape. If that
makes a single shape, a label on it gives the count of mines. A group in several pieces gets no
label, since a count on one piece is read as being about that piece alone.
"""

from typing import NamedTuple

from ..argument.captions import LETTERS, Group
from ..text import Voice, proofs
from .svg import CELL, INK, PAPER, Point, box, is_wide, tag, text

_COLOURS = "#2457d6", "#b8237a", "#6a35c2", "#7d4a16"
"""The colours that groups take in turn. Each differs from a covered cell, a flag and an answer."""
_TILE = 92
_LETTER_SIZE, _SMALL_LETTER_SIZE, _LABEL_SIZE = 56, 46, 42
_LINE_HEIGHT, _LETTER_WIDTH, _ICON_ROOM, _PADDING = 42, 24, 36, 12
MINE_PATH = "M0-12V12M-12 0H12M-8.5-8.5l17 17M8.5-8.5l-17 17M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"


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
    pairs = _pairs(centres)
    paired = {centre for pair in pairs for centre in pair}
    shapes = [box(centre, _TILE, _TILE, 16) for centre in centres if centre not in paired]
    for pair in pairs:
        size = (_TILE, _TILE + CELL) if pair.is_upright else (_TILE + CELL, _TILE)
        shapes.append(box(pair.middle, *size, 16))
    dashes = "14 10" if group.is_supposed else None
    edge = tag("g", *shapes, stroke=PAPER, stroke_width=8, stroke_dasharray=dashes)
    colour = _COLOURS[LETTERS.index(group.letter) % len(_COLOURS)]
    labelled = _label_pair(centres) if has_label else None
    return tag(
        "g",
        tag("g", edge, tag("g", *shapes, fill=colour), opacity=0.55 if is_sheer else 0.93),
        tag("g", *(_letter(group.letter, centre, labelled) for centre in centres), fill=PAPER),
        class_="group",
    )


def draw_label(group: Group, centres: list[Point], say: Voice) -> str:
    """Return the SVG label of a group: "1", "max 1" or "min. 1", and a mine icon.

    It lies across the side that two of the cells share. A group in several pieces gets "".
    """
    if not (pair := _label_pair(centres)):
        return ""
    least, most = group.least, group.most
    bound = proofs.AT_MOST_LABEL if least is None else proofs.AT_LEAST_LABEL
    words = str(most) if least == most else say(bound, mines=least or most)
    x, y = pair.middle
    if pair.is_upright:
        lines, widest = words.rsplit(maxsplit=1), _TILE
    else:
        lines, widest, y = [words], _TILE + CELL - _PADDING, y + 22
    icons = [0] * (len(lines) - 1) + [_ICON_ROOM]
    rooms = [
        min(_LETTER_WIDTH * sum(1 + is_wide(one) for one in line), widest - _PADDING - icon)
        for line, icon in zip(lines, icons, strict=True)
    ]
    width = max(*rooms, rooms[-1] + _ICON_ROOM) + _PADDING
    parts = [box((x, y), width, _LINE_HEIGHT * len(lines), 12, fill=PAPER)]
    y -= _LINE_HEIGHT * (len(lines) + 1) / 2
    for line, room, icon in zip(lines, rooms, icons, strict=True):
        y += _LINE_HEIGHT
        parts.append(text(line, (x - icon / 2, y + 14), _LABEL_SIZE, room))
    moved = f"translate({x + rooms[-1] / 2 + 1:g} {y:g})scale(1.2)"
    parts.append(tag("path", d=MINE_PATH, transform=moved, fill=INK, stroke=INK, stroke_width=4))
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
