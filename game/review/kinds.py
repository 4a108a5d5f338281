"""The categories into which a review sorts moves, and the ratings that it gives to guesses."""

from enum import Enum, auto


class Kind(Enum):
    FIRST = auto()
    PROVEN = auto()
    FORCED = auto()
    NEEDLESS = auto()
    BLUNDER = auto()
    """The move opened a cell that was provably a mine."""
    UNJUDGED = auto()
    FLAG = auto()
    WRONG_FLAG = auto()
    UNFLAG = auto()


MISTAKES = (Kind.NEEDLESS, Kind.BLUNDER, Kind.WRONG_FLAG)


class Rating(Enum):
    """How good a guess was, where one had to be made."""

    COIN = auto()
    """The guess was in a 50/50 that no other move could resolve, so there was no better choice."""
    BEST = auto()
    FAIR = auto()
    POOR = auto()
