"""How many frames a ripple, a win and a loss drop on expert, with the processor slowed down."""

from random import Random
from statistics import mean

from playwright.sync_api import Page, Playwright

from game.deal.classic import draw_field
from game.rules import Action, Game, Move, Recording

from .harness import game_page, report
from .moves import EXPERT, load, one_flood

SLOWDOWN = 4
ROUNDS = 9
FRAME_MS = 1000 / 60

# Presses a cell, and gives the time of the press and of each frame until nothing moves any more.
FRAMES = """async (cell) => {
  const nextFrame = () => new Promise(requestAnimationFrame).then(() => performance.now());
  const moves = () => document.getAnimations().some((one) => one.playState === "running");
  await new Promise((next) => setTimeout(next, 1500));
  const times = [await nextFrame()];
  await new Promise((next) => setTimeout(next));
  document.querySelectorAll("#grid button")[cell].click();
  do times.push(await nextFrame());
  while (times.at(-1) - times[1] < 200 || moves());
  return times;
}"""


def nearly_won(seed: int) -> tuple[Recording, int]:
    """Return an expert game that one more move wins, with its mines flagged, and that move."""
    field = draw_field(EXPERT, 0, Random(seed))
    game = Game(EXPERT, field)
    game.play(Move(Action.OPEN, 0))
    for cell in range(EXPERT.cells):
        if not game.position().is_open(cell):
            action = Action.FLAG if cell in field.mines else Action.OPEN
            game.play(Move(action, cell, 200 * cell))
    return game.before_last_move().recording(), game.moves[-1].cell


def about_to_lose(seed: int) -> tuple[Recording, int]:
    """Return an expert game with no flag, whose loss shows all 99 mines, and a mine in it."""
    recording, _ = nearly_won(seed)
    opened = [move for move in recording.moves if move.action is Action.OPEN]
    flagged = [move.cell for move in recording.moves if move.action is Action.FLAG]
    return recording._replace(moves=tuple(opened[: len(opened) // 2])), flagged[len(flagged) // 2]


def _share_dropped(times: list[float]) -> float:
    return 100 * max(1 - (len(times) - 1) * FRAME_MS / (times[-1] - times[0]), 0)


def _time(page: Page, name: str, games: list[tuple[Recording, int]]) -> None:
    session, runs = page.context.new_cdp_session(page), []
    for recording, cell in games:
        load(page, recording)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        runs.append(page.evaluate(FRAMES, cell))
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    dropped = mean(_share_dropped(times[1:]) for times in runs)
    report(f"{name}: frames dropped from its first one on, mean", dropped, "%", most=10)
    report("  counting the move itself", mean(map(_share_dropped, runs)), "%")
    report("  how long it lasts", mean(times[-1] - times[1] for times in runs), "ms")


def run(playwright: Playwright) -> None:
    with game_page(playwright) as page:
        _time(page, "ripple", [(one_flood(EXPERT, wins=False), EXPERT.cells - 1)] * ROUNDS)
        _time(page, "win", [nearly_won(seed) for seed in range(ROUNDS)])
        _time(page, "loss", [about_to_lose(seed) for seed in range(ROUNDS)])
