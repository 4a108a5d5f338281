import pytest

from game.gestures.intents import Gesture, InputSettings, Intent
from game.play.display import Preview
from game.play.live_game import LiveGame
from game.rules import Change, Conditions, Game, Look
from game.text.layout import Layout
from game.text.read_aloud import next_unresolved, surroundings

from .boards import field_of, played, position_of

FIELD = field_of("*.... .*... .....")


@pytest.fixture
def live():
    return LiveGame(played(FIELD, 4), Conditions(), lambda: 0)


def looks_after(live, gesture, cells, **input_settings):
    for cell in cells:
        live.act(Intent(gesture, cell), InputSettings(**input_settings))
    return [live.game.look(cell) for cell in (1, 6, 11)]


def test_a_save_holds_the_whole_game_however_it_grew(live):
    for cell in (1, 11, 5):
        live.act(Intent(Gesture.PRESS, cell), InputSettings())
        assert live.as_save("page", 0).replay().recording() == live.game.recording()


def test_flags_are_saved_before_there_is_a_field():
    live = LiveGame(Game(FIELD.size), Conditions(), lambda: 0)
    for gesture, cell in ((Gesture.TOGGLE_FLAG, 6), (Gesture.PRESS, 4)):
        if live.needs_field(Intent(gesture, cell), InputSettings()):
            live.game.lay(FIELD)
        live.act(Intent(gesture, cell), InputSettings())
        assert live.as_save("page", 0).replay().recording() == live.game.recording()


def test_flag_mode_toggles_flags_and_still_chords(live):
    after = looks_after(live, Gesture.PRESS, (6, 1, 1, 7), flag_mode=True)
    assert after == [Look.N2, Look.FLAG, Look.N1]


@pytest.mark.parametrize(("removes", "look"), [(False, Look.FLAG), (True, Look.COVERED)])
def test_a_long_press_flags_or_chords_and_removes_only_by_choice(live, removes, look):
    after = looks_after(live, Gesture.LONG_PRESS, (6, 7, 6), long_press_removes=removes)
    assert after == [Look.N2, look, Look.N1]


def test_the_left_button_can_be_kept_from_chording(live):
    looks_after(live, Gesture.TOGGLE_FLAG, [6])
    assert looks_after(live, Gesture.PRESS_COVERED, (1, 7)) == [Look.N2, Look.FLAG, Look.COVERED]


@pytest.mark.parametrize(("is_on", "look"), [(False, Look.COVERED), (True, Look.FLAG)])
def test_a_number_flags_only_neighbours_that_must_be_mines(live, is_on, look):
    assert looks_after(live, Gesture.PRESS, [7], number_flags=is_on) == [Look.COVERED] * 3
    assert looks_after(live, Gesture.PRESS, (1, 2), number_flags=is_on)[1] == look


def test_question_marks_cycle_and_do_not_protect(live):
    seen = []
    for _ in range(5):
        look = looks_after(live, Gesture.TOGGLE_FLAG, [1], question_marks=True)[0]
        seen.append("?" if 1 in live.questions else Look(look).name)
    assert seen == ["FLAG", "?", "COVERED", "FLAG", "?"]
    assert (looks_after(live, Gesture.PRESS, [1])[0], live.questions) == (Look.N2, set())


def test_only_what_would_open_sinks(live):
    def preview(gesture, cell):
        return live.preview(Intent(gesture, cell), InputSettings())

    assert preview(Gesture.PRESS, 7) == Preview([], [1, 6, 11])
    assert preview(Gesture.LONG_PRESS, 6) == Preview(change=Change(6, Look.FLAG))
    looks_after(live, Gesture.TOGGLE_FLAG, [6])
    assert preview(Gesture.PRESS, 7) == Preview([1, 11], [])
    assert preview(Gesture.PRESS, 6) == preview(Gesture.CHORD, 1) == Preview([], [])


def test_reading_follows_the_board_as_it_is_shown():
    position = position_of("H1F1 1111 01H1", 3)
    upright, turned = Layout(4, 3), Layout(4, 3, turned=True)
    assert [next_unresolved(position, upright, 1, way) for way in (1, -1)] == [4, 11]
    assert next_unresolved(position, turned, 1, 1) == 5
    assert next_unresolved(position_of("1F", 1), upright, 0, 1) is None
    assert surroundings(position, upright, 3)[0] == (0, -1, Look.FLAG)
    assert surroundings(position, turned, 3)[0] == (-1, 0, Look.FLAG)
