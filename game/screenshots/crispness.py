"""Tells a screenshot from a photo at a glance.

In a screenshot, an edge goes on in just the same place and just the same shades. In a photo it
leans, and the light changes, so it is as likely to be met again one pixel to either side.
"""

from operator import truediv

from .edges import Grey, X, Y, some_of

CRISP = 3.5
"""The least score from `crispness` at which a picture is taken for a screenshot, not a photo.

Even a poor JPEG of a screenshot scores more, and a photo scores about 1.
"""
SMEARED = 1.5
"""A picture that scores less than this from `crispness` is surely no screenshot.

This lower limit holds even for a part of a picture that is too small to score much.
"""
_LINES = 24
"""How many pairs of pixel rows, and of pixel columns, are compared to measure crispness.

So many meet even a small board, and take about a millisecond.
"""
_APART = 10
"""Two pixel lines that are compared lie apart by the size of the area divided by this.

That is far enough for a slight rotation to show.
"""
_CHANCE = 3
"""How many edges may match between pixel lines by accident.

It pads both counts of the crispness ratio, so that a picture with few edges scores as neither a
screenshot nor a photo.
"""
_LENIENCE = 1.4
"""The crispness score is capped at this many times the score of the less crisp axis.

The allowance is there because a screenshot may have few edges along one axis.
"""
_IS_EDGE = bytes([abs(step - 128) >= 4 for step in range(256)])
_IS_SAME = bytes([abs(step - 128) <= 1 for step in range(256)])


def crispness(grey: Grey, box: tuple[float, float, float, float]) -> float:
    """Return how exactly the edges in `box` line up: about 1 in a photo, more in a screenshot.

    Pairs of parallel pixel lines are compared. The score is the ratio of edges that recur at the
    same place to those that recur one pixel aside.
    """
    spans = [grey.within(axis, box[axis], box[axis + 2]) for axis in (X, Y)]
    in_place, beside = [], []
    for axis in (X, Y):
        along, across = spans[axis], spans[1 - axis]
        gap = max(len(across) // _APART, 4)
        indexes = some_of(across[:-gap], _LINES)
        one, other = (
            b"".join([grey.line(axis, index + step, along.start, along.stop) for index in indexes])
            for step in (0, gap)
        )
        raised = int.from_bytes(one) + int.from_bytes(b"\x80" * len(one))
        edges = _marked(raised, one[:1] + one[:-1], _IS_EDGE)
        counts = []
        for shifted in (other, other[:1] + other[:-1], other[1:] + other[-1:]):
            same = _marked(raised, shifted, _IS_SAME)
            counts.append((edges & same & same >> 8).bit_count())
        in_place.append(counts[0] + 2 * _CHANCE)
        beside.append(max(counts[1:]) + _CHANCE)
    # Each axis must be crisp, since a camera that is only tipped forwards keeps level lines level.
    return min(sum(in_place) / sum(beside), _LENIENCE * min(map(truediv, in_place, beside)))


def _marked(raised: int, line: bytes, test: bytes) -> int:
    """Subtract `line` from another line of pixels, and return a 1 in each byte that passes `test`.

    `raised` is the other line as one big integer, with 128 added to each byte. `test` is a table
    that maps each such difference to 0 or 1.
    """
    return int.from_bytes((raised - int.from_bytes(line)).to_bytes(len(line)).translate(test))
