"""Animates an opening as a ripple that spreads outwards from the cell that was pressed.

Each ring of newly opened cells is hidden by one SVG shape, a veil, which lifts after the one inside
it. An animation on each cell would cost the browser several times what the opening itself does.
"""

from ..rules import Change
from ..text.layout import Layout
from .dom import Page, element

_MOST_VEILS = 16
"""The most steps in the ripple animation of an opening, so that none lasts over half a second.

Each step uncovers one ring of cells or, if there are more rings than this, several.
"""


class Ripple:
    def __init__(self, page: Page) -> None:
        self._svg = page.by_id("ripple")
        self._has_veils = False

    def spread(self, changes: list[Change], layout: Layout) -> None:
        last = max(change.ring for change in changes)
        if not last:
            return
        rings_in_a_veil, width = -(-last // _MOST_VEILS), layout.width
        strokes: dict[int, list[str]] = {}
        template = "M{0} {1}.5h.96" if layout.turned else "M{1} {0}.5h.96"
        for cell, _, ring in changes:
            if ring:
                veil = -(-ring // rings_in_a_veil)
                strokes.setdefault(veil, []).append(template.format(cell // width, cell % width))
        veils = (element("path", d="".join(d), data_ring=ring) for ring, d in strokes.items())
        self._svg.replaceChildren(*veils)
        self._has_veils = True

    def clear(self) -> None:
        if self._has_veils:
            self._has_veils = False
            self._svg.replaceChildren()
