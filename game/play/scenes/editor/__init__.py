"""The position editor (Analyse), in which the player paints a position and asks the solver."""
