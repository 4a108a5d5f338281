"""Builds the links that invite a friend to a race or a puzzle, each with a message to send."""

from ...argument.diagrams import plain_diagram
from ...formats.links import race_link
from ...formats.puzzles import Task, as_query, position_options
from ...rules import Game, Position
from ...rules.race import Race
from ...text import offers, races
from ..dialogs import Invitation, InvitationDialog
from ..table import Table


def race_invitation(race: Race) -> Invitation:
    heading = races.INVITE if not race.own else races.RESULT if race.rival else races.CHALLENGE
    preview = plain_diagram(Game.replay(race.start).position())
    return Invitation(heading, races.message(race), f"#{race_link(race)}", preview)


def invite_to_race(table: Table, race: Race) -> None:
    table.dialog.open(InvitationDialog(race_invitation(race)), {})


def puzzle_invitation(position: Position, task: Task) -> Invitation:
    link = as_query(position_options(position, task))
    return Invitation(
        offers.SEND_PUZZLE, offers.PUZZLE_MESSAGES[task], link, plain_diagram(position)
    )
