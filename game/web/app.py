"""Bundles what browser event handlers need: the game's controller, the screen and the page."""

from typing import NamedTuple

from ..gestures.intents import Gesture, Intent
from ..play.table import Table
from .dom import Page
from .screen import PageScreen
from .shell import Shell


class App(NamedTuple):
    table: Table
    screen: PageScreen
    shell: Shell
    page: Page

    def run(self, name: str, value: str = "") -> None:
        """Run a named command, such as a button's action.

        The few that concern only the page, such as copying, are done here. The rest go to `table`,
        the game's controller.
        """
        match name:
            case "dismiss":
                self.screen.area.notify(self.screen.say, value, None)
            case "copy":
                self.screen.dialog_box().copy(value)
            case "send" | "send-picture" | "copy-picture" | "download-picture":
                from .dialogs.sending import HANDLERS  # downloaded later

                HANDLERS[name](self.screen.dialog_box())
            case "browse":
                self.page.by_id("file").click()
            case "browse-pictures":
                self.page.by_id("pictures").click()
            case "camera":
                self.page.by_id("camera").click()
            case "press-cell":
                self.table.act(Intent(Gesture.PRESS, int(value)))
            case "close-dialog":
                self.table.dialog.close()
            case _:
                self.table.run(name, value)
