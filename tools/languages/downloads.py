"""What a player downloads of a language: the page's words, and Python's catalogue."""

import json
from collections.abc import Collection, Iterator
from typing import NamedTuple

from babel.messages import Catalog, Message

from game.cli.languages import compiled, is_translated
from game.text.voice import LANGUAGE_NAME

from ..site.sources import ROOT, BuildError
from .catalogues import faults
from .messages import PAGE, template


class LanguageFiles(NamedTuple):
    name: str
    page: bytes
    catalogue: bytes
    manifest: bytes


def translation(catalogue: Catalog, english: str, context: str | None = None) -> str:
    message = catalogue.get(english, context)
    return str(message.string) if message and is_translated(message) else english


def page_words(catalogue: Catalog) -> bytes:
    used = _used_in(
        catalogue, {PAGE, *(f"static/boot/{one.name}" for one in ROOT.glob("static/boot/*"))}
    )
    words = {str(one.id): one.string for one in used if is_translated(one) and one.string != one.id}
    return json.dumps(words, ensure_ascii=False, separators=(",", ":")).encode()


def language_files(tag: str, catalogue: Catalog, description: str) -> LanguageFiles:
    for message in catalogue:
        known = template().get(message.id, message.context) if message.id else None
        message.auto_comments = known.auto_comments if known else message.auto_comments
    if found := list(faults(catalogue)):
        raise BuildError("\n".join([f"the catalogue {tag} cannot be used:", *found]))
    python = {f"game/text/{path.name}" for path in ROOT.glob("game/text/*.py")}
    manifest = json.loads((ROOT / "static/manifest.webmanifest").read_bytes())
    manifest |= {"lang": tag, "description": translation(catalogue, description)}
    for icon in manifest["icons"]:
        icon["src"] = f"../static/{icon['src']}"
    name = translation(catalogue, LANGUAGE_NAME.english, LANGUAGE_NAME.context)
    return LanguageFiles(
        name if name != LANGUAGE_NAME.english else tag,
        page_words(catalogue),
        compiled(catalogue, _used_in(catalogue, python)),
        json.dumps(manifest, ensure_ascii=False).encode(),
    )


def _used_in(catalogue: Catalog, files: Collection[str]) -> Iterator[Message]:
    """The source says where a message is used, so that a stale catalogue still goes right."""
    for message in template():
        is_used = any(file in files for file, _ in message.locations)
        if is_used and (own := catalogue.get(message.id, message.context)):
            yield own
