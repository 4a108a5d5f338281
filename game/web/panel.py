"""What is said under the board, and to screen readers."""

from collections.abc import Callable

from pyscript import document, window

from ..text import Phrase, Voice
from ..text.playing import CLOSE
from .dom import Js, button, by_id, element, icon_button, plain

Offer = tuple[Phrase, str, str]
"""A button's label, command and value."""


class Panel:
    def __init__(self, say: Voice, grid: Js, embedded: bool) -> None:
        self._say = say
        self._grid = grid
        self._embedded = embedded
        self._status, self._remark = by_id("status"), by_id("remark")
        self._announced = self._remarked = ""
        self._notices: dict[str, tuple[Callable[[Voice], str], Offer | None]] = {}

    def speak(self, say: Voice) -> None:
        self._say = say
        self.remark("")
        self._draw_notices()

    def announce(self, sentence: str) -> None:
        # A live region stays silent unless its text differs.
        if sentence == self._announced:
            sentence += "\u00a0"
        self._announced = self._status.textContent = sentence

    def remark(self, sentence: str) -> None:
        """Shown and announced. It lasts until the next move."""
        if sentence != self._remarked:
            self._remarked = self._remark.textContent = sentence
        if sentence:
            self.announce(sentence)

    def notify(self, name: str, words: Callable[[Voice], str], offer: Offer | None = None) -> None:
        """Shown and announced, until it is dismissed."""
        self._notices[name] = words, offer
        self._draw_notices()
        self.announce(words(self._say))
        self.reveal("notices")

    def dismiss(self, *names: str) -> None:
        if [name for name in names if self._notices.pop(name, None)]:
            self._draw_notices()

    def fill(self, region: str, *children: Js) -> None:
        node = by_id(region)
        # A focused button that is removed would drop the focus to the body.
        if node.contains(document.activeElement):
            self._grid.focus()
        node.replaceChildren(*children)

    def reveal(self, region: str) -> None:
        """On a phone, a tall board can push the words out of sight."""
        if not self._embedded:
            # Scrolling needs a layout, which the next frame does anyway.
            node = by_id(region)
            window.requestAnimationFrame(
                node.scrollIntoView.bind(node, plain({"block": "nearest"}))
            )

    def _draw_notices(self) -> None:
        notices = (
            element(
                "div",
                element("p", words(self._say)),
                offer and button(self._say(offer[0]), *offer[1:]),
                icon_button("close", self._say(CLOSE), "dismiss", name),
                class_="notice",
            )
            for name, (words, offer) in self._notices.items()
        )
        self.fill("notices", *notices)
