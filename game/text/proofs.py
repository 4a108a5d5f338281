"""The sentences of a proof.

A step joins two to four of them, and must stay within 25 words. The placeholder `look` is the digit
that a number shows. A group is some covered cells that are outlined on the board, and a group of
two cells is a pair. In a proof with several groups, each has a letter, which fills the placeholder
`name`.
"""

from enum import Enum, auto

from .voice import Phrase, Plural


class Limit(Enum):
    AT_MOST = auto()
    AT_LEAST = auto()
    EXACTLY = auto()


class SentenceSubject(Enum):
    PAIR = auto()
    GROUP = auto()
    LETTER = auto()


# Before the proof.
# Note: A proof's step joins two to four of the sentences below, and a phone has four lines for it.
# "This 2" is the circled number. A pair is two outlined cells, and a group is more.
TAKE_OFF_ONE = Plural(
    "This {look} already touches one known mine.",
    "This {look} already touches {known} known mines.",
    by="known",
)
# Note: It follows the last message, and speaks of the same number.
SO_NEEDS = Plural("So it needs one more.", "So it needs {need} more.", by="need")
TAKE_OFF = Phrase(
    "Known mines count toward the circled numbers. Each one shows how many mines it still needs."
)
# Note: A flag that the proof cannot rely on is drawn small.
DOUBTED = Plural(
    "The small flag is not proven, so it counts as a covered cell here.",
    "The small flags are not proven, so they count as covered cells here.",
)
COUNTER_COVERS = Phrase("The counter at the top covers the whole board, less the flags.")
COUNTER_LEFT = Plural(
    "So one mine is left to find.", "So {left} mines are left to find.", by="left"
)
LESS_MARKED = Phrase("The mines drawn here come off too, which leaves {shown}−{drawn}={left}.")
LESS_PROVEN = Plural(
    "Counting only what is proven, one mine is left to find.",
    "Counting only what is proven, {left} mines are left to find.",
    by="left",
)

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
    "The counter covers the whole board, less the flags. No mine is left to find, so the ticked "
    "cell is safe.",
    "The counter covers the whole board, less the flags. No mine is left to find, so the ticked "
    "cells are safe.",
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
ALLOWS = Plural(
    "This {look} allows only one mine.", "This {look} allows only {need} mines.", by="need"
)
ALLOWS_MORE = Plural(
    "This {look} allows only one more mine.",
    "This {look} allows only {need} more mines.",
    by="need",
)
BOTH_TOUCH = {
    # Note: {other} is the digit of a second number.
    (SentenceSubject.PAIR, False): Phrase("This {look} and the {other} touch this pair."),
    (SentenceSubject.PAIR, True): Phrase("This {look} and another {other} touch this pair."),
    (SentenceSubject.GROUP, False): Phrase("This {look} and the {other} touch this group."),
    (SentenceSubject.GROUP, True): Phrase("This {look} and another {other} touch this group."),
    (SentenceSubject.LETTER, False): Phrase("This {look} and the {other} touch group {name}."),
    (SentenceSubject.LETTER, True): Phrase("This {look} and another {other} touch group {name}."),
}
"""The sentence which says that two numbers touch the same group of cells.

The key is what the group is called, and whether the two numbers show the same digit.
"""
ONLY_THESE = {
    SentenceSubject.PAIR: Phrase("Only this pair of cells is left around it."),
    SentenceSubject.GROUP: Phrase("Only this group of cells is left around it."),
    # Note: Here and below, {name} and {other} are the letters of groups, such as A and B.
    SentenceSubject.LETTER: Phrase("Only the cells marked {name} are left around it."),
}
FITS_OUTSIDE = {
    # Note: The number's other cells have room for only so many mines.
    SentenceSubject.PAIR: Plural(
        "Only one fits outside the pair.", "Only {spare} fit outside the pair.", by="spare"
    ),
    SentenceSubject.GROUP: Plural(
        "Only one fits outside the group.", "Only {spare} fit outside the group.", by="spare"
    ),
    SentenceSubject.LETTER: Plural(
        "Only one fits outside {name}.", "Only {spare} fit outside {name}.", by="spare"
    ),
}
# Note: It follows the last three messages: so many mines are in the pair or group.
IS_INSIDE = Plural("At least one is inside.", "At least {mines} are inside.", by="mines")
ALSO_TOUCHES = Plural(
    "This {look} also touches {name}, which is one cell. So {name} holds at most one mine.",
    "This {look} also touches {name}, which is {spare} cells. So {name} holds at most {spare} "
    "mines.",
    by="spare",
)
HOLDS = {
    (SentenceSubject.PAIR, Limit.AT_MOST): Plural(
        "The pair holds at most one mine.", "The pair holds at most {mines} mines.", by="mines"
    ),
    (SentenceSubject.PAIR, Limit.AT_LEAST): Plural(
        "The pair holds at least one mine.", "The pair holds at least {mines} mines.", by="mines"
    ),
    (SentenceSubject.PAIR, Limit.EXACTLY): Plural(
        "The pair holds exactly one mine.", "The pair holds exactly {mines} mines.", by="mines"
    ),
    (SentenceSubject.GROUP, Limit.AT_MOST): Plural(
        "The group holds at most one mine.", "The group holds at most {mines} mines.", by="mines"
    ),
    (SentenceSubject.GROUP, Limit.AT_LEAST): Plural(
        "The group holds at least one mine.", "The group holds at least {mines} mines.", by="mines"
    ),
    (SentenceSubject.GROUP, Limit.EXACTLY): Plural(
        "The group holds exactly one mine.", "The group holds exactly {mines} mines.", by="mines"
    ),
    (SentenceSubject.LETTER, Limit.AT_MOST): Plural(
        "Group {name} holds at most one mine.",
        "Group {name} holds at most {mines} mines.",
        by="mines",
    ),
    (SentenceSubject.LETTER, Limit.AT_LEAST): Plural(
        "Group {name} holds at least one mine.",
        "Group {name} holds at least {mines} mines.",
        by="mines",
    ),
    (SentenceSubject.LETTER, Limit.EXACTLY): Plural(
        "Group {name} holds exactly one mine.",
        "Group {name} holds exactly {mines} mines.",
        by="mines",
    ),
}
SO_HOLDS = {
    (SentenceSubject.PAIR, Limit.AT_MOST): Plural(
        "So the pair holds at most one.", "So the pair holds at most {mines}.", by="mines"
    ),
    (SentenceSubject.PAIR, Limit.EXACTLY): Plural(
        "So the pair holds exactly one.", "So the pair holds exactly {mines}.", by="mines"
    ),
    (SentenceSubject.GROUP, Limit.AT_MOST): Plural(
        "So the group holds at most one.", "So the group holds at most {mines}.", by="mines"
    ),
    (SentenceSubject.GROUP, Limit.EXACTLY): Plural(
        "So the group holds exactly one.", "So the group holds exactly {mines}.", by="mines"
    ),
    (SentenceSubject.LETTER, Limit.AT_MOST): Plural(
        "So group {name} holds at most one.", "So group {name} holds at most {mines}.", by="mines"
    ),
    (SentenceSubject.LETTER, Limit.EXACTLY): Plural(
        "So group {name} holds exactly one.", "So group {name} holds exactly {mines}.", by="mines"
    ),
}
TWO_HOLD = {
    Limit.AT_MOST: Plural(
        "{name} and {other} hold at most {sum} mine.",
        "{name} and {other} hold at most {sum} mines.",
        by="mines",
    ),
    Limit.AT_LEAST: Plural(
        "{name} and {other} hold at least {sum} mine.",
        "{name} and {other} hold at least {sum} mines.",
        by="mines",
    ),
    Limit.EXACTLY: Plural(
        "{name} and {other} hold {sum} mine.", "{name} and {other} hold {sum} mines.", by="mines"
    ),
}
ALL_HOLD = {
    Limit.AT_MOST: Plural(
        "The groups hold at most {sum} mine.", "The groups hold at most {sum} mines.", by="mines"
    ),
    Limit.AT_LEAST: Plural(
        "The groups hold at least {sum} mine.", "The groups hold at least {sum} mines.", by="mines"
    ),
    Limit.EXACTLY: Plural(
        "The groups hold {sum} mine.", "The groups hold {sum} mines.", by="mines"
    ),
}
LEAVES = {
    # Note: So many mines are left for that group.
    Limit.AT_MOST: Plural(
        "That leaves at most one for {name}.", "That leaves at most {mines} for {name}.", by="mines"
    ),
    Limit.AT_LEAST: Plural(
        "That leaves at least one for {name}.",
        "That leaves at least {mines} for {name}.",
        by="mines",
    ),
    Limit.EXACTLY: Plural(
        "That leaves exactly one for {name}.", "That leaves exactly {mines} for {name}.", by="mines"
    ),
}
SO_EXACT = {
    True: Phrase("So no group can hold any less."),
    False: Phrase("So no group can hold any more."),
}
"""The sentence which concludes that each group of cells holds exactly as many mines as its bound.

The key is `True` if the number needs the most that its groups can hold, and `False` if the fewest.
"""
# Note: It follows "This 2 needs 2 mines. The pair holds at most one mine."
SO_MINES = Plural(
    "That is one short, so the remaining cell is a mine.",
    "That is {count} short, so the {count} remaining cells are mines.",
)
SO_REST_MINES = Plural(
    "That is one short, so the board’s last cell is mined.",
    "That is {count} short, so the board’s last cells are mines.",
)
SO_SAFE_TOO = Plural(
    "With the known mines too, this {look} needs no more. The ticked cell is safe.",
    "With the known mines too, this {look} needs no more. The ticked cells are safe.",
)
SO_SAFE = Plural(
    "This {look} touches all those cells, so it needs no more. The ticked cell is safe.",
    "This {look} touches all those cells, so it needs no more. The ticked cells are safe.",
)
SO_REST_SAFE = Plural(
    "That is all the board has left, so the ticked cell is safe.",
    "That is all the board has left, so the ticked cells are safe.",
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
    "Then this {look} is full and needs no more, so this cell would be safe.",
    "Then this {look} is full and needs no more, so these {count} cells would be safe.",
)
THEN_MINES = Plural(
    "Then this {look} still needs one mine and has only one cell left, which would be a mine.",
    "Then this {look} still needs {count} mines and has only {count} cells left, which would be "
    "mines.",
)
# Note: It follows "This 2 needs 2 mines. The pair holds at most one mine."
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
PARTNER_AT = Phrase("The other number: {places}.")
CELLS_AT = Plural("Cell: {places}.", "Cells: {places}.")
SAFE_AT = Plural("Safe: {places}.", "Safe: {places}.")
MINES_AT = Plural("Mine: {places}.", "Mines: {places}.")
MORE = Plural("and {count} more", "and {count} more")
