"""Draws each covered cell's chance of being a mine on the board, as a heat map with a key.

The percentage is written on each cell beside a number, and once for all the others.

Only cells whose figure has changed are updated, in batches, so that the page does not freeze.
"""

from collections.abc import Sequence

from ..drawing.tiles import heat_of
from ..rules import Look
from ..solver.frontier import far_cells
from ..solver.pausable import Pausable
from ..text import Voice, hints
from ..text.playing import CHANCE
from .board import Board, Figure
from .dom import Js, element
from .message_area import MessageArea

_CELLS_A_STEP = 500
_SCALE = "surely-safe", *(f"heat-{band}" for band in range(6)), "surely-mine"


def draw_odds(
    board: Board, area: MessageArea, say: Voice, chances: Sequence[float | None]
) -> Pausable[None]:
    known: dict[float, Figure] = {}
    while board.backlog:
        board.paint_backlog()
        yield
    far, labelled = far_cells(bytes(board.looks), board.layout.width, chances)
    shared = None if labelled is None else chances[labelled]
    has_odds = any(chance not in (None, 0, 1) for chance in chances)
    area.fill("odds-key", has_odds and (shared, say.language), lambda: _key(say, shared))
    yield
    for start in range(0, len(board.looks), _CELLS_A_STEP):
        changed = {}
        for cell, look in enumerate(board.looks[start : start + _CELLS_A_STEP], start):
            chance, figure = chances[cell] if chances else None, None
            # A flag on a certain mine has nothing to add.
            if chance is not None and (look == Look.COVERED or (look == Look.FLAG and chance < 1)):
                figure = known.get(chance) or known.setdefault(chance, _figure(say, chance))
                figure = figure._replace(shown="") if cell in far and cell != labelled else figure
            if figure != board.figures.get(cell):
                changed[cell] = figure
        board.set_figures(changed)
        yield


def _figure(say: Voice, chance: float) -> Figure:
    percent = say.percent(chance)
    heat = {0.0: "surely-safe", 1.0: "surely-mine"}.get(chance, f"heat-{heat_of(chance)}")
    return Figure(say.percent_figure(chance), say(CHANCE, chance=percent), heat)


def _key(say: Voice, shared: float | None) -> list[Js]:
    """Return the key to the colours, and the chance that the cells with no figure share."""
    safe, mine = map(say, hints.KEY_ENDS)
    swatches = (element("i", class_=f"covered {name}") for name in _SCALE)
    scale = element("span", safe, *swatches, mine, class_="cells", aria_hidden="true")
    others = shared and element("span", say(hints.OTHER_CELLS, chance=say.percent(shared)))
    return [scale, others] if others else [scale]
