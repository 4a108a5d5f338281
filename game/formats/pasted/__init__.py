"""Reads boards in text as people paste them, and leaves alone the lines that it does not know.

1. `kinds` says what each line is, with `spelling` for cells and `statements` for sizes and counts.
2. `tables` gathers the rows into tables, with `likeness` for the lines that only others can tell.
3. `labels` and `cells` turn a table into a rectangle of signs, and `signs` gives them meanings.
4. `reader` puts it all together.
"""
