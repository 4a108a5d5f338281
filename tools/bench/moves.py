"""The time from an event to the updated DOM, on expert and on the largest board."""

from random import Random
from statistics import median

from playwright.sync_api import Page, Playwright

from game.deal.classic import draw_field
from game.formats.links import watch_link
from game.rules import PRESETS, Action, Field, Game, Move, Recording, Size

from .harness import game_page, percentile, report

EXPERT = PRESETS["expert"]
LARGEST = Size(100, 100, 2062)
"""As dense as expert."""
FLOODS = 15

# Times both events of a press, then what the browser needs for style and layout. Between
# presses it waits for a frame and 50 ms: about 15 presses a second, which no player sustains.
PRESS = """async ([cells, button, pause]) => {
  const buttons = document.querySelectorAll("#grid button");
  const times = [];
  for (const cell of cells) {
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next, pause)));
    const before = buttons[cell].className;
    const send = (type, buttons_) => buttons[cell].dispatchEvent(
      new MouseEvent(type, { bubbles: true, cancelable: true, button, buttons: buttons_ }));
    let start = performance.now();
    send("mousedown", button || 1);
    if (!button) { start = performance.now(); send("mouseup", 0) }
    const updated = performance.now();
    buttons[cell].offsetWidth;
    times.push([updated - start, performance.now() - start]);
    if (button) send("mouseup", 0);
    if (buttons[cell].className === before) throw new Error(`cell ${cell} did not change`);
  }
  return times;
}"""


def load(page: Page, recording: Recording) -> None:
    """Through a link, as a player would, with no earlier game left parked."""
    page.evaluate("document.querySelector('[data-action=new-game]').click()")
    link = watch_link(recording).replace("watch=", "play=")
    page.evaluate("link => { location.hash = link }", link)
    page.wait_for_function("() => !location.hash")


def press(page: Page, cells: list[int], button: int = 0, pause: int = 50) -> list[list[float]]:
    times: list[list[float]] = page.evaluate(PRESS, [cells, button, pause])
    return times


def single_moves(page: Page, size: Size) -> dict[str, list[list[float]]]:
    times: dict[str, list[list[float]]] = {"flag": [], "single cell": []}
    for seed in range(3):
        field = draw_field(size, 0, Random(seed))
        recording = Recording(size, field, (Move(Action.OPEN, 0),))
        numbers, position = field.numbers(), Game.replay(recording).position()
        lone = [
            cell
            for cell in range(size.cells)
            if numbers[cell] and cell not in field.mines and not position.is_open(cell)
        ]
        load(page, recording)
        times["flag"] += press(page, sorted(field.mines)[:90], button=2)
        times["single cell"] += press(page, lone[:90])
    return times


def floods(page: Page, size: Size, wins: bool) -> tuple[list[list[float]], int]:
    """All the mines in the first rows. Unless it wins, one safe cell is walled in there."""
    mines = range(0 if wins else 1, size.mines + (0 if wins else 1))
    recording = Recording(size, Field(size.width, size.height, frozenset(mines)))
    game = Game.replay(recording)
    game.play(Move(Action.OPEN, size.cells - 1))
    times = []
    for _ in range(FLOODS):
        load(page, recording)
        times += press(page, [size.cells - 1], pause=100)
    return times, size.cells - size.mines - game.safe_left


def run(playwright: Playwright) -> None:
    with game_page(playwright) as page:
        expert, largest = single_moves(page, EXPERT), single_moves(page, LARGEST)
        for kind in expert:
            small, large = ([dom for dom, _ in times[kind]] for times in (expert, largest))
            report(f"expert, {kind}: 95th percentile", percentile(small, 95), "ms", most=2)
            laid_out = percentile([whole for _, whole in expert[kind]], 95)
            report("  with the browser's style and layout", laid_out, "ms")
            report(f"100x100, {kind}: 95th percentile", percentile(large, 95), "ms")
            laid_out = percentile([whole for _, whole in largest[kind]], 95)
            report("  with the browser's style and layout", laid_out, "ms")
            report("  mean, against expert", sum(large) / sum(small), most=2)

        per_cell = []
        for size, wins in ((EXPERT, True), (EXPERT, False), (LARGEST, False)):
            times, cells = floods(page, size, wins)
            typical = median(dom for dom, _ in times)
            name = f"{size.name}, flood of {cells} cells{' that wins' if wins else ''}: median"
            report(name, typical, "ms", most=16 if size == EXPERT else None)
            report("  slowest", max(dom for dom, _ in times), "ms")
            report("  median with style and layout", median(whole for _, whole in times), "ms")
            per_cell.append(typical / cells)
        report(
            "flood time for each cell, 100x100 against expert", per_cell[2] / per_cell[1], most=1
        )
