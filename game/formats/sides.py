"""Reads and writes what a text or an address says of a position besides its cells.

That is which sides are cut off from a larger board, as in `Cut: right, bottom`, whether its flags
are trusted, which cells may have been misread, and its likely mine total.
"""

import re
from collections.abc import Sequence

from ..rules import ALL_SIDES, NO_TOTAL, Cause, FormatError, Position, Side
from .lines import Line

_SIDES = {side.value: frozenset([side]) for side in Side} | {"all": ALL_SIDES, "none": frozenset()}
_TRUST = {"trusted": True, "ignored": False}
_CELL = re.compile(r"r(\d{1,3})c(\d{1,3})")
_STATEMENT = re.compile(
    r"(cut)\s*[:=]\s*(.+)|(flags)\s*[:=]\s*(trusted|ignored)"
    r"|(doubt)\s*[:=]\s*(r\d.*)|(likely)\s*[:=]\s*(\d+)"
)


def with_sides(
    position: Position, cut: str = "", flags: str = "", doubt: str = "", likely: str = ""
) -> Position:
    """Return a position with these options applied. An empty option changes nothing.

    `cut` names the sides past which the board goes on. `flags` is `trusted` or `ignored`. `doubt`
    names the cells that may have been misread, such as `r1c2`. `likely` is the probable mine total.
    """
    if names := _words(cut):
        if unknown := [name for name in names if name not in _SIDES]:
            raise FormatError(Cause.BAD_SIDE, side=unknown[0][:20])
        position = position.with_cut(frozenset(side for name in names for side in _SIDES[name]))
    if word := flags.strip().lower():
        if word not in _TRUST:
            raise FormatError(Cause.BAD_TRUST, word=word[:20])
        position = position._replace(trusts_flags=_TRUST[word])
    if names := _words(doubt):
        position = position._replace(doubtful=frozenset(_cell(name, position) for name in names))
    if total := likely.strip():
        if not re.fullmatch(r"[0-9]{1,5}", total):
            raise FormatError(Cause.BAD_TOTAL, total=total[:20])
        position = position._replace(likely_total=int(total))
    return position


def _words(value: str) -> list[str]:
    return value.lower().replace(",", " ").split()


def _cell(name: str, position: Position) -> int:
    """Read a name such as `r1c2`, which is row 1, column 2, counted from 1."""
    (width, height, _), match = position.size, _CELL.fullmatch(name)
    if not (match and 1 <= int(match[1]) <= height and 1 <= int(match[2]) <= width):
        raise FormatError(Cause.BAD_DOUBT, cell=name[:20], row=height, column=width)
    return (int(match[1]) - 1) * width + int(match[2]) - 1


def side_options(position: Position) -> dict[str, str]:
    """Return the `cut`, `flags`, `doubt` and `likely` URL parameters that a position needs.

    Defaults are left out. In a link, flags are trusted by default only if a side is cut.
    """
    options, width = {}, position.size.width
    if position.cut:
        options["cut"] = "all" if position.cut == ALL_SIDES else ",".join(position.cut_in_order)
    if position.trusts_flags != bool(position.cut):
        options["flags"] = "trusted" if position.trusts_flags else "ignored"
    if position.doubtful:
        names = (f"r{cell // width + 1}c{cell % width + 1}" for cell in sorted(position.doubtful))
        options["doubt"] = ",".join(names)
    if position.likely_total != NO_TOTAL:
        options["likely"] = str(position.likely_total)
    return options


def side_lines(position: Position) -> list[str]:
    """Return the lines such as `Cut: top` to write under a position's rows in a text.

    `Flags: trusted` is written whenever it is true, since pasted text does not imply it.
    """
    options = side_options(position) | ({"flags": "trusted"} if position.trusts_flags else {})
    return [f"{name.title()}: {value}" for name, value in options.items()]


def take_side_lines(lines: Sequence[Line]) -> tuple[list[Line], dict[str, str]]:
    """Take out the lines such as `Cut: top` or `Flags: trusted`.

    Return the remaining lines, and the value that was stated for each name, such as `cut`.
    """
    others, stated = [], {}
    for line in lines:
        if match := _STATEMENT.fullmatch(line.text.strip("`")):
            name, value = filter(None, match.groups())
            stated[name] = value
        else:
            others.append(line)
    return others, stated
