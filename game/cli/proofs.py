"""Describes a position's simplest next deduction or its best guess, as JSON and as sentences."""

import re
from typing import Any

from ..argument.captions import Caption, Group
from ..argument.crops import cropped
from ..argument.narrator import tell
from ..argument.stages import tell_guess
from ..rules import Look, Position, Size
from ..solver.clues import Clue
from ..solver.cuts import Margins, widened
from ..solver.guess import Guess
from ..solver.hints import Hint
from ..solver.masks import cells_of, mask_of
from ..solver.pausable import finish
from ..solver.proof import COUNTER, Pattern, Step, Sum
from ..text import Voice
from ..text.layout import Layout
from .languages import voice

_NAMES = {
    Pattern.SINGLE: "a single number",
    Pattern.PAIR: "a pair of numbers",
    Pattern.COUNT: "the mine count",
    Pattern.GROUP: "a group of numbers",
    Pattern.CHAIN: "a chain of consequences",
}


def proof_facts(hint: Hint, position: Position) -> dict[str, Any]:
    """Return the last step of a hint's proof, and the cells that it decides, as a dict for JSON.

    If the position is cropped from a larger board, `hint` must be about its widened board, which
    has one more line of cells beyond each cut side. The other functions here expect the same.
    """
    margins = widened(position)[1]
    if hint.steps:
        return _step_facts(hint.steps[-1], margins)
    return _decided(mask_of(hint.safe), mask_of(hint.mines), margins) | {"pattern": "exhaustive"}


def walkthrough_facts(position: Position, hint: Hint | None) -> list[dict[str, Any]]:
    return [_caption_facts(caption, position) for caption in _told(position, hint)]


def _told(position: Position, hint: Hint | None) -> list[Caption]:
    return cropped(finish(tell(hint, widened(position)[0])), position) if hint else []


def proof_lines(position: Position, hint: Hint | None) -> list[str]:
    if hint is None:
        return ["Nothing can be proven."]
    say = _voice(position)
    name = f", by {_NAMES.get(hint.pattern, f'a {hint.pattern}')}" if hint.pattern else ""
    if hint.is_disguised(widened(position)[0]):
        name += " once the known mines are taken off"
    lines = [caption.wording.spoken(say) for caption in _told(position, hint)]
    marked = [_with_outsiders_marked(line, position.size) for line in lines]
    return [f"Next step{name} (rows and columns count from 1):", *marked]


def _with_outsiders_marked(line: str, size: Size) -> str:
    """Add "(beyond the cut)" after each "row R, column C" in a line that lies outside the board.

    The proof for a cropped position may name cells around it, which the printed board lacks.
    """

    def marked(name: re.Match[str]) -> str:
        is_inside = 0 < int(name[1]) <= size.height and 0 < int(name[2]) <= size.width
        return name[0] if is_inside else f"{name[0]} (beyond the cut)"

    return re.sub(r"row (\d+), column (\d+)", marked, line)


def guess_facts(guess: Guess, width: int) -> dict[str, Any]:
    return {"cell": place(guess.cell, width), "win": guess.win}


def guess_lines(position: Position, guess: Guess | None) -> list[str]:
    captions = tell_guess(guess, position)[1:] if guess else []
    return [caption.wording.spoken(_voice(position)) for caption in captions]


def _voice(position: Position) -> Voice:
    return voice("en", Layout(position.size.width, position.size.height))


def _caption_facts(caption: Caption, position: Position) -> dict[str, Any]:
    highlight, width = caption.highlight, position.size.width
    number = place(highlight.lit[0], width) if len(highlight.lit) == 1 else None
    groups = (_group_facts(group, position) for group in highlight.groups if not group.is_supposed)
    safe, mines = (
        [place(cell, width) for cell in sorted({*cells} - {*highlight.supposed})]
        for cells in (highlight.safe, highlight.mines)
    )
    return {
        "text": caption.wording.shown(_voice(position)),
        "number": "counter" if highlight.lights_counter else number,
        "groups": [group for group in groups if group["cells"]],
        "safe": safe,
        "mines": mines,
    }


def _group_facts(group: Group, position: Position) -> dict[str, Any]:
    """Return a group's cells, and the least and most mines that they hold, as a dict for JSON.

    Flagged cells are left out. Each could hold one of the mines, so the least goes down by one
    each.
    """
    cells = [cell for cell in group.cells if position.looks[cell] != Look.FLAG]
    return {
        "cells": [place(cell, position.size.width) for cell in cells],
        "least": max((group.least or 0) - len(group.cells) + len(cells), 0),
        "most": len(cells) if group.most is None else min(group.most, len(cells)),
    }


def place(cell: int, width: int) -> list[int]:
    return [cell % width, cell // width]


def _decided(safe: int, mines: int, margins: Margins) -> dict[str, Any]:
    return {
        name: [place(cell, margins.size.width) for cell in margins.to_crop(cells_of(mask))]
        for name, mask in {"safe": safe, "mines": mines}.items()
    }


def _step_facts(step: Step, margins: Margins) -> dict[str, Any]:
    decided = _decided(step.safe, step.mines, margins) | {"pattern": step.pattern.value}
    if isinstance(step, Sum):
        return _terms(step, margins) | decided
    (cell,) = cells_of(step.safe | step.mines)
    return {
        "suppose": {"cell": list(margins.place(cell)), "mine": bool(step.safe)},
        "steps": [_step_facts(one, margins) for one in step.steps],
        "contradiction": _terms(step.contradiction, margins),
        **decided,
    }


def _terms(step: Sum, margins: Margins) -> dict[str, Any]:
    def numbers(side: tuple[Clue, ...]) -> list[list[int]]:
        return [list(margins.place(number)) for number, _, _ in side if number != COUNTER]

    # A lone statement reads better added, and is then as small as it can be.
    add, subtract = (step.add, step.subtract) if step.add else (step.subtract, ())
    total = sum(
        sign for sign, side in ((1, add), (-1, subtract)) for one in side if one[0] == COUNTER
    )
    return {"add": numbers(add), "subtract": numbers(subtract), "total": total}
