"""Asks the browser to keep the player's records, and finds out whether it may still erase them."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException

from .dom import Js


def ask_to_persist(window: Js, at_risk: Callable[[], None]) -> None:
    """Ask the browser to keep this site's storage for good, and call `at_risk` if it may not.

    The risk is Safari's: unless it grants this or the game is installed, it erases the records
    after seven days of browsing without a visit. Firefox is not asked.
    """

    async def ask() -> None:
        with suppress(JsException, AttributeError):
            if await window.navigator.storage.persist():
                return
        is_safari = "AppleWebKit" in agent and not re.search("Chrome/|Android", agent)
        is_installed = window.matchMedia("(display-mode: standalone)").matches
        if is_safari and not (is_installed or getattr(window.navigator, "standalone", False)):
            at_risk()

    # Firefox would put a question to the player, and erases a site only when the disk is full.
    if not re.search(r"Gecko/\d", agent := window.navigator.userAgent):
        asyncio.ensure_future(ask())  # noqa: RUF006
