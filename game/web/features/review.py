"""Steps through a game, with the verdict on each move."""

from collections import Counter
from collections.abc import Callable
from functools import cache

from ...review import Kind, Review, Verdict
from ...rules import Mode, Origin, Recording, Status, Terms, first_move_only
from ...solver.steps import Steps
from ...text import review as words
from ..app import App
from ..commands import run
from ..dom import Timer, button, by_id, element, icon_button

_LONGEST_PAUSE_MS = 2000


class Reviewer:
    def __init__(self, app: App, recording: Recording, mode: Mode) -> None:
        self.recording = recording
        self.review = Review(recording)
        self.mode = mode
        self.end = len(self.review.turns)
        self.is_playing = False
        self._app = app
        self._language = ""
        self._turning_point = self.review.turning_point()
        self._move_to(self._turning_point or 0)

    def _move_to(self, turn: int) -> None:
        turns = self.review.turns
        self.turn = min(max(turn, 0), self.end)
        self.position = self.review.position_before(self.turn)
        self.status = self.review.status if self.turn == self.end else Status.PLAYING
        self.ms = turns[min(self.turn, self.end - 1)].move.ms if turns else 0

    def go_to(self, turn: int, playing: bool = False) -> None:
        self._move_to(turn)
        self.is_playing = playing and self.turn < self.end
        self._app.redraw()

    def close(self) -> None:
        _player(self._app).stop()
        self._app.jobs.cancel("verdict", "guess")

    def draw(self) -> None:
        app, say = self._app, self._app.say
        self.close()  # whatever ran for the last turn shown
        if self._language != say.language:
            self._language = say.language
            self._draw_controls()
        title = say(words.TITLE, number=self.turn + 1, total=self.end)
        title = title if self.turn < self.end else say(words.END)
        by_id("review-turn").value = self.turn
        by_id("review-turn").ariaValueText = title
        by_id("review-play").textContent = say(words.PAUSE if self.is_playing else words.WATCH)

        if self.turn == self.end:
            ending = say(words.ENDINGS[self.review.status], time=say.seconds(self.ms))
            self._write(title, ending)
            app.jobs.start("verdict", self._tally(), lambda t: self._write(title, f"{ending} {t}"))
            return
        move = self.review.turns[self.turn].move
        app.board.mark("played", [move.cell])
        if self.is_playing:
            self._write(title, "")
            previous = self.review.turns[max(self.turn - 1, 0)].move
            _player(app).set(min(move.ms - previous.ms, _LONGEST_PAUSE_MS))
            return
        app.board.grid.goTo(move.cell)
        app.jobs.start("verdict", self.review.judge(self.turn), lambda v: self._judged(title, v))
        if "verdict" in app.jobs:
            self._write(title, "")

    def next_guess(self) -> Steps[int]:
        for turn in range(self.turn + 1, self.end):
            verdict = yield from self.review.judge(turn)
            if verdict.kind in (Kind.FORCED, Kind.NEEDLESS, Kind.WRONG_FLAG, Kind.UNJUDGED):
                return turn
            yield
        return self.end

    def _tally(self) -> Steps[str]:
        kinds: Counter[Kind] = Counter()
        for turn in range(self.end):
            kinds[(yield from self.review.judge(turn)).kind] += 1
            yield
        counts = {kind.name.lower(): kinds[kind] for kind in Kind}
        return self._app.say(words.TALLY, **counts)

    def _judged(self, title: str, verdict: Verdict) -> None:
        app, turn = self._app, self.review.turns[self.turn]
        if verdict.better is not None:
            app.board.mark("hint-guess" if verdict.better_odds else "hint-safe", [verdict.better])
        fatal = self.turn == self._turning_point
        sentence = words.describe_turn(app.say, turn, verdict, fatal, app.board.layout.place)
        self._write(title, sentence, app.say(words.KINDS[verdict.kind]))

    def _write(self, title: str, sentence: str, kind: str = "") -> None:
        heading = element(
            "h2", kind or title, element("span", title, class_="tag") if kind else None
        )
        by_id("review-words").replaceChildren(heading, element("p", sentence))
        if sentence:
            self._app.panel.announce(". ".join(filter(None, (title, kind, sentence))))

    def _draw_controls(self) -> None:
        say = self._app.say
        scrubber = element(
            "div",
            icon_button("previous", say(words.PREVIOUS), "step", "-1"),
            element(
                "input",
                type="range",
                id="review-turn",
                max=self.end,
                aria_label=say(words.SLIDER),
                data_input="seek",
            ),
            icon_button("next", say(words.NEXT), "step", "1"),
            button("", "play-back", id="review-play"),
            class_="scrubber",
        )
        actions = element(
            "div",
            button(say(words.NEXT_GUESS), "next-guess"),
            button(say(words.TAKE_UP), "take-up"),
            button(say(words.SAME_FIELD), "same-field"),
            button(say(words.LEAVE), "back-to-game"),
            class_="actions",
        )
        text = element("div", id="review-words", class_="words")
        self._app.panel.fill("message", element("div", scrubber, text, actions, class_="review"))


@cache
def _player(app: App) -> Timer:
    """One timer serves every review, so that none leaves a proxy behind."""
    return Timer(lambda: run(app, "step", "play"))


def open_review(app: App, recording: Recording, mode: Mode = Mode.CLASSIC) -> Reviewer:
    reviewer = Reviewer(app, recording, mode)
    app.view(reviewer)
    app.panel.reveal("message")
    return reviewer


def _in_review(command: Callable[[App, Reviewer, str], None]) -> Callable[[App, str], None]:
    def guarded(app: App, value: str) -> None:
        if isinstance(app.viewer, Reviewer):
            command(app, app.viewer, value)

    return guarded


def on_review(app: App, _: str) -> None:
    if app.viewer:
        app.view(None)
    elif app.sitting.game.is_over:
        open_review(app, app.sitting.game.recording(), app.sitting.terms.mode)
    else:
        app.panel.remark(app.say(words.NOT_OVER))


@_in_review
def on_seek(app: App, reviewer: Reviewer, slider: str) -> None:
    reviewer.go_to(int(by_id(slider).value))


@_in_review
def on_step(app: App, reviewer: Reviewer, by: str) -> None:
    playing = by == "play"
    reviewer.go_to(reviewer.turn + (1 if playing else int(by)), playing)


@_in_review
def on_next_guess(app: App, reviewer: Reviewer, _: str) -> None:
    _player(app).stop()
    app.jobs.start("guess", reviewer.next_guess(), reviewer.go_to)


@_in_review
def on_play_back(app: App, reviewer: Reviewer, _: str) -> None:
    reviewer.go_to(reviewer.turn % (reviewer.end or 1), not reviewer.is_playing)


@_in_review
def on_take_up(app: App, reviewer: Reviewer, _: str) -> None:
    """From the final position of a finished game, that means just before its last move."""
    review = reviewer.review
    if reviewer.turn == reviewer.end and review.status in (Status.READY, Status.PLAYING):
        _practise(app, reviewer, review.recording)
    else:
        _practise(app, reviewer, review.recording_before(min(reviewer.turn, reviewer.end - 1)))


@_in_review
def on_same_field(app: App, reviewer: Reviewer, _: str) -> None:
    _practise(app, reviewer, first_move_only(reviewer.review.recording))


def _practise(app: App, reviewer: Reviewer, recording: Recording) -> None:
    app.begin(recording, Terms(reviewer.mode, Origin.PRACTICE), park=True)
    app.panel.remark(app.say(words.PRACTICE))
