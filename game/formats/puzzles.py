"""A position and its task in an address: `position=HHH/121/000&mines=2&task=safe`."""

import re
from collections.abc import Mapping
from enum import StrEnum
from urllib.parse import unquote_plus

from ..rules import NO_TOTAL, Cause, FormatError, Position, parse_cell
from .boards import position_rows
from .parameters import SCENE_PARAMETERS
from .sides import side_options


class Task(StrEnum):
    SAFE = "safe"
    ALL = "all"
    SHOW = "show"


class Subject(StrEnum):
    """What a diagram shows. But for the bare position, the value is the `view` of its link."""

    POSITION = "position"
    ANSWERS = "answers"
    ODDS = "odds"
    PROOF = "proof"


def read_task(text: str) -> Task:
    try:
        return Task(text.strip().lower())
    except ValueError as error:
        raise FormatError(Cause.BAD_TASK, task=text[:20]) from error


def position_options(position: Position, task: Task | None) -> dict[str, str]:
    """A position as URL parameters or attributes, with nothing to escape. No task is the editor."""
    options = {"position": "/".join(position_rows(position))}
    if position.size.mines != NO_TOTAL:
        options["mines"] = str(position.size.mines)
    options |= side_options(position)
    return options | {"task": task.value} if task else {"view": "analyse"} | options


def diagram_options(position: Position, subject: Subject, cell: int | None) -> dict[str, str]:
    """The URL parameters that show a diagram, and let nobody change it."""
    options = position_options(position, Task.SHOW)
    if subject is not Subject.POSITION:
        del options["task"]
        options = {"view": subject.value} | options
    if cell is not None:
        options["cell"] = "{1},{0}".format(*divmod(cell, position.size.width))
    return options


def as_query(options: Mapping[str, str]) -> str:
    return "?" + "&".join(map("=".join, options.items()))


def read_covered_cell(text: str, position: Position) -> int:
    """Read `COL,ROW`, counted from 0."""
    width, height, _ = position.size
    cell = parse_cell(text, position.size)
    if cell is None:
        raise FormatError(Cause.BAD_CELL, cell=text[:20], column=width - 1, row=height - 1)
    if position.is_open(cell):
        raise FormatError(Cause.CELL_IS_OPEN, cell=text.strip())
    return cell


def find_options(text: str) -> dict[str, str] | None:
    """The position's options in an address that was pasted as text."""
    if not re.search(r"[?&;]position=", text):
        return None
    names = "|".join(SCENE_PARAMETERS)
    pairs = re.findall(rf"[?&;]({names})=([^&#\s)\]>\"']*)", text)
    return {
        name: unquote_plus(value.rstrip(",!" if name in ("position", "next") else ".,!?"))
        for name, value in pairs
    }
