"""Export everything, and import it in another browser."""

from ...records.backup import export_backup, merge_backup, read_backup
from ...text import dialogs
from ..scenes.game import scene as game
from ..table import Table
from ..visits import sync_with_store


def download_backup(table: Table) -> None:
    table.games.save()
    content = export_backup(table.storage, table.games.history)
    table.device.download("demineur-backup.json", content.encode())


def import_backup(table: Table, data: bytes | str) -> None:
    backup = read_backup(data)
    table.games.save()
    merged = merge_backup(backup, table.storage, table.games.history)
    table.games.after_import()
    table.show(game.GameScene(table))
    sync_with_store(table)
    table.scene.help.remark(dialogs.import_report(merged._asdict()))
