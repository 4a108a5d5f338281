"""Animates what a move uncovers, outwards from the cell that was pressed.

The cells show their new state at once. Each ring of them is then hidden by one SVG shape, a veil,
which goes after the one inside it. An animation on each cell would cost the browser several times
what the move itself does.
"""

from ..rules import Change, Look
from ..text.layout import Layout
from .dom import Js, Page, element

_MOST_VEILS = 9
"""The most steps in an animation, so that an opening lasts under half a second.

Each step uncovers one ring of cells or, if there are more rings than this, several.
"""
_MOST_TILES = 1000
"""The most cells that are animated. The rest of a larger flood appears a frame at a time anyway."""
_TILE = "M{}.2 {}.2h.6v.6h-.6z"
_BURST = (
    "M{}.5 {}.5m0-.7.2.4.4-.2-.15.4.3.2-.4.15.1.45-.4-.25-.3.3-.05-.45-.45-.1.35-.3-.2-.4.45.1z"
)


class Ripple:
    def __init__(self, page: Page) -> None:
        self._svg = page.by_id("ripple")
        self._has_veils = False

    def spread(self, changes: list[Change], layout: Layout) -> None:
        """Lift the tiles that a move opened or, if it lost, set the mines off ring by ring."""
        changes = changes[:_MOST_TILES]
        if changes[-1].look in (Look.MINE, Look.WRONG, Look.EXPLODED):
            mines = [one for one in changes if one.look in (Look.MINE, Look.EXPLODED)]
            hidden = [one for one in mines if one.look == Look.MINE]
            last = max((one.ring for one in mines), default=0)
            veils = _veils(hidden, last, layout, _TILE, "hides")
            veils += _veils(mines, last, layout, _BURST, "bursts")
        elif lifted := [one for one in changes if one.ring]:
            veils = _veils(lifted, max(one.ring for one in lifted), layout, _TILE, "lifts")
        else:
            return
        self._svg.replaceChildren(*veils)
        self._has_veils = True

    def clear(self) -> None:
        if self._has_veils:
            self._has_veils = False
            self._svg.replaceChildren()


def _veils(changes: list[Change], last: int, layout: Layout, shape: str, style: str) -> list[Js]:
    """Return a path for each step, with `shape` at each of its cells. `last` is the last ring."""
    rings_in_a_veil, width = -(-last // _MOST_VEILS) or 1, layout.width
    template = shape.format("{0}", "{1}") if layout.turned else shape.format("{1}", "{0}")
    shapes: dict[int, list[str]] = {}
    for cell, _, ring in changes:
        veil = -(-ring // rings_in_a_veil)
        shapes.setdefault(veil, []).append(template.format(cell // width, cell % width))
    return [element("path", d="".join(d), class_=style, data_ring=n) for n, d in shapes.items()]
