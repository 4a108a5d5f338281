"""Finds the boards that a text holds, in whichever way each is written."""

import re
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ..rules import ALL_SIDES, NO_TOTAL, Cause, Field, FormatError, Position, Recording, usual_total
from . import metasweeper, tatham
from .arrays import with_arrays_as_rows
from .limits import check_board_count
from .lines import Line, TypedLine, all_lines, typed_lines
from .pasted.reader import PastedBoard, read_boards
from .pasted.spelling import unquoted
from .sides import take_side_lines, with_sides

_LAYOUT = re.compile(r"\s*(```|~~~)[`~]*\w*\s*|[-=+_|:,;\s\u2500-\u257f—‾¯\u200b\x1a]*")
"""Matches a line that is only layout: a code fence, a ruled line or a blank line.

Such a line is not reported to the player as unread.
"""


class Found(NamedTuple):
    line: int
    board: Field | Position | Recording
    unread: tuple[TypedLine, ...] = ()
    """The lines near this board that were not read, up to the board before and the one after."""


class SeveralBoards(FormatError):
    """The error for a text that holds several boards.

    A caller that can ask the player which one is meant catches it, and offers its `boards`.
    """

    def __init__(self, boards: Sequence[Found]) -> None:
        lines = ", ".join(str(found.line) for found in boards)
        super().__init__(Cause.SEVERAL_FIELDS, count=len(boards), lines=lines)
        self.boards = boards


def read_board(text: str, may_be_crop: bool = False, wants_position: bool = False) -> Found | None:
    """Return the one board in a text, or `None` if nothing looks like one.

    Raise `SeveralBoards` if there is more than one.
    """
    lines = [Line(number, bare) for number, line in all_lines(text) if (bare := unquoted(line))]
    stripped = [Line(number, line.strip()) for number, line in lines if line.strip()]
    games: list[Found] = []
    if metasweeper.looks_like_metasweeper(stripped):
        boards = list(map(_read_metasweeper, metasweeper.split_boards(stripped)))
    else:
        lines, games = _take_game_ids(lines)
        boards = read_boards(with_arrays_as_rows(lines), wants_position)
    found = games + [Found(one.line, _as_stated(one, may_be_crop)) for one in boards]
    check_board_count(len(found))
    read = {game.line for game in games}.union(*(one.lines_read for one in boards))
    found = _with_unread(sorted(found, key=lambda one: one.line), text, read)
    if len(found) > 1:
        raise SeveralBoards(found)
    return found[0] if found else None


def with_linked_sides(position: Position, stated: dict[str, str]) -> Position:
    """Return a position with options such as `cut` and `flags` applied, by the rules of a link.

    In a link, a position with a cut side trusts its flags unless `flags` says otherwise.
    """
    placed = with_sides(position, **stated)
    if stated.get("flags", "").strip() or bool(placed.cut) == bool(position.cut):
        return placed
    return placed._replace(trusts_flags=bool(placed.cut))


def _read_metasweeper(lines: Sequence[Line]) -> PastedBoard:
    board = metasweeper.read_metasweeper(lines)
    read = metasweeper.lines_read(lines, board.size.height)
    return PastedBoard(lines[0].number, board, take_side_lines(lines)[1], True, read)


def _take_game_ids(lines: Sequence[Line]) -> tuple[list[Line], list[Found]]:
    others, games = [], []
    for number, text in lines:
        if tatham.UNDEALT_ID.search(text):
            raise FormatError(Cause.GAME_ID_UNDEALT)
        matches = list(tatham.GAME_ID.finditer(text))
        games += [Found(number, tatham.read_game_id(match)) for match in matches]
        others += [] if matches else [Line(number, text)]
    return others, games


def _as_stated(pasted: PastedBoard, may_be_crop: bool) -> Field | Position:
    board = pasted.board
    is_crop = may_be_crop and not pasted.states_walls and "cut" not in pasted.sides
    # Leaving out a doubtful row is harmless for part of a board, but on a whole board it would put
    # the edge in the wrong place.
    if pasted.doubt and not (is_crop and isinstance(board, Position)):
        raise pasted.doubt
    if not isinstance(board, Position):
        return board
    if not may_be_crop:
        return with_linked_sides(board, pasted.sides)
    board = with_sides(board, **{"flags": "ignored"} | pasted.sides)
    if not board.cut and board.size.mines == board.likely_total == NO_TOTAL:
        board = board._replace(likely_total=usual_total(*board.size[:2]))
    return board._replace(cut=ALL_SIDES) if is_crop else board


def _with_unread(boards: Sequence[Found], text: str, read: set[int]) -> list[Found]:
    unread = [
        TypedLine(number, line.strip())
        for number, line in typed_lines(text)
        if number not in read and not _LAYOUT.fullmatch(unquoted(line))
    ]
    starts = [0, *(one.line for one in boards), inf]
    return [
        one._replace(unread=tuple(line for line in unread if above < line.number < below))
        for above, one, below in zip(starts, boards, starts[2:], strict=False)
    ]
