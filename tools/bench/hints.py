"""How often a player who always follows the hint wins on expert."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from multiprocessing import get_context
from random import Random

from playwright.sync_api import Playwright

from game.deal.classic import draw_field
from game.deal.no_guess import draw_solvable
from game.rules import Mode, Status
from game.solver.steps import finish

from .harness import report
from .workload import EXPERT, FIRST, follow_hints

GAMES = 5000


def wins(mode: Mode, seed: int) -> bool:
    deal = EXPERT, FIRST, Random(seed)
    field = draw_field(*deal) if mode is Mode.CLASSIC else finish(draw_solvable(*deal))
    *_, game = follow_hints(field)
    return game.status is Status.WON


def run(_: Playwright) -> None:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for mode, least in ((Mode.CLASSIC, 52), (Mode.NO_GUESS, 100)):
            rate = sum(pool.map(partial(wins, mode), range(GAMES), chunksize=50)) / GAMES
            report(f"{mode}: won, of {GAMES} games", 100 * rate, "%", least=least)
            report("  95% margin", 196 * sqrt(rate * (1 - rate) / GAMES), "%")
