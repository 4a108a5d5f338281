"""The solver's workloads. The same source runs under CPython and in the page."""

from collections.abc import Callable, Iterator
from random import Random
from time import perf_counter

from game.deal.classic import draw_field
from game.deal.no_guess import draw_solvable
from game.rules import PRESETS, Action, Field, Game, Move, Position
from game.solver.analysis import analyse
from game.solver.hints import find_hint
from game.solver.steps import finish

EXPERT = PRESETS["expert"]
FIRST = 3 * EXPERT.width + 3
GAMES = 30
FIELDS = 300


def follow_hints(field: Field) -> Iterator[Game]:
    """Open 3,3, then do as each hint says. Yields the game after each hint."""
    game = Game(field.size, field)
    game.play(Move(Action.OPEN, FIRST))
    shown: set[int] = set()
    yield game
    while not game.is_over:
        hint = finish(find_hint(game.position(), frozenset(shown)))
        if not hint.cells:
            return
        for cell in hint.cells:
            game.play(Move(Action.FLAG if hint.are_mines else Action.OPEN, cell))
        shown.update(hint.cells if hint.are_mines else ())
        yield game


def positions() -> list[Position]:
    fields = (draw_field(EXPERT, FIRST, Random(seed)) for seed in range(GAMES))
    return [game.position() for field in fields for game in follow_hints(field) if not game.is_over]


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    work(*arguments)
    return (perf_counter() - start) * 1000


def probability_times() -> list[float]:
    def count(position: Position) -> None:
        if finish(analyse(position)).probabilities is None:
            raise RuntimeError("a position from real play went past the budget")

    return [timed(count, position) for position in positions()]


def dealing_times(first: int) -> list[float]:
    return [timed(finish, draw_solvable(EXPERT, first, Random(seed))) for seed in range(FIELDS)]
