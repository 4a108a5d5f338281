"""The one sentence that follows a move."""

from ..rules import Action, Change, Look, Position
from . import playing
from .voice import Voice


def describe_change(say: Voice, action: Action, changes: list[Change], mines_left: int) -> str:
    if action in (Action.FLAG, Action.UNFLAG):
        return say(playing.FLAGGED if action is Action.FLAG else playing.UNFLAGGED, left=mines_left)
    if len(changes) == 1:
        return say(playing.OPENED_ONE, look=say(playing.LOOKS[Look(changes[0].look)]))
    return say(playing.OPENED, count=len(changes))


def describe_no_change(say: Voice, action: Action | None, position: Position, cell: int) -> str:
    look = position.looks[cell]
    if action is not Action.CHORD:
        return say(playing.PROTECTED if look == Look.FLAG else playing.NO_EFFECT)
    around = [position.looks[other] for other in position.around(cell)]
    if Look.COVERED not in around:
        return say(playing.NOTHING_AROUND)
    return say(playing.FLAGS_DIFFER, number=look, flags=around.count(Look.FLAG))
