"""Defines the error with which a command stops on bad input."""


class Failure(Exception):
    """An error that stops a command. Its message is printed to the user as one line."""
