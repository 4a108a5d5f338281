"""A position's cut sides, and its trust in flags, as text: `Cut: right, bottom`."""

import re
from collections.abc import Sequence

from ..rules import ALL_SIDES, Cause, FormatError, Position, Side
from .lines import Line

_SIDES = {side.value: frozenset([side]) for side in Side} | {"all": ALL_SIDES, "none": frozenset()}
_TRUST = {"trusted": True, "ignored": False}
_STATEMENT = re.compile(r"(cut)\s*[:=]\s*(.+)|(flags)\s*[:=]\s*(trusted|ignored)")


def with_sides(position: Position, cut: str = "", flags: str = "") -> Position:
    """Apply the values of `cut` and `flags`. An empty one changes nothing."""
    if names := cut.lower().replace(",", " ").split():
        if unknown := [name for name in names if name not in _SIDES]:
            raise FormatError(Cause.BAD_SIDE, side=unknown[0][:20])
        position = position.with_cut(frozenset(side for name in names for side in _SIDES[name]))
    if word := flags.strip().lower():
        if word not in _TRUST:
            raise FormatError(Cause.BAD_TRUST, word=word[:20])
        position = position._replace(trusts_flags=_TRUST[word])
    return position


def side_options(position: Position) -> dict[str, str]:
    """The values of `cut` and `flags` that a position needs."""
    options = {}
    if position.cut:
        options["cut"] = "all" if position.cut == ALL_SIDES else ",".join(position.cut_in_order)
    if position.trusts_flags != bool(position.cut):
        options["flags"] = "trusted" if position.trusts_flags else "ignored"
    return options


def side_lines(position: Position, for_pasting: bool = False) -> list[str]:
    """A pasted board with no total is taken for a crop, unless it says that it is none."""
    walls = {"cut": "none"} if for_pasting and not position.has_total else {}
    trust = {"flags": "trusted"} if for_pasting and position.trusts_flags else {}
    stated = walls | side_options(position) | trust
    return [f"{name.title()}: {value}" for name, value in stated.items()]


def take_side_lines(lines: Sequence[Line]) -> tuple[list[Line], dict[str, str]]:
    """The other lines, and the values of `cut` and `flags` that were stated."""
    others, stated = [], {}
    for line in lines:
        if match := _STATEMENT.fullmatch(line.text.strip("`")):
            name, value = filter(None, match.groups())
            stated[name] = value
        else:
            others.append(line)
    return others, stated
