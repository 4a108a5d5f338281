"""Finds where a player hesitated in a game, and which of their clicks were wasted."""

from collections import Counter
from typing import NamedTuple

from ..rules import Action, Look, Move
from ..solver.analysis import analyse
from ..solver.clues import read_clues, settle
from ..solver.hints import explain_cell
from ..solver.masks import cells_of, distance, flagged_cells, mask_of
from ..solver.pausable import Meter, OverBudget, Pausable
from ..solver.proof import Pattern
from .judge import Review

_SHORTEST_PAUSE_MS = 300
_USUAL_GAPS_IN_A_PAUSE = 2
_PAUSES_LOOKED_AT = 30
BUTTONS = {Action.OPEN: "left", Action.FLAG: "right", Action.UNFLAG: "right", Action.CHORD: "chord"}


class Hesitation(NamedTuple):
    ms: int
    turn: int
    """The index of the turn that the player made at the end of this pause."""
    pattern: Pattern | None
    """The pattern that the player had to spot to end this pause, or `None` if a guess was needed.

    It is the one that proves the move made or, if that was unproven, the nearest safe cell.
    """


class Pace(NamedTuple):
    hesitations: list[Hesitation]
    """The player's long pauses between moves, the longest first."""
    lost_ms: Counter[Pattern | None]
    """The milliseconds lost in long pauses, totalled by the pattern that the player had to spot.

    Only the time beyond the game's median gap between moves counts. The key `None` is for guesses.
    """

    @property
    def slowest(self) -> Pattern | None:
        """The pattern on which the player lost most time, ignoring guesses and single numbers."""
        costly = (pattern for pattern, _ in self.lost_ms.most_common())
        return next((one for one in costly if one not in (None, Pattern.SINGLE)), None)


def count_clicks(moves: tuple[Move, ...] | list[Move]) -> dict[str, int]:
    counts = Counter(BUTTONS[move.action] for move in moves)
    return {button: counts[button] for button in BUTTONS.values()}


def wasted_clicks(review: Review) -> list[Move]:
    """Return the moves that did not help to clear the board.

    These are clicks that changed nothing, and every placing or removal of a flag except the first
    flag on each mine.
    """
    field, useful, flagged = review.recording.field, set[int](), set[int]()
    for move, index, opens, _ in review.turns:
        is_new_flag = move.action is Action.FLAG and move.cell not in flagged
        if opens or (is_new_flag and field and move.cell in field.mines):
            useful.add(index)
        flagged.update(() if opens else (move.cell,))
    return [move for index, move in enumerate(review.recording.moves) if index not in useful]


def find_pace(review: Review) -> Pausable[Pace]:
    turns, start = review.turns, review.first_opening + 1
    gaps = sorted(
        ((turns[n].move.ms - turns[n - 1].move.ms, n) for n in range(start, len(turns))),
        reverse=True,
    )
    usual = gaps[(len(gaps) + 1) // 2 - 1][0] if len(gaps) > 2 else 0
    least = max(_USUAL_GAPS_IN_A_PAUSE * usual, _SHORTEST_PAUSE_MS)
    hesitations, lost_ms = [], Counter[Pattern | None]()
    for ms, turn in sorted(gaps[:_PAUSES_LOOKED_AT], key=lambda gap: gap[1]):
        if ms >= least:
            try:
                hesitations.append(Hesitation(ms, turn, (yield from _waiting(review, turn))))
            except OverBudget:
                continue
            lost_ms[hesitations[-1].pattern] += ms - usual
    return Pace(sorted(hesitations, key=lambda pause: -pause.ms), lost_ms)


def _waiting(review: Review, turn: int) -> Pausable[Pattern | None]:
    """Return the pattern that the player had to spot before a turn, or `None` if a guess was due.

    It is the one that proves the move made or, if that was unproven, the nearest safe cell. Mines
    that single numbers show are taken as known, so flags make no difference.
    """
    position, (move, _, opens, _) = review.position_before(turn), review.turns[turn]
    analysis, width = (yield from analyse(position)), position.size.width
    clues, _ = read_clues(position, flagged_cells(position) & mask_of(analysis.mines))
    _, plain_safe, plain_mines = yield from settle(clues, width, Meter())
    cell = opens[0] if opens else move.cell
    if cell not in (analysis.safe if opens else analysis.mines):
        if not analysis.safe:
            return None
        cell = min(analysis.safe, key=lambda safe: (distance(safe, move.cell, width), safe))
    if (plain_safe | plain_mines) >> cell & 1 or position.looks[cell] == Look.FLAG:
        return Pattern.SINGLE
    hint = yield from explain_cell(position, cell, analysis, frozenset(cells_of(plain_mines)))
    return hint.pattern or Pattern.GROUP
