"""Runs the solver on the editor's position, to find why it is impossible or else its answers.

The answers are those that are certain, and those that hold under an assumption.
"""

from functools import partial
from typing import NamedTuple

from ....argument.answers import tell_certain, tell_conditional
from ....argument.captions import Caption
from ....rules import ImpossiblePosition, Position
from ....solver.analysis import chances_of
from ....solver.answers import find_answers
from ....solver.examples import find_clash
from ....solver.grounds import analyse_as_believed, bad_walls
from ....solver.pausable import Pausable
from ....text import Words, playing, positions, sides
from ....text.refusals import explain
from ...display import Chances


class Examination(NamedTuple):
    believed: Position
    """The position as the solver took it: its flags are not trusted if they cannot all be right."""
    fault: Words | None = None
    clash: tuple[int, ...] = ()
    certain: Caption | None = None
    chances: Chances = ()
    conditional: tuple[Caption, ...] = ()


def examine(position: Position, wants_answers: bool) -> Pausable[Examination]:
    try:
        if not wants_answers:
            return Examination((yield from analyse_as_believed(position))[0])
        answers = yield from find_answers(position)
    except ImpossiblePosition as error:
        return (yield from _find_fault(position, error))
    return Examination(
        answers.position,
        certain=tell_certain(answers),
        chances=chances_of(answers.analysis, answers.position),
        conditional=tuple(tell_conditional(answers)),
    )


def _find_fault(position: Position, error: ImpossiblePosition) -> Pausable[Examination]:
    position = position._replace(trusts_flags=False)
    if not (clash := tuple((yield from find_clash(position)))):
        return Examination(position, partial(explain, refusal=error))
    said = [positions.CLASH.about(count=len(clash))]
    if walls := (yield from bad_walls(position)):
        said.append(sides.bad_walls(walls))
    return Examination(position, playing.read_out((), said), clash)
