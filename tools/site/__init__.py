"""Builds the self-contained site: `python -m tools.site [FOLDER]`."""
