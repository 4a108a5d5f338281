"""Reads and writes fields, positions and games as bytes and text. See `docs/formats.md`.

This file imports nothing, so that saving a game, which needs only `packed`, does not load the file
readers.
"""
