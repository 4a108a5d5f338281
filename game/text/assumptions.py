"""Answers that hold only if something is assumed. Each sentence leads with its condition.

An example is "If your flags are right, 3 cells are safe."
"""

from functools import reduce

from ..rules import ALL_SIDES, NO_TOTAL, Side
from ..solver.answers import Assumptions
from . import sides
from .voice import Phrase, Plural, Voice, Words

# Note: A condition. It follows "If", as in "If this board has 99 mines, 3 cells are safe."
_HAS_TOTAL = Plural("this board has {count} mine", "this board has {count} mines")
# Note: A condition. It follows "If".
_IS_WHOLE_WITH_TOTAL = Plural(
    "this is a whole board with {count} mine", "this is a whole board with {count} mines"
)
# Note: A condition. It follows "If".
_IS_WHOLE = Phrase("this is a whole board")
_IS_WALL = {
    # Note: A condition. It follows "If".
    Side.TOP: Phrase("the board ends at the top"),
    # Note: A condition. It follows "If".
    Side.RIGHT: Phrase("the board ends on the right"),
    # Note: A condition. It follows "If".
    Side.BOTTOM: Phrase("the board ends at the bottom"),
    # Note: A condition. It follows "If".
    Side.LEFT: Phrase("the board ends on the left"),
}
# Note: A condition. It follows "If". {where} is a list such as "at the top and on the left".
_ARE_WALLS = Phrase("the board ends {where}")
# Note: A condition. It follows "If".
_FLAGS_ARE_RIGHT = Phrase("your flags are right")
# Note: A condition. It follows "If".
_WERE_READ_RIGHT = Phrase("the cells outlined in orange were read right")
# Note: Joins two conditions.
_BOTH = Phrase("{first} and {second}")

_SAFE_IF = {
    False: Plural("If {condition}, one cell is safe.", "If {condition}, {count} cells are safe."),
    True: Plural(
        "If {condition}, one more cell is safe.", "If {condition}, {count} more cells are safe."
    ),
}
"""The sentence that counts the cells which are safe if an assumption is true.

The key is whether other cells are safe without the assumption, in which case it says "more".
"""
_MINES_IF = Plural(
    "If {condition}, one more mine is known.", "If {condition}, {count} more mines are known."
)
# Note: It follows a sentence that starts with "If".
_THEN_MINES = Plural("One mine is then known too.", "{count} mines are then known too.")
_ODDS_IF = Phrase("If {condition}, the odds can be shown.")
_GUESS_IF = Phrase("If {condition}, the best guess is marked ?, with a risk of {odds}.")
_CELL_IF = {
    True: Phrase("If {condition}, this cell is a mine."),
    False: Phrase("If {condition}, this cell is safe."),
}
# Note: It follows a sentence that starts with "If".
OTHERWISE_UNKNOWN = Phrase("Without that, it is not certain.")
LEGEND = Phrase("A tick marks a safe cell. A dashed mark holds only under that condition.")
# Note: A short button: the player has made sure of the condition after "If".
# It must not read as a mere "OK".
CONFIRM = Phrase("Yes, I checked")
# Note: A button beside "Yes, I checked": the condition is not true, or the player does not know.
DECLINE = Phrase("No", "turns down a condition")
CONFIRMED = Phrase("Confirmed.")
DOUBTS_ARE_COVERED = Phrase("A cell in doubt counts as covered, since it may be anything.")


def condition(assumed: Assumptions) -> Words:
    """Return the assumptions as a clause to follow "If", such as "your flags are right"."""

    def words(say: Voice) -> str:
        parts = [_about_board(say, assumed)]
        parts += [say(_WERE_READ_RIGHT)] * assumed.cells + [say(_FLAGS_ARE_RIGHT)] * assumed.flags
        return reduce(lambda one, other: say(_BOTH, first=one, second=other), filter(None, parts))

    return words


def _about_board(say: Voice, assumed: Assumptions) -> str:
    walls = assumed.walls
    if assumed.total != NO_TOTAL:
        return say(_IS_WHOLE_WITH_TOTAL if walls else _HAS_TOTAL, count=assumed.total)
    if len(walls) == len(ALL_SIDES):
        return say(_IS_WHOLE)
    if len(walls) == 1:
        return say(_IS_WALL[sides.as_shown(say, walls[0])])
    return say(_ARE_WALLS, where=sides.where(walls)) if walls else ""


def what_follows(
    assumed: Assumptions, safe: int, mines: int, guess_odds: Words | None, is_extra: bool
) -> list[Words]:
    """Return sentences that say how many safe cells and mines would follow from an assumption.

    With no safe cell, they give the risk of the best guess, if there is `guess_odds`. `is_extra`
    says that other cells are safe without the assumption, so these are "more" cells.
    """
    if safe:
        first = _SAFE_IF[is_extra].about(condition=condition(assumed), count=safe)
    elif guess_odds:
        first = _GUESS_IF.about(condition=condition(assumed), odds=guess_odds)
    else:
        return [(_MINES_IF if mines else _ODDS_IF).about(condition=condition(assumed), count=mines)]
    return [first, _THEN_MINES.about(count=mines)] if mines else [first]


def about_cell(assumed: Assumptions, is_mine: bool) -> Words:
    return _CELL_IF[is_mine].about(condition=condition(assumed))
