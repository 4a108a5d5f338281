"""The `demineur` command. It is never shipped to the browser."""

from .main import main

__all__ = ["main"]
