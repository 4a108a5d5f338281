"""Shows a position from a file, with its odds. It has no field, so it cannot be played."""

from ...rules import Position, Recording, Status
from ...text import playing, sharing
from ..app import App
from ..dom import button, element


class PositionViewer:
    status = Status.PLAYING
    ms = 0

    def __init__(self, app: App, position: Position) -> None:
        self.position = position
        self.recording = Recording(position.size, None)
        self._app = app

    def draw(self) -> None:
        say = self._app.say
        sentence = say(sharing.POSITION_OPENED, board=playing.board_name(say, self.position.size))
        heading = element("h2", say(sharing.POSITION))
        words = element("div", heading, element("p", sentence), class_="words")
        self._app.panel.fill("message", words, button(say(playing.CLOSE), "back-to-game"))
        self._app.panel.announce(sentence)

    def close(self) -> None:
        """Nothing runs on its behalf."""
