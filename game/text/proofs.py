"""The sentences of a proof.

A step joins two to four of them, and must stay within 25 words, or 30 with a running total. The
placeholder `look` is the digit that a number shows. A group is some covered cells whose mines are
counted together. Each of them shows the group's letter, which fills the placeholder `name`.
"""

from enum import Enum, auto

from .voice import Phrase, Plural


class Limit(Enum):
    AT_MOST = auto()
    AT_LEAST = auto()
    EXACTLY = auto()


# Before the proof.
# Note: A proof's step joins two to four of the sentences below, and a phone has four lines for it.
# "This 2" is the circled number. "The A cells" are covered cells that each show the letter A.
TAKE_OFF_ONE = Plural(
    "This {look} already touches one known mine.",
    "This {look} already touches {known} known mines.",
    by="known",
)
# Note: It follows the last message, and speaks of the same number.
SO_NEEDS = Plural("So it needs one more.", "So it needs {need} more.", by="need")
# Note: A tag is the small label "needs 1" under a number's digit.
TAKE_OFF = Phrase(
    "Look at the circled numbers. A tag shows how many more mines a number needs, besides those "
    "known."
)
# Note: A flag that the proof cannot rely on is drawn small.
DOUBTED = Plural(
    "The small flag is not proven, so it counts as a covered cell here.",
    "The small flags are not proven, so they count as covered cells here.",
)

# The mine counter.
COUNTER_LEFT = Plural(
    "The counter at the top shows that one mine is left on the whole board.",
    "The counter at the top shows that {left} mines are left on the whole board.",
    by="left",
)
# Note: Some mines are known but have no flag, so the counter has not taken them off.
LESS_MARKED = Plural(
    "Take the mines drawn here off the mine counter: {shown}−{drawn}={left} mine is left on the "
    "whole board.",
    "Take the mines drawn here off the mine counter: {shown}−{drawn}={left} mines are left on the "
    "whole board.",
    by="left",
)
LESS_PROVEN = Plural(
    "The mine counter trusts every flag. Counting only proven mines, one is left on the whole "
    "board.",
    "The mine counter trusts every flag. Counting only proven mines, {left} are left on the whole "
    "board.",
    by="left",
)
# Note: It follows one of the last three messages.
LET_US_COUNT = Plural("Let’s see where it can be.", "Let’s see where they can be.", by="left")
TALLY = {
    # Note: A running total of the mines in the lettered cells. {sum} is "2", or "2+1=3". The board
    # has {left} mines left.
    Limit.EXACTLY: Plural(
        "Total so far: {sum} of {left} mine.", "Total so far: {sum} of the {left} mines.", by="left"
    ),
    Limit.AT_MOST: Plural(
        "Total so far: at most {sum} mine.", "Total so far: at most {sum} mines.", by="mines"
    ),
    Limit.AT_LEAST: Plural(
        "Total so far: at least {sum} mine.", "Total so far: at least {sum} mines.", by="mines"
    ),
}

