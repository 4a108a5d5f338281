"""What an event handler has to work with."""

from typing import NamedTuple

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
        """Run a command. The few that concern only the page never reach the table."""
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
            case "camera":
                self.page.by_id("camera").click()
            case "close-dialog":
                self.table.dialog.close()
            case _:
                self.table.run(name, value)
