"""The benchmarks behind `docs/figures.md`: `make bench ARGS="start moves"` runs some."""
