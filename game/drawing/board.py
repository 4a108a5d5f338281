"""Draws a diagram's board, whole or in part, with a step's highlight on it."""

import binascii
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ..argument.captions import Highlight
from ..argument.diagrams import Diagram
from ..rules import Side
from ..solver.frontier import far_cells
from ..solver.masks import mask_of, open_cells, shape_of
from ..text import Voice
from ..text.layout import Layout
from .palette import Palette
from .step import bounding_box, draw_layers
from .svg import CELL, tag
from .tiles import BoardTile, draw_tile, marked_tiles, tile_with_odds

MARGIN = 0.25
"""The width, in cells, of the strip that is drawn around the part of a board on show.

It holds the board's edge, the stripes of a cut side, or a sliver of the next cells.
"""
_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_RUN = 5
_WORTH_A_NAME = 200
_SHOWN_WHOLE = 7, 5
_MOST_IN_COMMON = 9, 7
_SMALLEST = 3
_LEGIBLE = 16
"""The most columns that can be read across a phone. A wider board may also get a close-up."""


class BoardWindow(NamedTuple):
    """A rectangle of a board to draw, measured in cells.

    If the position is cropped from a larger board, it can reach one cell past a cut side.
    """

    left: int
    top: int
    width: int
    height: int

    def size(self, cell: float) -> tuple[float, float]:
        return (self.width + 2 * MARGIN) * cell, (self.height + 2 * MARGIN) * cell

    @property
    def view_box(self) -> str:
        left, top = ((edge - MARGIN) * CELL for edge in self[:2])
        return "{:g} {:g} {:g} {:g}".format(left, top, *self.size(CELL))

    def shows(self, column: int, row: int) -> bool:
        """Tell whether a cell is in this window, or next to it and so partly seen in its margin."""
        return -1 <= column - self.left <= self.width and -1 <= row - self.top <= self.height

    def joined(self, other: "BoardWindow") -> "BoardWindow":
        left, top = min(self.left, other.left), min(self.top, other.top)
        right = max(one.left + one.width for one in (self, other))
        bottom = max(one.top + one.height for one in (self, other))
        return BoardWindow(left, top, right - left, bottom - top)


