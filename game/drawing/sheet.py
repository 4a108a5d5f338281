"""Draws a diagram as one tall picture for a chat: its answer, then each step with its caption.

A chat shows a picture some 300 pixels wide, so this "sheet" is one narrow column of large type.
"""

from functools import reduce
from typing import NamedTuple

from ..argument.captions import Caption
from ..argument.diagrams import Diagram
from ..rules import PRESETS
from ..solver.frontier import far_cells
from ..text import Voice, diagrams, hints
from .board import BoardDrawing, BoardWindow
from .lettering import LEADING, draw_lines, wrap
from .palette import Palette
from .svg import BOARD_STYLE, XMLNS, escaped, tag
from .typeface import FONT

MOST_BYTES = 59_000
"""The size in bytes that the SVG of a diagram should stay under, on a board up to expert's size.

The limit grows in proportion for a larger board.
"""
_WIDTH, _SIDE, _GAP, _INDENT = 480, 20, 12, 38
_ROOM = _WIDTH - 2 * _SIDE
_TITLE, _CAPTION, _SMALL = 25, 21, 16
_LARGEST_CELL, _STEP_CELL, _BRIEF_CELL = 76, 58, 44
_MOST_BESIDE, _BESIDE = 3, 196
"""The layout of a step whose board is narrow.

A board of up to `_MOST_BESIDE` columns is drawn beside its caption, in `_BESIDE` units of width.
"""
_NATURAL_CELL = 26
"""The least width of a cell, in pixels, when a picture with no proof is shown at its own size.

The width and height of the SVG are scaled up until the cells of the whole board are this large.
"""


class Image(NamedTuple):
    svg: str
    width: int
    height: int
    description: str


class _Sheet:
    def __init__(self, diagram: Diagram, say: Voice, palette: Palette) -> None:
        self._diagram, self._palette = diagram, palette
        self.board = BoardDrawing(diagram, say, palette)
        self._say = self.board.say
        self.parts: list[str] = []
        self.height: float = _GAP

    def add_header(self) -> None:
        """Add the top line: the game's name and, if known, the count of mines left.

        The count goes here because the words of a proof speak of "the counter at the top".
        """
        palette, left = self._palette, self._diagram.position.mines_left
        name = {"font_weight": 700, "text_anchor": "end", "fill": palette.accent}
        self.parts.append(draw_lines(["Démineur"], _WIDTH - _SIDE, self.height, _SMALL, **name))
        if left is not None:
            counter = [self._say(diagrams.MINES_LEFT, count=left)]
            self.parts.append(draw_lines(counter, _SIDE, self.height, _SMALL, fill=palette.ink))
        self.height += _SMALL * LEADING + 4

    def add_headline(self, windows: list[BoardWindow]) -> None:
        headline, board = self._diagram.headline, self.board
        self._add_words(headline.wording.shown(self._say), _TITLE, _SIDE, _ROOM, font_weight=700)
        self._add_note(headline, _SIDE, _ROOM)
        self._add_other_cells()
        close_up = board.close_up() if self._diagram.chances or not windows else None
        part = close_up or reduce(BoardWindow.joined, windows or [board.whole])
        overview = board.overview(outline=None if part.joined(board.whole) == part else part)
        is_brief = windows and not self._diagram.chances
        self._add_board(overview, board.whole, _BRIEF_CELL if is_brief else _LARGEST_CELL)
        if close_up:
            self._add_board(board.overview(close_up), close_up, _STEP_CELL)

    def add_step(self, number: int, step: Caption, window: BoardWindow | None) -> None:
        """Add a numbered step of the proof: its caption, and the part `window` of the board.

        A narrow board goes beside the caption, and a wide one under it. With no `window`, no board
        is drawn, and the caption names rows and columns instead.
        """
        self._add_rule()
        top, middle, palette = self.height, _SIDE + 14, self._palette
        style = {"fill": palette.card, "font_weight": 700, "text_anchor": "middle"}
        self.parts.append(tag("circle", cx=middle, cy=round(top + 14), r=14, fill=palette.accent))
        self.parts.append(draw_lines([str(number)], middle, top + 2, 18, **style))
        is_beside = window is not None and window.width <= _MOST_BESIDE
        room = _ROOM - _INDENT - is_beside * (_BESIDE + _GAP / 2)
        words = step.wording.shown if window else step.wording.spoken
        self._add_words(words(self._say), _CAPTION, _SIDE + _INDENT, room)
        self._add_note(step, _SIDE + _INDENT, room)
        if window and is_beside:
            below_words, self.height = self.height, top - _GAP
            left = _WIDTH - _SIDE - _BESIDE + _GAP / 2
            self._add_board(
                self.board.step(step.highlight, window), window, _STEP_CELL, left, _BESIDE
            )
            self.height = max(self.height, below_words)
        elif window:
            self._add_board(self.board.step(step.highlight, window), window, _STEP_CELL)

    def _add_other_cells(self) -> None:
        """Say the chance that the cells with no figure share, if the odds are drawn."""
        position, chances = self._diagram.position, self._diagram.chances or ()
        labelled = far_cells(position.looks, position.size.width, chances).labelled
        if labelled is not None:
            words = self._say(hints.OTHER_CELLS, chance=self._say.percent(chances[labelled] or 0))
            self._add_words(words, _SMALL, _SIDE, _ROOM, fill=self._palette.soft_ink)

    def _add_rule(self) -> None:
        path = f"M{_SIDE} {self.height + _GAP:.0f}h{_ROOM}"
        self.parts.append(tag("path", d=path, stroke=self._palette.line, stroke_width=2))
        self.height += 2 * _GAP + 2

    def _add_note(self, caption: Caption, left: float, room: float) -> None:
        if caption.note:
            self.height += 4
            self._add_words(
                caption.note(self._say), _SMALL, left, room, fill=self._palette.soft_ink
            )

    def _add_words(self, words: str, size: int, left: float, room: float, **style: object) -> None:
        lines = wrap(words, size, room, "font_weight" in style)
        style = {"fill": self._palette.ink, **style}
        self.parts.append(draw_lines(lines, left, self.height, size, **style))
        self.height += len(lines) * size * LEADING

    def _add_board(
        self,
        markup: str,
        window: BoardWindow,
        cell: float,
        left: float = _GAP,
        room: float = _WIDTH - 2 * _GAP,
    ) -> None:
        width, height = window.size(min(cell, room / window.size(1)[0]))
        self.height += _GAP / 2
        place = {"x": left + (room - width) / 2, "y": self.height, "width": width, "height": height}
        rounded = {name: round(value) for name, value in place.items()}
        self.parts.append(tag("svg", markup, **rounded, viewBox=window.view_box, **BOARD_STYLE))
        self.height += height


