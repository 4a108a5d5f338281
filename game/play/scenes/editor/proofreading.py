"""Helps the player check and correct a position against the screenshot that it was read from.

It points out cells that may be misread, and offers to repeat a correction on cells that look alike.
"""

from collections.abc import Callable

from ....records.editor_work import Editor
from ....rules import Position
from ....text import Words, screenshots
from ...commands import Commands
from ...dialogs import PictureDialog
from ...panes import Button, LineWithLinks, Screenshot
from ...platform import Upload
from ...table import Table
from .source import read_source


class Proofreading:
    def __init__(self, table: Table, editor: Editor) -> None:
        self._table, self._editor = table, editor
        self._source = read_source(editor.source)
        self._upload: Upload | None = None
        self._is_traced = False
        self._corrected: tuple[int, int] | None = None
        """The cell that the player painted last, and what it showed before, as a `Look` value."""

    def follow_editor(self) -> None:
        """Load the screenshot that the editor's position was read from, if it is not loaded yet.

        Undo or Redo may have switched to a position that came from another screenshot.
        """

        def show(upload: Upload | None) -> None:
            if upload and self._source and self._source.name == upload.name:
                self._upload = upload
                self._table.redraw()

        self._source = read_source(self._editor.source)
        if self._source and not self.screenshot:
            self._table.device.load_picture(self._source.name, show)

    @property
    def screenshot(self) -> Screenshot | None:
        source, upload = self._source, self._upload
        if not (source and upload and source.name == upload.name):
            return None
        width, height, _ = self._editor.position.size
        return Screenshot(upload.image, source.placement, (width, height), self._is_traced)

    def commands(self, edit: Callable[[Position, Words], None]) -> Commands:
        position = self._editor.position

        def confirm() -> None:
            edit(position._replace(doubtful=frozenset()), screenshots.DOUBTS_CLEARED)

        def correct_alike() -> None:
            looks, cells = bytearray(position.looks), self.alike()
            for cell in cells:
                looks[cell] = looks[self._corrected[0] if self._corrected else cell]
            doubtful = position.doubtful.difference(cells)
            edit(position._replace(looks=bytes(looks), doubtful=doubtful), screenshots.CORRECTED)

        return {
            "confirm-reading": confirm,
            "correct-alike": correct_alike,
            "enlarge": self._enlarge,
            "trace": self._toggle_tracing,
            "place-grid": self._place_grid,
        }

    def note_painting(self, cell: int) -> None:
        """Remember what a cell shows just before the player paints over it.

        That is used to find the other cells that were misread from the screenshot in the same way.
        """
        if not (self._corrected and self._corrected[0] == cell):
            self._corrected = cell, self._editor.position.looks[cell]

    def forget_painting(self) -> None:
        self._corrected = None

    def alike(self) -> list[int]:
        """Return the cells that were probably misread in the same way as the one just corrected.

        They look like it in the screenshot, and still show what it showed before the correction.
        """
        position, source = self._editor.position, self._source
        if not (source and self._corrected and position.size[:2] == source.placement[1:]):
            return []
        corrected, before = self._corrected
        if corrected >= position.size.cells or position.looks[corrected] == before:
            return []
        cells = range(position.size.cells)
        return [n for n in source.alike(corrected) if n in cells and position.looks[n] == before]

    def prompt(self, is_on_offer: bool = False) -> LineWithLinks | None:
        """Return a prompt to correct look-alike cells or to confirm doubtful ones, with its link.

        Returns `None` if there are neither. `is_on_offer` means that an answer on show already asks
        the player to confirm the doubtful cells, so they are not prompted for again.
        """
        if count := len(self.alike()):
            link = Button("", screenshots.CORRECT_ALL.about(count=count), "correct-alike")
            return screenshots.ALIKE.about(count=count), (link,)
        if (count := len(self._editor.position.doubtful)) and not is_on_offer:
            link = Button("", screenshots.CONFIRM.about(count=count), "confirm-reading")
            return screenshots.IN_DOUBT.about(count=count), (link,)
        return None

    def _enlarge(self) -> None:
        if screenshot := self.screenshot:
            self._table.dialog.open(PictureDialog(screenshot, self._editor.position), {})

    def _toggle_tracing(self) -> None:
        self._is_traced = not self._is_traced
        self._table.dialog.close()
        self._table.redraw()

    def _place_grid(self) -> None:
        # The code that reads pictures is large, so it is imported only when it is needed.
        from ...transfer.screenshots import ask_for_grid

        if self._upload and (screenshot := self.screenshot):
            ask_for_grid(self._table, self._upload, screenshot.placement)
