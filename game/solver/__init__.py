"""Finds proofs and exact probabilities from what the player can see.

Nothing is imported here, so that the page can use `pausable` without loading the solver.
"""
