"""Lists the characters that can stand for a cell, and turns other spellings into them.

Those spellings are emoji, chat names for emoji such as `:bomb:`, and cells in spoiler marks.
"""

import re

DIGITS = frozenset("012345678")
COVERED_WAYS = ("h?i", "x", "u", "•", "#")
"""The conventions for writing a covered cell. The characters of one string may be mixed.

A board that has characters from two of the strings must mean something else by one of them.
"""
COVERED = frozenset("".join(COVERED_WAYS))
COVERED_OR_EMPTY = frozenset(".-_")
FLAGS = frozenset("fo!")
MINES = frozenset("*m")
CLOSED = COVERED | COVERED_OR_EMPTY | FLAGS | MINES
SIGNS = DIGITS | CLOSED | {"~"}
BLANK = " "
SEPARATORS = "|,;\t:"
LOST = "\ufffd"
"""The replacement character, which decoding puts where a file's bytes were not valid Unicode."""
UNKNOWN_EMOJI = "\ue000"
"""The placeholder for an unknown emoji name such as `:smile:`, so that it counts as one cell."""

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
    """Return a line with each emoji or other spelling of a cell turned into one plain character.

    Its spaces and separators are kept.
    """
    text = _NAME.sub(lambda name: _NAMES.get(name[1], UNKNOWN_EMOJI), text)
    text = _STRANDED_KEYCAP.sub("", text)
    return _unbracketed(_unhidden(text).translate(_SPELLINGS))


def signs_of(text: str) -> str:
    """Return a line without the spaces and separators between its cells."""
    return _BETWEEN_CELLS.sub("", text)


def is_clean(text: str) -> bool:
    return bool(signs := signs_of(text)) and SIGNS.issuperset(signs)


def has_word(text: str) -> bool:
    """Tell whether a text seems to hold a word.

    A word is two or more consecutive letters with a vowel among them, which are neither all cell
    characters nor one letter repeated.
    """
    runs = map(set, re.findall(r"[^\W\d_]{2,}", text))
    return any(
        len(run) > 1 and not run <= SIGNS and run - set("bcdfghjklmnpqrstvwxz") for run in runs
    )


def as_written(sign: str, text: str) -> str:
    """Return a sign as the player typed it in the line `text`, for use in an error message.

    `sign` is the plain character that it was turned into. The player may have typed an emoji, or a
    name such as `:bomb:`.
    """
    pieces = (piece[0] for piece in re.finditer(rf"{_NAME.pattern}|\S", text))
    written = next((piece for piece in pieces if spell(piece)[:1] == sign), sign[:20])
    return repr(written)[1:-1]


def _unhidden(text: str) -> str:
    """Remove the spoiler marks around a line's cells: Discord's `||1||` or Reddit's `>!1!<`.

    `||1||` could also be a 1 between two empty cells of a table. So bars are removed only if a cell
    in them is not ASCII, or the line has several such spoilers and no other bar.
    """
    hidden = _SPOILER.findall(text)
    is_all_hidden = len(hidden) > 1 and "|" not in _SPOILER.sub("", text)
    if not (is_all_hidden or any(reddit or not cell.isascii() for cell, reddit in hidden)):
        return text
    # Nothing is covered under a spoiler, so a square there is an empty cell.
    return _SPOILER.sub(lambda cell: re.sub("[🟦🟩🟫🔲■]", "⬜", cell[1] or cell[2]), text)


def _unbracketed(text: str) -> str:
    """Rewrite `[1][x]` as `|1|x|`, and `['1', 'x'],` as `1, x`. Return any other line as it is."""
    bare = text.strip().removesuffix(",")
    if not (bare.startswith("[") and (bare.endswith("]") or "][" in bare)):
        return text
    inner = re.sub(r"\] *\[", "|", bare.strip("[]")).replace("'", "")
    return inner if "," in inner else f"|{inner}|"
