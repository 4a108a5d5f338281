"""The editor by every kind of hand, and puzzles in a post."""

from urllib.parse import quote

import pytest

from game.formats.files import read_position
from game.rules import Look

from ..flows.browser import WALL, link_to
from .conftest import PHONE
from .player import TIMERS, Finger
from .test_accessibility import violations
from .test_layout import FITS
from .test_sharing import TRANSFER

ONE_TWO_ONE = "HHHHH/11211/00000"
WATCH_SCROLL = """() => {
  window.hasScrolled = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  // What is now under the mouse hears of it in the next frame.
  const end = () => requestAnimationFrame(() => requestAnimationFrame(() => hasScrolled = true));
  addEventListener("scrollend", end, {once: true});
}"""


def in_post(site, *attributes):
    elements = "".join(f"<p>Text.</p><demineur-game {one}></demineur-game>" for one in attributes)
    return (
        '<meta name="viewport" content="width=device-width"><style>body { margin: 1px }</style>'
        f'<script src="{site.url}static/demineur-game.js"></script>{elements}'
        '<script>heights = []; addEventListener("message", e => e.data.height && heights.push(e.data.height))</script>'
        '<script>ends = []; addEventListener("demineur-end", e => ends.push(e.detail.result))</script>'
    )


def test_a_board_is_typed_as_it_is_read_and_painted_by_dragging(player):
    player.act("analyse")
    player.hover(0)
    player.keyboard.type("hhhf9hhhhh1121")
    assert player.classes[3:5] + player.classes[10:14] == [
        "flag",
        "unknown",
        "n1",
        "n1",
        "n2",
        "n1",
    ]
    player.act("brush", 0)
    player.hover(70)
    player.mouse.down()
    player.mouse.move(*player.centre(73), steps=8)
    player.mouse.up()
    assert player.having("n0") == [70, 71, 72, 73]
    player.keyboard.press("Control+z")
    assert player.having("n0") == []
    player.keyboard.press("Control+Shift+z")
    assert (player.having("n0"), player.page.url.endswith("?view=analyse")) == (
        [70, 71, 72, 73],
        True,
    )
    player.act("back-to-game")
    assert "view" not in player.page.url


@pytest.mark.parametrize("width", [320, 360])
def test_a_finger_paints_and_everything_fits(phone, width):
    phone.page.set_viewport_size({"width": width, "height": 640})
    phone.choose(language="fr").act("analyse")
    finger, frame = Finger(phone), phone.box("#board")
    finger.tap(55)
    phone.act("brush", 0)
    finger.down(0)
    finger.slide(phone.centre(0), (phone.centre(3)[0] - phone.centre(0)[0], 0))
    finger.up()
    phone.act("answers")
    assert (phone.having("n1"), phone.having("n0")) == ([55], [0, 1, 2, 3])
    assert (phone.having("surely-safe"), phone.box("#board")) == ([4, 10, 11, 12, 13, 14], frame)
    assert (phone.page.evaluate(FITS), violations(phone)) == ([], [])


def test_shared_links_and_texts_lead_back_to_the_position(player, newcomer):
    player.page.evaluate(TRANSFER, ["paste", "", f"5x3x2\n{ONE_TWO_ONE}"])
    board = player.classes
    player.act("share")
    assert violations(player) == []
    for name in ("forum-text", "chat-text"):
        assert read_position(player.page.input_value(f"#{name}")) == read_position(ONE_TWO_ONE, "2")
    solver = newcomer().visit(player.page.input_value("#safe-link"))
    assert (solver.reload().classes, solver.text(".task >> visible=true")) == (
        [one.replace("n0", "n0 faded") for one in board],
        "Find a safe cell",
    )
    solver.cell(1).click()
    assert (solver.status, violations(solver)) == ("lost", [])
    solver.visit(player.page.input_value("#analyse-link"))
    assert (solver.classes, solver.page.is_visible(".palette")) == (board, True)


