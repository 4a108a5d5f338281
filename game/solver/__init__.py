"""Proofs and exact probabilities from what the player can see.

Nothing is imported here, so that the page can run `steps` without loading the solver.
"""
