"""The signs that a cell may be, and how emoji, their chat names and spoilers become them."""

import re

DIGITS = frozenset("012345678")
COVERED_WAYS = ("h?i", "x", "u", "•", "#")
"""Each of these is one writer's way. A board that mixes two uses one for something else."""
COVERED = frozenset("".join(COVERED_WAYS))
COVERED_OR_EMPTY = frozenset(".-_")
FLAGS = frozenset("fo!")
MINES = frozenset("*m")
CLOSED = COVERED | COVERED_OR_EMPTY | FLAGS | MINES
SIGNS = DIGITS | CLOSED | {"~"}
BLANK = " "
SEPARATORS = "|,;\t:"
LOST = "\ufffd"
"""Stands for a character that a file did not have in Unicode."""
UNKNOWN_EMOJI = "\ue000"
"""Stands for a name such as `:smile:`, which takes the room of one cell."""

_SPELLINGS = str.maketrans(
    dict.fromkeys("🟦🟩🟫🔲■", "h")
    | dict.fromkeys("⬜◻□❓❔", "_")
    | dict.fromkeys("⬛▫·", ".")
    | dict.fromkeys("🚩⛳❌", "f")
    | dict.fromkeys("💣💥", "*")
    | dict.fromkeys("〰", "~")
    | {chr(0xFF10 + number): str(number) for number in range(10)}
    | dict.fromkeys("│┃║¦┆┊╎\uff5c", "|")
    | dict.fromkeys("\u00a0\u202f\u2007\u2009\u3000", " ")
    | dict.fromkeys("\ufe0f\ufe0e\u20e3\u200b\u200d\ufeff\x1a", None)
    # What editors and chat programs make of dots and dashes, and put around cells.
    | {"…": "...", "–": "-", "\\": None, "`": None, '"': None}
)
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_NAMES = {name: f"{number}\u20e3" for number, name in enumerate(_NUMBERS)} | {
    "bomb": "💣",
    "boom": "💥",
    "collision": "💥",
    "triangular_flag_on_post": "🚩",
    "triangular_flag": "🚩",
    "x": "❌",
    "question": "❓",
    "grey_question": "❔",
    "blue_square": "🟦",
    "green_square": "🟩",
    "brown_square": "🟫",
    "black_square_button": "🔲",
    "white_large_square": "⬜",
    "black_large_square": "⬛",
}
_NAME = re.compile(r":((?=\w*[a-z]{2})\w{3,40}|(?<![^\s|:]:)x(?=:(?![^\s|:]))):")
_SPOILER = re.compile(r"\|\| ?([^|\s]{1,400}) ?\|\||>!([^!\s]{1,400})!<")
_QUOTE = re.compile(r"^\s*>(?!!\S{1,40}?!<)(?: ?>(?!!\S{1,40}?!<))*")
_STRANDED_KEYCAP = re.compile(r" ?[|,] ?[\ufe0f\u20e3]")
_BETWEEN_CELLS = re.compile(rf"[\s{SEPARATORS}]")


def unquoted(text: str) -> str:
    return _QUOTE.sub("", text)


def spell(text: str) -> str:
    """The line with one character for each cell. Its spaces and separators stay."""
    text = _NAME.sub(lambda name: _NAMES.get(name[1], UNKNOWN_EMOJI), text)
    text = _STRANDED_KEYCAP.sub("", text)
    return _unbracketed(_unhidden(text).translate(_SPELLINGS))


def signs_of(text: str) -> str:
    """A spelt line without what stands between its cells."""
    return _BETWEEN_CELLS.sub("", text)


def is_clean(text: str) -> bool:
    return bool(signs := signs_of(text)) and SIGNS.issuperset(signs)


def has_word(text: str) -> bool:
    """Whether some letters in a row have a vowel, and are not cells or one letter repeated."""
    runs = map(set, re.findall(r"[^\W\d_]{2,}", text))
    return any(
        len(run) > 1 and not run <= SIGNS and run - set("bcdfghjklmnpqrstvwxz") for run in runs
    )


def as_written(sign: str, text: str) -> str:
    """A sign as a refusal should name it: the emoji, or its name, that was spelt so."""
    pieces = (piece[0] for piece in re.finditer(rf"{_NAME.pattern}|\S", text))
    written = next((piece for piece in pieces if spell(piece)[:1] == sign), sign[:20])
    return repr(written)[1:-1]


def _unhidden(text: str) -> str:
    """Take the spoilers off. `||1||` may as well be a 1 between two empty cells of a table."""
    hidden = _SPOILER.findall(text)
    is_all_hidden = len(hidden) > 1 and "|" not in _SPOILER.sub("", text)
    if not (is_all_hidden or any(reddit or not cell.isascii() for cell, reddit in hidden)):
        return text
    # Nothing is covered under a spoiler, so a square there is an empty cell.
    return _SPOILER.sub(lambda cell: re.sub("[🟦🟩🟫🔲■]", "⬜", cell[1] or cell[2]), text)


def _unbracketed(text: str) -> str:
    """Turn `[1][x]` and `['1', 'x'],` into rows between bars and commas."""
    bare = text.strip().removesuffix(",")
    if not (bare.startswith("[") and (bare.endswith("]") or "][" in bare)):
        return text
    inner = re.sub(r"\] *\[", "|", bare.strip("[]")).replace("'", "")
    return inner if "," in inner else f"|{inner}|"
