"""Fields and positions drawn as text, and random ones for Hypothesis."""

from hypothesis import strategies as st

from game.rules import Action, Field, Game, Look, Move, Position, Size


def field_of(signs):
    rows = signs.split()
    mines = frozenset(cell for cell, symbol in enumerate("".join(rows)) if symbol == "*")
    return Field(len(rows[0]), len(rows), mines)


def position_of(signs, mines):
    rows = signs.split()
    looks = {"H": Look.COVERED, "F": Look.FLAG, "~": Look.UNKNOWN}
    cells = bytes(looks[symbol] if symbol in looks else int(symbol) for symbol in "".join(rows))
    return Position(Size(len(rows[0]), len(rows), mines), cells)


def played(field, *moves):
    """A bare number is an opening. Moves are a second apart."""
    game = Game(field.size, field)
    for second, move in enumerate(moves):
        action, cell = move if isinstance(move, tuple) else (Action.OPEN, move)
        game.play(Move(action, cell, second * 1000))
    return game


@st.composite
def fields(draw, side=7, most_mines=12):
    width, height = draw(st.integers(1, side)), draw(st.integers(2, side))
    cells = st.integers(0, width * height - 1)
    mines = draw(st.frozensets(cells, min_size=1, max_size=min(most_mines, width * height - 1)))
    return Field(width, height, mines)


@st.composite
def scripts(draw):
    """A field, and moves that mostly keep clear of its mines so that games last."""
    field = draw(fields())
    moves = st.tuples(
        st.sampled_from(Action), st.integers(0, field.size.cells - 1), st.integers(0, 9)
    )
    return field, [
        (action, cell)
        for action, cell, luck in draw(st.lists(moves, min_size=5, max_size=60))
        if luck == 9 or action is not Action.OPEN or cell not in field.mines
    ]


@st.composite
def positions(draw, side=5):
    """Any safe cells may be open, flood or not, and any covered cell may have a flag."""
    field = draw(fields(side, most_mines=5))
    numbers = field.numbers()
    looks = bytearray()
    for cell in range(field.size.cells):
        choice = draw(st.integers(0, 9))
        is_open = choice < 5 and cell not in field.mines
        looks.append(numbers[cell] if is_open else Look.FLAG if choice == 9 else Look.COVERED)
    return Position(field.size, bytes(looks))
