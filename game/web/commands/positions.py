"""The controls of the editor and of a puzzle."""

from ...play import positions
from ...play.assist import ask_about
from ...play.editing import Editing
from ...play.puzzling import Puzzling
from ...rules import Look
from ..desk import Desk
from ..dialogs import editor


def run(desk: Desk, name: str, value: str) -> None:
    table, scene = desk.table, desk.table.scene
    if name == "analyse":
        positions.analyse_board(table)
    elif name == "copy-game":
        positions.copy_game(table)
    elif name == "ask":
        if int(value) >= 0:
            ask_about(scene, int(value))
    elif name == "why-so":
        scene.explain()
    elif isinstance(scene, Editing):
        _edit(desk, scene, name, value)
    elif isinstance(scene, Puzzling):
        _solve(scene, name)


def _edit(desk: Desk, scene: Editing, name: str, value: str) -> None:
    match name:
        case "brush":
            scene.choose_brush(Look(int(value)) if value else None)
        case "type":
            cell, look = map(int, value.split())
            scene.paint(cell, Look(look))
            # On to the next cell as it is shown, so that a board is typed as it is read.
            desk.screen.point(desk.screen.board.layout.following(cell))
            desk.shell.grid.focus()
        case "undo-edit":
            scene.undo()
        case "redo-edit":
            scene.redo()
        case "answers":
            scene.toggle_answers()
        case "edit-board":
            editor.show(desk.screen.say, scene.position().size, desk.table.sitting.game.has_field)
        case "resize":
            scene.resize(editor.read_size())
            editor.close()
        case "clear":
            scene.clear()
            editor.close()


def _solve(scene: Puzzling, name: str) -> None:
    match name:
        case "none":
            scene.answer_none()
        case "try-again":
            scene.try_again()
