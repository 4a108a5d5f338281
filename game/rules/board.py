"""What lies under the board (`Field`), and what the player sees of it (`Position`)."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from .size import NO_TOTAL, Size, neighbours


class Look(IntEnum):
    """How a cell appears. An open cell's value is its number."""

    N0, N1, N2, N3, N4, N5, N6, N7, N8 = range(9)
    COVERED = 9
    FLAG = 10
    MINE = 11
    EXPLODED = 12
    WRONG = 13
    UNKNOWN = 14
    """Open, with a number that is not known."""


class Side(StrEnum):
    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"
    LEFT = "left"


ALL_SIDES = frozenset(Side)


_AS_SEEN = bytes.maketrans(
    bytes([Look.MINE, Look.EXPLODED, Look.WRONG]), bytes([Look.COVERED, Look.COVERED, Look.FLAG])
)


class Field(NamedTuple):
    width: int
    height: int
    mines: frozenset[int]

    @property
    def size(self) -> Size:
        return Size(self.width, self.height, len(self.mines))

    def numbers(self) -> bytes:
        """For each cell, how many mines touch it."""
        counts = bytearray(self.width * self.height)
        around = neighbours(self.width, self.height)
        for mine in self.mines:
            for cell in around[mine]:
                counts[cell] += 1
        return bytes(counts)


class Position(NamedTuple):
    size: Size
    looks: bytes
    """One `Look` for each cell."""
    cut: frozenset[Side] = frozenset()
    """The sides beyond which the board may go on. The others are walls."""
    trusts_flags: bool = False
    """Whether a flag counts as a mine with no proof."""
    doubtful: frozenset[int] = frozenset()
    """The cells that may have been misread. The solver takes each of them for covered."""
    likely_total: int = NO_TOTAL
    """A total that nobody stated, such as the usual one. The solver never counts with it."""

    @classmethod
    def covered(cls, size: Size) -> "Position":
        return cls(size, bytes([Look.COVERED]) * size.cells)

    @property
    def has_total(self) -> bool:
        """Whether mines can be counted. A crop's cannot: some of them may lie beyond it."""
        return self.size.mines != NO_TOTAL and not self.cut

    @property
    def doubtful_clues(self) -> list[int]:
        """The doubtful cells that were read as open or flagged, and so would tell something."""
        return [cell for cell in self.doubtful if self.looks[cell] != Look.COVERED]

    @property
    def is_partial(self) -> bool:
        """Whether part of the board is out of sight, beyond a cut or in a doubtful cell."""
        return bool(self.cut or self.doubtful_clues)

    @property
    def cut_in_order(self) -> list[Side]:
        return [side for side in Side if side in self.cut]

    def with_cut(self, cut: frozenset[Side]) -> "Position":
        return self._replace(cut=cut)

    @property
    def mines_left(self) -> int | None:
        """Mines minus flags, which may go below zero."""
        if not self.has_total:
            return None
        return self.size.mines - self.looks.count(Look.FLAG) - self.looks.count(Look.WRONG)

    def is_open(self, cell: int) -> bool:
        return self.looks[cell] < Look.COVERED or self.looks[cell] == Look.UNKNOWN

    def as_seen(self) -> "Position":
        """The position without what a loss revealed."""
        return self._replace(looks=self.looks.translate(_AS_SEEN))

    def facts(self) -> "Position":
        """Return the position without its assumptions, so with its doubtful cells covered."""
        looks = bytearray(self.looks)
        for cell in self.doubtful:
            looks[cell] = Look.COVERED
        return Position(self.size, bytes(looks), self.cut, self.trusts_flags)

    def resized(self, size: Size) -> "Position":
        """The position on a board of another size. Its top left corner stays."""
        width = self.size.width
        rows = (self.looks[row * width : (row + 1) * width] for row in range(size.height))
        covered = bytes([Look.COVERED])
        looks = b"".join(row[: size.width].ljust(size.width, covered) for row in rows)
        places = (divmod(cell, width) for cell in self.doubtful)
        doubtful = (y * size.width + x for y, x in places if x < size.width and y < size.height)
        likely = self.likely_total if size[:2] == self.size[:2] else NO_TOTAL
        return Position(size, looks, self.cut, self.trusts_flags, frozenset(doubtful), likely)

    def around(self, cell: int) -> tuple[int, ...]:
        return neighbours(self.size.width, self.size.height)[cell]