@pytest.mark.parametrize("kind", ["frame", "element"])
def test_the_embed_button_writes_a_puzzle_that_plays(player, post, kind):
    player.page.evaluate(TRANSFER, ["paste", "", ONE_TWO_ONE])
    player.act("embed")
    player.page.click("#embed-task-all")
    (game,) = post(player.page.input_value(f"#embed-{kind}"))
    assert (game.classes, game.status) == (player.classes, "loading")
    for cell in range(5):
        game.cell(cell).click(button="right" if cell % 2 else "left")
    game.until("won")


def test_the_page_draws_a_position_as_python_reads_it_or_leaves_it_to_python(newcomer, site):
    player = newcomer()
    for text in ("HHH/121/000", "~1HFH", "012/HHH/HHH", "1/2/H"):
        player.visit(f"{site.url}?embed=1&task=safe&position={text}", wait=False)
        assert player.classes == [Look(look).name.lower() for look in read_position(text).looks]
    for text in (".../121/000", "hhh/121/000", "HHH/12", "3x1/H1H", "H" * 101):
        player.visit(f"{site.url}?embed=1&task=safe&position={quote(text)}", wait=False)
        assert (set(player.classes), player.page.is_visible("#poster")) == ({"covered"}, True)
    player.visit(f"{site.url}?embed=1&task=safe&position=.../121/000", wait=False)
    player.cell(40).click()
    assert len(player.wait().classes) == len(read_position(".../121/000").looks)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["wheel", "finger"])
def test_scrolling_through_a_post_starts_nothing_and_a_press_starts_one(post, site, device):
    puzzles = in_post(site, *[f'position="{ONE_TWO_ONE}" task="safe"'] * 10)
    games = post(puzzles, script=TIMERS, **device)
    page = games[0].page
    if not device:
        page.mouse.move(600, 30)
    for _ in range(3 if device else 8):
        page.evaluate(WATCH_SCROLL)
        Finger(games[0]).flick((180, 500), (0, -200)) if device else page.mouse.wheel(0, 300)
        page.wait_for_function("() => hasScrolled")
        for game in games:
            game.skip(2000)
    assert page.evaluate("scrollY") > 500
    assert [
        game for game in games if game.frame.is_visible("#loading") or game.status != "loading"
    ] == []
    game = games[4]
    controls = game.frame.locator("button:not(#grid *, .zoom *) >> visible=true").all_inner_texts()
    assert controls == ["Hint", "No safe cell"]
    game.cell(1).tap() if device else game.cell(1).click()
    game.until("lost")
    assert len(set(page.evaluate("heights"))) == 1
    game.act("try-again")
    game.cell(2).click()
    page.wait_for_function("() => ends.length === 2")
    assert (page.evaluate("ends"), [one.status for one in games].count("loading")) == (
        ["lost", "won"],
        9,
    )
    assert [one for one in games if not one.is_asleep] == [game]


def test_a_post_s_colours_are_worn_and_followed(post, site):
    (game,) = post(
        in_post(
            site, 'position="H1" style="--demineur-covered: rgb(1, 2, 3); --demineur-open: url(x)"'
        )
    )
    ground = "cell => getComputedStyle(cell).backgroundColor"
    assert [game.cell(n).evaluate(ground) for n in (0, 1)] == ["rgb(1, 2, 3)", "rgb(250, 242, 220)"]
    game.page.evaluate("document.body.style.setProperty('--demineur-background', 'rgb(4, 5, 6)')")
    game.frame.wait_for_function(
        "() => getComputedStyle(document.body).backgroundColor === 'rgb(4, 5, 6)'"
    )


def test_a_review_s_buttons_fit_a_narrow_post(post, site):
    link = link_to(WALL, 4, 6, kind="watch")
    (game,) = post(in_post(site, f'lang="fr" link="{link}"'), **PHONE)
    game.cell(0).dispatch_event("focusin")
    game.frame.wait_for_selector("#review-turn")
    assert game.frame.evaluate(FITS) == []


def test_files_dropped_while_python_loads_are_kept_and_the_second_is_named(newcomer, slow):
    player = newcomer().visit(slow.url, wait=False)
    for name in ("first.mine", "second.mine"):
        player.page.evaluate(TRANSFER, ["drop", name, list(b"H1H")])
    slow.release.set()
    player.page.wait_for_selector(".palette")
    assert (player.classes[1], "Not opened: second.mine" in player.text("#notices")) == ("n1", True)
