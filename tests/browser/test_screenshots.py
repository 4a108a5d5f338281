"""Pictures through the browser's own decoder: pasted, picked, shared, placed by hand, refused."""

from io import BytesIO

import pytest
from PIL import Image

from .conftest import PHONE
from .test_accessibility import violations
from .test_layout import FITS
from .test_sharing import TRANSFER

SHARE = """bytes => {
  const form = Object.assign(document.createElement("form"), {method: "post", action: "./?shared=1", enctype: "multipart/form-data"});
  const input = Object.assign(form.appendChild(document.createElement("input")), {type: "file", name: "picture"});
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "shot.png"));
  input.files = data.files;
  document.body.appendChild(form).submit();
}"""
PASTE_BOTH = """([text, bytes]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", {type: "image/png"}));
  document.body.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, clipboardData}));
}"""
HIDE_PIXELS = """CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
  new ImageData(new Uint8ClampedArray(4 * width * height).fill(255), width);"""
ASK_IF_STACKS_SWITCH = """
import asyncio, js
from pyodide.ffi import can_run_sync
asyncio.get_event_loop().call_soon(lambda: setattr(js, "switches", str(can_run_sync())))
"""


def saved(image, kind="PNG"):
    image.save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.fixture
def shot(player):
    """Our own window in mid-game, the classes of its cells, and where its grid is."""
    player.act("board", "intermediate")
    player.cell(136).click()
    for cell in sorted(player.mines())[::5]:
        player.cell(cell).click(button="right")
    player.page.emulate_media(reduced_motion="reduce")
    player.mouse.click(5, 300)
    return Image.open(BytesIO(player.page.screenshot())), player.classes, player.box("#grid")


def read(player):
    player.page.wait_for_selector("#screenshot canvas")
    return [classes.split()[0] for classes in player.classes]


def test_a_tab_survives_the_sampling_of_its_memory(newcomer, site, shot):
    image, classes, _ = shot
    player = newcomer().visit(site.url)
    session = player.page.context.new_cdp_session(player.page)
    session.send("Memory.startSampling", {"samplingInterval": 4096})
    player.page.evaluate(TRANSFER, ["paste", "image", list(saved(image))])
    assert read(player) == [one.split()[0] for one in classes]
    # The crash is not certain, so its cause is checked too.
    player.python(ASK_IF_STACKS_SWITCH)
    assert player.page.wait_for_function("() => window.switches").json_value() == "False"
    assert player.page.evaluate("'Suspending' in WebAssembly")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_pasted_screenshot_opens_beside_its_position(phone, shot, kind):
    image, classes, _ = shot
    phone.page.evaluate(TRANSFER, ["paste", "image", list(saved(image, kind))])
    # Our own board has no frame, so it could be a crop in a post until the player says otherwise.
    assert read(phone) == classes
    assert phone.page.get_attribute("#game", "data-cut") == "top right bottom left"
    assert (phone.page.evaluate(FITS), violations(phone)) == ([], [])
    phone.act("answers")
    phone.page.locator("#message", has_text="If this is a whole board with 40 mines").wait_for()
    assert (phone.page.evaluate(FITS), violations(phone)) == ([], [])
    phone.act("confirm")
    phone.page.wait_for_selector("#game[data-cut=''] .surely-safe")
    phone.act("back-to-game")
    assert phone.page.is_hidden("#screenshot")


def test_a_picture_outlasts_a_reload_offline_and_can_be_enlarged(newcomer, site, shot):
    image, classes, _ = shot
    player = newcomer(**PHONE).visit(site.url)
    player.act("analyse")
    with player.page.expect_file_chooser() as chooser:
        player.act("camera")
    assert chooser.value.element.get_attribute("capture") == "environment"
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": saved(image)})
    read(player)
    player.act("answers")
    player.act("confirm")
    player.page.wait_for_selector("#grid [class*=heat-]")
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    assert read(player.reload()) == classes
    player.act("enlarge")
    assert (player.box("#enlarged canvas")["width"], violations(player)) == (16 * 44, [])


