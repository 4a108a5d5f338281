"""The game fills the viewport, and the board moves only when the player moves it."""

import pytest

from .player import WALL

FITS = """() => {
  const shown = all => [...document.querySelectorAll(all)].filter(one => one.offsetWidth && one.checkVisibility({visibilityProperty: true}) && !one.closest(".unseen"));
  const boxes = shown(".readout, .task, .starters button, #room, .dock button:not(#room *), #tools button, header button" + (game.dataset.game && document.documentElement.dataset.layout === "upright" ? "" : ", #board")).map(one => [one, one.getBoundingClientRect()]);
  const {clientWidth: innerWidth, clientHeight: innerHeight} = document.documentElement;
  const name = one => one.id || one.textContent;
  const faults = boxes.flatMap(([one, a], n) => [
    ...(a.left < 0 || a.top < 0 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5 ? [`${name(one)} is off screen`] : []),
    ...(one.matches("button") && one.scrollWidth > one.clientWidth + 1 && !one.matches(".icon") ? [`${name(one)} is cut`] : []),
    ...boxes.slice(n + 1).filter(([, b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
      .map(([other]) => `${name(one)} overlaps ${name(other)}`),
  ]);
  const page = document.documentElement;
  return page.scrollWidth > innerWidth || page.scrollHeight > innerHeight ? [...faults, "the page scrolls"] : faults;
}"""
SCREENS = [
    (320, 568),
    (360, 640),
    (390, 780),
    (568, 320),
    (740, 280),
    (844, 390),
    (768, 1024),
    (900, 700),
    (1366, 680),
    (3840, 2160),
]


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_nothing_that_is_said_or_played_moves_the_board_or_overlaps(request, screen):
    player = request.getfixturevalue("phone" if min(screen) < 400 else "player")
    player.resize(*screen)
    player.choose(language="fr").act("board", "intermediate")
    player.cell(0).click()
    frame, size = player.box("#board"), player.box("#grid")["width"]

    def check(what):
        player.page.evaluate("new Promise(requestAnimationFrame)")
        assert player.page.evaluate(FITS) == [], what
        # A review keeps room for its card, which a game gives to the board.
        if what == "review":
            return
        assert player.box("#board") == frame, what
        if player.page.get_attribute("#game", "data-walkthrough") is None:
            assert player.box("#grid")["width"] == size, what

    for action in ("odds", "hint", "step-forward", "close-walkthrough", "pause", "pause"):
        player.act(action)
        check(action)
    player.follow("play=cut")
    player.python("table.games.live.advance_clock(987_650)")
    player.lose()
    check("a loss")
    for action in ("review", "back-to-game", "why", "take-back", "new-game"):
        player.act(action)
        check(action)


@pytest.mark.parametrize("board", ["beginner", "intermediate", "expert"])
@pytest.mark.parametrize("screen", [(390, 780), (1366, 768)], ids=str)
@pytest.mark.parametrize("pick", [min, max])
def test_the_whole_board_stays_still_and_no_card_hides_what_it_speaks_of(
    request, board, screen, pick
):
    player = request.getfixturevalue("phone" if min(screen) < 400 else "player")
    player.resize(*screen)
    player.act("board", board)
    box, count = player.box("#grid"), len(player.classes)
    assert (player.page.get_attribute("#game", "data-more"), player.page.is_visible("#places")) == (
        "",
        True,
    )

    def check(*marks):
        player.settle().page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        hidden = "all => all.filter(one => { const {x, y} = one.getBoundingClientRect(); return document.elementFromPoint(x + 9, y + 9) !== one })"
        assert player.box("#grid") == box
        assert (
            not marks
            or player.page.eval_on_selector_all(f"#grid :is({','.join(marks)})", hidden) == []
        )

    player.cell(pick(0, count - 1)).click()
    assert player.page.is_visible("#places") == (screen[0] > 400)
    check()
    player.answer()
    if not player.page.locator("#drawing :is(.group, .needs)").count() or screen[0] > 400:
        check(".hint-safe", ".hint-mine", ".clue")
    player.act("close-walkthrough")
    check()
    player.python(
        f"from game.gestures.intents import *; table.scene.act(Intent(Gesture.OPEN, {pick(player.mines())}))"
    )
    check(".exploded")
    assert player.page.is_visible("#places")


