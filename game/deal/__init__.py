"""Draws fields from a random source that it is handed."""
