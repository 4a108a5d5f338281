"""The notices of everything that the built site carries."""

import json
from pathlib import Path

from .sources import ROOT, pinned

_TEXTS = Path(__file__).with_name("licences")
_NOT_SHIPPED = ("esbuild", "@types/", "/ws")


def notices() -> str:
    sections = {"Démineur": (ROOT / "LICENSE").read_text("utf-8")}
    for path in sorted(_TEXTS.iterdir()):
        sections[path.stem] = path.read_text("utf-8").replace("{version}", pinned("pyodide"))
    # PyScript's bundle holds its dependencies, whose own packages carry their licences.
    for name, package in json.loads((ROOT / "package-lock.json").read_bytes())["packages"].items():
        if name and not package.get("dev") and not any(part in name for part in _NOT_SHIPPED):
            title = f"{name.rpartition('node_modules/')[2]} {package['version']}"
            texts = [path.read_text("utf-8") for path in sorted((ROOT / name).glob("LICEN*"))]
            sections[f"{title} ({package.get('license', 'see below')})"] = "\n".join(texts)
    return "".join(f"{'=' * 72}\n{title}\n\n{text.strip()}\n\n" for title, text in sections.items())