@pytest.mark.parametrize("board", ["beginner", "intermediate", "expert"])
@pytest.mark.parametrize("screen", [(900, 700), (1280, 620), (1366, 680), (1920, 950)], ids=str)
def test_every_board_shows_whole_on_a_laptop(player, board, screen):
    player.resize(*screen)
    player.act("board", board)
    assert player.page.get_attribute("#game", "data-more") == ""
    assert player.cell(0).bounding_box()["width"] >= 22


def test_a_phone_shows_sixteen_columns_and_says_what_lies_beyond(phone):
    def more():
        phone.page.evaluate("new Promise(requestAnimationFrame)")
        return phone.page.locator(".more >> visible=true").evaluate_all(
            "all => all.map(i => i.classList[1])"
        )

    phone.act("board", "intermediate")
    assert (phone.box("#grid")["width"], more()) == (352, [])
    phone.act("board", "expert")
    assert (phone.box("#grid")["width"], more()) == (352, ["down"])
    phone.cell(0).tap()
    phone.page.get_by_role("button", name="Zoom in").tap()
    assert (more(), phone.page.evaluate(FITS)) == (["up", "down", "left", "right"], [])
    for _ in range(4):
        phone.page.get_by_role("button", name="Zoom out").tap(force=True)
    assert more() == []


def test_keys_zoom_about_the_focused_cell(player):
    player.act("board", "expert")
    player.cell(200).focus()
    before, centre = player.cell(200).bounding_box()["width"], player.centre(200)
    for key in "++=":
        player.keyboard.press(key)
    assert player.cell(200).bounding_box()["width"] > 1.8 * before
    assert player.centre(200) == pytest.approx(centre, abs=12)
    for key in "----":
        player.keyboard.press(key)
    assert player.cell(200).bounding_box()["width"] == before


def test_flag_mode_is_large_under_the_thumb_and_far_from_new_game(phone):
    phone.cell(40).tap()
    flag, new = phone.box("[data-action=flag-mode]"), phone.box("[data-action=new-game]")
    assert (flag["width"] > 110, flag["height"] >= 48, flag["y"] - new["y"] > 500) == (True,) * 3


def test_a_hint_and_a_replay_are_brought_into_view(phone):
    def is_in_view(selector):
        cell, view = phone.box(selector), phone.box("#board")
        return (
            view["y"] <= cell["y"] + 1
            and cell["y"] + cell["height"] <= view["y"] + view["height"] + 1
        )

    phone.act("board", "expert")
    phone.cell(479).tap()
    phone.page.evaluate("board.scrollTo(0, 0)")
    phone.answer()
    assert is_in_view(".hint-safe, .hint-mine, .hint-guess, .clue")
    phone.lose()
    phone.act("review")
    for by in (-1, 1):
        phone.act("step", by)
        assert is_in_view(".played")


def test_the_menu_keeps_presses_and_keys_from_the_game_and_gives_the_focus_back(phone):
    board = phone.load(WALL, 4).classes
    for leave in (
        lambda: phone.page.touchscreen.tap(300, 625),
        lambda: phone.keyboard.press("Escape"),
    ):
        phone.page.tap("#menu-button")
        phone.keyboard.press("F2")
        leave()
        assert phone.page.evaluate("document.activeElement.id") == "menu-button"
    assert (phone.classes, phone.page.get_attribute("[data-action=flag-mode]", "aria-pressed")) == (
        board,
        "false",
    )


def test_a_huge_flood_is_painted_in_slices_and_agrees_with_its_status(player):
    player.choose(dim_finished=True).python("table.run('board', '100x100x1')")
    first = player.cell(0).evaluate(
        "b => (b.click(), [grid.dataset.status, grid.querySelectorAll('.covered').length])"
    )
    player.until("won")
    assert (first, player.having("covered"), len(player.having("finished"))) == (
        ["ready", 9600],
        [],
        8,
    )


def test_a_dialog_s_close_stays_in_view_and_a_tap_outside_closes_it(phone):
    phone.act("settings")
    phone.page.set_viewport_size({"width": 360, "height": 400})
    close = phone.box("[data-action=close-dialog]")
    assert phone.page.evaluate("(dialog.scrollTo(0, 999), dialog.scrollTop)") > 50
    assert phone.box("[data-action=close-dialog]")["y"] == pytest.approx(close["y"], abs=16)
    phone.page.touchscreen.tap(2, 200)
    phone.page.wait_for_selector("#dialog", state="hidden")
    assert phone.status == "ready"


def test_the_first_tab_offers_the_board(newcomer, site):
    player = newcomer().visit(site.url)
    player.keyboard.press("Tab")
    assert player.box("#skip-link")["width"] > 100
    player.keyboard.press("Enter")
    assert player.focused == 0
