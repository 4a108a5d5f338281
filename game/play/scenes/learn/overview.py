"""The scene for the front page of the Learn section, which shows the player's progress."""

from ....learn.overview import overview_of
from ....learn.study import study_games
from ....records.tab_state import Bookmark
from ....rules import PRESETS, Position, Status
from ....text import learning
from ...commands import Commands, ignore
from ...display import Display, View
from ...help import Help
from ...panes import LearnPane
from ...saving.persistence import protect_storage
from ...scene import Host, Scene, Shareable

_BEHIND = Position.covered(PRESETS["beginner"])


def start(host: Host, _: object) -> None:
    host.show(OverviewScene(host))


class OverviewScene(Scene):
    title = learning.LEARN
    view = View.LEARN

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.help = Help(host, lambda: _BEHIND)

    def display(self) -> Display:
        overview = overview_of(self.host.storage, self.host.calendar.epoch_ms())
        return Display(_BEHIND, Status.READY, self.help.overlay, LearnPane("learn", overview))

    def bookmark(self) -> Bookmark:
        return Bookmark("learn", {}, {"view": "learn"})

    def commands(self) -> Commands:
        return {"new-game": ignore}

    def shareable(self) -> Shareable:
        return Shareable()

    def enter(self) -> None:
        self.screen.announce(learning.LEARN)
        protect_storage(self.host.storage, self.screen, self.host.device, self.host.owner)
        study = study_games(self.host.storage, self.host.calendar.epoch_ms())
        self.jobs.start("study", study, lambda _: self.host.redraw(), 0)
