"""The names of the URL parameters. `make modules` copies them to the scripts that need them."""

POSITION_OPTIONS = "position", "mines", "cut", "flags", "doubt", "likely"
"""These describe a position, in the order in which `read_position` takes them."""

SCENE_PARAMETERS = (*POSITION_OPTIONS, "task", "next", "cell", "view", "lesson")
"""These say which scene is shown. An embed's saves are named after them, so keep their order."""

GAME_PARAMETERS = "board", "mode", "level", "lang", "theme", "id"
"""These apply whatever the scene."""
