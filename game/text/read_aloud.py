"""What the keys that read the board say.

These are the words for a screen reader, when the player presses a key to hear about the board.
"""

from ..rules import Look, Position, Status
from . import ending, playing
from .layout import Layout
from .voice import Phrase, Plural, Voice, Words

DIRECTIONS = {
    (-1, -1): Phrase("above left"),
    (-1, 0): Phrase("above"),
    (-1, 1): Phrase("above right"),
    # Note: A direction, like the others here: where a neighbour lies.
    (0, -1): Phrase("left"),
    (0, 1): Phrase("right"),
    (1, -1): Phrase("below left"),
    (1, 0): Phrase("below"),
    (1, 1): Phrase("below right"),
}
# Note: {covered} and {flags} are the next two messages.
_COUNTS = Phrase("{covered} and {flags} around.")
_COVERED = Plural("{count} covered", "{count} covered")
_FLAGS = Plural("{count} flag", "{count} flags")
AT = Phrase("{look} at {place}.")
NO_NUMBER = Phrase("No unresolved number.")
# Note: {rows} and {columns} are the next two messages: "16 rows, 30 columns."
_SIZE = Phrase("{rows}, {columns}.")
_ROWS = Plural("{count} row", "{count} rows")
_COLUMNS = Plural("{count} column", "{count} columns")
_OPEN_OF_SAFE = Plural("{count} of {total} safe cells open.", "{count} of {total} safe cells open.")
_OPEN = Plural("{count} cell open.", "{count} cells open.")
_LEFT = Plural("{count} mine left.", "{count} mines left.")
# Note: Numbers on the board that still touch a covered cell with no flag.
_UNRESOLVED = Plural("{count} unresolved number.", "{count} unresolved numbers.")
_SECONDS = Plural("{count} second.", "{count} seconds.")
_YOU_ARE_AT = Phrase("You are at {place}.")


def surroundings(position: Position, layout: Layout, cell: int) -> list[tuple[int, int, int]]:
    """Return the row offset, column offset and `Look` of each of a cell's neighbours.

    The offsets and their order follow the board as it is shown, which may be turned.
    """
    row, column = layout.place(cell)
    found = []
    for other in position.around(cell):
        other_row, other_column = layout.place(other)
        found.append((other_row - row, other_column - column, position.looks[other]))
    return sorted(found)


def unresolved_numbers(position: Position) -> list[int]:
    """Return the open cells that still touch a covered cell without a flag."""
    covered = (cell for cell, look in enumerate(position.looks) if look == Look.COVERED)
    return list(filter(position.is_open, {n for cell in covered for n in position.around(cell)}))


def next_unresolved(position: Position, layout: Layout, cell: int, direction: int) -> int | None:
    """Return the next open cell after `cell` that touches a covered cell without a flag.

    The search goes in reading order as shown, or backwards if `direction` is -1, and wraps around.
    Return `None` if there is no such cell.
    """

    def distance(other: int) -> int:
        (row, column), (from_row, from_column) = layout.place(other), layout.place(cell)
        offset = (row - from_row) * layout.columns + column - from_column
        return (offset * direction - 1) % position.size.cells

    return min(unresolved_numbers(position), key=distance, default=None)


def neighbours(position: Position, cell: int) -> Words:
    def words(say: Voice) -> str:
        listing = say.listing(
            [
                say.commas([say(DIRECTIONS[down, across]), say(playing.LOOKS[Look(look)])])
                for down, across, look in surroundings(position, say.layout, cell)
            ]
        )
        sentence = listing[:1].upper() + listing[1:]
        return say.sentences(
            [_counts(position, cell)(say), playing.read_out([lambda _: sentence], ())(say)]
        )

    return words


def summary(position: Position, mines: int, status: Status, ms: int, cell: int) -> Words:
    def facts(say: Voice) -> str:
        rows, columns = _ROWS.about(count=say.layout.rows), _COLUMNS.about(count=say.layout.columns)
        opened = sum(map(position.is_open, range(position.size.cells)))
        progress = [say(_OPEN, count=opened)]
        if position.has_total:
            progress = [
                say(_OPEN_OF_SAFE, count=opened, total=position.size.cells - mines),
                say(_LEFT, count=position.mines_left),
                say(_UNRESOLVED, count=len(unresolved_numbers(position))),
                say(_SECONDS, count=ms // 1000),
            ]
        place = say(_YOU_ARE_AT, place=playing.place_name(say, cell))
        return say.sentences([say(_SIZE, rows=rows, columns=columns), *progress, place])

    is_over = status in (Status.WON, Status.LOST)
    return playing.read_out([ending.TITLES[status is Status.WON] if is_over else None], [facts])


def number_at(position: Position, cell: int) -> Words:
    look = playing.LOOKS[Look(position.looks[cell])]
    at = AT.about(look=look, place=lambda say: playing.place_name(say, cell))
    return playing.read_out((), (at, _counts(position, cell)))


def _counts(position: Position, cell: int) -> Words:
    looks = [position.looks[other] for other in position.around(cell)]
    covered, flags = looks.count(Look.COVERED), looks.count(Look.FLAG)
    return _COUNTS.about(covered=_COVERED.about(count=covered), flags=_FLAGS.about(count=flags))
