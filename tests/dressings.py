"""Random boards, and the tables that people put them in."""

from string import ascii_uppercase

from game.rules import NO_TOTAL, Action, Field, Look

from .boards import played, position_of

NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
TOTALS = (
    *("Mines: {}", "{} mines", "{} bombs", "total {}", "Total: {} mines", "mines={}", "{}"),
    *("There are {} mines.", "Il y a {} mines", "Nombre de mines : {}", "**{} bombes**"),
)
MENTIONS = ("There are {} mines.", "Il y a {} mines", "{}")
"""The totals that are only likely."""
PROSE = ("Is there a safe move?", "Help!", "Thanks", "Je suis bloqué.", "Flags: 3", "Puzzle 7")


def random_board(random):
    """A field or a position from a real game, and its rows in `H`, `F`, `*`, `.` and digits."""
    width, height = random.randint(3, 12), random.randint(2, 8)
    cells = range(width * height)
    mines = random.sample(cells, random.randint(1, len(cells) // 4))
    field = Field(width, height, frozenset(mines))
    if random.random() < 0.3:
        clear = list(map(str, field.numbers())) if random.random() < 0.5 else "." * len(cells)
        return field, _rows(["*" if cell in mines else clear[cell] for cell in cells], width)
    safe = [cell for cell in cells if cell not in mines]
    flags = [(Action.FLAG, cell) for cell in mines[1:] if random.random() < 0.4]
    looks = played(field, *flags, *random.sample(safe, 2)).position().looks
    if Look.COVERED not in looks:
        return random_board(random)
    rows = _rows([{Look.COVERED: "H", Look.FLAG: "F"}.get(x, str(x)) for x in looks], width)
    return position_of(" ".join(rows), NO_TOTAL), rows


def _rows(cells, width):
    return ["".join(cells[start : start + width]) for start in range(0, len(cells), width)]


def _joined(between, left="", right=""):
    return lambda rows: [left + between.join(row) + right for row in rows]


def _boxed(between, edge, top, middle=None, bottom=None, padding=""):
    def dress(rows):
        lines = _joined(between, edge + padding, padding + edge)(rows)

        def rule(left, stroke, cross, right):
            return left + "".join(cross if c == edge else stroke for c in lines[0][1:-1]) + right

        ruled = [one for line in lines for one in ([rule(*middle), line] if middle else [line])]
        return [rule(*top), *ruled[bool(middle) :], rule(*(bottom or top))]

    return dress


def _markdown(heading):
    def dress(rows):
        lines = _joined(" | ", "| ", " |")([heading(len(rows[0])), *rows] if heading else rows)
        return [lines[0], "|" + "---|" * len(rows[0]), *lines[1:]]

    return dress


def _labelled(dress, columns):
    def labelled(rows):
        heading = [" ", *columns(len(rows[0]))]
        return dress([heading, *([str(number), *row] for number, row in enumerate(rows, 1))])

    return labelled


def _letters(width):
    return ascii_uppercase[:width]


def _numbers(width):
    return [str(number) for number in range(1, width + 1)]


WITH_BLANKS = {
    "bars": _joined("|", "|", "|"),
    "commas": _joined(","),
    "semicolons": _joined(";"),
    "csv": lambda rows: [",".join(cell.strip() for cell in row) for row in rows],
    "quoted csv": lambda rows: [",".join(f'"{cell.strip()}"' for cell in row) for row in rows],
    "tabs": lambda rows: ["\t".join(cell.strip() for cell in row) for row in rows],
    "brackets": _joined("][", "[", "]"),
    "ruled": _boxed("|", "|", "+-++", "+-++"),
    "wide ruled": _boxed(" | ", "|", "+-++", "+-++", padding=" "),
    "frame": _boxed("", "|", "+--+"),
    "spaced frame": _boxed(" ", "|", "+--+", padding=" "),
    "box": _boxed(" │ ", "│", "┌─┬┐", "├─┼┤", "└─┴┘", " "),
    "double box": _boxed(" ", "║", "╔══╗", None, "╚══╝", " "),
    "markdown": _markdown(None),
    "markdown with letters": _markdown(_letters),
    "markdown with numbers": _markdown(_numbers),
    "labelled markdown": _labelled(_markdown(None), _numbers),
    "labelled csv": _labelled(_joined(","), _letters),
    "labelled box": _labelled(_boxed("|", "|", "+-++", "+-++"), _letters),
}
TABLES = WITH_BLANKS | {
    "bare": _joined(""),
    "spaces": _joined(" "),
    "colons": _joined(":"),
    "slashes": _joined("/"),
    "ampersands": _joined(" & "),
    "trailing commas": _joined(", ", "", ","),
    "padded frame": _boxed("", "|", "+--+", padding=" "),
    "markdown with no heading": _markdown(lambda width: " " * width),
    "labelled spaces": _labelled(_joined(" "), _numbers),
    "row labels": lambda rows: [f"{n}: {' '.join(row)}" for n, row in enumerate(rows, 1)],
    "letters": lambda rows: [
        f"  {_letters(len(rows[0]))}",
        *(f"{n} {row}" for n, row in enumerate(rows, 1)),
    ],
}


def random_text(random):
    """A board, a text that holds it, and which of the text's lines are its table."""
    board, rows = random_board(random)
    way = random.choice(list(TABLES))
    if way == "trailing commas" and not set("".join(rows)) & set("0."):
        # With no sign for an empty cell, the last commas could end a column of them.
        way = "commas"
    signs = {"H": random.choice("HxX#?."), "F": random.choice("F!")}
    if way in WITH_BLANKS and random.random() < 0.5:
        signs |= {"0": " ", ".": " "}
    elif signs["H"] != "." and random.random() < 0.2:
        signs["0"] = "."
    table = TABLES[way]([row.translate(str.maketrans(signs)) for row in rows])
    above, below = [], []
    if random.random() < 0.3:
        above, below = ["```"], ["```"]
    if random.random() < 0.7:
        mines = len(board.mines) if isinstance(board, Field) else "".join(rows).count("F") + 1
        wording = random.choice(TOTALS if mines < 10 else TOTALS[:6])
        gap, total = [""] * random.randint(0, 1), [wording.format(mines)]
        above, below = (
            (total + gap + above, below) if random.random() < 0.5 else (above, below + gap + total)
        )
        if not isinstance(board, Field) and wording in MENTIONS:
            board = board._replace(likely_total=mines)
        elif not isinstance(board, Field):
            board = board._replace(size=board.size._replace(mines=mines))
    above = random.sample(PROSE, random.randint(0, 1)) + above
    below += random.sample(PROSE, random.randint(0, 1))
    return board, [*above, *table, *below], range(len(above), len(above) + len(table)), way
