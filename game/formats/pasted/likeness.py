"""Judges whether a pasted line is a row of a board, by how like the other rows it is.

A line that may be a row with a typing error counts as a row, so that it is not silently lost.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from .cells import count_cells, separator_of, writes_zeros
from .kinds import Kind, KnownLine
from .labels import column_labels
from .spelling import CLOSED, DIGITS, FLAGS, MINES, SIGNS, has_word, is_clean, signs_of

_WORD_OF_SIGNS = re.compile(
    r"(hi|hm+|mm+h?|uh+|um+|hu[hm]|oo?h|ohh|o+f|off|ou[if]|if|him|fix|foo)[ ,!?.]*"
    r"|\d\d?(:\d\d)+|20\d\d-\d\d-\d\d[\d :]*"
)
_WORD_WITH_CELLS = re.compile(r"(?=\S*$)(.*[0-8x#*•]|[?.-].*[?.-]).*")
_RARE_IN_WORDS = (SIGNS | {")"}) - set("imu-")
_NO_CELLS = re.compile(r"[]'[]|\b(30x16|16x30|16x16)\b")
"""Matches what to ignore when a line is compared with the rows of a board.

That is the brackets and quotes of a list, and a standard size such as `30x16` in a title.
"""
_HEADINGS = [list(start) for start in ("012", "123", "abc")]


def is_telling(line: KnownLine) -> bool:
    """Tell whether a line is clearly enough a row to serve as an example of a board's rows.

    A lone number, which may be a mine count, is not. Nor is a word such as `hmm`, whose letters
    happen to be cells.
    """
    is_other = line.stated or _WORD_OF_SIGNS.fullmatch(line.text.strip())
    return line.kind is Kind.ROW and bool(line.signs) and not is_other


class Rows:
    """A profile of a pasted board's rows, against which doubtful lines are judged.

    It holds their widths, their separators and the characters that they use. It is taken from the
    lines of the commonest width, and from those that have both numbers and covered cells or flags.
    """

    def __init__(self, lines: Sequence[KnownLine]) -> None:
        texts = [line.text for line in [*filter(is_telling, lines)] or lines]
        texts = [text for text in texts if not column_labels(text)] or texts
        clean = list(filter(is_clean, texts))
        numbered = [text for text in clean if set(text) & (DIGITS | MINES)]
        ((width, _),) = Counter(map(count_cells, numbered + clean + 2 * texts)).most_common(1)
        mixed = [text for text in numbered if set(text) & CLOSED]
        texts = [text for text in texts if count_cells(text) == width] + mixed
        texts = list(filter(is_clean, texts)) or texts
        self.used, self.widths = set("".join(texts)) & SIGNS, set(map(count_cells, texts))
        self.lengths = {len(bare) for text in texts for bare in (text.strip(), text.rstrip())}
        self.separators = set(map(separator_of, texts))
        self.has_covered = bool(self.used & (CLOSED - FLAGS))
        self.familiar = DIGITS | self.used | set("~" if self.has_covered else "~hxu?#•*f.-_")

    def is_as_wide(self, text: str) -> bool:
        """Tell whether a line has as many cells as the rows, give or take one for a typo."""
        return min(self.widths) - 1 <= count_cells(text) <= max(self.widths) + 1

    def is_word(self, line: KnownLine) -> bool:
        """Tell whether a line of valid cell characters is really a word, a time or a date.

        It must spell one, such as `hmm` or `12:30`, and either be two characters long or use a
        character that the rows do not.
        """
        is_unlike = not self.used.issuperset(line.text.strip()) or len(line.signs) == 2
        return is_unlike and bool(_WORD_OF_SIGNS.fullmatch(line.text.strip()))

    def include(self, line: KnownLine, touched: Sequence[KnownLine] = ()) -> bool:
        """Tell whether a line should count as one of the board's rows.

        `touched` are the rows directly above and below the line.
        """
        text = _NO_CELLS.sub("", line.text[:1000].replace("][", "|"))
        signs, mark = signs_of(text), separator_of(text)
        if line.kind is Kind.RULE:
            return self._include_dashes(line, set("".join(one.signs for one in touched)))
        if line.stated and line.kind is Kind.ROW:
            return not self._is_count(line, touched)
        if line.stated:
            is_count = line.stated.mines is not None and not line.stated.sides
            return is_count and any(map(self._has_remark, re.split(r"\d+[,;\s]*", text)))
        if not signs:
            return line.kind is Kind.ROW and self._include_blanks(text, touched)
        if line.number in [one.number for one in touched]:
            return True
        if self.is_word(line):
            return len(signs) in self.widths
        short_fields = [field for field in text.split(mark or "\n") if len(field.strip()) < 2]
        if (mark in self.separators and len(short_fields) > 1) or column_labels(text):
            return True
        if any(self._lines_up(line, one.text) for one in touched):
            return True
        own = sum(sign in self.familiar for sign in signs)
        if has_word(text):
            is_like = own * 2 + (" " not in text) > len(signs) or self._is_lettered(text)
            return (is_like and self.is_as_wide(text)) or self._has_remark(text)
        return own * 2 >= len(signs) or self.is_as_wide(text)

    def _lines_up(self, line: KnownLine, row: str) -> bool:
        """Tell whether a line is laid out like `row`, the row directly above or below it.

        It is if it has its spaces in the same places, or is about as long and at least half spaces,
        or has only likely cell characters for the length of that row.
        """
        is_twin = re.sub(r"\S", "x", line.text) == re.sub(r"\S", "x", row)
        is_sparse = abs(len(line.text) - len(row)) < 2 and len(line.signs) * 2 <= len(line.text)
        start = set(signs_of(line.text[: len(row)]))
        is_begun = len(row) > 2 and bool(start) and start <= self.familiar
        return (is_twin and line.kind is Kind.ROW) or is_sparse or is_begun

    def _include_dashes(self, line: KnownLine, touched: set[str]) -> bool:
        text, dashes = line.text.strip(), set(line.signs) & CLOSED
        has_shape = (
            separator_of(text) in self.separators
            and any(abs(len(text) - length) <= 2 for length in self.lengths)
            and (self.is_as_wide(text) or (text.startswith("|") and "|" not in text.strip(" |")))
            and sum(sign not in SIGNS for sign in line.signs) <= 1
        )
        # Dashes may also be the empty cells of a board that has no other sign for them.
        has_no_zeros = not writes_zeros(self.used) and touched.isdisjoint(CLOSED)
        may_be_empty = has_no_zeros and count_cells(text) in self.widths
        is_sign = bool(dashes & self.used) or not self.has_covered or may_be_empty
        return bool(dashes) and has_shape and is_sign

    def _include_blanks(self, text: str, touched: Sequence[KnownLine]) -> bool:
        if text.strip():
            return "|" in text or not (writes_zeros(self.used) and self.has_covered)
        fits = len(text) in [len(one.text) for one in touched]
        if "\t" in self.separators:
            fits = text.count("\t") + 1 >= max(self.widths) > 1
        return fits and not writes_zeros(self.used) and "|" not in self.separators

    def _is_count(self, line: KnownLine, touched: Sequence[KnownLine]) -> bool:
        """Tell whether a line that holds only a number is a mine count, and not a row of digits.

        It is a count if it is too short for a row or is written unlike the rows, unless it lines up
        with a row in `touched`, the rows directly above and below it, or lies between two.
        """
        digits, padding = len(line.signs), line.text.strip(" 0123456789")[:1]
        is_short = max(self.lengths) - digits > 1 and digits not in self.widths
        if padding:
            # A spreadsheet pads a count with separators, as it does a row of empty cells.
            is_short = padding not in self.separators or writes_zeros(self.used)
        is_apart = not touched and digits < min(self.widths)
        is_unlike = "9" in line.signs or not (padding or "" in self.separators)
        is_lined_up = " " in line.text and len(line.text) in [len(one.text) for one in touched]
        is_between = sum(self.is_as_wide(one.text) for one in touched) > 1
        return (is_short or is_apart or is_unlike) and not (is_lined_up or is_between)

    def _has_remark(self, text: str) -> bool:
        """Tell whether a line that looks like prose is a row with a remark, as in `121 <- here`.

        The remark may come before the row or after it.
        """
        gaps = [gap.start() for gap in re.finditer(r"\s+|$", text)]
        parts = [text[:gap] for gap in gaps] + [text[gap:].strip() for gap in gaps]
        for part in (part for part in parts if 2 < len(part.strip()) <= 2 * max(self.lengths) + 2):
            own, signs = [sign for sign in part if sign in self.familiar], signs_of(part)
            fits = count_cells(part) in self.widths or len(part) in self.lengths
            is_plain = set(signs) <= self.familiar | _RARE_IN_WORDS and (
                fits or self.is_as_wide(part)
            )
            is_half = fits and len(own) * 2 >= len(signs) and bool(set(own) - DIGITS - {"?"})
            if is_plain or is_half or part.split()[:3] in _HEADINGS:
                return True
        return False

    def _is_lettered(self, text: str) -> bool:
        """Tell whether what looks like a word is a row with some cells named by letter: `xabx`."""
        # Cells are lettered in the order of the alphabet, which may pass over a sign.
        names = sorted(map(ord, set(signs_of(text)) - self.familiar))
        skipped = (chr(code) for one, other in pairwise(names) for code in range(one + 1, other))
        is_lettered = len(names) > 1 and all(sign in self.familiar for sign in skipped)
        has_cells = _WORD_WITH_CELLS.fullmatch(text) and len(text) in self.widths
        return is_lettered or bool(has_cells)
