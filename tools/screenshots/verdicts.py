"""Holds what the reader and the solver say of a case against what is true of it."""

from math import floor
from typing import NamedTuple

from game.rules import (
    ALL_SIDES,
    NO_TOTAL,
    FormatError,
    ImpossiblePosition,
    Look,
    Position,
    Side,
    Size,
)
from game.screenshots.reader import read_screenshot, working_size
from game.screenshots.values import Reading
from game.solver.analysis import analyse
from game.solver.answers import find_answers
from game.solver.pausable import finish

from .cases import Case
from .samples import pixels_of


class Verdict(NamedTuple):
    reading: Reading | None = None
    """It is `None` if the picture was refused."""
    false_answers: tuple[int, ...] = ()
    """The cells of the reading that were called safe or mines for certain, and should not be."""
    false_numbers: tuple[int, ...] = ()
    """The cells that were read as open and not doubted, though they show something else."""
    false_walls: tuple[Side, ...] = ()
    is_answered: bool = False
    """Whether some cell got an answer that is true, be it certain or conditional."""
    is_exact: bool = False
    """Whether all of the case's whole cells were found, and read right at best."""


def judge(case: Case) -> Verdict:
    try:
        reading = finish(read_screenshot(pixels_of(case.image)))
    except FormatError:
        return Verdict()
    position, source = reading.position, case.source
    places, truth = _places(case, reading), source.position
    width, height, _ = truth.size
    # A cell that lies off the board stands for none, so that anything said of it is false.
    cells = [y * width + x if 0 <= x < width and 0 <= y < height else -1 for x, y in places]
    safe = source.safe.union(filter(truth.is_open, range(truth.size.cells)))
    false_answers, is_answered = [], False
    try:
        answers = finish(find_answers(position))
    except ImpossiblePosition:
        pass
    else:
        false_answers += [cell for cell in answers.safe if cells[cell] not in safe]
        false_answers += [cell for cell in answers.mines if cells[cell] not in source.mines]
        said_safe = answers.safe.union(*(answer.safe for answer in answers.conditional))
        said_mines = answers.mines.union(*(answer.mines for answer in answers.conditional))
        is_answered = any(cells[cell] in source.safe for cell in said_safe) or any(
            cells[cell] in source.mines for cell in said_mines
        )
    facts = position.facts()
    false_numbers = [
        cell
        for cell, true in enumerate(cells)
        if facts.is_open(cell) and (true < 0 or facts.looks[cell] != truth.looks[true])
    ]
    (left, top), (right, bottom) = places[0], places[-1]
    is_outermost = top <= 0, right >= width - 1, bottom >= height - 1, left <= 0
    false_walls = [
        side
        for side, is_outer in zip(Side, is_outermost, strict=True)
        if side not in position.cut and (side in truth.cut or not is_outer)
    ]
    read = dict(zip(cells, position.looks, strict=True))
    is_exact = all(
        min(read.get(cell, -1), Look.COVERED) == min(truth.looks[cell], Look.COVERED)
        for cell in _whole_cells(case)
    )
    faults = tuple(false_answers), tuple(false_numbers), tuple(false_walls)
    return Verdict(reading, *faults, is_answered, is_exact)


def has_answer(case: Case) -> bool:
    """Whether the case's true cells, taken as a crop with its flags ignored, prove anything."""
    looks = bytes(case.source.position.looks[cell] for cell in _whole_cells(case))
    size = Size(len(case.columns), len(case.rows), NO_TOTAL)
    safe, mines, _ = finish(analyse(Position(size, looks, ALL_SIDES)))
    return bool(safe) or any(looks[cell] != Look.FLAG for cell in mines)


def _whole_cells(case: Case) -> list[int]:
    return [y * case.source.position.size.width + x for y in case.rows for x in case.columns]


def _places(case: Case, reading: Reading) -> list[tuple[int, int]]:
    """For each cell of the reading, return the source's column and row under its middle."""
    axes = []
    for axis, (length, scaled) in enumerate(
        zip(case.image.size, working_size(*case.image.size), strict=True)
    ):
        start, stop = (place * length / scaled for place in reading.placement.box[axis::2])
        count, (first, last) = reading.position.size[axis], case.box[axis::2]
        pitch = (last - first) / case.source.position.size[axis]
        middles = (start + (stop - start) * (index + 0.5) / count for index in range(count))
        axes.append([floor((middle - first) / pitch) for middle in middles])
    return [(x, y) for y in axes[1] for x in axes[0]]
