"""Turns a file's bytes into text."""

from json import detect_encoding


def decode(data: bytes) -> str:
    """Return the text of a file in UTF-8, UTF-16 or UTF-32, with U+FFFD for any other byte."""
    return data.decode(detect_encoding(data), "replace")
