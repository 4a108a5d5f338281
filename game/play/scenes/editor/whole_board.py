"""Handles the editor's commands that change a whole position, and not one cell.

They set its size, its mine total, which of its sides are real edges, and whether flags are trusted.
"""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from ....formats.limits import typed_size
from ....rules import NO_TOTAL, Position, Side, Size
from ....text import Words, playing, sides
from ...commands import Commands, takes
from ...dialogs import BoardDialog
from ...table import Table
from .source import FROM_GAME


class Edit(Protocol):
    def __call__(self, position: Position, said: Words, source: str | None = None) -> None:
        """Replace the editor's position as one undoable edit, and read `said` to screen readers.

        `source` says where the position came from, such as a screenshot. With `None` that stays as
        it was.
        """


def board_commands(table: Table, current: Callable[[], Position], edit: Edit) -> Commands:
    def replace(position: Position, source: str | None = None) -> None:
        table.dialog.close()
        edit(position, playing.board_name(position.size), source)

    def resize(size: Size) -> None:
        """Resize the editor's position. A size with a mine total also makes every side a real edge.

        A player who gives a total is saying that the position is a whole board, and not part of
        one.
        """
        position = current().resized(size)
        replace(position if size.mines == NO_TOTAL else position.with_cut(frozenset()))

    def show_dialog() -> None:
        position, game = current(), table.games.live.game
        commands: Commands = {
            "resize": takes(typed_size, resize),
            "clear": partial(replace, Position.covered(position.size)),
            "copy-game": lambda: replace(game.position().as_seen(), FROM_GAME),
        }
        size = position.size._replace(mines=NO_TOTAL) if position.cut else position.size
        table.dialog.open(BoardDialog(size, game.has_field, position.trusts_flags), commands)

    def toggle_side(shown: Side) -> None:
        position, side = current(), sides.as_shown(table.screen.say, shown)
        said = sides.IS_WALL if side in position.cut else sides.IS_CUT
        edit(position.with_cut(position.cut ^ {side}), said.about(side=sides.name(side)))

    def trust_flags(trusts: bool) -> None:
        edit(current()._replace(trusts_flags=trusts), sides.NOW_TRUSTED[trusts])

    return {
        "edit-board": show_dialog,
        "side": takes(Side, toggle_side),
        "trust-flags": takes("true".__eq__, trust_flags),
    }
