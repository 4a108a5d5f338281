"""Throws confetti over the board after a win. The browser animates it, and it takes no press."""

from random import Random

from pyodide.ffi import to_js

from .dom import Page, element, plain

LASTS_MS = 2600
_COLOURS = "#f9c63d", "#f0492f", "#4d8fd6", "#8a63d2", "#3fbf8a"


def throw_confetti(page: Page, pieces: int) -> None:
    """Throw this many more pieces up from the middle of the board."""
    random, box = Random(), page.by_id("board").getBoundingClientRect()
    layer = page.by_id("confetti") or page.document.body.appendChild(element("div", id="confetti"))
    x, y, width, height = box.x + box.width / 2, box.y + box.height * 0.6, box.width, box.height
    for _ in range(pieces):
        across, up = random.uniform(-0.6, 0.6) * width, random.uniform(0.3, 0.75) * height
        spin, axis = random.uniform(400, 1100), f"{random.random():.1f},{random.random():.1f},1"
        path = (
            (0, 0, 0, 1, "cubic-bezier(.1,.8,.4,1)"),
            (0.25, across * 0.8, -up, 1, "ease-in"),
            (1, across * 1.1, 0.5 * height - 0.4 * up, 0, "linear"),
        )
        frames = [
            {
                "offset": share,
                "transform": f"translate({x + dx:.0f}px,{y + dy:.0f}px) "
                f"rotate3d({axis},{spin * share:.0f}deg)",
                "opacity": opacity,
                "easing": easing,
            }
            for share, dx, dy, opacity, easing in path
        ]
        piece = layer.appendChild(element("i"))
        piece.style.background = random.choice(_COLOURS)
        piece.animate(to_js([plain(one) for one in frames]), random.uniform(0.6, 1) * LASTS_MS)


def sweep_up(page: Page) -> None:
    if layer := page.by_id("confetti"):
        layer.remove()