# One number, in one sentence.
EMPTY = Plural(
    "This empty cell touches no mine, so the ticked cell is safe.",
    "This empty cell touches no mine, so the ticked cells are safe.",
)
FULL = {
    True: Plural(
        "This 1 already touches a mine and needs no more, so the ticked cell is safe.",
        "This 1 already touches a mine and needs no more, so the ticked cells are safe.",
    ),
    False: Plural(
        "This {look} already touches {look} mines and needs no more, so the ticked cell is safe.",
        "This {look} already touches {look} mines and needs no more, so the ticked cells are safe.",
    ),
}
"""The sentence for a number that already touches all its mines, so that its other cells are safe.

The key is whether the number is a 1.
"""
ONLY_CELLS = Plural(
    "This {look} touches only one covered cell, so that cell is a mine.",
    "This {look} touches only {count} covered cells, so each is a mine.",
)
ONLY_PRESSED = Plural(
    "This {look} touches only one covered cell, the one you pressed, so it is a mine.",
    "This {look} touches only {count} covered cells, so each is a mine, and you pressed one.",
)
LAST_PRESSED = Plural(
    "This {look} still needs one mine and has only one covered cell for it: the one you pressed.",
    "This {look} still needs {count} mines and has only {count} covered cells for them: you "
    "pressed one.",
)
LAST_CELLS = Plural(
    "This {look} still needs one mine and has only one covered cell for it, so that cell is a "
    "mine.",
    "This {look} still needs {count} mines and has only {count} covered cells for them, so each "
    "is a mine.",
)
NONE_LEFT = Plural(
    "By the mine counter, all the mines on the board are already found. So the ticked cell is "
    "safe.",
    "By the mine counter, all the mines on the board are already found. So the ticked cells are "
    "safe.",
)
ALL_LEFT = Plural(
    "The whole board has one mine left and one cell left, so that cell is a mine.",
    "The whole board has {count} mines left and {count} cells left, so each is a mine.",
)

