"""The site build and the benchmarks. None of this reaches a player."""
