"""The figures of one game, and where its time went.

These are the words for a game's statistics, such as its 3BV and its clicks.
"""

from .voice import Phrase, Plural

TITLE = Phrase("This game in figures")
# Note: How long the whole field would have taken.
ESTIMATED = Phrase("Est. time")
# Note: Areas of empty cells, which open in one press.
OPENINGS = Phrase("Openings")
ISLANDS = Phrase("Islands")
ZINI = Phrase("ZiNi")
MEANINGS = Phrase(
    "3BV is the fewest clicks that clear the field without chords, and ZiNi about the fewest with "
    "them. An island is a group of numbers that no opening uncovers."
)

CLICKS = Phrase("Clicks")
# Note: A column: which kind of click.
KIND = Phrase("Kind")
# Note: A column: how many clicks were made.
MADE = Phrase("Made")
# Note: A column: how many clicks did nothing.
WASTED = Phrase("Wasted")
BUTTONS = {
    "left": Phrase("Left", "mouse button"),
    "right": Phrase("Right", "mouse button"),
    # Note: A kind of click: on a number that has all its flags, which opens its other neighbours.
    "chord": Phrase("Chord"),
}
ALL = Phrase("All")
WASTED_AT = Phrase("See a wasted click:")
AND_MORE = Plural("and {count} more", "and {count} more")
WASTED_HERE = Phrase("A wasted click, at {place}: it opened nothing and marked no new mine.")

TIME_WENT = Phrase("Where the time went")
NO_PAUSE = Phrase("The pace was even, with no hesitation.")
LOST_MOST = Phrase("{pattern}: this pattern cost most time, {time} over the usual pace.")
ONLY_PLAIN = Phrase("No pattern held this game up: the pauses came before plain moves or guesses.")
LONGEST = Phrase("Longest hesitations")
# Note: A column: the pattern that the player had to find.
WAITING = Phrase("What was waiting")
PAUSE = Phrase("Pause", "length of a hesitation")
# Note: A column: the number of a move.
MOVE = Phrase("Move")
SEE_MOVE = Phrase("See move {number}")
A_GUESS = Phrase("A guess")
SLOWEST = Phrase("You lose most time on: {pattern}")
