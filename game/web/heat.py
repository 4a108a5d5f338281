"""Draws each covered cell's chance of being a mine on the board, as a heat map with percentages.

Only cells whose figure has changed are updated, in batches, so that the page does not freeze.
"""

from collections.abc import Sequence

from ..drawing.tiles import heat_of
from ..rules import Look
from ..solver.pausable import Pausable
from ..text import Voice
from ..text.playing import CHANCE
from .board import Board, Figure

_CELLS_A_STEP = 500


def draw_odds(board: Board, say: Voice, chances: Sequence[float | None]) -> Pausable[None]:
    known: dict[float, Figure] = {}
    while board.backlog:
        board.paint_backlog()
        yield
    for start in range(0, len(board.looks), _CELLS_A_STEP):
        changed = {}
        for cell, look in enumerate(board.looks[start : start + _CELLS_A_STEP], start):
            chance, figure = chances[cell] if chances else None, None
            # A flag on a certain mine has nothing to add.
            if chance is not None and (look == Look.COVERED or (look == Look.FLAG and chance < 1)):
                figure = known.get(chance) or known.setdefault(chance, _figure(say, chance))
            if figure != board.figures.get(cell):
                changed[cell] = figure
        board.set_figures(changed)
        yield


def _figure(say: Voice, chance: float) -> Figure:
    percent = say.percent(chance)
    heat = {0.0: "surely-safe", 1.0: "surely-mine"}.get(chance, f"heat-{heat_of(chance)}")
    return Figure(say.percent_figure(chance), say(CHANCE, chance=percent), heat)