class BoardDrawing:
    """Draws a diagram's board, as many times as one SVG needs it.

    Markup that is repeated is written once, in `definitions`, which the SVG must include.
    """

    def __init__(self, diagram: Diagram, say: Voice, palette: Palette) -> None:
        self._diagram, self._palette = diagram, palette
        self._width, self._height, _ = diagram.position.size
        self.say = say.with_layout(Layout(self._width, self._height))
        """The voice for the picture's words, which names cells as they lie on the unturned board.

        A phone may show a wide board turned on its side, but a picture never does.
        """
        self.whole = BoardWindow(0, 0, self._width, self._height)
        # Two pictures that are put inline in one page must not use the same names.
        mark = binascii.crc32(diagram.position.looks, self._width)
        mark = binascii.crc32(
            f"{diagram.subject}{diagram.cell}{say.language}{palette.card}".encode(), mark
        )
        self._prefix = "".join(_LETTERS[mark // 52**n % 52] for n in range(3))
        # A proof rests on the facts alone, so its doubtful cells are drawn as covered.
        looks = (diagram.position.facts() if diagram.steps else diagram.position).looks
        unsure = diagram.position.doubtful
        self._tiles = [BoardTile(look, is_unsure=n in unsure) for n, look in enumerate(looks)]
        self._names: dict[str, str] = {}
        self._tile_names: dict[BoardTile, str] = {}

    @property
    def definitions(self) -> str:
        return tag("defs", *(tag("g", markup, id=name) for markup, name in self._names.items()))

    def windows(self) -> list[BoardWindow | None]:
        """Return the part of the board to draw for each step of the proof.

        All steps get the same part if one small part holds them all. A step that highlights no cell
        gets `None`.
        """
        highlights = [
            self._with_neighbours(_with_focus(one.highlight)) for one in self._diagram.steps
        ]
        common = self._window(highlights)
        is_small = common.width <= _MOST_IN_COMMON[0] and common.height <= _MOST_IN_COMMON[1]
        return [
            None if not _has_focus(one) else common if is_small else self._window([one])
            for one in highlights
        ]

    def close_up(self) -> BoardWindow | None:
        """Return the part of the board to enlarge, which is where its answers or odds are.

        Return `None` unless the board is too wide to read on a phone and that part is much
        narrower.
        """
        position, highlight = self._diagram.position, self._diagram.headline.highlight
        shape = shape_of(self._width, self._height)
        cells = mask_of(highlight.safe + highlight.safe_if + highlight.guess)
        cells = cells or mask_of(highlight.mines + highlight.mines_if)
        if self._diagram.pointed is not None:
            cells = shape.block(self._diagram.pointed)
        if self._diagram.chances:
            unsure = (
                n for n, chance in enumerate(self._diagram.chances) if chance not in (None, 1)
            )
            cells = mask_of(unsure) & shape.spread(open_cells(position))
        window = self._window([Highlight(bright=shape.spread(cells) | cells)])
        return window if self._width > _LEGIBLE and 3 * window.width <= 2 * self._width else None

    def overview(
        self, window: BoardWindow | None = None, outline: BoardWindow | None = None
    ) -> str:
        """Return the SVG of the board with the diagram's answer or odds on it.

        `window` is the part to draw, by default all of it. `outline` is a part to outline in
        orange.
        """
        diagram = self._diagram
        chances = diagram.chances or [None] * len(self._tiles)
        tiles = [tile_with_odds(*pair, self.say) for pair in zip(self._tiles, chances, strict=True)]
        far, labelled = far_cells(diagram.position.looks, self._width, chances)
        for cell in far - {labelled}:
            tiles[cell] = tiles[cell]._replace(percent="")
        highlight = diagram.headline.highlight
        window = window or self.whole
        cells = self._cells(window, tiles) if diagram.chances else self._bare(window)
        parts = [self._sides(), cells, self._marked(highlight, window)]
        if outline:
            x, y, width, height = (side * CELL for side in outline)
            parts.append(
                tag("path", d=f"M{x} {y}h{width}v{height}H{x}z", stroke="#d9560b", stroke_width=16)
            )
        if diagram.pointed is not None:
            parts += draw_layers(Highlight(), diagram.pointed, self.say, self._palette)
        return "".join(parts)

    def step(self, highlight: Highlight, window: BoardWindow) -> str:
        layers = draw_layers(highlight, self._diagram.pointed, self.say, self._palette)
        # A group's outline or the dimming often stays the same from step to step, so it is defined
        # once.
        shared = (self._use(one) if len(one) > _WORTH_A_NAME else one for one in layers)
        return "".join(
            (self._sides(), self._bare(window), self._marked(highlight, window), *shared)
        )

    def _with_neighbours(self, highlight: Highlight) -> Highlight:
        """Return the highlight with all its number's neighbours added to the cells in focus.

        The reader can then count them. This applies only to a step with one number and no group.
        """
        if highlight.groups or len(highlight.lit) != 1:
            return highlight
        around = shape_of(self._width, self._height).block(highlight.lit[0])
        return highlight._replace(bright=highlight.bright | around)

    def _window(self, highlights: Iterable[Highlight]) -> BoardWindow:
        shown = [highlight for highlight in highlights if _has_focus(highlight)]
        if not shown:
            return self.whole
        left, top, width, height = bounding_box(shown, self.say)
        if self._width <= _SHOWN_WHOLE[0] and self._height <= _SHOWN_WHOLE[1]:
            return self.whole.joined(BoardWindow(left, top, width, height))
        left, width = _at_least(left, width, self._width)
        top, height = _at_least(top, height, self._height)
        return BoardWindow(left, top, width, height)

    def _bare(self, window: BoardWindow) -> str:
        whole = self._cells(self.whole, self._tiles)
        # Once the whole board is defined, any part of it costs nothing more.
        return self._use(whole if whole in self._names else self._cells(window, self._tiles))

    def _cells(self, window: BoardWindow, tiles: list[BoardTile]) -> str:
        left, right = max(window.left - 1, 0), min(window.left + window.width + 1, self._width)
        rows = []
        for row in range(max(window.top - 1, 0), min(window.top + window.height + 1, self._height)):
            uses, column = [], left
            for tile, alike in groupby(tiles[row * self._width + left : row * self._width + right]):
                runs, singles = divmod(len(list(alike)), _RUN)
                for length in [_RUN] * runs + [1] * singles:
                    name = self._tile(tile) if length == 1 else self._run(tile)
                    uses.append(tag("use", href=f"#{name}", x=column * CELL or None))
                    column += length
            rows.append(tag("g", *uses, transform=f"translate(0 {row * CELL})"))
        return "".join(rows)

    def _marked(self, highlight: Highlight, window: BoardWindow) -> str:
        """Return the SVG of the cells that a highlight changes, to lay over the plain board.

        A long row of them is defined once and reused, since most stay the same from step to step.
        """
        rows: dict[int, str] = {}
        for cell, tile in marked_tiles(self._tiles, highlight).items():
            row, column = divmod(cell, self._width)
            if window.shows(column, row):
                use = tag("use", href=f"#{self._tile(tile)}", x=column * CELL, y=row * CELL)
                rows[row] = rows.get(row, "") + use
        return "".join(self._use(uses) if len(uses) > 100 else uses for uses in rows.values())

    def _sides(self) -> str:
        """Return the SVG of the four sides: a dark line where the board ends, or stripes if cut."""
        width, height = self._width * CELL, self._height * CELL
        ends = {
            Side.TOP: "M0 {out}H{right}",
            Side.RIGHT: "M{right_out} 0V{bottom}",
            Side.BOTTOM: "M0 {bottom_out}H{right}",
            Side.LEFT: "M{out} 0V{bottom}",
        }

        def path(are_cut: bool, by: int) -> str:
            facts = {"out": -by, "right_out": width + by, "bottom_out": height + by}
            sides = (side for side in Side if (side in self._diagram.position.cut) == are_cut)
            return "".join(ends[side].format(right=width, bottom=height, **facts) for side in sides)

        walls, cuts = path(False, 0), path(True, 11)
        stripes = {"stroke_dasharray": "10 15", "stroke_linecap": "butt", "opacity": 0.6}
        wall_lines = tag("path", d=walls, stroke=self._palette.soft_ink, stroke_width=12)
        cut_lines = tag("path", d=cuts, stroke=self._palette.covered, stroke_width=22, **stripes)
        return (wall_lines if walls else "") + (cut_lines if cuts else "")

    def _tile(self, tile: BoardTile) -> str:
        if tile not in self._tile_names:
            square, art = draw_tile(tile, self._palette)
            art = tag("g", art, stroke_linecap="round") if art else ""
            self._tile_names[tile] = self._define(self._use(square) + art if art else square)
        return self._tile_names[tile]

    def _run(self, tile: BoardTile) -> str:
        uses = (tag("use", href=f"#{self._tile(tile)}", x=n * CELL) for n in range(_RUN))
        return self._define("".join(uses))

    def _use(self, markup: str) -> str:
        return tag("use", href=f"#{self._define(markup)}")

    def _define(self, markup: str) -> str:
        return self._names.setdefault(markup, f"{self._prefix}{len(self._names):x}")


def _with_focus(highlight: Highlight) -> Highlight:
    """Return the highlight with its marked cells as its focus (`bright`), if it has no focus.

    The focus decides which part of the board is drawn, so a step that dims nothing needs one too.
    """
    marked = mask_of(
        (
            *highlight.safe,
            *highlight.mines,
            *highlight.safe_if,
            *highlight.mines_if,
            *highlight.guess,
        )
    )
    if highlight.wide and highlight.wide.highlight.bright:
        return highlight
    return highlight._replace(bright=highlight.bright or marked, wide=None)


def _has_focus(highlight: Highlight) -> bool:
    return bool(highlight.bright or highlight.wide)


def _at_least(start: int, length: int, whole: int) -> tuple[int, int]:
    """Widen a range of rows or columns to at least three, and return its start and length.

    With fewer, a reader could not tell where it lies. `whole` is the board's length, which caps it.
    """
    if length >= _SMALLEST:
        return start, length
    wider = max(min(_SMALLEST, whole), length)
    return min(max(start - 1, min(start, 0)), max(whole, start + length) - wider), wider
