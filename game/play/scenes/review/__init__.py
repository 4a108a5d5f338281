"""The review of a finished game, which is stepped through move by move or replayed in real time."""
