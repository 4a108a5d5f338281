"""The Progress page: the player's records, and deleting them."""

from functools import partial

from ....formats.trace import Trace
from ....learn.study import study_games, unstudied
from ....records.checks import Payload, checked
from ....records.deleting import delete_games
from ....records.settings import load_settings
from ....records.standings import Records, category_of, read_records
from ....records.tab_state import Bookmark
from ....rules import Recording
from ....text import dialogs
from ...commands import Commands, takes
from ...dialogs import DeleteDialog
from ...display import Notice, View
from ...panes import ProgressPage
from ...table import Table
from ...transfer import backup, opening
from .place import PlaceScene


def start(table: Table, _: str) -> None:
    restore(table, {})


def restore(table: Table, state: Payload) -> None:
    live = table.games.live
    category = checked(state.get("category", category_of(live.game.size, live.conditions).key), str)
    page = ProgressPage(category, table.storage.is_saving, only_flagless="flagless" in state)
    table.show(ProgressScene(table, page))


class ProgressScene(PlaceScene):
    name, title, view = "progress", dialogs.PROGRESS, View.PROGRESS

    def __init__(self, table: Table, page: ProgressPage) -> None:
        super().__init__(table)
        self._page, self._history = page, table.games.full_history

    def front(self) -> ProgressPage:
        return self._page

    def bookmark(self) -> Bookmark:
        flagless = {"flagless": True} if self._page.only_flagless else {}
        return super().bookmark()._replace(state={"category": self._page.category, **flagless})

    def commands(self) -> Commands:
        return {
            **super().commands(),
            "category": takes(str, lambda key: self._show(self._page._replace(category=key))),
            "flagless": takes("true".__eq__, self._filter),
            "review-result": takes(str, self._review),
            "export-backup": partial(backup.download_backup, self.table),
            "ask-delete": self._ask_to_delete,
        }

    def enter(self) -> None:
        super().enter()
        self._read(then_study=True)
        if load_settings(self.host.storage).warned_of_erasure:
            self.host.device.ask_to_persist(self._warn)

    def leave(self) -> None:
        self.screen.notify(Notice.RECORDS, None)

    def reread(self) -> None:
        self._read(then_study=True)

    def _show(self, page: ProgressPage) -> None:
        self._page = page
        self.host.redraw()

    def _filter(self, only_flagless: bool) -> None:
        self._show(self._page._replace(only_flagless=only_flagless))

    def _warn(self) -> None:
        self._show(self._page._replace(is_at_risk=True))

    def _read(self, then_study: bool) -> None:
        """Read the player's records in the background, and show them.

        With `then_study`, go on to analyse any recent games that have not been checked for
        mistakes, and then read and show the records again.
        """

        def done(records: Records) -> None:
            category = records.nearest(self._page.category)
            self._show(self._page._replace(category=category, records=records))
            if then_study and unstudied(storage):
                self.jobs.start("records", study_games(storage, now), lambda _: self._read(False))

        storage, now = self.host.storage, self.host.calendar.epoch_ms()
        self.jobs.start("records", read_records(self._history, self.host.calendar.day()), done)

    def _review(self, name: str) -> None:
        def show(game: tuple[Recording | None, Trace]) -> None:
            if recording := game[0]:
                opening.open_replay(self.table, recording, game[1])
                self.screen.focus_board()
            else:
                self.screen.notify(Notice.RECORDS, dialogs.REPLAY_GONE)

        self.jobs.start("review", self._history.game(name), show)

    def _ask_to_delete(self) -> None:
        groups = self._page.records.groups if self._page.records else {}
        commands: Commands = {"delete": takes(str, self._delete)}
        self.table.dialog.open(DeleteDialog(self._page.category, groups), commands)

    def _delete(self, category: str) -> None:
        def done(is_whole: bool) -> None:
            if table.scene is self:
                table.dialog.close()
                self.screen.notify(Notice.RECORDS, dialogs.DELETED if is_whole else None)
            table.scene.reread()
            table.refresh()

        table = self.table
        self.jobs.cancel("records")
        deleting = delete_games(self._history, category, table.calendar.day(-1))
        table.background.start(("delete", category), deleting, done)
