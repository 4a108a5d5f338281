"""Adds each language of `game/locales/` to the site."""

import hashlib
import html
import json
from collections.abc import Iterator, Mapping
from typing import Any

from babel.messages import Catalog

from ..languages.downloads import language_files, translation
from .sources import ROOT, brotli


def add_languages(files: dict[str, bytes], catalogues: Mapping[str, Catalog]) -> dict[str, Any]:
    """Add their files, each named by its content, and return what the page needs to load them."""

    def add(tag: str, data: bytes, extension: str) -> str:
        name = f"{tag}.{hashlib.sha256(data).hexdigest()[:10]}.{extension}"
        files[f"languages/{name}"] = data
        return name

    description = json.loads((ROOT / "static/manifest.webmanifest").read_bytes())["description"]
    offered = {}
    for tag, catalogue in catalogues.items():
        name, page, compiled, manifest = language_files(tag, catalogue, description)
        offered[tag] = {
            "name": name,
            "page": add(tag, page, "json"),
            "catalogue": add(tag, brotli(compiled), "pack"),
            "manifest": add(tag, manifest, "webmanifest"),
        }
    return {"folder": "languages/", "offered": offered}


def in_each_language(english: str, catalogues: Mapping[str, Catalog]) -> Iterator[str]:
    """Paragraphs for a reader whose language no script can choose."""
    for tag, catalogue in catalogues.items():
        yield f'<p lang="{tag}">{html.escape(translation(catalogue, english), quote=False)}</p>'
