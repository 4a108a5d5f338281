"""A small neural network that recognises the symbol on a cell.

`tools/screenshots/train.py` writes its weights. The weights from one input to a whole layer are the
32-bit places of one big integer, so a layer takes one multiplication for each input.
"""

from binascii import a2b_base64
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from math import exp, log

from .weights import LAYERS

HIDDEN_SHIFT = 5
_ZERO = 1 << 29


class Symbol(IntEnum):
    """What a tile may show. A digit's value is its number."""

    BLANK, D1, D2, D3, D4, D5, D6, D7, D8 = range(9)
    FLAG = 9
    MINE = 10
    QUESTION = 11
    CROSSED = 12
    OTHER = 13
    """Something that no board shows, such as a letter or a piece of a frame."""


NO_SYMBOL = (Symbol.BLANK, Symbol.OTHER)
"""The two results which mean that a cell shows none of the game's symbols."""


def name_glyph(features: Sequence[int]) -> list[float]:
    """Run the network on a glyph's features, and return the log probability of each `Symbol`."""
    values = features
    for index, (rows, biases, size, _) in enumerate(_layers()):
        total = sum([row * value for row, value in zip(rows, values, strict=True) if value], biases)
        sums = memoryview(total.to_bytes(4 * size, "little")).cast("I")
        # Hidden values are scaled down, so that the next layer's sums fit their 32 bits too.
        shift = HIDDEN_SHIFT if index < len(LAYERS) - 1 else 0
        values = [(s - _ZERO) >> shift if s > _ZERO or not shift else 0 for s in sums]
    scores = [value * _layers()[-1][3] for value in values]
    best = max(scores)
    whole = best + log(sum([exp(score - best) for score in scores]))
    return [score - whole for score in scores]


@cache
def _layers() -> list[tuple[list[int], int, int, float]]:
    layers = []
    for scale, biases, text in LAYERS:
        size, weights = len(biases), a2b_base64(text)
        places = bytearray(4 * len(weights))
        places[::4] = weights
        middle = int.from_bytes(b"\x80\0\0\0" * size, "little")
        rows = [
            int.from_bytes(places[start : start + 4 * size], "little") - middle
            for start in range(0, len(places), 4 * size)
        ]
        offsets = sum((_ZERO + bias) << 32 * place for place, bias in enumerate(biases))
        layers.append((rows, offsets, size, scale))
    return layers