# A number and its groups.
NEEDS = Plural("This {look} needs one mine.", "This {look} needs {need} mines.", by="need")
NEEDS_MORE = Plural(
    "This {look} needs one more mine.", "This {look} needs {need} more mines.", by="need"
)
BOARD_NEEDS = Plural("The board has one mine left.", "The board has {need} mines left.", by="need")
# Note: Here and below, {name} and {other} are letters, such as A and B. These messages follow
# "This 2 needs 2 mines": "it" is that number, and a bare count is a count of mines.
ONLY_THESE = Plural(
    "Only the {name} cells are left around it, so together they hold exactly one mine.",
    "Only the {name} cells are left around it, so together they hold exactly {mines} mines.",
    by="mines",
)
# Note: A short form of the last message, about the mines that the number needs.
MUST_BE_IN = Plural(
    "That mine must be in one of the {name} cells.",
    "Those mines must be among the {name} cells.",
    by="mines",
)
AMONG_OTHERS = Plural(
    "The {name} cells are some of its neighbours, so together they hold at most one mine.",
    "The {name} cells are some of its neighbours, so together they hold at most {mines} mines.",
    by="mines",
)
# Note: "It" is a number, or the board. Its cells without that letter have room for few mines.
FEW_OUTSIDE = Plural(
    "Outside {name}, it has only one cell left.",
    "Outside {name}, it has only {spare} cells left.",
    by="spare",
)
NONE_OUTSIDE = Phrase("No cell is left outside {name}.")
HOLDS = {
    # Note: Here and below, the count is of the mines in all those cells together.
    Limit.AT_MOST: Plural(
        "The {name} cells hold at most one.", "The {name} cells hold at most {mines}.", by="mines"
    ),
    Limit.AT_LEAST: Plural(
        "The {name} cells hold at least one.", "The {name} cells hold at least {mines}.", by="mines"
    ),
    Limit.EXACTLY: Plural(
        "The {name} cells hold exactly one.", "The {name} cells hold exactly {mines}.", by="mines"
    ),
}
TWO_HOLD = {
    # Note: Here and below, {sum} is a count of mines, such as "1+1=2".
    Limit.AT_MOST: Phrase("{name} and {other} hold at most {sum}."),
    Limit.AT_LEAST: Phrase("{name} and {other} hold at least {sum}."),
    Limit.EXACTLY: Phrase("{name} and {other} hold exactly {sum}."),
}
ALL_HOLD = {
    Limit.AT_MOST: Phrase("The lettered cells hold at most {sum}."),
    Limit.AT_LEAST: Phrase("The lettered cells hold at least {sum}."),
    Limit.EXACTLY: Phrase("The lettered cells hold exactly {sum}."),
}
# Note: The unlettered cells are the number's covered neighbours that show no letter.
WITH_UNLETTERED = Plural(
    "{name} and the unlettered cell hold at most {sum}.",
    "{name} and the {spare} unlettered cells hold at most {sum}.",
    by="spare",
)
ALL_OUTSIDE = Phrase("Its cells outside {name} hold at most {sum}.")
TOUCHES = {
    Limit.AT_LEAST: Plural(
        "It touches the {name} cells, which hold at least one.",
        "It touches the {name} cells, which hold at least {mines}.",
        by="mines",
    ),
    Limit.EXACTLY: Plural(
        "It touches the {name} cells, which hold exactly one.",
        "It touches the {name} cells, which hold exactly {mines}.",
        by="mines",
    ),
}
TOUCHES_TWO = {
    Limit.AT_LEAST: Phrase("It touches {name} and {other}, which hold at least {sum}."),
    Limit.EXACTLY: Phrase("It touches {name} and {other}, which hold exactly {sum}."),
}
SO_HOLDS = {
    Limit.AT_MOST: Plural(
        "So the {name} cells hold at most one.",
        "So the {name} cells hold at most {mines}.",
        by="mines",
    ),
    Limit.AT_LEAST: Plural(
        "So the {name} cells hold at least one.",
        "So the {name} cells hold at least {mines}.",
        by="mines",
    ),
    Limit.EXACTLY: Plural(
        "So the {name} cells hold exactly one.",
        "So the {name} cells hold exactly {mines}.",
        by="mines",
    ),
}
SO_OTHERS_HOLD = {
    # Note: The cells with that letter are all the cells that the number has left.
    Limit.AT_MOST: Plural(
        "So its other cells, marked {name}, hold at most one.",
        "So its other cells, marked {name}, hold at most {mines}.",
        by="mines",
    ),
    Limit.AT_LEAST: Plural(
        "So its other cells, marked {name}, hold at least one.",
        "So its other cells, marked {name}, hold at least {mines}.",
        by="mines",
    ),
    Limit.EXACTLY: Plural(
        "So its other cells, marked {name}, hold exactly one.",
        "So its other cells, marked {name}, hold exactly {mines}.",
        by="mines",
    ),
}
SO_EXACT = {
    # Note: "Each" is each letter's cells. "At most" or "at least" has become "exactly".
    True: Phrase("No other cell is left, so each must hold its maximum."),
    False: Phrase("That is enough, so each holds only its minimum."),
}
"""The sentence which concludes that each group of cells holds exactly as many mines as its bound.

The key is `True` if the number needs the most that its groups can hold, and `False` if the fewest.
"""
# Note: It follows "This 2 needs 2 mines. The A cells hold at most one."
SO_MINES = Plural(
    "That is one short, so the remaining cell is a mine.",
    "That is {count} short, so the {count} remaining cells are mines.",
)
SO_REST_MINES = Plural(
    "That is one short, so the only unlettered cell is a mine.",
    "That is {count} short, so the {count} unlettered cells are mines.",
)
# Note: It follows "This 1 needs one mine. It touches the A cells, which hold exactly one."
SO_SAFE = Plural(
    "That is enough, so the ticked cell is safe.", "That is enough, so the ticked cells are safe."
)
# Note: It follows "The board has 2 mines left. A and B hold exactly 1+1=2."
SO_REST_SAFE = Plural(
    "No mine is left over, so the ticked cell is safe.",
    "No mine is left over, so the ticked cells are safe.",
)

