"""Draws the line and column charts of the Progress page."""

from ...records.standings import WinPeriod
from ...text import Voice, dialogs
from ..dom import Js, element

_TOP, _BOTTOM = 12, 84
"""Where the slowest and the fastest time are drawn, in percent of the chart's height."""


def chart(say: Voice, trend: list[WinPeriod]) -> Js:
    """Return an SVG line chart of winning times. `trend` has at least two, oldest first.

    It is measured in percentages, so that it fills any width while its labels keep their size.
    """
    times = [period.mean_ms for period in trend]
    fastest, slowest = min(times), max(times)

    def height(ms: int) -> float:
        share = (ms - fastest) / (slowest - fastest) if slowest > fastest else 0.5
        return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)

    points = [(round(1 + 98 * n / (len(times) - 1), 1), height(ms)) for n, ms in enumerate(times)]
    parts = []
    for ms in {fastest, (fastest + slowest) // 2, slowest}:
        y = f"{height(ms)}%"
        parts.append(element("line", x2="100%", y1=y, y2=y))
        parts.append(element("text", say.seconds(ms), y=y, dx=-8, dy=4, text_anchor="end"))
    for period, x, anchor in ((trend[0], "0", "start"), (trend[-1], "100%", "end")):
        date = say.formats.moment(period.ended_at, with_time=False)
        parts.append(element("text", date, x=x, y="98%", text_anchor=anchor))
    line = element("polyline", points=" ".join(f"{x},{y}" for x, y in points))
    parts.append(element("svg", line, viewBox="0 0 100 100", preserveAspectRatio="none"))
    parts += [element("circle", cx=f"{x}%", cy=f"{y}%", r=3.5) for x, y in points]
    label = say(dialogs.CHART, first=say.seconds(times[0]), last=say.seconds(times[-1]))
    return element("svg", *parts, class_="chart", role="img", aria_label=label)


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
