"""Draws the highlight of one step of a proof, as SVG to lay over the board.

Digits, ticks and mines stand in the middle of their cells, so the drawing keeps to the cells'
edges. Only the cells of an outlined group, which are covered and unmarked, are written on.
"""

from collections.abc import Iterable
from itertools import groupby

from ..argument.captions import Highlight
from ..argument.crops import widened_voice
from ..solver.masks import cells_of, mask_of
from ..text import Voice, proofs
from ..text.layout import Layout
from .beyond import draw_beyond
from .groups import draw_label, draw_tiles, place_labels
from .palette import LIGHT, Palette
from .svg import BOARD_STYLE, CELL, INK, PAPER, XMLNS, Point, box, is_wide, line, tag, text

_LIT, _IMPOSSIBLE = "#f76707", "#d92613"
_ARROW = "m18 18 5 33 7-9 9 13 8-6-9-12 11-4z"


def draw_step(highlight: Highlight, pressed: int | None, say: Voice) -> str:
    """Return an `<svg>` of a step's highlight, to lay over the board on the page.

    It is drawn in the light colours, which the page's style sheet replaces with the theme's.
    """
    return tag(
        "svg",
        *draw_layers(highlight, pressed, say, LIGHT),
        xmlns=XMLNS,
        viewBox=f"0 0 {say.layout.columns * CELL} {say.layout.rows * CELL}",
        overflow="visible",
        **BOARD_STYLE,
    )


def draw_layers(
    highlight: Highlight, pressed: int | None, say: Voice, palette: Palette
) -> list[str]:
    """Return the SVG layers that draw a highlight, from the bottom one to the top one.

    The cells are placed by `say.layout`, which may turn the board. An arrow marks `pressed`.
    """
    beyond: tuple[int, ...] = ()
    on_board = -1
    if highlight.wide:
        highlight, margins, beyond = highlight.wide
        say, on_board = widened_voice(say, margins), margins.inside
        pressed = None if pressed is None else margins.to_wide([pressed])[0]
    layout = say.layout

    def centre(cell: int) -> Point:
        row, column = layout.place(cell)
        return (column + 0.5) * CELL, (row + 0.5) * CELL

    groups = [(group, [centre(cell) for cell in group.cells]) for group in highlight.groups]
    colour = _IMPOSSIBLE if highlight.is_impossible else _LIT
    lit = [centre(cell) for cell in highlight.lit]
    touched = [centre(cell) for cell in highlight.touched]
    partners = () if highlight.partner is None else (highlight.partner,)
    drawn = [
        (draw_tiles(group, centres), draw_label(group, place, say), group.cells[0])
        for (group, centres), place in zip(groups, place_labels(groups), strict=True)
    ]
    # A group that plays no part in this step is drawn under the dimming.
    idle = [tiles + label for tiles, label, cell in drawn if not highlight.bright >> cell & 1]
    drawn = [one for one in drawn if highlight.bright >> one[2] & 1]
    in_play = highlight.bright | highlight.earlier | (0 if pressed is None else 1 << pressed)
    veils = ((in_play, 0.6), (highlight.bright, 0.4))
    layers = [
        *(draw_beyond(centre(cell), cell, highlight) for cell in beyond),
        *idle,
        *(
            _need(centre(cell), say(proofs.NEEDS_LABEL, need=need), palette)
            for cell, need in highlight.needs
        ),
        *(
            _veil(spared & on_board, layout, opacity, palette)
            for spared, opacity in veils
            if highlight.bright
        ),
        *(tiles for tiles, _, _ in drawn),
        *(
            box(centre(cell), 88, 88, 24, stroke=palette.ink, stroke_width=3, class_="partner")
            for cell in partners
        ),
        *(_spokes(number, touched, colour) for number in lit),
        *(_circle(number, colour) for number in lit),
        *(label for _, label, _ in drawn),
        *(_chip(centre(cell), say(proofs.PREMISE_LABEL), INK) for cell in highlight.premises),
        *(_chip(number, "!", colour) for number in lit if highlight.is_impossible),
    ]
    if pressed is not None:
        moved = "translate({:g} {:g})".format(*centre(pressed))
        layers.append(
            tag("path", d=_ARROW, transform=moved, fill=PAPER, stroke=INK, stroke_width=4)
        )
    return layers


def bounding_box(highlights: Iterable[Highlight], say: Voice) -> tuple[int, int, int, int]:
    """Return the left, top, width and height of the box around the highlights' undimmed cells.

    They are measured in cells, on the board as it is shown, which may be turned.
    """
    cells, layout = 0, say.layout
    for highlight in highlights:
        if highlight.wide:
            layout = widened_voice(say, highlight.wide.margins).layout
            cells |= highlight.wide.highlight.bright & (
                highlight.wide.margins.inside | mask_of(highlight.wide.beyond)
            )
        else:
            cells |= highlight.bright
    rows, columns = zip(*map(layout.place, cells_of(cells)), strict=True)
    return min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1


def _veil(spared: int, layout: Layout, opacity: float, palette: Palette) -> str:
    """Return an SVG path that dims the whole board except the cells in the bit mask `spared`."""
    path = [f"M0 0h{layout.columns * CELL}v{layout.rows * CELL}H0z"]
    places = enumerate(sorted(map(layout.place, cells_of(spared))))
    for _, run in groupby(places, lambda one: (one[1][0], one[1][1] - one[0])):
        (_, (row, column)), *rest = run
        width = (len(rest) + 1) * CELL
        path.append(f"M{column * CELL} {row * CELL}h{width}v{CELL}h-{width}z")
    return tag(
        "path",
        d="".join(path),
        fill=palette.card,
        fill_rule="evenodd",
        fill_opacity=opacity,
        class_="veil",
    )


def _circle(centre: Point, colour: str) -> str:
    return box(centre, CELL - 4, CELL - 4, 26, stroke=colour, stroke_width=8)


def _spokes(centre: Point, touched: list[Point], colour: str) -> str:
    """Return the SVG of short pointers from a circled number into its neighbours in `touched`."""
    x, y = centre
    ways = [((to[0] - x) / CELL, (to[1] - y) / CELL) for to in touched]
    path = "".join(
        line((x + across * by, y + down * by) for by in ((42, 60) if across and down else (50, 62)))
        for across, down in ways
        if max(abs(across), abs(down)) == 1
    )
    strokes = (
        tag("path", d=path, stroke=one, stroke_width=w) for one, w in ((INK, 13), (colour, 9))
    )
    return tag("g", *strokes, stroke_linecap="round")


def _need(centre: Point, words: str, palette: Palette) -> str:
    return text(words, (centre[0], centre[1] + 35), 25, 78, fill=palette.ink, class_="need")


def _chip(centre: Point, word: str, colour: str) -> str:
    x, y = centre[0] - 33, centre[1] - 38
    wider = 14 * max(sum(1 + is_wide(one) for one in word) - 2, 0)
    label = text(word, (x + wider / 2, y + 9), 27, 44 + wider, fill=PAPER)
    return box((x + wider / 2, y), 38 + wider * 1.2, 30, 9, fill=colour) + label
