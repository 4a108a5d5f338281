"""Each gesture, on a known field."""

import pytest

from game.rules import Action

from .player import WALL, Finger

FLAGGED = (WALL, 4, (Action.FLAG, 6))
CHORDED = ["n2", "n1"]

SEND = """(button, [types, pointerType]) => types.map(type => {
  const Kind = type.startsWith("pointer") ? PointerEvent : MouseEvent;
  const options = {bubbles: true, cancelable: true, pointerType, detail: +(types.length > 1)};
  return button.dispatchEvent(new Kind(type, options));
})"""


def beside_the_flag(player):
    return [player.classes[1], player.classes[11]]


def test_left_opens_on_release_where_the_pointer_is(player):
    player.load(WALL, 4).hover(6)
    player.mouse.down()
    assert player.having("pressed") == [6]
    player.hover(1)
    assert player.having("pressed") == [1]
    player.mouse.up()
    assert (player.classes[1], player.classes[6], player.having("pressed")) == ("n2", "covered", [])


def test_a_release_off_the_board_does_nothing(player):
    before = player.load(WALL, 4).classes
    player.hover(6)
    player.mouse.down()
    player.mouse.move(5, 400)
    assert player.classes == before
    player.mouse.up()
    assert player.classes == before


def test_right_flags_on_press_and_the_flag_protects(player):
    player.load(WALL, 4).hover(6)
    player.mouse.down(button="right")
    assert (player.classes[6], player.text("#counter")) == ("flag", "1")
    player.mouse.up(button="right")
    player.cell(6).click()
    assert (player.classes[6], player.said) == (
        "flag",
        "A flag protects this cell. To remove it, right-click it or press F.",
    )
    player.cell(6).click(button="right")
    assert player.classes[6] == "covered"


@pytest.mark.parametrize("buttons", [["left"], ["middle"], ["left", "right"], ["right", "left"]])
def test_chords_preview_then_open(player, buttons):
    player.load(*FLAGGED).hover(7)
    for button in buttons:
        player.mouse.down(button=button)
    assert player.having("pressed") == [1, 11]
    player.mouse.up(button=buttons[0])
    assert beside_the_flag(player) == CHORDED
    player.hover(0)
    for button in buttons[1:]:
        player.mouse.up(button=button)
    assert player.classes[0] == "covered"


def test_flag_with_right_then_add_left(player):
    player.load(WALL, 4).hover(6)
    player.mouse.down(button="right")
    player.hover(7)
    player.mouse.down()
    player.mouse.up()
    player.mouse.up(button="right")
    assert (player.classes[6], beside_the_flag(player)) == ("flag", CHORDED)


def test_ctrl_click_flags_once(player):
    player.load(WALL, 4).hover(6)
    player.keyboard.down("Control")
    player.mouse.down()
    player.cell(6).dispatch_event("contextmenu")
    player.mouse.up()
    player.keyboard.up("Control")
    assert player.classes[6] == "flag"


def test_the_browser_s_own_gestures_are_off_on_the_board(player):
    assert (
        player.cell(0).evaluate(SEND, [["contextmenu", "dragstart", "selectstart"], ""])
        == [False] * 3
    )
    middle = "b => b.dispatchEvent(new MouseEvent('mousedown', {button: 1, bubbles: true, cancelable: true}))"
    assert player.cell(0).evaluate(middle) is False


def test_no_pixel_of_the_board_is_dead(player):
    dead = player.page.evaluate(
        """() => { const box = grid.getBoundingClientRect(), dead = [];
        for (let y = Math.ceil(box.top); y < box.top + 100; y++)
          for (let x = Math.ceil(box.left); x < box.left + 100; x++)
            if (demineurShell.grid.cellAt(x, y) < 0) dead.push([x, y]);
        return dead }"""
    )
    assert dead == []
    corner = player.cell(40).bounding_box()
    player.mouse.click(corner["x"] + 0.5, corner["y"] + 0.5)
    assert (player.classes[40], player.focused) == ("n0", 40)


