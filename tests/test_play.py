import pytest

from game.gestures.pointer import Intent, Wish
from game.play.layout import Layout
from game.play.sitting import Sitting
from game.play.survey import next_unresolved, surroundings
from game.rules import Look, Origin, Recording, Terms

from .boards import field_of, played, position_of

FIELD = field_of("*.... .*... .....")


class Clock:
    ms = 5000.0

    def __call__(self):
        return self.ms


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def sitting(clock):
    return Sitting(Recording(FIELD.size, FIELD), Terms(), clock)


def test_the_clock_runs_from_the_first_opening_to_the_end_but_not_while_away(sitting, clock):
    sitting.act(Intent(Wish.TOGGLE_FLAG, 0))
    clock.ms += 900
    sitting.act(Intent(Wish.PRESS, 4))
    clock.ms += 1234
    sitting.pause()
    clock.ms += 60_000
    sitting.resume()
    clock.ms += 1000
    sitting.act(Intent(Wish.PRESS, 6))
    clock.ms += 777
    sitting.resume()
    assert [move.ms for move in sitting.game.moves] == [0, 0, 2234]
    assert sitting.ms == 2234


def test_a_given_first_move_leaves_the_clock_to_the_player(clock):
    sitting = Sitting(played(FIELD, 4).recording(), Terms(origin=Origin.DAILY), clock)
    sitting.resume()
    clock.ms += 500
    sitting.act(Intent(Wish.PRESS, 1))
    clock.ms += 40
    assert sitting.ms == 40


def test_flag_mode_toggles_flags_and_still_chords(sitting):
    sitting.act(Intent(Wish.PRESS, 4))
    sitting.flag_mode = True
    for cell in (6, 1, 1, 7):
        sitting.act(Intent(Wish.PRESS, cell))
    assert [sitting.game.look(cell) for cell in (6, 1, 11)] == [Look.FLAG, Look.N2, Look.N1]


def test_a_long_press_never_removes_or_opens(sitting):
    sitting.act(Intent(Wish.PRESS, 4))
    assert [len(sitting.act(Intent(Wish.PLACE_FLAG, c)).changes) for c in (6, 6, 7)] == [1, 0, 0]


def test_only_what_would_open_sinks(sitting):
    sitting.act(Intent(Wish.PRESS, 4))
    assert sitting.preview(Intent(Wish.PRESS, 7)) == ([], [1, 6, 11])
    sitting.act(Intent(Wish.TOGGLE_FLAG, 6))
    assert sitting.preview(Intent(Wish.PRESS, 7)) == ([1, 11], [])
    assert (
        sitting.preview(Intent(Wish.PRESS, 6)) == sitting.preview(Intent(Wish.CHORD, 1)) == ([], [])
    )


def test_reading_follows_the_board_as_it_is_shown():
    position = position_of("H1F1 1111 01H1", 3)
    upright, turned = Layout(4, 3), Layout(4, 3, turned=True)
    assert [next_unresolved(position, upright, 1, way) for way in (1, -1)] == [4, 11]
    assert next_unresolved(position, turned, 1, 1) == 5
    assert next_unresolved(position_of("1F", 1), upright, 0, 1) is None
    assert surroundings(position, upright, 3)[0] == (0, -1, Look.FLAG)
    assert surroundings(position, turned, 3)[0] == (-1, 0, Look.FLAG)
