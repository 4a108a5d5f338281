"""Long histories of made-up games, for the benchmarks and tests that need one."""

import json
from random import Random

from game.deal.classic import draw_field
from game.formats.packed import pack, to_text
from game.formats.trace import pack_trace
from game.metrics import Metrics
from game.records.history import sheet_payload
from game.records.results import Result
from game.records.storage import HISTORY, PREFIX, as_text
from game.rules import PRESETS, Action, Conditions, Move, Recording

_EXPERT = PRESETS["expert"]
_GAMES_A_VISIT = 10


def results_of(count: int) -> list[Result]:
    """Return expert results, a minute apart, of which every third is a win."""
    return [
        Result(
            f"{n:010x}-{n:010x}",
            1_790_000_000_000 + 60_000 * n,
            _EXPERT,
            Conditions(),
            n % 3 == 0,
            Metrics(90_000 + n, 170, 170, 250),
        )
        for n in range(count)
    ]


def stored_sheets(results: list[Result]) -> dict[str, str]:
    """Return these results as release 3 kept them in `localStorage`, a sheet for each visit."""
    starts = range(0, len(results), _GAMES_A_VISIT)
    sheets = {f"{HISTORY}{at:010x}": results[at : at + _GAMES_A_VISIT] for at in starts}
    return {PREFIX + name: as_text(name, sheet_payload(sheet)) for name, sheet in sheets.items()}


def backup_of(count: int, points: int) -> bytes:
    """Return a backup whose games have 250 moves each, and mouse paths of so many points."""
    random, results = Random(count), results_of(count)
    field = draw_field(_EXPERT, 0, random)
    safe = [cell for cell in range(_EXPERT.cells) if cell not in field.mines]
    games, paths = [], []
    # A browser compresses what it stores, so the games must not all be alike.
    for _ in range(50):
        moves = (
            Move(Action.OPEN, cell, 360 * n) for n, cell in enumerate(random.sample(safe, 250))
        )
        games.append({"game": to_text(pack(Recording(_EXPERT, field, tuple(moves))))})
        path = ((20 * n, random.randrange(60), random.randrange(60), 0) for n in range(points))
        paths.append({"trace": to_text(pack_trace(path))})
    backup = {
        **{"format": "demineur-backup", "version": 6, "settings": {}, "games": {}, "aside": {}},
        "results": [result.row() for result in results],
        "replays": {one.id: games[n % 50] for n, one in enumerate(results)},
        "paths": {one.id: paths[n % 50] for n, one in enumerate(results) if points},
    }
    return json.dumps(backup, separators=(",", ":")).encode()
