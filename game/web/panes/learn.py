"""Draws the home page of the Learn section, which covers the board and its controls."""

from ...learn.ladder import MOST_MISSES, RUN_MINUTES
from ...learn.overview import Overview
from ...learn.supply import PATTERNS
from ...text import Phrase, Voice, learning, topics
from ..dom import Js, button, element
from ..message_area import MessageArea, tag


def show_overview(area: MessageArea, say: Voice, overview: Overview) -> None:
    document, panel, notices = area.page.document, *map(area.page.by_id, ("overview", "notices"))

    def cover_board(is_covered: bool) -> None:
        for covered in document.querySelectorAll("#stage, .dock"):
            covered.inert = is_covered

    def uncover() -> None:
        area.page.by_id("remark").before(notices)
        cover_board(False)

    focused, was_shown = document.activeElement, panel.hasChildNodes()
    had_focus, due_in = panel.contains(focused), learning.when(overview.next_due_in_ms)(say)
    content = overview._replace(next_due_in_ms=0), due_in, say.language
    cover_board(True)
    area.on_pane_cleared = uncover
    # The notices are moved into this page, which would otherwise cover them.
    if area.fill("overview", content, lambda: [notices, *_sections(say, overview)]):
        if had_focus and focused.hasAttribute("data-action"):
            same = f'[data-action="{focused.dataset.action}"][value="{focused.value}"]'
            (panel.querySelector(same) or panel).focus()
        elif not was_shown and document.hasFocus():
            panel.focus()
            panel.scrollTop = 0


def _sections(say: Voice, overview: Overview) -> list[Js]:
    practice = _puzzles(say, overview), _timed_run(say, overview), _mistakes(say, overview)
    columns = _lessons(say, overview), element("div", *practice, class_="practice")
    back = button(say(learning.TO_GAME), "back-to-game", "", class_="link")
    return [_up_next(say, overview), element("div", *columns, class_="columns"), back]


def _up_next(say: Voice, overview: Overview) -> Js:
    """Return the "Up next" section, whose one button starts what the player should do next.

    That is to retry the mistakes that are due, or else the next lesson, or else puzzles.
    """
    if overview.due:
        label, action, value = say(learning.RETRY_DUE, count=overview.due), "drills", ""
    elif topic := overview.next_lesson:
        has_begun = any(done for _, done, _ in overview.lessons)
        label = say(learning.GO_ON_WITH[has_begun], title=topics.TITLES[topic])
        action, value = "lesson", topic
    else:
        label, action, value = say(learning.MIXED), "puzzles", ""
    start = button(label, action, value, class_="primary")
    return element("section", element("h2", say(learning.UP_NEXT)), start, class_="up-next")


def _card(say: Voice, title: Phrase, badge: str, text: str, *controls: Js) -> Js:
    head = element("div", element("h2", say(title)), badge and tag(badge), class_="headline")
    return element("section", head, element("p", text), *controls)


def _lessons(say: Voice, overview: Overview) -> Js:
    items = []
    for number, (topic, done, total) in enumerate(overview.lessons, 1):
        state = "done" if done == total else "next" if topic is overview.next_lesson else None
        item = button("", "lesson", topic, class_=state)
        progress = learning.DONE if done == total else learning.PART_DONE
        item.append(
            element("i", "✓" if done == total else str(number), aria_hidden="true"),
            element("span", say(topics.TITLES[topic])),
        )
        if done:
            words = say(progress, done=done, total=total)
            item.append(" ", element("small", words, class_="unseen" if done == total else None))
        items.append(element("li", item))
    finished = sum(done == total for _, done, total in overview.lessons)
    badge = say(learning.PART_DONE, done=finished, total=len(items))
    return _card(say, learning.LESSONS, badge, say(learning.LESSONS_HELP), element("ol", *items))


def _puzzles(say: Voice, overview: Overview) -> Js:
    named = (button(say(learning.PATTERN_NAMES[one]), "puzzles", one) for one in PATTERNS)
    return _card(
        say,
        learning.PUZZLES,
        say(learning.LEVEL, level=overview.level, levels=overview.levels),
        say(learning.PUZZLES_HELP),
        button(say(learning.MIXED), "puzzles", ""),
        element("div", *named, class_="actions", role="group", aria_label=say(learning.BY_PATTERN)),
    )


def _timed_run(say: Voice, overview: Overview) -> Js:
    best = say(learning.BEST_RUN, score=overview.best_run) if overview.best_run else ""
    rules = say.sentences(
        [
            say(learning.TIMED_HELP, minutes=RUN_MINUTES),
            say(learning.MISSES_HELP, misses=MOST_MISSES),
        ]
    )
    return _card(say, learning.TIMED, best, rules, button(say(learning.START), "timed-run", ""))


def _mistakes(say: Voice, overview: Overview) -> Js:
    if overview.due:
        state = element("p", say(learning.MISTAKES_DUE, count=overview.due), class_="state")
    elif overview.later:
        when = learning.when(overview.next_due_in_ms)
        state = element(
            "p", say(learning.NEXT_DUE, count=overview.later, when=when), class_="state"
        )
    else:
        state = element("p", say(learning.NO_MISTAKES), class_="state")
    mastered = say(learning.MASTERED, count=overview.mastered) if overview.mastered else ""
    return _card(say, learning.MISTAKES, mastered, say(learning.MISTAKES_HELP), state)
