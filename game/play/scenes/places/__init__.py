"""The front pages of the four places beside the game: Daily, Learn, Progress and Analyse."""
