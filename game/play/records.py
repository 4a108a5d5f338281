"""The Records dialog, and deleting records."""

from functools import partial

from ..formats.trace import Trace
from ..learn.study import study_games, unstudied
from ..records.deleting import delete_games
from ..records.settings import load_settings
from ..records.standings import Records, category_of, read_records
from ..rules import Recording
from ..text import Words, dialogs
from .commands import Commands, takes
from .dialogs import DeleteDialog, RecordsDialog
from .table import Table
from .transfer import backup, opening


def show_records(table: Table, _: str = "", news: Words | None = None) -> None:
    live = table.games.live
    _RecordsPage(table, category_of(live.game.size, live.conditions).key).open(news)


class _RecordsPage:
    def __init__(self, table: Table, category: str) -> None:
        self._table, self._history = table, table.games.full_history
        self._dialog = RecordsDialog(category, table.storage.is_saving)

    def open(self, news: Words | None) -> None:
        self._show(self._dialog, news)
        self._read(then_study=True)
        if load_settings(self._table.storage).warned_of_erasure:
            self._table.device.ask_to_persist(self._warn)

    def _commands(self) -> Commands:
        return {
            "category": takes(str, lambda key: self._show(self._dialog._replace(category=key))),
            "flagless": takes("true".__eq__, self._filter),
            "review-result": takes(str, self._review),
            "export-backup": partial(backup.download_backup, self._table),
            "ask-delete": self._ask_to_delete,
        }

    def _show(self, dialog: RecordsDialog, news: Words | None = None) -> None:
        self._dialog = dialog
        self._table.dialog.open(dialog, self._commands(), news)

    def _filter(self, only_flagless: bool) -> None:
        self._show(self._dialog._replace(only_flagless=only_flagless))

    def _warn(self) -> None:
        if self._table.dialog.shown is self._dialog:
            self._show(self._dialog._replace(is_at_risk=True))

    def _read(self, then_study: bool) -> None:
        """Read the player's records in the background, and show them in the dialog.

        With `then_study`, go on to analyse any recent games that have not been checked for
        mistakes, and then read and show the records again.
        """

        def done(records: Records) -> None:
            category = records.nearest(self._dialog.category)
            self._show(self._dialog._replace(category=category, records=records))
            if then_study and unstudied(storage):
                jobs.start("records", study_games(storage, now), lambda _: self._read(False))

        jobs, storage = self._table.dialog.jobs, self._table.storage
        now = self._table.calendar.epoch_ms()
        jobs.start("records", read_records(self._history, self._table.calendar.day()), done)

    def _review(self, name: str) -> None:
        def show(game: tuple[Recording | None, Trace]) -> None:
            if recording := game[0]:
                opening.open_replay(self._table, recording, game[1])
                self._table.screen.focus_board()
            else:
                self._show(self._dialog, dialogs.REPLAY_GONE)

        self._table.dialog.jobs.start("review", self._history.game(name), show)

    def _ask_to_delete(self) -> None:
        table, groups = self._table, self._dialog.records.groups if self._dialog.records else {}
        table.dialog.jobs.cancel_all()
        commands: Commands = {
            "delete": takes(str, self._delete),
            "export-backup": partial(backup.download_backup, table),
        }
        table.dialog.open(DeleteDialog(self._dialog.category, groups), commands)

    def _delete(self, category: str) -> None:
        def done(is_whole: bool) -> None:
            if table.dialog.shown is asked:
                show_records(table, news=dialogs.DELETED if is_whole else None)

        table, asked = self._table, self._table.dialog.shown
        deleting = delete_games(self._history, category, table.calendar.day(-1))
        table.background.start(("delete", category), deleting, done)
