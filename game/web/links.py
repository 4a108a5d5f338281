"""Makes the link from a hint, or from the explanation of a loss, to the relevant lesson."""

from ..learn.topics import Topic
from ..text import Voice, topics
from .dom import Js, Page, button, element


def lesson_link(page: Page, say: Voice, topic: Topic) -> Js:
    """Return a link to the lesson on a topic.

    An embed is too small for a lesson, so from there it opens in a tab of its own.
    """
    label = say(topics.LESSON, title=topics.TITLES[topic])
    if not page.is_embedded:
        return button(label, "lesson", topic, class_="chip")
    address = f"./?view=learn&lesson={topic}&lang={say.language}"
    return element("a", label, href=address, target="_blank", class_="chip")
