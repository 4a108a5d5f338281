"""Builds release 3 from the git history, so that a benchmark can time it beside today's site."""

import subprocess
from pathlib import Path

from ..site.sources import ROOT

_COMMIT = "048847bdf689ede290b8d839dafbdb2b845dc4d8"
_FOLDER = ROOT / "build" / "release-3"


def built_release() -> Path:
    """Return the folder of release 3's site, which is built on the first call and then kept."""
    if not (_FOLDER / "dist" / "sw.js").exists():
        _FOLDER.mkdir(parents=True, exist_ok=True)
        sources = subprocess.check_output(["git", "archive", _COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=sources, cwd=_FOLDER, check=True)
        subprocess.run(["make", "build"], cwd=_FOLDER, stdout=subprocess.DEVNULL, check=True)
    return _FOLDER / "dist"
