"""Copies lists that Python owns into the files that cannot import it: `make modules`.

The checkout runs without a build, so these copies are committed. A test checks that they are fresh.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from game.formats.parameters import GAME_PARAMETERS, SCENE_PARAMETERS

from .site.page import replace_once
from .site.sources import ROOT, browser_modules


def fresh_copies() -> Iterator[tuple[Path, str]]:
    """Yield each file that holds such a list, with the text that it should have."""
    modules = "".join(
        f'"./{name}" = "./{name.rpartition("/")[0]}/"\n' for name in browser_modules()
    )
    array = r"(?<=PARAMETERS = )\[.*?\]"
    for name, pattern, content in (
        ("pyscript.toml", r"(?<=\[files\]\n).+", modules),
        ("static/boot/page.js", array, json.dumps(SCENE_PARAMETERS)),
        ("static/demineur-game.js", array, json.dumps(GAME_PARAMETERS + SCENE_PARAMETERS)),
    ):
        yield ROOT / name, replace_once((ROOT / name).read_text("utf-8"), pattern, content)


if __name__ == "__main__":
    for path, text in fresh_copies():
        path.write_text(text, "utf-8")
