"""The words of a shared picture, and of its description.

The picture shows a position, and its description is its alt text.
"""

from ..rules import Look, Position
from . import playing
from .voice import Phrase, Plural, Voice

POSITION = Phrase("A Minesweeper position")
SAFE = Plural("The ticked cell is safe.", "The ticked cells are safe.")
MINED = Plural("The marked cell is a mine.", "The marked cells are mines.")
LEGEND = Phrase("A tick marks a safe cell. Only the mines that are certain are drawn.")
ODDS = Phrase("Each cell’s chance of a mine, in percent.")
LOWEST = Phrase("The lowest risk is {odds}, at {places}.")
IN_DOUBT = Phrase("These cells are in doubt: {places}.")
MINES_LEFT = Phrase("Mines left: {count}")
STEP = Phrase("Step {number}: {sentence}")
_BOARD = Phrase("A Minesweeper board: {board}.")
_ROW = Phrase("Row {number}: {cells}.")
_OPEN = Plural("{count} cell is open.", "{count} cells are open.")
_CELLS_READ_OUT = 64

OPEN_IN_GAME = Phrase("Open it in Démineur")
PLAY_IN_GAME = Phrase("Play it in Démineur")
SHOW_PROOF = Phrase("Show the proof")
# Note: A verb, on a narrow button.
EDIT = Phrase("Edit")


def describe_board(say: Voice, position: Position) -> str:
    """Describe a board in words, for alt text.

    A small board is listed cell by cell. For a larger one, give only its size and the count of open
    cells.
    """
    (width, height, _), looks = position.size, position.looks
    sentences = [say(_BOARD, board=playing.board_name(position.size))]
    opened = sum(map(position.is_open, range(len(looks))))
    if not opened or len(looks) > _CELLS_READ_OUT:
        return say.sentences([*sentences, say(_OPEN, count=opened)])
    for row in range(height):
        cells = (say(playing.LOOKS[Look(look)]) for look in looks[row * width : (row + 1) * width])
        sentences.append(say(_ROW, number=row + 1, cells=say.commas(list(cells))))
    return say.sentences(sentences)
