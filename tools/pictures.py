"""Draws the files of `static/` and `docs/` that come from `game/drawing/`: `make pictures`."""

import base64
import re
from random import Random
from urllib.parse import parse_qs, parse_qsl

from game.argument.diagrams import make_diagram, plain_diagram
from game.cli.languages import voice
from game.deal.no_guess import draw_solvable
from game.drawing.board import BoardDrawing
from game.drawing.palette import DARK, LIGHT
from game.drawing.posts import diagram_html, fallback_html
from game.drawing.sheet import draw_sheet
from game.drawing.svg import BOARD_STYLE, XMLNS, tag
from game.drawing.tiles import BoardTile, draw_tile
from game.drawing.typeface import FONT
from game.formats.files import read_position
from game.formats.links import watch_link
from game.formats.puzzles import Subject
from game.rules import PRESETS, Action, Game, Look, Move, Position, parse_size
from game.solver.analysis import analyse
from game.solver.pausable import finish

from .site.sources import ROOT

TILES = {
    **{str(number): BoardTile(number) for number in range(9)},
    "H": BoardTile(Look.COVERED),
    "F": BoardTile(Look.FLAG),
    "~": BoardTile(Look.UNKNOWN),
    "S": BoardTile(Look.COVERED, "safe"),
    "M": BoardTile(Look.COVERED, "mines"),
    "?": BoardTile(Look.COVERED, "guess"),
}
_PITCH = 120
_say = voice("en")


def cells() -> str:
    """Every cell that `<demineur-diagram>` lays out: light in one row, and dark in the next."""
    tiles = (
        tag("g", *draw_tile(tile, palette), transform=f"translate({x * _PITCH} {y * _PITCH})")
        for y, palette in enumerate((LIGHT, DARK))
        for x, tile in enumerate(TILES.values())
    )
    size = f"0 0 {len(TILES) * _PITCH} {2 * _PITCH}"
    style = {"font_family": FONT, "stroke_linecap": "round", **BOARD_STYLE}
    return tag("svg", *tiles, xmlns=XMLNS, viewBox=size, **style) + "\n"


def post() -> str:
    """The sample post: `post.html`, with the code that Embed would give in place of its braces."""

    def fill(slot: re.Match[str]) -> str:
        if slot[1] == "replay":
            return _replay()
        if slot[1] == "proof":
            diagram = finish(make_diagram(read_position(slot[2]), Subject.PROOF))
            link = "../" + diagram.query
            return diagram_html(diagram, link, _say, LIGHT)
        options = dict(parse_qsl(slot[2]))
        if "board" in options:
            return _fallback(Position.covered(parse_size(options["board"])), f"?{slot[2]}")
        return _fallback(
            read_position(options["position"], options.get("mines", "")), f"?{slot[2]}"
        )

    template = (ROOT / "tools/post.html").read_text("utf-8")
    return re.sub(r"\{(replay|proof|fallback) ?(\S*)\}", fill, template)


def card() -> str:
    """The picture of a link's preview, as a page."""
    diagram = finish(make_diagram(read_position("HHHHH/11211/00000"), Subject.PROOF, 1))
    board = BoardDrawing(diagram, _say, LIGHT)
    step = board.step(diagram.steps[-1].highlight._replace(bright=2**15 - 1), board.whole)
    picture = tag(
        "svg", board.definitions, step, viewBox=board.whole.view_box, width=560, **BOARD_STYLE
    )
    font = base64.b64encode((ROOT / "static/fonts/rubik-basic.woff2").read_bytes()).decode()
    return f"""<style>@font-face{{font-family:Rubik;font-weight:400 700;
        src:url(data:font/woff2;base64,{font})}}</style>
        <body style="display:flex;align-items:center;gap:36px;margin:0;padding:0 56px;
        height:630px;background:#f7f5ee;color:{LIGHT.ink};font:40px/1.3 {FONT}">
        <div style="flex:1"><div style="width:104px">{_icon()}</div>
        <div style="font-size:96px;font-weight:600;letter-spacing:-.03em">Démineur</div>
        Minesweeper that shows you why.</div>{picture}"""


def _icon() -> str:
    return (ROOT / "static/icons/icon.svg").read_text("utf-8")


def app_icon() -> str:
    """The installed game's icon, as a page. A phone may cut it to a circle, so it has a margin."""
    return f'<body style="margin:0;padding:18vw;background:{LIGHT.accent}">{_icon()}'


def _fallback(position: Position, address: str) -> str:
    task = parse_qs(address.lstrip("?")).get("task", [""])[0]
    return fallback_html(plain_diagram(position), f"../{address}", task, _say, LIGHT)


def _replay() -> str:
    size, first = PRESETS["beginner"], 40
    game = Game(size, finish(draw_solvable(size, first, Random(121))))
    game.play(Move(Action.OPEN, first))
    start = game.position()
    while not game.is_over:
        game.play(Move(Action.OPEN, min(finish(analyse(game.position())).safe), game.ms + 700))
    link = watch_link(game.recording())
    attributes = f'link="{link}" lang="en" theme="light" title="A replay"'
    return f"<demineur-game {attributes}>{_fallback(start, f'#{link}')}</demineur-game>"


def figure(text: str, subject: Subject, cell: int | None = None) -> str:
    """What `demineur figure` prints for a position."""
    return draw_sheet(finish(make_diagram(read_position(text), subject, cell)), _say, LIGHT).svg


def drawn_files() -> dict[str, str]:
    return {
        "static/cells.svg": cells(),
        "static/post.html": post(),
        "docs/proof.svg": figure("HHH/121/000", Subject.PROOF),
        "docs/one-two.svg": figure("HHH/121/000", Subject.PROOF, 2),
        "docs/odds.svg": figure("4x4x3/1HHH/HHHH/HH2H/HHHH", Subject.ODDS),
        "docs/answers.svg": figure("HHHH/1221/0000", Subject.ANSWERS),
    }


def main() -> None:
    from playwright.sync_api import sync_playwright

    from .browsers import find_chromium

    for name, text in drawn_files().items():
        (ROOT / name).write_text(text, "utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(card())
        page.evaluate("document.fonts.ready")
        page.screenshot(path=ROOT / "static/card.png")
        for side in (192, 512):
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(app_icon())
            page.screenshot(path=ROOT / f"static/icons/icon-{side}.png")


if __name__ == "__main__":
    main()
