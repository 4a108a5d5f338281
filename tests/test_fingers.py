"""The recogniser of `static/boot/gesture.js`, under Node, on a board of 40 px cells."""

import json
import subprocess
from math import cos, sin, tau
from pathlib import Path
from random import Random

import pytest

DRIVER = """
import { readFileSync } from "node:fs";
import { Gesture } from "./static/boot/gesture.js";

const touch = (id, x, y) => {
  const isOnBoard = Math.min(x, y) >= 0 && Math.max(x, y) < 400;
  return { id, x, y, cell: isOnBoard ? Math.floor(y / 40) * 10 + Math.floor(x / 40) : -1 };
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(([situation, steps]) => {
  const seen = { played: [], scale: 1, panned: [0, 0], moves: 0 };
  const gesture = new Gesture({ longPressMs: 350, ...situation }, {
    play: (presses) => seen.played.push(...presses.map(([kind, cell]) => `${kind} ${cell}`)),
    moveView(scale, from, to) {
      [seen.moves, seen.scale] = [seen.moves + 1, seen.scale * scale];
      seen.panned = [seen.panned[0] + to.x - from.x, seen.panned[1] + to.y - from.y];
    },
  });
  for (const [ms, kind, ...at] of steps) {
    const one = touch(...at);
    if (kind === "land") gesture.land(one, one.cell < 0 ? "elsewhere" : "board", ms);
    else if (kind === "move") gesture.move(at.map((place) => touch(...place)));
    else if (kind === "lift") gesture.lift(one, ms);
    else gesture[kind](kind === "hold" ? at[0] : ms);
  }
  return seen;
})));
"""


def recognise_all(gestures):
    node = subprocess.run(
        ["node", "--input-type=module", "-e", DRIVER],
        input=json.dumps(gestures),
        cwd=Path(__file__).parents[1],
        capture_output=True,
        text=True,
        check=True,
    )
    return json.loads(node.stdout)


def recognise(*steps, **situation):
    return recognise_all([[situation, steps]])[0]


def generate(random, reach, lifts_late=False):
    """One to three fingers, on the board or beside it, each of which travels `reach()` pixels."""
    paths = []
    for finger in range(random.randint(1, 3)):
        start = [40 * random.randint(-2, 11) + 20 for _ in "xy"]
        way, length = random.uniform(0, tau), reach()
        along = [length * step / 5 for step in range(6)]
        paths.append([[finger, start[0] + cos(way) * a, start[1] + sin(way) * a] for a in along])
    steps = [["land", *path[0]] for path in paths]
    steps += [["move", *(path[step] for path in paths)] for step in range(1, 6)]
    steps += [["lift", *path[-1]] for path in random.sample(paths, len(paths))]
    if lifts_late:
        # Anything may come between, in any order.
        for extra in ("stopWaiting", "cancel", "askForMenu", "hold", "lift", "lift"):
            if random.random() < 0.3:
                steps.insert(random.randrange(1, len(steps)), [extra, *random.choice(paths)[1]])
    situation = {"canScroll": random.random() < 0.5, "isGliding": False}
    return [situation, [[16 * count, *step] for count, step in enumerate(steps)]]


