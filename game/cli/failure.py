"""How a command stops on bad input."""


class Failure(Exception):
    """Its message is the one line that the user reads."""
