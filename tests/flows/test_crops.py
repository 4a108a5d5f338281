"""Pasted crops in the editor, and crops as puzzles."""

from game.formats.puzzles import find_options
from game.play.display import Mark
from game.rules import ALL_SIDES, Side

CORNER = "HHF10/HH210/HH100/HH100/HH100"
BY_ITS_FLAG = "FHH/H1H/HHH"


def position(tab):
    return tab.screen.display.position


def safe(tab):
    return {cell for cell, chance in enumerate(tab.screen.display.overlay.odds) if chance == 0}


def test_a_paste_with_no_total_is_a_crop_until_a_side_is_pressed(tab):
    assert tab.paste(CORNER).said.startswith(
        "Position read: 5×5. The board may go on past a striped side."
    )
    assert (position(tab).cut, position(tab).trusts_flags) == (ALL_SIDES, False)
    tab.run("answers")
    assert tab.said.endswith(
        "If the board ends at the bottom, one cell is safe. Safe: row 3, column 2."
    )
    assert (safe(tab), tab.marks(Mark.SAFE_IF)) == (set(), {11})
    tab.run("side", "bottom")
    assert (safe(tab), tab.screen.pointed) == ({11}, 11)
    assert position(tab.reload()).cut == ALL_SIDES - {Side.BOTTOM}
    assert position(tab.run("undo-edit")).cut == ALL_SIDES
    assert position(tab.run("confirm")).cut == ALL_SIDES - {Side.BOTTOM}


def test_a_hint_with_nothing_to_prove_offers_the_wall_and_marks_no_answer(tab):
    tab.paste("HH100/HH100/HH100")
    assert tab.run("hint").said.startswith("Nothing more can be proven from this crop. If the ")
    dashed = tab.marks(Mark.SAFE_IF)
    assert (tab.marks(Mark.SAFE), bool(dashed)) == (set(), True)
    assert tab.run("confirm").run("answer").marks(Mark.SAFE) == dashed


def test_a_total_makes_a_board_whole(tab):
    assert tab.paste("5x3x2\nHHHHH/11211/00000").said == "Position read: 5×3, 2 mines."
    assert not position(tab).cut
    assert not position(tab.paste(CORNER).run("edit-board").run("resize", "5\n5\n4")).cut


def test_flags_are_trusted_only_once_the_player_says_so(tab):
    tab.paste(BY_ITS_FLAG).run("answers")
    assert tab.pane == ["No cell is certain.", "If your flags are right, 7 cells are safe."]
    assert (safe(tab), len(safe(tab.run("confirm")))) == (set(), 7)
    assert safe(tab.run("trust-flags", "false")) == set()
    assert (tab.run("decline").pane, tab.marks(Mark.SAFE_IF)) == (["No cell is certain."], set())
    assert tab.run("trust-flags", "true").run("why", 0).said.startswith("The flag at the arrow is")
    assert "The flags cannot all be right" in tab.run("close-walkthrough").flag(1).said


def test_a_shared_link_shows_the_same_dashed_answer_and_can_confirm_it(tab, browser):
    diagram = tab.paste(BY_ITS_FLAG).run("answers").offer().lead.diagram
    friend = browser.open(**find_options(diagram.query))
    assert friend.marks(Mark.SAFE_IF) == set(diagram.headline.highlight.safe_if) != set()
    assert (friend.marks(Mark.SAFE), friend.screen.display.may_turn) == (set(), False)
    assert friend.run("confirm").marks(Mark.SAFE) == set(diagram.headline.highlight.safe_if)


def test_the_lines_that_were_not_read_are_quoted(tab):
    assert "This line was not read: “Any idea?”." in tab.paste("Any idea?\nHHH\n121").pane[0]
    assert "“Try this one”" in tab.paste("Try this one\n*...\n....").said


def test_a_link_keeps_its_walls_and_says_so(browser):
    tab = browser.open(position=CORNER)
    assert not position(tab).cut
    tab.run("why", 11).run("answer")
    assert "This holds only if there is a wall at the bottom." in tab.said
    assert "possible with no wall on the right." in browser.open(position="HH1/001/000").said


def test_a_puzzle_is_judged_as_a_crop_and_never_trusts_the_player_s_flags(browser):
    assert browser.open(position=CORNER, cut="all", task="safe").press(11).style == "failed"
    tab = browser.open(position="HHH/H1H/HHH", cut="all", task="safe").flag(0)
    assert tab.run("hint").said.endswith("So the answer is “No safe cell”.")
    assert tab.run("none").press(1).said.startswith("Nothing proves the cell")
    tab = browser.open("frame", position=BY_ITS_FLAG, cut="left", task="safe").press(1)
    assert (tab.style, tab.said.endswith("only if the flags are right.")) == ("solved", True)
    assert tab.offer("embed").attributes["cut"] == "left"


def test_a_press_on_a_pasted_board_asks_even_after_a_reload(tab):
    board = tab.paste(CORNER).board
    assert (
        tab.reload()
        .press(11)
        .run("answer")
        .said.startswith("If the board ends at the bottom, this cell")
    )
    assert tab.board == board


def test_only_a_position_from_a_game_may_be_turned(tab, browser):
    assert tab.play(1).run("analyse").reload().screen.display.may_turn
    assert not tab.paste(CORNER).screen.display.may_turn
    assert not browser.open(position=CORNER, task="safe").screen.display.may_turn
