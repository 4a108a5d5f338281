"""Draws the small line and column charts of the Records dialog."""

from ...text import Voice, dialogs
from ..dom import Js, element

# As wide as a phone's dialog, so that the labels keep their size there.
_WIDTH, _HEIGHT = 310, 110
_LEFT, _MARGIN = 66, 10


def chart(say: Voice, times_ms: list[int]) -> Js:
    """Return an SVG line chart of winning times. `times_ms` has at least two, oldest first."""
    fastest, slowest = min(times_ms), max(times_ms)

    def height(ms: int) -> float:
        share = (ms - fastest) / (slowest - fastest) if slowest > fastest else 0.5
        return round(_HEIGHT - _MARGIN - share * (_HEIGHT - 2 * _MARGIN), 1)

    step = (_WIDTH - _LEFT - _MARGIN) / (len(times_ms) - 1)
    points = [(round(_LEFT + index * step, 1), height(ms)) for index, ms in enumerate(times_ms)]
    parts = []
    for ms in {fastest, slowest}:
        parts.append(element("line", x1=_LEFT, x2=_WIDTH, y1=height(ms), y2=height(ms)))
        parts.append(element("text", say.seconds(ms), x=_LEFT - 10, y=height(ms) + 4))
    parts.append(element("polyline", points=" ".join(f"{x},{y}" for x, y in points)))
    parts += [element("circle", cx=x, cy=y, r=2.5) for x, y in points]
    label = say(dialogs.CHART, first=say.seconds(times_ms[0]), last=say.seconds(times_ms[-1]))
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    return element("svg", *parts, class_="chart", viewBox=box, role="img", aria_label=label)


def columns(say: Voice, shares: list[float], ends: tuple[str, str], label: str) -> Js:
    """Return a column chart of `shares`, each from 0 to 1.

    `ends` are the captions under the first and last columns, and `label` is for screen readers.
    """
    chart = element("div", class_="columns-chart", role="img", aria_label=label)
    row = chart.appendChild(element("div"))
    for share in shares:
        column = row.appendChild(element("span", say.percent(share)))
        column.style.setProperty("--share", f"{share:.2f}")
    chart.append(element("p", *(element("span", end) for end in ends)))
    return chart
