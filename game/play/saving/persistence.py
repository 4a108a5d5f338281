"""Once there are records worth keeping, asks the browser to keep them, or warns that it may not."""

from ...records.books import LESSONS
from ...records.saves import PAGE
from ...records.settings import change_settings, load_settings
from ...records.storage import REPLAY, Storage
from ...text import keeping
from ..display import Notice, Screen
from ..platform import Device

_GAMES_WORTH_KEEPING, _LESSONS_WORTH_KEEPING = 5, 3


def protect_storage(storage: Storage, screen: Screen, device: Device, owner: str) -> None:
    """Ask the browser never to erase the player's records, once there are enough to matter.

    If it still may, warn the player, once only. Nothing is done in an embed, which has no Export
    and cannot be installed, and so has no remedy to offer.
    """

    def warn() -> None:
        if not load_settings(storage).warned_of_erasure:
            change_settings(storage, {"warned_of_erasure": True})
            screen.notify(Notice.AT_RISK, keeping.AT_RISK)

    if owner == PAGE and (
        len(storage.names(REPLAY)) >= _GAMES_WORTH_KEEPING
        or len(LESSONS.read(storage)) >= _LESSONS_WORTH_KEEPING
    ):
        device.ask_to_persist(warn)
