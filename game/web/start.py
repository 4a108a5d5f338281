"""Takes the page over from its shell."""

import gc

from pyscript import window

from ..rules import Mode, Recording, Refusal, Terms, parse_size
from ..text.playing import UNKNOWN_MODE
from .app import App
from .features.choices import take_up
from .hands import Hands
from .page import follow_fragment, listen_to_page

app: App
"""The one instance, within reach of a debugger."""


def start() -> None:
    global app
    shell = window.demineurShell
    app = App(shell)
    if not app.embedded:
        app.size, app.mode = parse_size(app.settings.board), Mode(app.settings.mode)
    refusal = _read_address(app)

    # Early events name the buttons that are there now, so those must not be replaced first.
    picked = shell.pickedBoard()
    if picked:
        app.size = parse_size(picked)
    if picked or not (shell.saveName and take_up(app, shell.saveName, park=False)):
        app.begin(Recording(app.size, None), Terms(app.mode), park=False)
    app.dress()
    follow_fragment(app)
    if refusal:
        app.refuse(refusal)

    hands = Hands(app)
    for event in shell.handOver():
        hands.handle(event)
    hands.listen()
    listen_to_page(app)
    # What start-up made is there for good: no later collection need walk it during a move.
    gc.freeze()
    gc.enable()


def _read_address(app: App) -> Refusal | None:
    board, mode = (app.shell.parameters.get(name) for name in ("board", "mode"))
    try:
        app.mode = Mode(mode.strip().lower()) if mode else app.mode
    except ValueError:
        app.panel.notify("mode", lambda say: say(UNKNOWN_MODE))
    try:
        app.size = parse_size(board) if board else app.size
    except Refusal as refusal:
        return refusal
    return None
