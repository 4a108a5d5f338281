import pytest
from hypothesis import given, settings

from game.metrics import measure, presses
from game.rules import (
    PRESETS,
    Action,
    Cause,
    Field,
    Game,
    Look,
    Move,
    Size,
    SizeError,
    first_move_only,
    parse_size,
)

from .boards import field_of, played, scripts
from .reference import Model


@given(scripts())
@settings(max_examples=400)
def test_every_move_agrees_with_the_reference(script):
    field, moves = script
    game, model = Game(field.size, field), Model(*field)
    for action, cell in moves:
        before = game.position().looks
        changes, rings = game.play(Move(action, cell)), model.play(action.name, cell)
        after = game.position().looks
        assert [Look(look).name for look in after] == list(map(model.look, range(len(after))))
        assert game.status == model.status
        assert game.mines_left == game.position().mines_left
        changed = [(cell, look) for cell, look in enumerate(after) if look != before[cell]]
        assert sorted(change[:2] for change in changes) == changed
        assert {cell: ring for cell, look, ring in changes if look < Look.COVERED} == rings


@given(scripts())
def test_a_recording_replays_to_the_same_game(script):
    game = played(script[0], *script[1])
    again = Game.replay(game.recording())
    assert (again.position(), again.status, again.moves) == (
        game.position(),
        game.status,
        game.moves,
    )


def test_the_largest_flood_needs_no_recursion():
    game = Game(Size(100, 100, 1), Field(100, 100, frozenset({0})))
    changes = game.play(Move(Action.OPEN, 9999))
    assert game.status == "won"
    assert max(change.ring for change in changes) == 99


def test_the_counter_goes_below_zero():
    game = played(field_of("*... ...."), *[(Action.FLAG, cell) for cell in range(3)])
    assert game.mines_left == -2


def test_a_field_is_laid_once():
    field = field_of("*... ....")
    with pytest.raises(ValueError, match="one field"):
        Game(field.size, field).lay(field)


def test_presets():
    assert list(PRESETS.values()) == [(9, 9, 10), (16, 16, 40), (30, 16, 99)]


@pytest.mark.parametrize(
    ("text", "size"),
    [(" Expert", (30, 16, 99)), ("100x100x9991", (100, 100, 9991)), ("1X10×1", (1, 10, 1))],
)
def test_sizes_that_are_offered(text, size):
    assert parse_size(text) == size


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("101x9x10", Cause.SIDES),
        ("3x3x1", Cause.SIDES),
        ("-5x-5x1", Cause.SIDES),
        ("9x9x0", Cause.MINE_COUNT),
        ("9x9x73", Cause.MINE_COUNT),
        ("9x9", Cause.BOARD_NAME),
        ("9" * 5000 + "x9x9", Cause.BOARD_NAME),
    ],
)
def test_sizes_that_are_refused(text, cause):
    with pytest.raises(SizeError) as refusal:
        parse_size(text)
    assert refusal.value.cause is cause


def test_metrics_count_zones_lone_numbers_and_wasted_clicks():
    field = field_of("..*.*.. ..*.*..")
    assert len(presses(field)) == 4
    metrics = measure(played(field, 0, 0, 3, 2))
    assert metrics == (3000, 4, 2, 4)
    assert (metrics.speed, metrics.efficiency) == (pytest.approx(2 / 3), 0.5)


def test_the_first_move_alone_drops_flags_and_never_ends_the_game():
    field = field_of("..*.*.. ..*.*..")
    game = played(field, (Action.FLAG, 2), 2, 6, 0)
    assert first_move_only(game.recording()).moves == (Move(Action.OPEN, 6),)
    assert first_move_only(played(field, 2).recording()).moves == ()
