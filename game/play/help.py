"""The one owner of what is drawn over a position: a remark, marks, odds and a walkthrough.

`hints.py`, which is downloaded later, works out what to show.
"""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Protocol

from ..gestures.intents import Gesture, Intent
from ..rules import Look, Position
from ..text import Words, playing
from .commands import Commands
from .display import Chances, Mark, Marks, Overlay, Screen, Walkthrough
from .jobs import Jobs

if TYPE_CHECKING:
    from ..argument.captions import Highlight

HINT_JOB, ODDS_JOB = "hint", "odds"
_EMPTY = Overlay()


class HelpHost(Protocol):
    screen: Screen
    jobs: Jobs
    """The background work of the scene that has the board."""

    def redraw(self) -> None: ...


class Help:
    def __init__(
        self,
        host: HelpHost,
        position: Callable[[], Position],
        request: Callable[[], Words | None] = lambda: None,
        targets: Callable[[], Collection[int]] = tuple,
        can_play: bool = False,
        links_lessons: bool = True,
        names_grounds: bool = False,
        can_confirm: bool = False,
        opens_by_chord: bool = False,
        known_mines: set[int] | None = None,
    ) -> None:
        """Set up help for one scene.

        `request` is called before the solver is used. It notes that help was taken, or returns
        why none can be given. `targets` gives the cells that a hint should be about. With
        `can_play`, a hint says what to do with its answer, whose marks stay until they are played.
        With `names_grounds`, an answer says which walls and flags it rests on. With `can_confirm`,
        a conditional answer has a button that confirms its condition.
        """
        self.host, self.position, self.request = host, position, request
        self.targets, self.can_play, self._links_lessons = targets, can_play, links_lessons
        self.names_grounds, self.can_confirm = names_grounds, can_confirm
        self.opens_by_chord = opens_by_chord
        self.known_mines = set() if known_mines is None else known_mines
        """Mines that earlier hints proved. Later hints build on them."""
        self._unplayed: dict[Mark, set[int]] = {Mark.SAFE: set(), Mark.MINE: set()}
        self._overlay = _EMPTY
        self._update_odds: Callable[[], None] | None = None

    @property
    def overlay(self) -> Overlay:
        return self._overlay

    def remark(self, words: Words, marks: Marks | None = None) -> None:
        """Show and announce words, which stay until the position changes."""
        marks = self._overlay.marks if marks is None else marks
        self._overlay = self._overlay._replace(remark=words, marks=marks)
        self.host.redraw()
        self.host.screen.announce(words)

    def set_odds(self, chances: Chances | None) -> None:
        """Set the odds, or with `None` turn them off. The caller redraws."""
        self._overlay = self._overlay._replace(odds=chances)
        if chances is None:
            self.host.jobs.cancel(ODDS_JOB)
            self._update_odds = None

    def keep_odds_updated(self, update: Callable[[], None]) -> None:
        """Call `update` now, and after each change of position until the odds are turned off."""
        self._update_odds = update
        update()

    def adjust(self, intent: Intent) -> Intent | None:
        """What a press on a hint's mark is to do, if anything."""
        highlight, cell = self._overlay.highlight, intent.cell
        if self.can_play and highlight and highlight.premises and cell in highlight.supposed:
            # A tick that is only supposed may be on a mine.
            self.remark(playing.ONLY_PRETEND)
            return None
        is_ticked = (
            cell in self._unplayed[Mark.SAFE] and self.position().looks[cell] == Look.COVERED
        )
        is_press = intent.gesture in (Gesture.PRESS, Gesture.PRESS_COVERED)
        # The hint says to open it, and has hidden the button that leaves flag mode.
        return intent._replace(gesture=Gesture.OPEN) if is_ticked and is_press else intent

    def commands(self) -> Commands:
        if not (walkthrough := self._overlay.walkthrough):
            return {}
        return {
            "step-back": lambda: self._show(walkthrough, walkthrough.step - 1),
            "step-forward": self.continue_walkthrough,
            "close-walkthrough": self.close_walkthrough,
        }

    def clear(self) -> bool:
        """Drop all that was said of the last position. Returns whether a redraw is needed."""
        for cells in self._unplayed.values():
            cells.clear()
        return self._keep_only(_EMPTY)

    def after_move(self, found: Collection[int] = ()) -> bool:
        """Drop what a move has outdated. Returns whether a redraw is needed.

        `found` cells count as played, though they stay covered.
        """
        safe, mines = self._unplayed.values()
        if not (safe or mines):
            return self._keep_only(_EMPTY)
        position, count = self.position(), len(safe) + len(mines)
        safe -= {cell for cell in safe if position.is_open(cell) or cell in found}
        mines -= {cell for cell in mines if position.looks[cell] == Look.FLAG}
        # The view must not move between two presses on the cells of one answer.
        highlight = self._overlay.highlight
        if highlight and safe.intersection(highlight.safe) and len(safe) + len(mines) < count:
            marks = {**self._overlay.marks, Mark.SAFE: tuple(safe), Mark.MINE: tuple(mines)}
            return self._keep_only(self._overlay._replace(marks=marks))
        return self._keep_only(Overlay(self._marks()))

    def show_highlight(self, highlight: "Highlight") -> None:
        """Draw over the board, and leave the scene its words and controls. The caller redraws."""
        self._overlay = Overlay(marks_of(highlight), None, self._overlay.odds, highlight)

    def start_walkthrough(self, walkthrough: Walkthrough) -> None:
        if not self._links_lessons:
            captions = [caption._replace(lesson=None) for caption in walkthrough.captions]
            walkthrough = walkthrough._replace(captions=captions)
        self._show(walkthrough, walkthrough.step)

    def continue_walkthrough(self, to_the_end: bool = False) -> bool:
        """Show the next caption, or the last one again. Returns false with no walkthrough."""
        if walkthrough := self._overlay.walkthrough:
            self._show(
                walkthrough, len(walkthrough.captions) if to_the_end else walkthrough.step + 1
            )
        return walkthrough is not None

    def close_walkthrough(self) -> None:
        self._keep_only(Overlay(self._marks()))
        self.host.redraw()

    def _marks(self) -> Marks:
        return {mark: tuple(cells) for mark, cells in self._unplayed.items() if cells}

    def _keep_only(self, overlay: Overlay) -> bool:
        self.host.jobs.cancel(HINT_JOB)
        before, self._overlay = self._overlay, overlay._replace(odds=self._overlay.odds)
        if self._update_odds:
            self._update_odds()
        return before != _EMPTY

    def _show(self, walkthrough: Walkthrough, step: int) -> None:
        walkthrough = walkthrough._replace(step=min(max(step, 0), len(walkthrough.captions) - 1))
        wording, highlight, _, note, _ = walkthrough.captions[walkthrough.step]
        about = () if walkthrough.about is None else (walkthrough.about,)
        marks = {**marks_of(highlight), Mark.PLAYED: about}
        self._overlay = Overlay(marks, wording.shown, self._overlay.odds, highlight, walkthrough)
        if self.can_play and not (walkthrough.has_more or highlight.supposed):
            self._unplayed[Mark.SAFE].update(highlight.safe)
            self._unplayed[Mark.MINE].update(highlight.mines)
            self.known_mines.update(highlight.mines)
        self.host.redraw()
        title = None if walkthrough.step else walkthrough.title
        advice = None if walkthrough.has_more else walkthrough.advice
        self.host.screen.announce(playing.read_out([title, advice], [wording.spoken, note]))
        # The tab stop goes to the answer, once it is given.
        answer = highlight.guess or highlight.safe or highlight.mines or highlight.safe_if
        answer = () if walkthrough.has_more else answer
        cells = (*about, *highlight.lit, *answer) if about else (*answer, *highlight.lit)
        if cell := [one for one in cells if not highlight.bright or highlight.bright >> one & 1]:
            self.host.screen.point(cell[0])


def marks_of(highlight: "Highlight") -> Marks:
    return {
        Mark.CLUE: highlight.lit,
        Mark.REDUCED: [number for number, _ in highlight.needs],
        Mark.SAFE: highlight.safe,
        Mark.MINE: highlight.mines,
        Mark.SAFE_IF: highlight.safe_if,
        Mark.MINE_IF: highlight.mines_if,
        Mark.KNOWN: highlight.known,
        Mark.DOUBTED: highlight.doubted,
        Mark.SUPPOSED: highlight.supposed,
        Mark.GUESS: highlight.guess,
    }
