"""What Progress says of a player's losses.

These are the words with which the Progress page sums up why a player loses.
"""

from ..learn.losses import BLUNDER, FORCED, NEEDLESS
from .voice import Phrase, Plural

TITLE = Phrase("Why you lose")
AVOIDABLE = {
    True: Plural(
        "1 loss could have been avoided.", "1 of your {count} losses could have been avoided."
    ),
    False: Plural(
        "{avoidable} of your {count} loss could have been avoided.",
        "{avoidable} of your {count} losses could have been avoided.",
    ),
}
"""The sentence that counts a player's avoidable losses. The key is whether there is exactly one."""
ONLY_LUCK = Phrase("None of your losses could have been avoided: each was a forced guess.")
KINDS = {
    # Note: Mines that were opened though they could be proven.
    BLUNDER: Phrase("Blunders"),
    NEEDLESS: Phrase("Needless guesses"),
    FORCED: Phrase("Bad luck"),
}
MISSED = Phrase("The pattern that was missed")
PATTERN = Phrase("Pattern")
LOSSES = Phrase("Losses")
OVER_TIME = Phrase("Avoidable losses, over time")
CHART = Phrase("Avoidable share of losses, from {first} to {last}")
# Note: A column: a share of the losses.
SHARE = Phrase("Avoidable")
# Note: A column of dates.
UP_TO = Phrase("Up to")
NEXT = Phrase("Practise next: {pattern}")
