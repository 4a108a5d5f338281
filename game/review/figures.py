"""Gathers the statistics of one game: 3BV, clicks, openings, islands, ZiNi and pauses."""

from typing import NamedTuple

from ..metrics import Metrics, count_islands, count_openings
from ..rules import Field, Move, Status
from ..solver.pausable import Pausable
from .judge import Review
from .pace import Pace, count_clicks, find_pace, wasted_clicks
from .zini import count_zini


class Figures(NamedTuple):
    status: Status
    metrics: Metrics
    clicks: dict[str, int]
    wasted: list[Move]
    openings: int
    islands: int
    zini: int
    pace: Pace


def find_figures(review: Review, field: Field) -> Pausable[Figures]:
    return Figures(
        status=review.status,
        metrics=review.metrics,
        clicks=count_clicks(review.recording.moves),
        wasted=wasted_clicks(review),
        openings=count_openings(field),
        islands=count_islands(field),
        zini=(yield from count_zini(field)),
        pace=(yield from find_pace(review)),
    )