@pytest.mark.parametrize("pointer", ["mouse", "touch"])
@pytest.mark.parametrize(
    "sequence",
    [
        "click",
        "mousedown mouseup click",
        "pointerdown pointerup mousedown mouseup click",
        "pointerdown mousedown pointerup mouseup click",
    ],
)
def test_what_a_screen_reader_sends_is_one_move(player, sequence, pointer):
    player.load(WALL, 4).act("flag-mode")
    for expected in ("flag", "covered", "flag"):
        player.cell(6).evaluate(SEND, [sequence.split(), pointer])
        assert player.classes[6] == expected


def test_a_long_press_flags_vibrates_and_never_unflags_and_chords(phone):
    phone.load(WALL, 4).page.evaluate("window.buzzes = 0; navigator.vibrate = () => ++buzzes; 0")
    finger = Finger(phone)
    finger.tap(4)
    for cell in (6, 6):
        finger.hold(cell)
        assert (phone.having("flag"), phone.classes[1]) == ([6], "covered")
    assert phone.page.evaluate("buzzes") == 1
    finger.hold(7)
    assert beside_the_flag(phone) == CHORDED


@pytest.mark.parametrize("wait", [0, 450])
def test_android_s_context_menu_gives_the_same_one_flag(phone, wait):
    finger = Finger(phone.load(WALL, 4))
    finger.down(6)
    finger.rest(wait)
    phone.cell(6).dispatch_event("contextmenu")
    finger.up()
    assert (phone.having("flag"), phone.status) == ([6], "playing")


def test_flag_mode_by_touch(phone):
    finger = Finger(phone.load(WALL, 4))
    toggle = phone.page.get_by_role("button", name="Flag mode")
    toggle.tap()
    assert toggle.get_attribute("aria-pressed") == "true"
    for cell in (1, 1, 6, 7):
        finger.tap(cell)
    assert (phone.having("flag"), beside_the_flag(phone)) == ([6], CHORDED)
    assert phone.page.evaluate("visualViewport.scale") == 1


def test_scrolling_pinching_and_cancelling_make_no_move(phone):
    phone.load(WALL, 4)
    before, finger = phone.classes, Finger(phone)
    finger.down(6)
    finger.send("touchCancel")
    finger.down(1, 10)
    finger.send("touchMove", phone.centre(3), phone.centre(10))
    finger.up()
    x, y = phone.centre(6)
    finger.down(6)
    finger.send("touchMove", (x, y + 50))
    finger.up()
    assert phone.classes == before


def test_focus_keys_stop_at_the_edges(player):
    player.cell(0).focus()
    for key, cell in (
        ("ArrowLeft", 0), ("ArrowUp", 0), ("End", 8), ("ArrowRight", 8), ("PageDown", 53),
        ("Home", 45), ("ArrowLeft", 45), ("Control+End", 80), ("ArrowDown", 80), ("PageUp", 35),
        ("Control+Home", 0),
    ):  # fmt: skip
        player.keyboard.press(key)
        assert player.focused == cell


def test_letters_act_once_in_either_case_and_only_on_the_board(player):
    player.load(WALL, 4).keyboard.press("f")
    assert player.having("flag") == []
    player.cell(6).focus()
    for _ in range(2):
        player.keyboard.down("F")
    player.keyboard.up("F")
    assert player.having("flag") == [6]
    find = "b => b.dispatchEvent(new KeyboardEvent('keydown', {key: 'f', metaKey: true, bubbles: true, cancelable: true}))"
    assert player.cell(6).evaluate(find) is True
    player.keyboard.press("m")
    for _ in range(4):
        player.keyboard.down("Enter")
    player.keyboard.up("Enter")
    assert player.having("flag") == []
    player.keyboard.press("Space")
    assert player.having("flag") == [6]
