"""Finds today's reminders: the daily game if it is unplayed, and the mistakes due for a retry."""

from ...learn.spacing import due
from ...records.books import DRILLS
from ...records.streaks import daily_streaks
from ...solver.pausable import Pausable
from ...text import learning
from ..panes import Button
from .sync import SaveSync


def find_today(sync: SaveSync) -> Pausable[tuple[Button, ...]]:
    day, links = sync.calendar.day(), []
    results = yield from sync.history.dailies()
    if not any(result.conditions.day == day for result in results):
        streak, _ = daily_streaks(results, day)
        label = learning.DAILY_AT_STAKE.about(days=streak) if streak else learning.DAILY_WAITS
        links.append(Button("", label, "daily"))
    if count := len(due(DRILLS.read(sync.storage), sync.calendar.epoch_ms())):
        links.append(Button("", learning.MISTAKES_DUE.about(count=count), "drills"))
    return tuple(links)
