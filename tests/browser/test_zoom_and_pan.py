"""Moving the view plays nothing, and the view stays where the player put it."""

import pytest

from ..waiting import eventually
from .conftest import PHONE
from .player import WALL, Finger

VIEW = """() => {
  const [view, all] = [board, field].map(one => one.getBoundingClientRect());
  const cell = grid.querySelector("button").getBoundingClientRect().width;
  const middle = [view.x + board.clientWidth / 2 - all.x, view.y + board.clientHeight / 2 - all.y];
  return [cell, ...middle.map(pixels => pixels / cell)];
}"""
NO_SCROLL_EVENTS = "addEventListener('scroll', event => event.stopImmediatePropagation(), true)"


def view(player):
    """The size of a cell, then the column and row in the middle of the view."""
    player.frame.evaluate(
        "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    return player.frame.evaluate(VIEW)


def drag(finger, starts, moves, steps=6):
    """The fingers land one after the other, and then travel together."""
    for count in range(len(starts)):
        finger.send("touchStart", *starts[: count + 1])
    for step in range(1, steps + 1):
        ways = zip(starts, moves, strict=True)
        finger.send(
            "touchMove", *((x + a * step / steps, y + b * step / steps) for (x, y), (a, b) in ways)
        )
    finger.up()
    finger.rest(500)


def is_untouched(player):
    return set(player.classes) == {"covered"} and player.status == "ready"


@pytest.mark.parametrize("other", [(180, 470), (2, 200), (180, 30)], ids=["dock", "edge", "top"])
@pytest.mark.parametrize("lands_first", [True, False])
def test_a_pinch_with_one_finger_off_the_grid_plays_nothing(phone, other, lands_first):
    order = 1 if lands_first else -1
    drag(Finger(phone), [other, phone.centre(40)][::order], [(40, 40), (0, 0)][::order])
    assert is_untouched(phone)


def test_two_fingers_that_spread_a_little_play_nothing(phone):
    drag(Finger(phone), [phone.centre(39), phone.centre(41)], [(-9, 0), (9, 0)])
    assert is_untouched(phone)


def test_two_fingers_pan(phone):
    phone.act("board", "expert")
    cell, _, row = view(phone)
    drag(Finger(phone), [(120, 350), (220, 350)], [(0, -110)] * 2)
    assert view(phone)[::2] == pytest.approx([cell, row + 110 / cell], abs=0.5)
    assert is_untouched(phone)


def test_the_arrow_on_an_edge_pans_and_one_tap_too_many_plays_nothing(newcomer, site):
    phone = newcomer(**PHONE).visit(site.url + "?board=expert")
    row, arrow = view(phone)[2], phone.box(".more.down")
    finger, at = Finger(phone), (180, arrow["y"] + arrow["height"] / 2)
    for _ in range(2):
        finger.send("touchStart", at)
        finger.up()
        phone.catch_up()
    eventually(lambda: view(phone)[2] > row + 5, "the board pans")
    assert is_untouched(phone)


@pytest.mark.alone  # A glide runs in real time, and must not miss frames.
def test_a_glide_is_stopped_before_any_scroll_event_has_come(newcomer, site):
    phone = newcomer(**PHONE).visit(site.url + "?board=16x100x300")
    phone.page.evaluate(NO_SCROLL_EVENTS)
    finger = Finger(phone)
    finger.flick((180, 330), (0, -160))
    finger.send("touchStart", (180, 250), at_once=True)
    finger.up()
    phone.catch_up()
    assert is_untouched(phone)
    assert phone.page.evaluate("board.scrollTop") > 100


def test_a_nudge_of_the_mouse_leaves_the_keys_with_the_ring(player):
    player.load(WALL, 4).hover(6)
    player.cell(2).focus()
    player.keyboard.press("ArrowLeft")
    x, y = player.centre(6)
    player.mouse.move(x + 1, y)
    player.keyboard.press("Enter")
    assert (player.status, player.classes[1]) == ("playing", "n2")


def test_a_second_tap_on_next_is_no_answer_to_the_next_puzzle(phone):
    phone.act("learn")
    phone.act("lesson", "numbers")
    phone.act("go-on")
    phone.cell(6).tap()
    phone.until("won")
    box = phone.settle().box("[data-action=go-on]")
    Finger(phone).double_tap((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    phone.catch_up()
    assert (phone.status, "Exercise 2 of 6" in phone.text("#message")) == ("playing", True)


def test_zoom_and_place_outlast_python_s_arrival_learn_a_reload_and_a_rotation(newcomer, slow):
    phone = newcomer(**PHONE).visit(slow.url + "?board=expert", wait=False)
    finger = Finger(phone)
    drag(finger, [(150, 250), (210, 250)], [(-30, 0), (30, 0)])
    drag(finger, [(150, 350), (210, 350)], [(-40, -200)] * 2)
    cell, column, row = chosen = view(phone)
    assert (cell > 36, row > 12) == (True, True)
    slow.release.set()
    for change in (
        phone.wait,
        lambda: (phone.act("learn"), phone.act("back-to-game")),
        phone.reload,
    ):
        change()
        assert view(phone) == pytest.approx(chosen, abs=0.1)
    phone.page.set_viewport_size({"width": 640, "height": 360})
    phone.page.wait_for_selector("#grid[aria-colcount='30']")
    assert view(phone) == pytest.approx([cell, row, column], abs=0.1)
    assert is_untouched(phone)


def test_on_a_desktop_zooming_uses_the_window_before_it_crops(player):
    player.page.set_viewport_size({"width": 1366, "height": 900})
    player.cell(40).focus()
    before = view(player)[0]
    player.keyboard.press("+")
    assert view(player)[0] > before
    assert player.page.get_attribute("#game", "data-more") == ""


def test_a_new_cell_size_reaches_every_board_that_was_zoomed(player):
    for board in ("expert", "beginner"):
        player.act("board", board)
        player.cell(0).focus()
        player.keyboard.press("+")
    player.choose(cell_size=24).act("board", "expert")
    assert view(player)[0] == 24


def test_only_a_board_that_may_need_them_has_zoom_buttons(phone):
    phone.cell(40).tap()
    assert phone.page.is_hidden(".zoom")
    phone.act("board", "intermediate")
    phone.cell(40).tap()
    assert phone.page.is_visible(".zoom")


def test_a_frame_refits_when_its_size_changes(post, site):
    (game,) = post(f'<iframe src="{site.url}?embed=1" width="420" height="500"></iframe>')
    for width in (250, 420):
        game.page.evaluate("width => document.querySelector('iframe').width = width", width)
        game.frame.wait_for_function("width => innerWidth === width", arg=width)
        assert view(game)[0] == min(width // 9, 32)
        assert game.frame.get_attribute("#game", "data-more") == ""
