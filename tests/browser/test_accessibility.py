import re

import pytest

from game.rules import Action
from tools.site.sources import NODE_MODULES

from ..boards import field_of
from .player import WALL


def violations(player):
    player.settle()
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8") + ";0")
    found = player.page.evaluate(
        "axe.run({resultTypes: ['violations']}).then(all => all.violations)"
    )
    return [
        (one["id"], one["nodes"][0]["html"], one["nodes"][0]["failureSummary"]) for one in found
    ]


def contrast(*colours):
    def luminance(colour):
        channels = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def style(player, classes):
    return player.cell(0).evaluate(
        """(cell, classes) => { const before = cell.className; cell.className = classes;
        const {color, backgroundColor, backgroundImage, boxShadow} = getComputedStyle(cell);
        const digit = getComputedStyle(cell, "::before").content; cell.className = before;
        return {color, backgroundColor, backgroundImage, boxShadow, digit} }""",
        classes,
    )


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_in_any_state(player, theme, language):
    player.page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    if language == "fr":
        player.speak("fr")
    assert violations(player) == []
    player.python("from game.rules import Size; table.run('board', '5x3x1'); table.random.seed(3)")
    for _ in range(2):
        player.act("new-game")
        player.cell(0).click()
        if player.status == "playing":
            player.clear()
    assert (player.status, violations(player)) == ("won", [])
    for place in ("records", "calendar", "paste"):
        player.act(place)
        assert violations(player) == [], place
    player.act("back-to-game")
    for dialog in ("share", "embed", "open", "settings", "custom"):
        player.act(dialog)
        assert violations(player) == [], dialog
        player.keyboard.press("Escape")
    player.page.click("#menu-button")
    assert violations(player) == []
    player.page.click("[data-opens=help]")
    assert violations(player) == []
    player.keyboard.press("Escape")
    player.load(WALL, 4, 1).act("new-game")
    player.load(WALL, 4, 11).load(WALL, 4, (Action.FLAG, 1))
    player.act("odds")
    player.act("hint")
    assert violations(player) == []
    player.act("close-walkthrough")
    player.follow("play=cut")
    assert (player.status, violations(player)) == ("playing", [])
    player.cell(7).click()
    assert (player.status, violations(player)) == ("lost", [])
    player.act("why")
    assert violations(player) == []


def test_the_grid_s_structure(player):
    player.act("board", "expert")
    grid = player.page.get_by_role("application", name="Minesweeper").get_by_role(
        "grid", name="Minefield"
    )
    assert [grid.get_attribute(f"aria-{axis}count") for axis in ("row", "col")] == ["16", "30"]
    last = "[aria-rowindex='16'] > [aria-colindex='30'] > button:only-child"
    assert grid.locator(last).get_attribute("aria-label") == "covered"
    assert player.page.locator("[role=status]").count() == 1
    assert player.page.locator("[role=application] [role=status]").count() == 0
    player.cell(200).click()
    player.lose()
    assert grid.locator(":disabled, [aria-pressed]").count() == 0


def test_one_tab_stop_follows_the_player_and_focus_is_never_dropped(player):
    def stops():
        return player.page.eval_on_selector_all(
            "#grid button", "all => all.flatMap((b, n) => b.tabIndex ? [] : n)"
        )

    player.load(WALL, 4).cell(1).dispatch_event("click")
    assert stops() == [1]
    player.cell(6).click()
    player.keyboard.press("ArrowRight")
    assert stops() == [player.focused] == [7]
    player.page.get_by_role("button", name="Play again").press("Enter")
    assert stops() == [player.focused] == [0]
    player.page.evaluate("document.querySelector('[value=expert]').click()")
    assert stops() == [player.focused] == [0]
    player.keyboard.press("Tab")
    assert player.focused == -1


def test_each_action_is_one_sentence_even_when_it_repeats(player):
    player.load().cell(4).click()
    assert player.said == "9 cells opened."
    heard = []
    for _ in range(3):
        player.cell(7).click()
        heard.append(player.page.text_content("[role=status]"))
    assert heard[0] != heard[1] != heard[2]
    assert player.said == "Nothing opened: this 1 touches 0 flags."


