"""The names of the lessons, which hints and losses link to."""

from ..learn.topics import Topic
from .voice import Phrase

TITLES = {topic: Phrase(topic.value, topic.value) for topic in Topic} | {
    Topic.NUMBERS: Phrase("What a number says", "Ce que dit un chiffre"),
    Topic.FLAGS: Phrase("Flags and chords", "Drapeaux et ouverture groupée"),
    Topic.KNOWN_MINES: Phrase("Known mines", "Mines connues"),
    Topic.HOLES: Phrase("Holes and triangles", "Trous et triangles"),
    Topic.GROUP: Phrase("Three numbers", "Trois chiffres"),
    Topic.COUNT: Phrase("Counting mines", "Compter les mines"),
    Topic.GUESS: Phrase("Guessing well", "Bien parier"),
}
LESSON = Phrase("Lesson: {title}", "Leçon : {title}")
