"""Explains a proof step by step, each step as a few sentences and a highlight on the board."""
