"""Bytes and text to and from fields, positions and games. `docs/formats.md` describes them.

Nothing is imported here: saving a game needs `packed`, and must not load the file readers.
"""