def cells_landed_on(steps):
    places = (step[3:] for step in steps if step[1] == "land")
    return [int(y // 40 * 10 + x // 40) for x, y in places if 0 <= x < 400 and 0 <= y < 400]


def test_no_gesture_both_moves_the_view_and_plays():
    random = Random(1)
    gestures = [generate(random, lambda: random.expovariate(1 / 12), True) for _ in range(5000)]
    for situation, _ in gestures:
        situation |= {"paints": random.random() < 0.2, "isGliding": random.random() < 0.1}
    outcomes = recognise_all(gestures)
    for (situation, steps), seen in zip(gestures, outcomes, strict=True):
        assert not (seen["played"] and (seen["moves"] or situation["isGliding"])), steps
    assert min(sum(bool(seen[key]) for seen in outcomes) for key in ("played", "moves")) > 500


def test_fingers_that_travel_play_nothing_even_if_the_view_cannot_follow():
    random = Random(2)
    gestures = [generate(random, lambda: random.uniform(7, 20)) for _ in range(2000)]
    gestures = [one for one in gestures if one[1][1][1] == "land"]
    gestures += [generate(random, lambda: random.uniform(25, 200)) for _ in range(1000)]
    assert not [seen for seen in recognise_all(gestures) if seen["played"]]


def test_every_tap_of_one_to_three_unsteady_fingers_counts_once():
    random = Random(3)
    gestures = [generate(random, lambda: random.uniform(0, 1.9)) for _ in range(2000)]
    for (_, steps), seen in zip(gestures, recognise_all(gestures), strict=True):
        assert sorted(seen["played"]) == sorted(f"press {cell}" for cell in cells_landed_on(steps))


@pytest.mark.parametrize(
    ("ends", "scale", "panned"),
    [
        ([[0, 91, 100], [1, 209, 100]], 1.18, [0, 0]),
        ([[0, 100, 160], [1, 204, 160]], 1, [2, 60]),
        ([[0, 100, 100], [1, 500, 100]], 4, [150, 0]),
    ],
)
def test_two_fingers_zoom_or_pan(ends, scale, panned):
    seen = recognise([0, "land", 0, 100, 100], [5, "land", 1, 200, 100], [20, "move", *ends])
    assert (seen["scale"], seen["panned"]) == (pytest.approx(scale), panned)


@pytest.mark.parametrize("waits", [False, True])
def test_a_finger_that_slips_off_a_drag_is_no_tap(waits):
    landing = [0, "land", 0, 20, 20], [5, "land", 1, 100, 20], [30, "lift", 0, 20, 20]
    seen = recognise(*landing, *[[180, "stopWaiting"]] * waits, [200, "move", [1, 100, 90]])
    assert (seen["played"], seen["moves"]) == ([], 1)


@pytest.mark.parametrize("delay", [120, 350, 800])
@pytest.mark.parametrize("second", [100, -50], ids=["on the board", "beside it"])
@pytest.mark.parametrize(
    ("first_up", "second_up", "spread"),
    [(1000, 1010, 0), (60, 1000, 0), (1000, 60, 0), (80, 90, 5), (80, 90, -5)],
)
def test_two_fingers_that_rest_or_spread_play_nothing(delay, second, first_up, second_up, spread):
    ends = [0, 20 - spread / 2, 20], [1, second + spread / 2, 20]
    lifts = sorted([[first_up, "lift", *ends[0]], [second_up, "lift", *ends[1]]])
    steps = [0, "land", 0, 20, 20], [5, "land", 1, second, 20], [40, "move", *ends]
    wait = [lifts[0][0] + 1, "stopWaiting"]
    assert recognise(*steps, lifts[0], wait, lifts[1], longPressMs=delay)["played"] == []


def test_a_thumb_that_rests_beside_the_board_stops_no_tap():
    steps = [0, "land", 0, -50, 20], [900, "land", 1, 20, 20], [960, "lift", 1, 20, 20]
    assert recognise(*steps, [1110, "stopWaiting"])["played"] == ["press 0"]


def test_two_thumbs_that_overlap_tap_after_tap_play_every_cell():
    steps = [[80 * n, "land", n, 20 + 40 * n, 20] for n in range(7)]
    steps += [[80 * n + 110, "lift", n, 20 + 40 * n, 20] for n in range(7)]
    assert recognise(*sorted(steps))["played"] == [f"press {n}" for n in range(7)]


@pytest.mark.parametrize(("roll", "counts"), [(8, True), (-20, True), (12, False), (-30, False)])
def test_a_tap_may_roll_inside_its_cell_and_a_little_beyond(roll, counts):
    seen = recognise([0, "land", 0, 35, 20], [50, "lift", 0, 35 + roll, 20])
    assert seen["played"] == ["press 0"] * counts


@pytest.mark.parametrize(
    ("steps", "delay", "played"),
    [
        ([[350, "lift", 0, 20, 20]], 350, ["long_press 0"]),
        ([[130, "lift", 0, 20, 20]], 120, ["long_press 0"]),
        ([[400, "hold", 0], [100, "lift", 0, 20, 20]], 350, ["press 0"]),
        ([[400, "askForMenu"], [450, "lift", 0, 20, 20]], 500, ["long_press 0"]),
        ([[400, "askForMenu"], [450, "lift", 0, 20, 20]], 800, ["press 0"]),
        ([[400, "askForMenu"], [410, "cancel"], [411, "cancel"]], 350, ["long_press 0"]),
        ([[400, "askForMenu"], [900, "cancel"]], 350, []),
        ([[350, "hold", 0], [900, "cancel"], [950, "lift", 0, 20, 20]], 350, []),
    ],
)
def test_a_long_press_goes_by_timestamps_and_android_s_menu(steps, delay, played):
    assert recognise([0, "land", 0, 20, 20], *steps, longPressMs=delay)["played"] == played


@pytest.mark.parametrize(
    ("can_scroll", "played"), [(False, ["press 0", "stroke 1", "stroke 2"]), (True, [])]
)
def test_a_drag_paints_only_where_it_cannot_pan(can_scroll, played):
    drag = ([16 * step, "move", [0, 20 + 10 * step, 20]] for step in range(9))
    steps = [0, "land", 0, 20, 20], *drag, [200, "lift", 0, 100, 20]
    assert recognise(*steps, paints=True, canScroll=can_scroll)["played"] == played
