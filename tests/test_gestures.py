import pytest

from game.gestures.keys import meaning
from game.gestures.pointer import LEFT, MIDDLE, RIGHT, Intent, Pointer, Wish


@pytest.fixture
def pointer():
    return Pointer(350)


def test_left_acts_on_release_under_the_pointer(pointer):
    assert pointer.mouse_down(LEFT, 1, False, 3, 0) is None
    pointer.mouse_over(4)
    assert pointer.aim == Intent(Wish.PRESS, 4)
    assert pointer.mouse_up(LEFT, 4, 5) == Intent(Wish.PRESS, 4)
    assert pointer.aim is None


def test_a_release_whose_press_was_elsewhere_does_nothing(pointer):
    assert pointer.mouse_up(LEFT, 4, 0) is None


@pytest.mark.parametrize("first_up", [LEFT, RIGHT])
def test_flag_then_add_left_chords_once(pointer, first_up):
    assert pointer.mouse_down(RIGHT, 2, False, 3, 0) == Intent(Wish.TOGGLE_FLAG, 3)
    assert pointer.mouse_down(LEFT, 3, False, 4, 1) is None
    assert pointer.mouse_up(first_up, 4, 2) == Intent(Wish.CHORD, 4)
    assert pointer.mouse_up(LEFT + RIGHT - first_up, 5, 3) is None


def test_a_release_lost_outside_the_window_is_forgotten(pointer):
    pointer.mouse_down(RIGHT, 2, False, 3, 0)
    pointer.mouse_down(LEFT, 1, False, 4, 1)
    assert pointer.mouse_up(LEFT, 4, 2) == Intent(Wish.PRESS, 4)


def test_a_finger_that_was_never_lifted_does_not_block_the_mouse(pointer):
    pointer.touch_down(1, True, 3, 0, 0, 0)
    pointer.mouse_arrives()
    assert pointer.mouse_down(RIGHT, 2, False, 4, 1) == Intent(Wish.TOGGLE_FLAG, 4)


def test_middle_only_chords_and_side_buttons_do_nothing(pointer):
    pointer.mouse_down(MIDDLE, 4, False, 3, 0)
    assert pointer.mouse_up(MIDDLE, 3, 1) == Intent(Wish.CHORD, 3)
    assert (pointer.mouse_down(3, 8, False, 3, 2), pointer.mouse_up(3, 3, 3)) == (None, None)


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_ctrl_click_flags_once_as_any_mac_browser_sends_it(pointer, button):
    assert pointer.mouse_down(button, 1, True, 3, 0) == Intent(Wish.TOGGLE_FLAG, 3)
    assert pointer.context_menu() is None
    assert pointer.mouse_up(LEFT, 3, 1) is None
    assert pointer.click(3, True, 1) is None
    pointer.mouse_down(LEFT, 1, False, 4, 2)
    assert pointer.mouse_up(LEFT, 4, 3) == Intent(Wish.PRESS, 4)


def test_two_bare_clicks_are_two_moves(pointer):
    assert [pointer.click(3, False, ms) for ms in (0, 1)] == [Intent(Wish.PRESS, 3)] * 2


def test_a_late_timer_cannot_turn_a_long_press_into_a_tap(pointer):
    pointer.touch_down(1, True, 3, 0, 0, 0)
    assert pointer.touch_up(1, 3, 350) == Intent(Wish.PLACE_FLAG, 3)
    assert pointer.long_press() is None


def test_android_does_not_cut_a_long_delay_short():
    pointer = Pointer(800)
    pointer.touch_down(1, True, 3, 0, 0, 0)
    assert pointer.context_menu() is None
    assert pointer.long_press() == Intent(Wish.PLACE_FLAG, 3)


def test_a_trembling_tap_counts_and_a_drag_does_not(pointer):
    for distance, intent in ((8, Intent(Wish.PRESS, 3)), (12, None)):
        pointer.touch_down(1, True, 3, 0, 0, 0)
        pointer.touch_move(distance, 0)
        assert pointer.touch_up(1, 3, 50) == intent


def test_keys():
    assert meaning("F") is meaning("f") is Wish.TOGGLE_FLAG
    assert meaning("f", with_modifier=True) is meaning("Tab") is None
