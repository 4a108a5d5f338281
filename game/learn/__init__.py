"""What a player learns from: lessons, puzzles cut from real games, and their own mistakes."""
