# ruff: noqa: RUF001
"""Reads the lines that give a board's size or a count of its mines."""

import re
from enum import Enum, auto
from typing import NamedTuple

from ...rules import NO_TOTAL, Cause, Field, FormatError, Look, Position
from ..lines import Line
from ..sides import take_side_lines
from .spelling import LOST

# Between a size's numbers, a sign that did not survive saving can only have been ×.
_SIZE = re.compile(rf"\b(\d{{1,6}}) ?[x×{LOST}] ?(\d{{1,6}})(?: ?[x×/{LOST}] ?(\d{{1,6}}))?\b")
# Japanese and Chinese have no spaces, so each of their characters is taken for a word.
_WORD = re.compile(r"(?<![^\s:=])-\d+|\d+|💣:|the left|to go|[^\W\d_\u3000-\uffff]+|\S")
_MINES = """mine mines bomb bombs bombe bombes minen bomben minenzahl minenanzahl mina minas bomba
    bombas мина мины мин бомба бомбы бомб 雷 弾 弹 total gesamt всего итого 計 计 総 总"""
_LEFT = """left remain remains remaining more unflagged reste restent restant restants restante
    restantes encore übrig übrige noch verbleibend verbleibende verbleiben queda quedan falta faltan
    resta restam faltam осталась осталось остались остаток ещё еще 残 あ 剩 还"""
_PLAIN = """number of count in x nombre de au anzahl der número no количество 地 爆 炸 合 共 数 個
    つ の は り と 颗 个 余 下 有 为 : = , ; . - – — × * # | ( ) " ` ： ， 、 。"""
_ROLES = {"💣:": "wm", "to go": "l", LOST: ""} | {
    word: role
    for role, words in (("m", _MINES), ("l", _LEFT), ("", _PLAIN))
    for word in words.split()
}
"""The role of each known word in a line that may give a count of mines.

It is "m" for a word that means mines, "l" for one that says that they are left, and "" for a filler
such as "of". A word that is not listed has the role "w".
"""


class Form(Enum):
    SIZE = auto()  # `5x3` or `5x3x2`
    SHAPE = auto()  # `[5×3]`, which is the size of an array, and says nothing of walls
    TOTAL = auto()  # `Mines: 2` or `5×3, 2 mines`
    NUMBER = auto()  # `2`
    MENTION = auto()  # `There are 2 mines`
    COUNTER = auto()  # `2 mines left`
    SIDES = auto()  # `Cut: top`


SIZES = Form.SIZE, Form.SHAPE


class Statement(NamedTuple):
    form: Form
    mines: int | None
    sides: tuple[int, int] | None = None


def read_statement(text: str) -> Statement | None:
    """Return the size, mine count or setting such as `Cut: top` that a line states.

    Return `None` if it states none of these, or has two numbers that could be the count.
    """
    # `Total,,,2` is the sum of a spreadsheet's column.
    if re.search(r"[,;\t] *[,;\t] *\d", text):
        return None
    text = " ".join(text.split())
    if take_side_lines([Line(0, text)])[1]:
        return Statement(Form.SIDES, None)
    size, rest = _SIZE.search(text), _SIZE.sub("", text, count=1)
    sides = (int(size[1]), int(size[2])) if size else None
    mines = int(size[3]) if size and size[3] else None
    if sides and not rest.strip(',;`" '):
        return Statement(Form.SIZE, mines, sides)
    if sides and rest == "[]" and "×" in text:
        return Statement(Form.SHAPE, mines, sides)
    words = _WORD.findall(rest)
    roles = "".join("n" if word[-1].isdecimal() else _ROLES.get(word, "w") for word in words)
    numbers = [word for word in words if word[-1].isdecimal()]
    if mines is not None and not numbers:
        return Statement(Form.MENTION, mines, sides)
    if mines is not None or len(numbers) != 1 or len(numbers[0]) > 6:
        return None
    if re.fullmatch(r"[1-9]\d{0,3}[,; ]*", text):
        return Statement(Form.NUMBER, int(numbers[0]))
    if not re.search(r"ml*n|nl*m|^l+n$|^nl+$", roles):
        return None
    form = Form.COUNTER if "l" in roles else Form.MENTION if "w" in roles else Form.TOTAL
    return Statement(form, int(numbers[0]), sides)


def with_total(
    board: Field | Position, statements: list[Statement], is_linked: bool
) -> tuple[Field | Position, list[Statement]]:
    """Apply to a board the mine counts that the text around it states.

    A plain count such as `Mines: 10` becomes a position's total. A vaguer one such as `3 mines
    left` gives only its likely total. For a field, a plain count is checked against its mines.
    `is_linked` says that the text came from a link, where even a bare number is the total.

    Return the board, and the statements whose counts were not used.
    """
    looks, sides = board.looks if isinstance(board, Position) else b"", board.size[:2]
    flags, room = looks.count(Look.FLAG), looks.count(Look.FLAG) + looks.count(Look.COVERED)
    counts = {
        one: one.mines + flags * (one.form is Form.COUNTER)
        for one in statements
        if one.mines is not None
    }
    # "Expert 30x16, 99 mines" above a few rows speaks of the board that they were cut from.
    own = {one: count for one, count in counts.items() if one.sides in (None, sides, sides[::-1])}
    # The writer of a link chose its total, even as a bare number or as one that cannot fit.
    plain = (Form.SIZE, Form.TOTAL, Form.NUMBER) if is_linked else (Form.SIZE, Form.TOTAL)
    facts = {one: count for one, count in own.items() if one.form in plain and count >= 0}
    if isinstance(board, Field):
        total = len(board.mines)
        if wrong := set(facts.values()) - {total}:
            raise FormatError(Cause.MINES_DISAGREE, stated=min(wrong), found=total)
    elif totals := {n for one, n in facts.items() if n <= room or is_linked or one.form in SIZES}:
        total = totals.pop() if len(totals) == 1 else NO_TOTAL
        board = board._replace(size=board.size._replace(mines=total))
    else:
        likely = {count for count in own.values() if 0 < count <= room and own == counts}
        total = likely.pop() if len(likely) == 1 else NO_TOTAL
        board = board._replace(likely_total=total)
    return board, [one for one in counts if total == NO_TOTAL or own.get(one) != total]
