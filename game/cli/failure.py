"""How a command stops on bad input."""


class Failure(Exception):
    """An error whose message is the one line that the user reads."""