def draw_sheet(diagram: Diagram, say: Voice, palette: Palette) -> Image:
    """Draw a diagram as one tall SVG picture: its answer, then each step of its proof.

    If the SVG would have too many bytes, the first steps get their words only, with no board.
    """
    most = MOST_BYTES * max(diagram.position.size.cells / PRESETS["expert"].cells, 1)
    for only_told in range(len(diagram.steps) + 1):
        image = _draw(diagram, say, palette, only_told)
        if len(image.svg.encode()) < most:
            break
    return image


def _draw(diagram: Diagram, say: Voice, palette: Palette, only_told: int) -> Image:
    sheet = _Sheet(diagram, say, palette)
    board, windows = sheet.board, sheet.board.windows()
    sheet.add_header()
    sheet.add_headline([window for window in windows if window])
    for number, (step, window) in enumerate(zip(diagram.steps, windows, strict=True), 1):
        sheet.add_step(number, step, window if number > only_told else None)

    height, description = round(sheet.height + _SIDE - 4), diagram.description(board.say)
    scale = max(board.whole.size(_NATURAL_CELL)[0] / _ROOM, 1) if not diagram.steps else 1
    size = round(_WIDTH * scale), round(height * scale)
    svg = tag(
        "svg",
        tag("title", escaped(diagram.headline.wording.shown(board.say))),
        tag("desc", escaped(description)),
        board.definitions,
        tag("rect", width=_WIDTH, height=height, fill=palette.card),
        *sheet.parts,
        xmlns=XMLNS,
        role="img",
        lang=say.language,
        width=size[0],
        height=size[1],
        viewBox=f"0 0 {_WIDTH} {height}",
        font_family=FONT,
    )
    return Image(svg, *size, description)