def test_cells_copied_from_a_spreadsheet_are_read_as_text_and_not_as_their_picture(player):
    picture = list(saved(Image.new("RGB", (300, 200), "teal")))
    player.page.evaluate(PASTE_BOTH, ["x\tx\tx\r\n1\t2\t1\r\n", picture])
    player.page.wait_for_selector("#grid[aria-colcount='3']")
    assert player.classes[3:] == ["n1", "n2", "n1"]


def test_a_browser_that_hides_pixels_is_named_as_the_cause(newcomer, site, shot):
    player = newcomer(HIDE_PIXELS).visit(site.url)
    player.open_file("shot.png", saved(shot[0]))
    player.page.locator("#dialog-note", has_text="hides a picture’s pixels").wait_for()


def test_twelve_megapixels_are_read_offline_and_from_another_app(newcomer, site, shot):
    image, classes, _ = shot
    player = newcomer(**PHONE).visit(site.url)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    player.open_file("large.jpg", saved(image.resize((4900, 2440)), "JPEG"))
    assert read(player) == classes
    # The system posts the form, from outside the page and its policy.
    player.page.context.set_offline(False)
    player.visit(site.url + "blank.html", wait=False).page.evaluate(SHARE, list(saved(image)))
    player.page.wait_for_url(lambda url: "blank" not in url)
    assert (read(player), "shared" in player.page.url) == (classes, False)


def test_a_grid_is_placed_by_dragging_its_corners(player, shot):
    image, classes, grid = shot
    player.open_file("shot.png", saved(image))
    read(player)
    player.act("place-grid")
    assert violations(player) == []
    canvas = player.box("#placing canvas")
    scale = canvas["width"] / image.width
    for across, down in ((0, 1), (1, 1), (1, 0), (0, 0)):
        x, y = grid["x"] + across * grid["width"], grid["y"] + down * grid["height"] / 2
        player.mouse.move(canvas["x"] + x * scale, canvas["y"] + (y + down * 150) * scale)
        player.mouse.down()
        player.mouse.move(canvas["x"] + x * scale, canvas["y"] + y * scale, steps=20)
        player.mouse.up()
    corners = player.page.input_value("#place-corners")
    player.page.get_by_role("button", name="Top left corner").press("ArrowDown")
    assert int(player.page.input_value("#place-corners").split()[1]) > int(corners.split()[1])
    player.page.fill("#place-rows", "8")
    player.page.press("#place-rows", "Enter")
    player.page.wait_for_selector("#grid[aria-rowcount='8']")
    assert read(player) == classes[:128]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (lambda: saved(Image.new("RGB", (300, 200), "teal")), "No Minesweeper board"),
        (lambda: saved(Image.new("1", (9000, 6000))), "50 megapixels"),
        (lambda: saved(Image.new("1", (5_000_000, 1))), "30,000 pixels a side"),
        (lambda: b"\xff\xd8\xff" + bytes(99), "cut short or damaged"),
        (lambda: b"\x89PNG" + bytes(30_000_000), "30 MB"),
    ],
    ids=["blank", "pixels", "long", "damaged", "bytes"],
)
def test_a_bad_picture_is_refused_by_its_cause(player, data, reason):
    player.open_file("picture.png", data())
    player.page.locator("#dialog-note", has_text=reason).wait_for()
    assert player.status == "ready"


def test_a_side_is_changed_by_a_press_and_an_embed_shows_it_before_python(phone, post, site):
    phone.page.evaluate(TRANSFER, ["paste", "", "HHF10/HH210/HH100/HH100/HH100"])
    phone.page.get_by_role("button", name="bottom: goes on").tap()
    phone.act("answers")
    assert (phone.having("surely-safe"), violations(phone)) == ([11], [])
    phone.act("embed")
    (game,) = post(phone.page.input_value("#embed-element"))
    assert (game.is_asleep, game.frame.get_attribute("#game", "data-cut")) == (
        True,
        "top right left",
    )
    box = game.box("#grid")
    game.cell(11).click()
    game.until("won")
    assert game.box("#grid")["width"] >= box["width"]
