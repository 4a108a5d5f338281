"""Builds the JSON and the text that `demineur inspect` prints for a position."""

from collections.abc import Iterable
from typing import Any

from ..argument.answers import tell_conditional
from ..formats.boards import position_rows
from ..rules import NO_TOTAL, ImpossiblePosition, Look, Position
from ..solver.analysis import Analysis
from ..solver.answers import Assumptions, Conditional, find_answers
from ..solver.cuts import widened
from ..solver.grounds import grounds_of
from ..solver.hints import Reason, hint_in_crop, next_step
from ..solver.pausable import finish
from ..text import assumptions, screenshots, sides
from ..text.hints import TOO_HARD
from ..text.layout import Layout
from ..text.refusals import explain
from .failure import Failure
from .languages import voice
from .proofs import guess_facts, guess_lines, place, proof_facts, proof_lines, walkthrough_facts

Description = tuple[dict[str, Any], list[str]]
"""A description of a position in two forms: a dict to print as JSON, and lines of plain text."""

_EFFORT = 10
"""How many times more work the search for the best guess may do here than for a hint in a game.

No page is waiting for the answer, so larger endgames can be searched.
"""
_say = voice("en")


def describe_position(given: Position) -> Description:
    answers = finish(find_answers(given, _EFFORT))
    position, analysis, guess = answers.position, answers.analysis, answers.guess
    chances, (width, height, _) = analysis.probabilities, position.size
    if chances is None:
        raise Failure(_say(TOO_HARD))
    hint = finish(hint_in_crop(position) if position.is_partial else next_step(position, analysis))
    hint = hint if hint and hint.reason in (Reason.PROOF, Reason.WRONG_FLAG) else None
    proven = widened(position)[1].to_crop(hint.safe + hint.mines) if hint else []
    grounds = finish(grounds_of(position, proven))

    say = voice("en", Layout(width, height))
    notes = [words(say) for words in sides.grounds(grounds)]
    notes += [say(sides.FLAGS_CLASH)] * answers.flags_clash
    offers = {
        _without_colours(caption.wording.spoken(say)): _options_for(caption.assumed, position)
        for caption in tell_conditional(answers)
        if caption.assumed
    }
    facts = _board_facts(position) | {
        "answers": _cell_facts(sorted(answers.safe), sorted(answers.mines), width),
        "conditional": [_conditional_facts(one, position) for one in answers.conditional],
        "probabilities": [chances[n : n + width] for n in range(0, len(chances), width)] or None,
        "proof": hint and proof_facts(hint, position),
        "walkthrough": walkthrough_facts(position, hint),
    }
    extras = {
        "guess": guess and guess_facts(guess, width),
        "rests_on": [*grounds.walls, *["flags"] * grounds.needs_flags],
        "if_walls": [
            {"walls": assumed.walls, "safe": [place(cell, width) for cell in safe]}
            for assumed, safe, *_ in answers.conditional
            if safe and assumed == Assumptions(assumed.walls)
        ],
        "notes": [*notes, *offers],
    }
    facts |= {name: value for name, value in extras.items() if value}
    advice = [*proof_lines(position, hint), *guess_lines(position, guess), *notes]
    advice += [f"{offer}\n  If you have checked that, add: {add}" for offer, add in offers.items()]
    return facts, [*_board_lines(position, analysis), "", *advice, *_doubt_lines(position)]


def describe_screenshot(position: Position) -> Description:
    """Describe a position that was read from a screenshot, as JSON and as lines of text.

    If it is impossible or too hard to solve, give the reason in the description and raise nothing,
    since the user can correct what was misread.
    """
    try:
        facts, lines = describe_position(position)
    except (ImpossiblePosition, Failure) as error:
        reason = explain(_say, error) if isinstance(error, ImpossiblePosition) else str(error)
        nothing: dict[str, Any] = {
            "answers": _cell_facts((), (), position.size.width),
            "conditional": [],
            "probabilities": None,
            "proof": None,
            "walkthrough": [],
            "reason": reason,
        }
        facts = _board_facts(position) | nothing
        lines = [*position_rows(position), "", reason, *_doubt_lines(position)]
    return facts | {"doubtful": facts.get("doubtful", [])}, lines


def _cell_facts(safe: Iterable[int], mines: Iterable[int], width: int) -> dict[str, Any]:
    return {"safe": [place(n, width) for n in safe], "mines": [place(n, width) for n in mines]}


def _conditional_facts(conditional: Conditional, position: Position) -> dict[str, Any]:
    (assumed, safe, mines, guess), width = conditional, position.size.width
    condition: dict[str, Any] = {
        "text": f"If {_without_colours(assumptions.condition(assumed)(_say))}"
    }
    if assumed.walls:
        condition["walls"] = assumed.walls
    if assumed.total != NO_TOTAL:
        condition["mines"] = assumed.total
    condition |= {name: "trusted" for name in ("flags", "cells") if name in assumed.parts}
    facts = {"if": condition, **_cell_facts(safe, mines, width)}
    return facts | {"guess": guess_facts(guess, width)} if guess else facts


def _without_colours(sentence: str) -> str:
    """Replace "cells outlined in orange" with "doubtful cells": a terminal shows no outlines."""
    return sentence.replace("cells outlined in orange", "doubtful cells")


def _options_for(assumed: Assumptions, position: Position) -> str:
    """Return the command-line options, such as `--mines 99`, that confirm these assumptions."""
    options = []
    if assumed.walls:
        options.append(f"--cut {','.join(assumed.stated_in(position).cut_in_order) or 'none'}")
    if assumed.total != NO_TOTAL:
        options.append(f"--mines {assumed.total}")
    options += [f"--{name} trusted" for name in ("flags", "cells") if name in assumed.parts]
    return " ".join(options)


def _doubt_lines(position: Position) -> list[str]:
    cells = (place(cell, position.size.width) for cell in sorted(position.doubtful))
    places = "; ".join(f"row {row + 1}, column {column + 1}" for column, row in cells)
    return [_say(screenshots.DOUBTFUL_AT, places=places)] if places else []


def _board_facts(position: Position) -> dict[str, Any]:
    facts = position.size._asdict() | {
        "mines": position.size.mines if position.has_total else None,
        "rows": position_rows(position),
        "cut": position.cut_in_order,
    }
    doubtful = [place(cell, position.size.width) for cell in sorted(position.doubtful)]
    return facts | {"doubtful": doubtful} if doubtful else facts


def _board_lines(position: Position, analysis: Analysis) -> list[str]:
    width, height, mines = size = position.size
    cells = [f"{_cell(position, cell, analysis):>5}" for cell in range(size.cells)]
    rows = ["".join(cells[start : start + width]) for start in range(0, size.cells, width)]
    if position.cut:
        title = f"{width}x{height}, cut: {', '.join(position.cut_in_order)}"
        advice = "A crop has no odds. For a whole board, give its total with --mines N."
        return [title, *rows, advice]
    if not position.has_total:
        return [size.code, *rows, "Odds need the mine total: give it with --mines N."]
    legend = "A percentage is a covered cell's chance of a mine."
    return [f"{width}x{height}, mines: {mines}", *rows, legend]


def _cell(position: Position, cell: int, analysis: Analysis) -> str:
    look = Look(position.looks[cell])
    if position.is_open(cell):
        return {Look.N0: ".", Look.UNKNOWN: "~"}.get(look, str(look.value))
    if cell in analysis.safe or cell in analysis.mines:
        return "safe" if cell in analysis.safe else "mine"
    return _say.percent(analysis.probabilities[cell] or 0) if analysis.probabilities else "H"
