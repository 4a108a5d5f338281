"""Generates minefields, using the random number generator that the caller passes in."""
