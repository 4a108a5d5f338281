"""Writes and reads the line of text that says which screenshot an editor position came from.

The line is stored with the position.
"""

import re
from typing import NamedTuple

from ....screenshots.values import Placement

FROM_GAME = "game"
"""The `source` that is stored with an editor position that was copied from a game.

Such a position may be drawn rotated to fit a phone, as the game was.
"""
_NO_GROUP = 255
"""The stored group number for a cell that is treated as looking like no other in the picture.

A number must fit in a byte, so any higher one becomes this. Groups of look-alike cells are numbered
from the largest, so only the smallest are lost.
"""
_LINE = re.compile(
    r"picture ([0-9a-f]+) ([1-9]\d{0,2})x([1-9]\d{0,2})((?: -?\d{1,6}\.\d){8}) ((?:[0-9a-f]{2})*)"
)


class PictureSource(NamedTuple):
    name: str
    """The name under which the page keeps the picture."""
    placement: Placement
    groups: tuple[int, ...]
    """For each cell, a group number shared by all the cells that look the same in the picture."""

    def alike(self, cell: int) -> list[int]:
        """Return the cells that look like this one in the picture."""
        if cell >= len(self.groups) or self.groups[cell] == _NO_GROUP:
            return []
        return [other for other, group in enumerate(self.groups) if group == self.groups[cell]]


def write_source(source: PictureSource) -> str:
    corners, columns, rows = source.placement
    numbers = " ".join(f"{number:.1f}" for corner in corners for number in corner)
    groups = bytes(min(group, _NO_GROUP) for group in source.groups).hex()
    return f"picture {source.name} {columns}x{rows} {numbers} {groups}"


def read_source(line: str) -> PictureSource | None:
    """Parse the stored line that says which screenshot an editor position was read from.

    Returns `None` if the line is anything else, as it is for a position with no screenshot.
    """
    if not (match := _LINE.fullmatch(line)):
        return None
    x0, y0, x1, y1, x2, y2, x3, y3 = map(float, match[4].split())
    placement = Placement(((x0, y0), (x1, y1), (x2, y2), (x3, y3)), int(match[2]), int(match[3]))
    return PictureSource(match[1], placement, tuple(bytes.fromhex(match[5])))
