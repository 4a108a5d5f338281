"""Finds today's reminders: the daily game if it is unplayed, and the mistakes due for a retry."""

from ...learn.spacing import due
from ...records.books import DRILLS
from ...records.streaks import daily_streaks
from ...solver.pausable import Pausable
from ...text import learning, places
from ..panes import Button
from .sync import SaveSync


def find_today(sync: SaveSync) -> Pausable[tuple[Button, ...]]:
    day, links = sync.calendar.day(), []
    results = yield from sync.history.dailies()
    if not any(result.conditions.day == day for result in results):
        streak, _ = daily_streaks(results, day)
        label = places.TO_MAKE_STREAK.about(days=streak + 1) if streak else places.SAME_FOR_ALL
        links.append(Button("calendar", label, "daily"))
    if count := len(due(DRILLS.read(sync.storage), sync.calendar.epoch_ms())):
        links.append(Button("new", learning.LEFT_TO_RETRY.about(count=count), "drills"))
    return tuple(links)
