"""Sentences that name a pattern, such as a 1-2-1 or a hole.

Each is translated whole, since in some languages a name's form depends on its sentence.
"""

from typing import NamedTuple

from ..solver.proof import Pattern
from .voice import Phrase, Words


class PatternSentences(NamedTuple):
    by_digits: Phrase
    in_disguise: Phrase
    """The sentence for a pattern, such as 1-2-1, that appears only once known mines are subtracted.

    The board then shows other digits than those of the pattern's name.
    """
    by_name: dict[Pattern, Phrase]

    def about(self, pattern: Pattern | None, is_disguised: bool) -> Words:
        pattern = pattern or Pattern.GROUP
        by_digits = self.in_disguise if is_disguised else self.by_digits
        return self.by_name.get(pattern, by_digits).about(digits=pattern.value)


BLUNDER = PatternSentences(
    Phrase("Blunder: a {digits} showed this mine."),
    Phrase("Blunder: with the known mines taken off, a {digits} showed this mine."),
    {
        Pattern.SINGLE: Phrase("Blunder: a single number showed this mine."),
        Pattern.HOLE: Phrase("Blunder: a hole showed this mine."),
        Pattern.TRIANGLE: Phrase("Blunder: a triangle showed this mine."),
        Pattern.PAIR: Phrase("Blunder: a pair of numbers showed this mine."),
        Pattern.COUNT: Phrase("Blunder: the mine count showed this mine."),
        Pattern.GROUP: Phrase("Blunder: a group of numbers showed this mine."),
        Pattern.CHAIN: Phrase("Blunder: a chain of consequences showed this mine."),
    },
)
SOLVED_BY = PatternSentences(
    Phrase("The pattern is a {digits}."),
    Phrase("With the known mines taken off, the pattern is a {digits}."),
    {
        Pattern.SINGLE: Phrase("The pattern is a single number."),
        Pattern.HOLE: Phrase("The pattern is a hole."),
        Pattern.TRIANGLE: Phrase("The pattern is a triangle."),
        Pattern.PAIR: Phrase("The pattern is a pair of numbers."),
        Pattern.COUNT: Phrase("The pattern is the mine count."),
        Pattern.GROUP: Phrase("The pattern is a group of numbers."),
        Pattern.CHAIN: Phrase("The pattern is a chain of consequences."),
    },
)
CALLED = PatternSentences(
    Phrase("Players call this a {digits}."),
    # Note: The mines that the circled numbers still need spell that pattern's name.
    Phrase("Those needs make a {digits}."),
    {
        Pattern.HOLE: Phrase("Players call this a hole."),
        Pattern.TRIANGLE: Phrase("Players call this a triangle."),
    },
)
