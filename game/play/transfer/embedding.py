"""Opens the Embed dialog, which offers code to put the current game or position on another site."""

from ...argument.diagrams import plain_diagram
from ...deal.no_guess import DAILY_SIZE
from ...formats.limits import MAX_MOVES
from ...formats.links import challenge_link, watch_link
from ...formats.puzzles import Subject, Task, position_options
from ...rules import Game, Position, first_move_only
from ...solver.pausable import Pausable
from ..dialogs import EmbedDialog
from ..saving.assisted import mark_assisted_if_shown
from ..scene import Embed, Shareable
from ..table import Table
from .diagrams import diagram_for, subjects_of


def show_embed(table: Table, chosen: str) -> None:
    """Open the Embed dialog for the game or position that is on screen.

    For a position, `chosen` names the puzzle task or the kind of diagram to embed. If it is "",
    that follows what the board shows.
    """
    shared = table.scene.shareable()
    if shared.position and (shared.embed is Embed.PUZZLE or table.scene.help.overlay.walkthrough):
        mark_assisted_if_shown(table, shared.position)
        finding = _of_position(table, shared.position.as_seen(), chosen, shared)
        table.dialog.jobs.start("embed", finding, lambda dialog: table.dialog.open(dialog, {}))
    else:
        table.dialog.open(_of_game(table, shared), {})


def _of_position(
    table: Table, position: Position, chosen: str, shared: Shareable
) -> Pausable[EmbedDialog]:
    subjects = yield from subjects_of(position)
    choices = (*Task, *subjects) if Subject.ANSWERS in subjects else subjects
    is_proof = table.scene.help.overlay.walkthrough
    usual = Subject.PROOF if is_proof else shared.subject or shared.task or Task.SAFE
    wanted = (chosen, usual, Subject.ANSWERS, Subject.POSITION)
    choice = next(one for word in wanted for one in choices if one == word)
    if isinstance(choice, Task):
        facts = position.facts()
        return EmbedDialog(plain_diagram(facts), position_options(facts, choice), choices)
    return EmbedDialog((yield from diagram_for(table, position, choice)), {}, choices)


def _of_game(table: Table, shared: Shareable) -> EmbedDialog:
    (size, mode, level), recording = table.games.choice, shared.recording
    if shared.embed is Embed.DAILY:
        return EmbedDialog(plain_diagram(Position.covered(DAILY_SIZE)), {"view": "daily"})
    if shared.embed is not Embed.NEW_GAME and recording and recording.field:
        is_replay = shared.embed is Embed.REPLAY and len(recording.moves) <= MAX_MOVES
        link = watch_link(recording) if is_replay else challenge_link(recording)
        start = Game.replay(first_move_only(recording)).position()
        return EmbedDialog(plain_diagram(start), {"link": link})
    attributes = {"board": size.name, "mode": mode.value}
    if table.games.choice.conditions.level:
        attributes["level"] = level.value
    return EmbedDialog(plain_diagram(Position.covered(size)), attributes)
