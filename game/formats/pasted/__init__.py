"""Reads boards from text as people paste it, and skips the lines that are no part of a board.

1. `kinds` classifies each line as a row of cells, a ruled line or other text. It uses `spelling` to
   turn emoji into plain characters, and `statements` to read sizes and mine counts.
2. `tables` gathers the rows into tables, one for each board. It uses `likeness` to decide doubtful
   lines by comparing them with the rows near them.
3. `labels` and `cells` turn a table into a rectangle of characters, one for each cell, and `signs`
   decides what each character means.
4. `reader` runs these steps.
"""
