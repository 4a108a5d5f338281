"""The game and the part of the standard library that it needs, as compiled archives."""

import shutil
from pathlib import Path

from .sources import ROOT, browser_modules, node
from .tiers import first_tier

EXERCISES = ("exercise.py", "exercise_rest.py")


def pack(work: Path, root: Path = ROOT) -> None:
    """Write `stdlib.zip`, `game.zip` and `rest.zip` in an empty folder."""
    (work / "first-tier.txt").write_text("\n".join(first_tier(root)), "utf-8")
    for name in browser_modules(root):
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(root / name, work / name)
    for name in (*EXERCISES, "sitecustomize.py"):
        shutil.copy(Path(__file__).with_name(name), work)
    shutil.copy(root / "static/languages/fr.mo", work)
    node("pyodide.js", "pack", work)


def check(work: Path) -> None:
    """Start Pyodide on the cut library, and fail if a feature needs a module that was cut."""
    node("pyodide.js", "check", work, work / "stdlib.zip")
