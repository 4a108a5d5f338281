"""The code that embeds the game as it is set up now."""

from pyscript import document

from ...text import sharing
from ..app import App
from . import dialog

# The sizes that `game.css` gives an embedded game, in pixels.
_CELL = 32
_TALLEST_BOARD = 768
_ABOVE_AND_BELOW = 56 + 152 + 1
_BESIDE = 20
_NARROWEST = 420


def on_embed(app: App, _: str) -> None:
    site, theme = dialog.site_address(), document.documentElement.dataset.theme
    options = {"board": app.size.name, "mode": app.mode.value, "lang": app.say.language}
    if theme != "auto":
        options["theme"] = theme
    query = "".join(f"&amp;{name}={value}" for name, value in options.items())
    width = max(app.size.width * _CELL + _BESIDE, _NARROWEST)
    height = min(app.size.height * _CELL, _TALLEST_BOARD) + _ABOVE_AND_BELOW
    frame = (
        f'<iframe src="{site}?embed=1{query}" title="{app.say(sharing.FRAME_TITLE)}" '
        f'width="{width}" height="{height}" style="max-width:100%;border:0"></iframe>'
    )
    attributes = "".join(f' {name}="{value}"' for name, value in options.items())
    custom = (
        f'<script src="{site}static/demineur-game.js" defer></script>'
        f"<demineur-game{attributes}></demineur-game>"
    )
    dialog.show(
        app,
        sharing.EMBED,
        dialog.copyable(app, "embed-frame", sharing.EMBED_FRAME, frame),
        dialog.copyable(app, "embed-element", sharing.EMBED_ELEMENT, custom),
    )
