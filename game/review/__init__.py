"""Judges each move of a game on what was visible when it was played."""

from .judge import Explanation, Review, Turn, Verdict, replay_slowly
from .kinds import MISTAKES, Kind, Rating

__all__ = [
    "MISTAKES",
    "Explanation",
    "Kind",
    "Rating",
    "Review",
    "Turn",
    "Verdict",
    "replay_slowly",
]
