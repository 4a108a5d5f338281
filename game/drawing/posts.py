"""Writes a diagram as HTML to paste into a blog or forum post.

Its pictures are inlined as data URLs, so it shows without a script or any other file. The HTML is
one line with no brace in it, so that Markdown and Jekyll leave it as it is.
"""

from ..argument.captions import Caption
from ..argument.diagrams import Diagram, spoken
from ..formats.puzzles import Subject
from ..text import Voice, diagrams, hints, learning, playing
from .board import BoardDrawing, BoardWindow
from .palette import Palette
from .sheet import Image
from .svg import BOARD_STYLE, XMLNS, escaped, tag
from .typeface import FONT

_CELL_PIXELS, _STEP_CELL_PIXELS, _WIDEST = 40, 56, 640
_IN_A_URL = str.maketrans({'"': "'"} | {sign: f"%{ord(sign):02X}" for sign in "%#<>&{} "})


def data_url(svg: str) -> str:
    return "data:image/svg+xml," + svg.replace("'", "’").translate(_IN_A_URL)


def fallback_html(diagram: Diagram, link: str, task: str, say: Voice, palette: Palette) -> str:
    """Return the HTML to show in place of an embedded game, wherever its iframe cannot be shown.

    It is a link to the game, around a picture of the position and the puzzle's task, if it has one.
    """
    image = _img(draw_overview(diagram, say, palette))
    left = diagram.position.mines_left
    # Solving a puzzle may need the count of mines left.
    lines = [] if left is None else [say(diagrams.MINES_LEFT, count=left)]
    lines += [say(name) for goal, name in learning.TASKS.items() if goal == task]
    words = "<br>".join(map(escaped, [*lines, say(diagrams.PLAY_IN_GAME)]))
    return f'<a href="{escaped(link)}">{image}<br>{words}</a>'


def diagram_html(diagram: Diagram, link: str, say: Voice, palette: Palette) -> str:
    """Return a `<demineur-diagram>` element, with a figure for the answer and one for each step.

    The element's script, if it is loaded, shows one figure at a time.
    """
    board = BoardDrawing(diagram, say, palette)
    say, windows = board.say, board.windows()
    # If a step shows the whole board, the first figure gets the same window, so that the board does
    # not jump as the reader goes through the steps.
    still = next((one for one in windows if one and one.joined(board.whole) == one), None)
    first = draw_overview(diagram, say, palette, still)
    is_bare = diagram.subject is Subject.POSITION
    figures = [_figure(first, "" if is_bare else _words(diagram.headline, diagram, say))]
    for step, window in zip(diagram.steps, windows, strict=True):
        board = BoardDrawing(diagram, say, palette)
        image = window and _image(
            board, board.step(step.highlight, window), window, spoken(step, say), palette, True
        )
        figures.append(_figure(image or first, _words(step, diagram, say)))
    labels = f' back="{say(hints.BACK)}" next="{say(hints.NEXT)}"' * bool(diagram.steps)
    onward = f'<p><a href="{escaped(link)}">{escaped(say(diagrams.OPEN_IN_GAME))}</a></p>'
    inside = "".join(figures) + onward
    return f'<demineur-diagram lang="{say.language}"{labels}>{inside}</demineur-diagram>'


def draw_overview(
    diagram: Diagram, say: Voice, palette: Palette, window: BoardWindow | None = None
) -> Image:
    """Draw a diagram's board with its answers or odds marked, but with no caption."""
    board = BoardDrawing(diagram, say, palette)
    description = diagram.description(board.say, with_steps=False)
    markup = board.overview(window)
    return _image(board, markup, window or board.whole, description, palette, bool(window))


def _image(
    board: BoardDrawing,
    markup: str,
    window: BoardWindow,
    description: str,
    palette: Palette,
    is_step: bool,
) -> Image:
    cell = min(_STEP_CELL_PIXELS if is_step else _CELL_PIXELS, _WIDEST / window.size(1)[0])
    width, height = map(round, window.size(cell))
    left, top, *_ = window.view_box.split()
    ground = tag("rect", x=left, y=top, width="100%", height="100%", rx=20, fill=palette.card)
    attributes = {"width": width, "height": height, "viewBox": window.view_box, **BOARD_STYLE}
    svg = tag(
        "svg",
        board.definitions,
        ground,
        markup,
        xmlns=XMLNS,
        lang=board.say.language,
        font_family=FONT,
        **attributes,
    )
    return Image(svg, width, height, description)


def _words(caption: Caption, diagram: Diagram, say: Voice) -> str:
    left = diagram.position.mines_left
    counter = diagrams.MINES_LEFT.about(count=left) if caption.highlight.lights_counter else None
    return playing.read_out([counter], [caption.wording.shown, caption.note])(say)


def _figure(image: Image, words: str) -> str:
    caption = f"<figcaption>{escaped(words)}</figcaption>" * bool(words)
    return f"<figure>{_img(image)}{caption}</figure>"


def _img(image: Image) -> str:
    return (
        f'<img alt="{escaped(image.description)}" width="{image.width}" height="{image.height}" '
        f'style="max-width:100%;height:auto" src="{data_url(image.svg)}">'
    )
