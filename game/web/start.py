"""Starts the game once Python has loaded, taking the page over from the start-up JavaScript."""

import gc
import json
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from pyodide.ffi import create_proxy
from pyscript import window

from ..play.arrival import arrive, open_storage
from ..play.commands import ignore
from ..play.platform import Platform
from ..records.migrations import adopt_embed_saves
from ..records.saves import signs_of
from .app import App
from .device import BrowserDevice
from .dom import Js, Page
from .input_handlers import InputHandlers
from .page_events import listen_to_page, open_transfers, read_address
from .screen import PageScreen
from .services import BrowserCalendar, BrowserScheduler, store_on
from .shell import Shell

if TYPE_CHECKING:
    from .archive import BrowserArchive

_FIRST_MOVE_MS = 300

app: App
"""This page's running game. It is a global only so that a debugger can reach it."""


def start() -> None:
    global app
    app = take_over(window)
    # The other embeds on the same host page run their games on this interpreter too.
    window.demineurShell.loader.takeOver = create_proxy(lambda iframe: bool(take_over(iframe)))
    # Objects made at start-up last for good, so spare the garbage collector from scanning them.
    gc.freeze()
    gc.enable()


def take_over(game_window: Js) -> App:
    page, scheduler = Page(game_window), BrowserScheduler(game_window)
    shell: Shell = game_window.demineurShell
    screen = PageScreen(page, shell, scheduler)
    storage = open_storage(store_on(shell.storage), screen)
    if page.is_embedded and (place := json.loads(shell.placeInPost())):
        adopt_embed_saves(storage, shell.owner, page.document.referrer, *place)
    platform = Platform(
        screen=screen,
        device=BrowserDevice(page, shell, screen),
        scheduler=scheduler,
        calendar=BrowserCalendar(),
        random=Random(),
        storage=storage,
        open_archive=partial(_open_archive, game_window, shell),
        tab_store=store_on(shell.tabStorage),
        address=read_address(page, shell),
        choice=shell.choice,
        owner=shell.owner,
    )
    with screen.only_the_last_display():
        table = arrive(platform, page.document.hidden)

    if shell.drawn.signs == signs_of(table.scene.display().position):
        # The page had drawn this very board, so no press can have been aimed at another.
        screen.swapped_at = 0.0
    started = App(table, screen, shell, page)
    handlers = InputHandlers(started)
    handlers.listen()
    listen_to_page(started)
    handlers.catch_up(shell.handOver())
    open_transfers(started)
    if "shared" in platform.address.parameters:
        table.device.when_loaded(partial(_open_shared, started))
    # The rest of the game must not compete with the first move.
    keep = partial(_keep_offline, started) if game_window == window else ignore
    scheduler.later(_FIRST_MOVE_MS, lambda: table.device.when_loaded(keep, quietly=True))
    return started


def _open_archive(game_window: Js, shell: Shell) -> "BrowserArchive":
    from .archive import BrowserArchive

    return BrowserArchive(game_window, shell.indexedDb)


def _open_shared(started: App) -> None:
    from .files import open_shared  # downloaded later

    open_shared(started)


def _keep_offline(started: App) -> None:
    from .offline import keep_offline  # downloaded later

    keep_offline(started)
