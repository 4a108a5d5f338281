"""Tells a screenshot from a photo at a glance.

In a screenshot, an edge goes on in just the same place and just the same shades. In a photo it
leans, and the light changes, so it is as likely to be met again one pixel to either side.
"""

from operator import truediv

from .edges import Grey, X, Y, some_of

CRISP = 3.5
"""The least crispness of a screenshot. Even a poor JPEG has more, and a photo about 1."""
SMEARED = 1.5
"""Less than this is no screenshot, even in a part of the picture too small to say much."""
_LINES = 24
"""So many pairs of lines on each axis meet even a small board, and take about a millisecond."""
_APART = 10
"""Two lines are compared that lie this share of the picture apart, so that a slight turn shows."""
_CHANCE = 3
"""So many edges may agree by accident. A picture with fewer comes out as neither kind."""
_LENIENCE = 1.4
"""One axis may be this much less crisp, since a screenshot may have few edges along it."""
_IS_EDGE = bytes([abs(step - 128) >= 4 for step in range(256)])
_IS_SAME = bytes([abs(step - 128) <= 1 for step in range(256)])


def crispness(grey: Grey, box: tuple[float, float, float, float]) -> float:
    """Return how many times more edges are met again in their own place than just beside it."""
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
    # A camera that is only tipped forwards leaves the level lines as they were.
    return min(sum(in_place) / sum(beside), _LENIENCE * min(map(truediv, in_place, beside)))


def _marked(raised: int, line: bytes, test: bytes) -> int:
    """Return a 1 in each byte where the difference from a line passes a test."""
    return int.from_bytes((raised - int.from_bytes(line)).to_bytes(len(line)).translate(test))
