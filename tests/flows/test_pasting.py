"""What the page does with a pasted text."""

from game.cli.languages import voice
from game.play.dialogs import ActionsDialog
from game.play.transfer.opening import holds_a_table
from game.rules import Status

from ..boards import field_of

TWO = "3x2x2\nHHH\n121\n\n*...\n....\n"


def test_several_boards_are_offered_with_their_lines_and_sizes(tab):
    tab.paste(TWO)
    dialog = tab.table.dialog.shown
    assert isinstance(dialog, ActionsDialog)
    labels = [button.label(voice("en")) for button in dialog.buttons]
    assert labels == ["Line 1: 3×2, 2 mines", "Line 5: 4×2, 1 mine"]
    tab.run(dialog.buttons[1].action, dialog.buttons[1].value)
    assert (tab.table.dialog.shown, tab.game.field) == (None, field_of("*... ...."))


def test_a_field_is_announced_by_its_size_even_if_it_is_a_level(tab):
    tab.paste("*" * 9 + "\n*........" + "\n........." * 7)
    assert "9×9, 10 mines" in tab.said


def test_a_game_id_is_played_on_from_its_first_move(tab):
    tab.paste("5x2:0,0,u200")
    assert tab.game.field == field_of("..*.. .....")
    assert tab.game.status is Status.PLAYING
    assert "5×2, 1 mine" in tab.said


def test_text_that_comes_with_a_picture_is_read_only_if_it_is_a_table():
    tables = "x\tx\tx\r\n1\t2\t1\r\n", "x\tx\tx\r\n1\tq\t1\r\n", "HHH\n121"
    others = "", "1H1", "https://example.org/121.png", "Look at this\nboard of mine"
    assert [text for text in (*tables, *others) if holds_a_table(text)] == list(tables)