def test_keys_read_the_board(player):
    player.load(WALL, 4, (Action.FLAG, 6)).cell(4).focus()
    player.keyboard.press("j")
    assert (player.focused, player.said) == (
        7,
        "1 at row 2, column 3. 2 covered and 1 flag around.",
    )
    player.keyboard.press("k")
    player.keyboard.press("a")
    assert player.said == (
        "1 covered and 1 flag around. Left, covered; right, empty; below left, flag; below, 1; "
        "below right, empty."
    )
    player.keyboard.press("s")
    assert player.said.startswith(
        "3 rows, 5 columns. 9 of 13 safe cells open. 1 mine left. 3 unresolved numbers."
    )


@pytest.mark.parametrize("skin", ["turf", "classic"])
@pytest.mark.parametrize("forced", ["none", "active"])
@pytest.mark.parametrize("theme", ["light", "dark", "black"])
def test_states_stand_apart(player, theme, forced, skin):
    player.choose(skin=skin, theme=theme)
    player.page.emulate_media(
        color_scheme=theme.replace("black", "dark"), forced_colors=forced, reduced_motion="reduce"
    )
    player.mouse.move(0, 0)
    for number in range(1, 9):
        for mark in ("", " clue", " finished", " faded"):
            seen = style(player, f"n{number}{mark}")
            assert contrast(seen["color"], seen["backgroundColor"]) >= 4.5
            assert seen["digit"] == f'"{number}"'
    for mark in ("", "surely-safe", "surely-mine", "hint-guess", *(f"heat-{n}" for n in range(6))):
        seen = style(player, f"covered {mark}")
        assert contrast(seen["color"], seen["backgroundColor"]) >= 4.5
    grounds = [style(player, name)["backgroundColor"] for name in ("covered", "n0")]
    assert contrast(*grounds) >= 3
    pictures = {
        style(player, name)["backgroundImage"]
        for name in ("covered", "flag", "mine", "exploded", "wrong")
    }
    assert len(pictures) == 5
    player.cell(0).focus()
    player.keyboard.press("ArrowRight")
    rings = player.cell(1).evaluate(
        "b => [getComputedStyle(b).outlineColor, getComputedStyle(b).boxShadow]"
    )
    assert all(max(contrast(ring, ground) for ring in rings) >= 3 for ground in grounds)


@pytest.mark.parametrize("by_setting", [False, True])
def test_reduced_motion_removes_every_effect(player, by_setting):
    player.choose(animation=False) if by_setting else player.page.emulate_media(
        reduced_motion="reduce"
    )
    player.page.evaluate(
        "window.moved = []; addEventListener('animationstart', e => moved.push(e.animationName))"
    )
    for cells in ((4, 6), (4, 1, 11, 5, 10)):
        player.load().cell(0).click(button="right")
        for cell in cells:
            player.cell(cell).click()
        seen = player.settle().page.evaluate("[moved, document.getAnimations().length]")
        assert (seen, player.status != "playing") == ([[], 0], True)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_at_320_pixels_only_the_board_scrolls(phone, language):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    if language == "fr":
        phone.speak("fr")
    phone.act("board", "expert")
    phone.cell(0).click()
    phone.keyboard.press("Control+End")
    corner = phone.cell(479).bounding_box()
    assert corner["width"] == corner["height"] == 24
    assert corner["x"] + 24 <= 320
    assert corner["y"] + 24 <= 568
    assert phone.page.evaluate("[document.documentElement.scrollWidth, board.scrollLeft > 0]") == [
        320,
        True,
    ]
    for name in ("#counter", "[data-action=flag-mode]"):
        box = phone.box(name)
        assert 0 <= box["y"] < 568 - box["height"]


def test_expert_turns_on_an_upright_phone_and_everything_follows(phone):
    field = field_of(" ".join([".*" + "." * 28] + ["." * 30] * 14 + ["*." * 15]))
    phone.load(field, 45)
    assert phone.page.get_attribute("#grid", "aria-rowcount") == "30"
    assert phone.page.evaluate("board.scrollWidth <= board.clientWidth")
    phone.cell(0).focus()
    phone.keyboard.press("ArrowDown")
    phone.keyboard.press("f")
    assert phone.having("flag") == [phone.focused] == [16]
    phone.keyboard.press("g")
    assert "Number: row 1, column 2. This 1 already touches a mine" in phone.said
    assert "Safe: row 1, column 1." in phone.said
    assert (phone.having("hint-safe"), phone.having("clue")) == ([0], [1])
    phone.page.set_viewport_size({"width": 844, "height": 390})
    phone.page.wait_for_selector("#grid[aria-rowcount='16']")
    assert (phone.having("flag"), phone.focused) == ([1], 0)
