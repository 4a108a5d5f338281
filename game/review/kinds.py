"""What a move can be."""

from enum import Enum, auto


class Kind(Enum):
    FIRST = auto()
    PROVEN = auto()
    FORCED = auto()
    NEEDLESS = auto()
    BLUNDER = auto()
    """It opened a cell that was provably a mine."""
    UNJUDGED = auto()
    FLAG = auto()
    WRONG_FLAG = auto()
    UNFLAG = auto()


MISTAKES = (Kind.NEEDLESS, Kind.BLUNDER, Kind.WRONG_FLAG)


class Rating(Enum):
    """How good a guess was, where one had to be made."""

    COIN = auto()
    """It settled a forced 50/50."""
    BEST = auto()
    FAIR = auto()
    POOR = auto()
