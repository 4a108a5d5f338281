"""Thousands of mixed events, in any order, with the DOM checked against the engine after each."""

from random import Random

import pytest

ENGINE = """
import js, json
from pyodide.ffi import create_proxy
from game.rules import Game, Look, Size
from game.text.playing import LOOKS

def engine_state():
    position, layout = table.scene.display().position, app.screen.board.layout
    # Played again from its moves, so that the live is checked too.
    assert Game.replay(table.games.live.game.recording()).position() == table.games.live.game.position()
    looks = [Look(position.looks[cell]) for cell in sorted(range(len(position.looks)), key=layout.place)]
    return json.dumps({
        "classes": [look.name.lower() for look in looks],
        "names": [app.screen.say(LOOKS[look]) for look in looks],
        "status": table.scene.display().status.value,
        "counter": str(position.mines_left),
        "flagMode": str(table.games.flag_mode).lower(),
        "mayPress": bool(app.screen.mouse.aim),
    })

js.engineState = create_proxy(engine_state)
table.run('board', Size(*SIZE).code)
table.random.seed(1)
table.run('new-game')
"""

RUN = """async (steps) => {
  const seen = new Set();
  let isTouching = false;
  for (const [index, [type, target, options]] of steps.entries()) {
    const cells = [...grid.querySelectorAll("button")];
    const element = typeof target === "string" ? document.querySelector(target) : cells[target % cells.length];
    const Kind = {key: KeyboardEvent, poi: PointerEvent, tou: TouchEvent}[type.slice(0, 3)] ?? MouseEvent;
    const changedTouches = Kind === TouchEvent ? [new Touch({target: element, ...options})] : [];
    const touches = /start|move/.test(type) ? changedTouches : [];
    if (Kind === TouchEvent) isTouching = touches.length > 0;
    element?.dispatchEvent(new Kind(type, {bubbles: true, cancelable: true, touches, changedTouches, ...options}));
    if (index % 25 === 0) await new Promise(next => setTimeout(next));

    const {mayPress, ...engine} = JSON.parse(engineState());
    // A long press shows its flag before it is played.
    if (mayPress || isTouching) continue;
    const now = [...grid.querySelectorAll("button")];
    const page = {
      classes: now.map(cell => cell.classList[0]),
      names: now.map(cell => cell.ariaLabel.split(",")[0]),
      status: grid.dataset.status,
      counter: counter.textContent,
      flagMode: document.querySelector("[data-action=flag-mode]").ariaPressed,
    };
    const stops = now.filter(cell => cell.tabIndex === 0).length;
    if (JSON.stringify(page) !== JSON.stringify(engine) || stops !== 1 || grid.querySelector(".pressed"))
      return {index, type, options, stops, page, engine};
    for (const name of [page.status, ...page.classes]) seen.add(name);
  }
  return [...seen];
}"""

KEYS = [
    "Enter",
    " ",
    "f",
    "F",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "End",
    *"mhprajksxtbgw",
]
CONTROLS = [
    "new-game",
    "flag-mode",
    "mode",
    "review",
    "step",
    "from-here",
    "same-field",
    "resume",
    "undo",
    "drop",
]


def random_steps(random, count):
    steps = []
    while len(steps) < count:
        cell = "body" if random.random() < 0.05 else random.randrange(1000)
        mouse = {
            "button": random.choice([0, 0, 0, 1, 2, 2]),
            "buttons": random.randrange(8),
            "ctrlKey": random.random() < 0.05,
        }
        touch = {"identifier": 0}
        moved = touch | {"clientX": random.randrange(20)}
        gesture = random.choice(
            [
                [("pointerdown", cell, {"pointerType": "mouse"}), ("mousedown", cell, mouse), ("mouseup", cell, mouse), ("click", cell, {"detail": 1})],
                [("mousedown", cell, mouse), ("mouseover", random.randrange(1000), mouse), ("mouseup", random.randrange(1000), mouse)],
                [("touchstart", cell, touch), ("touchmove", cell, moved), ("touchend", cell, touch), ("click", cell, {"detail": 1})],
                [("touchstart", cell, touch), ("contextmenu", cell, {}), (random.choice(["touchend", "touchcancel"]), cell, touch)],
                [("click", cell, {})],
                [("keydown", cell, {"key": random.choice(KEYS), "repeat": random.random() < 0.1})],
                [("click", f"[data-action={random.choice(CONTROLS)}]", {})],
            ]
        )  # fmt: skip
        # Some events never arrive.
        steps += [step for step in gesture if random.random() < 0.9]
    return steps


@pytest.mark.parametrize(
    ("device", "size"), [("player", (5, 4, 2)), ("player", (8, 8, 10)), ("phone", (20, 4, 8))]
)
def test_the_page_always_agrees_with_the_engine(request, device, size):
    player = request.getfixturevalue(device)
    player.python(f"SIZE = {size}{ENGINE}")
    seen = player.page.evaluate(RUN, random_steps(Random(size[0]), 3000))
    assert isinstance(seen, list), seen
    assert {"playing", "flag", "n1", "lost" if size[2] > 2 else "won"} <= set(seen)
