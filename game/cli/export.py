"""Runs `demineur export`, which writes the site into a folder for a static host.

A ledger in that folder holds the hash of each file that was written, so that a later export
replaces or deletes only those, and never a file of the user's.
"""

import base64
import hashlib
import json
from contextlib import suppress
from pathlib import Path

from .failure import Failure
from .site import built_site

LEDGER = ".demineur-export.json"
LEDGER_VERSION = 1
CARD = b"static/card.png"


def export(folder: Path, url: str | None = None) -> None:
    site = built_site()
    files = {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in sorted(site.rglob("*"))
        if path.is_file()
    }
    if url:
        _name_the_card_in_full(files, url)
    digests = {name: _digest(data) for name, data in files.items()}
    ours = {name: digest for name, digest in _read_ledger(folder) if _holds(folder, name, digest)}
    for name, digest in digests.items():
        _check_free(folder, name, name in ours or _holds(folder, name, digest))

    # The page goes last, so that it never names a file that is not there yet.
    written = {}
    for name in sorted(files, key=lambda name: name in ("index.html", "sw.js")):
        if name in ours or not (folder / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(files[name])
            written[name] = digests[name]
    for name in ours.keys() - files.keys():
        (folder / name).unlink()
        with suppress(OSError):  # not empty
            (folder / name).parent.rmdir()
    (folder / LEDGER).write_text(json.dumps({"version": LEDGER_VERSION, "files": written}))
    print(f"Wrote the site to {folder}")


def _name_the_card_in_full(files: dict[str, bytes], url: str) -> None:
    """Edit `index.html` in `files` to give the absolute address of its link-preview picture.

    Some chats show the picture only then. The page's hash in `sw.js` is updated to match.
    """

    def integrity(data: bytes) -> bytes:
        return base64.b64encode(hashlib.sha256(data).digest())

    before = files["index.html"]
    files["index.html"] = before.replace(CARD, url.encode() + CARD)
    files["sw.js"] = files["sw.js"].replace(integrity(before), integrity(files["index.html"]))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _holds(folder: Path, name: str, digest: str) -> bool:
    path = folder / name
    inside = path.resolve().is_relative_to(folder.resolve())
    return inside and path.is_file() and _digest(path.read_bytes()) == digest


def _check_free(folder: Path, name: str, is_ours: bool) -> None:
    path = folder / name
    blocked = next((parent for parent in path.parents if parent.is_file()), None)
    if blocked:
        raise Failure(f"{blocked} is a file, not a folder; nothing was written")
    if (path.exists() or path.is_symlink()) and not is_ours:
        raise Failure(
            f"{path} exists and is not as demineur wrote it; nothing was written. "
            "Move it, or choose another folder."
        )


def _read_ledger(folder: Path) -> list[tuple[str, str]]:
    path = folder / LEDGER
    if not path.exists():
        return []
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        ledger = json.loads(path.read_bytes())
        if ledger["version"] == LEDGER_VERSION:
            return list(ledger["files"].items())
    raise Failure(f"{path} is damaged or from a newer version; nothing was written")
