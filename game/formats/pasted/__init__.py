"""Reads boards in text as people paste them. Every line is accounted for, or the text is refused.

1. `spelling` writes each cell as one sign.
2. `kinds` says what each line is by itself, with `statements` for totals.
3. `context` settles the lines that only the rows around them can tell.
4. `blocks` gathers rows into boards, and gives each its statements.
5. `labels` and `cells` turn a board's rows into a rectangle of signs.
6. `signs` gives the signs their meanings, and `reader` puts it all together.
"""