# A story.
SUPPOSE = {
    True: Phrase(
        "Suppose this cell is a mine, and see if that works. Dashed marks are only pretend."
    ),
    False: Phrase(
        "Suppose this cell is safe, and see if that works. Dashed marks are only pretend."
    ),
}
SUPPOSE_TOO = {
    # Note: A second supposition, made while the first still holds.
    True: Phrase("Keep pretending, and try one more thing: what if this cell is a mine?"),
    False: Phrase("Keep pretending, and try one more thing: what if this cell is safe?"),
}
THEN_FULL = Plural(
    "Then this {look} touches all the mines it needs, so this cell would be safe.",
    "Then this {look} touches all the mines it needs, so these {count} cells would be safe.",
)
THEN_MINES = Plural(
    "Then this {look} still needs one mine and has only one cell left, which would be a mine.",
    "Then this {look} still needs {count} mines and has only {count} cells left, which would be "
    "mines.",
)
# Note: It follows "This 1 needs one mine. It touches the A cells, which hold exactly one."
THEN_ENOUGH = Plural(
    "That is enough, so this cell would be safe.", "That is enough, so these cells would be safe."
)
# Note: It follows "This 2 needs 2 mines. The A cells hold at most one."
THEN_SHORT = Plural(
    "That is one short: the remaining cell would be a mine.",
    "That is {count} short: the remaining cells would be mines.",
)
THEN_NONE_LEFT = Plural(
    "Then the board has no mine left, so this cell would be safe.",
    "Then the board has no mine left, so these cells would be safe.",
)
THEN_ALL_LEFT = Plural(
    "Then the board has one mine left and one cell left, so that cell would be a mine.",
    "Then the board has {count} mines left and {count} cells left, so each would be a mine.",
)
TOO_MANY = Phrase("But then this {look} touches too many mines. That is impossible.")
NONE_FOR_THEM = Phrase("But the board has no mine left. That is impossible.")
OVER_COUNT = Phrase("But that makes more mines than the counter allows. That is impossible.")
NO_OTHER_CELL = Phrase("But no other cell is left: impossible.")
NO_CELL_AT_ALL = Phrase("But no cell around it can still be a mine. That is impossible.")
TOO_FEW_OTHERS = Plural(
    "But only one other cell is left: impossible.",
    "But only {count} other cells are left: impossible.",
)
TOO_FEW_CELLS = Plural(
    "But only one cell can still hold a mine. That is impossible.",
    "But only {count} cells can still hold a mine. That is impossible.",
)
THAT_IS_TOO_MANY = Phrase("That is too many, which is impossible.")
SO_NOT = {
    True: Phrase("A mine in this cell led to something impossible. So it is safe."),
    False: Phrase(
        "We supposed this cell was safe, which led to something impossible. So it is a mine."
    ),
}
THEN_NOT = {
    # Note: The second supposition has failed, and the first goes on.
    True: Phrase("That try failed, so this cell would be safe. We are still pretending."),
    False: Phrase("That try failed, so this cell would be a mine. We are still pretending."),
}

# What is not told in full.
PLAIN_STEPS = Phrase("First come the easy cells: one number is enough to settle each of these.")
SAME_NUMBERS = Phrase("Every way to give these numbers their mines agrees on the marked cells.")
CANNOT_ALL_BE_MET = Phrase("But no layout gives all these numbers their mines. That is impossible.")
COUNTED = Phrase(
    "Every layout that fits the numbers agrees on this. The argument is too long to show."
)

# On the board, where there is room for a few letters only.
# Note: On the board, beside a mine's icon: at most so many. Five letters at most, or ≤{mines}.
AT_MOST_LABEL = Phrase("max {mines}")
# Note: On the board: at least so many. Five letters at most, or ≥{mines}.
AT_LEAST_LABEL = Phrase("min. {mines}")
# Note: Under a number's digit: how many mines it still needs. Seven letters at most.
NEEDS_LABEL = Phrase("needs {need}")
# Note: A tiny label on the cell that is only supposed. Five letters at most.
PREMISE_LABEL = Phrase("if")

# For a screen reader.
# Note: For a screen reader: where the number that is spoken of lies.
NUMBERS_AT = Plural("Number: {places}.", "Numbers: {places}.")
GROUP_AT = Phrase("The {name} cells: {places}.")
CELLS_AT = Plural("Cell: {places}.", "Cells: {places}.")
SAFE_AT = Plural("Safe: {places}.", "Safe: {places}.")
MINES_AT = Plural("Mine: {places}.", "Mines: {places}.")
MORE = Plural("and {count} more", "and {count} more")
