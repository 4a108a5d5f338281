"""Stores and reads what a player keeps: games, results, settings and progress in learning.

The caller supplies the store, such as `localStorage`. `docs/storage.md` has the formats.
"""
