"""The scenes for puzzles: positions in which the player must find safe cells or mines."""
