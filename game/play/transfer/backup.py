"""Exports all the player's data as a backup file, and imports one, as in another browser.

Both run in the background, and carry on if the scene changes.
"""

from ...records.backup import Report, export_backup, read_backup
from ...records.json_reader import Source
from ...records.merging import Merged, merge_backup
from ...solver.pausable import Pausable
from ...text import Phrase, dialogs, keeping
from ..display import Notice, View
from ..jobs import progress_reporter
from ..scenes.game import scene as game
from ..table import Table
from ..visits import sync_with_store

_QUIET_MS = 300
"""How long an export or import runs before its progress is shown. A quick one shows none."""
_PROGRESS_STEPS = 10
_PART_CHARACTERS = 500_000


def download_backup(table: Table) -> None:
    history, parts, unsent = table.games.full_history, list[object](), list[str]()
    failures, length = history.failures, 0

    def write(text: str) -> None:
        nonlocal length
        unsent.append(text)
        if (length := length + len(text)) > _PART_CHARACTERS:
            parts.append(table.device.hold("".join(unsent).encode()))
            unsent.clear()
            length = 0

    def done(_: None) -> None:
        table.screen.show_progress(None if history.failures == failures else keeping.UNREACHABLE)
        table.device.download("demineur-backup.json", *parts, "".join(unsent).encode())

    table.games.save()
    export = export_backup(history, write, _progress(table, dialogs.EXPORTING))
    table.background.start("export", export, done)


def import_backup(table: Table, source: Source) -> None:
    games, scene, report = table.games, table.scene, _progress(table, dialogs.IMPORTING)

    def follow_saves() -> None:
        nonlocal scene
        if games.after_import():
            table.show(scene := game.GameScene(table))
        sync_with_store(table)

    def merge() -> Pausable[Merged]:
        try:
            # The file is read twice: once to check all of it, and once for its replays and paths.
            backup = yield from read_backup(source, lambda share: report(share / 2))
            games.save()
            return (
                yield from merge_backup(
                    backup,
                    source,
                    games.full_history,
                    follow_saves,
                    lambda share: report(0.5 + share / 2),
                )
            )
        finally:
            table.screen.show_progress(None)

    def done(merged: Merged) -> None:
        news = dialogs.import_report(merged._asdict())
        # A player who is on Progress, or has gone on to something else meanwhile, is left there.
        if table.scene is scene and scene.view is not View.PROGRESS:
            table.show(game.GameScene(table))
            sync_with_store(table)
            table.scene.help.remark(news)
        else:
            sync_with_store(table)
            table.screen.notify(Notice.PROGRESS, news)

    table.background.start(source, merge(), done)


def _progress(table: Table, phrase: Phrase) -> Report:
    """Return a callback that shows the fraction of the work done, once `_QUIET_MS` has passed."""
    began = table.scheduler.now()
    report = progress_reporter(phrase, _PROGRESS_STEPS, table.screen.show_progress)
    return lambda share: report(share) if table.scheduler.now() - began > _QUIET_MS else None
