"""The notices of everything that the built site carries."""

import json
from collections.abc import Iterator
from pathlib import Path

from .sources import ROOT, BuildError, pinned

_TEXTS = Path(__file__).with_name("licences")
_NOT_SHIPPED = ("esbuild", "@types/", "/ws")


def notices(root: Path = ROOT) -> str:
    sections = {"Démineur": (root / "LICENSE").read_text("utf-8")}
    for path in sorted(_TEXTS.glob("*.txt")):
        sections[path.stem] = path.read_text("utf-8").replace("{version}", pinned("pyodide"))
    sections |= _package_notices(root)
    if empty := [title for title, text in sections.items() if not text.strip()]:
        raise BuildError(f"no licence text for {', '.join(empty)}: add it to tools/site/licences")
    return "".join(f"{'=' * 72}\n{title}\n\n{text.strip()}\n\n" for title, text in sections.items())


def _package_notices(root: Path) -> Iterator[tuple[str, str]]:
    """The title and text for each npm package in the bundles. Pyodide has a section of its own."""
    for path, package in json.loads((root / "package-lock.json").read_bytes())["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if name in ("", "pyodide") or package.get("dev") or any(n in path for n in _NOT_SHIPPED):
            continue
        licence = package.get("license", "see below")
        author = json.loads((root / path / "package.json").read_bytes()).get("author")
        stand_in = _TEXTS / "packages" / f"{licence} by {author}.txt"
        files = sorted((root / path).glob("LICEN*")) or [stand_in] * stand_in.exists()
        text = "\n".join(file.read_text("utf-8") for file in files)
        yield f"{name} {package['version']} ({licence})", text
