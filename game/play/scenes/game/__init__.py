"""The scene in which a game is played, with the commands that choose one and its result."""
