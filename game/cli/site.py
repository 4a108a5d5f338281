"""Finds the built site."""

from pathlib import Path

from .failure import Failure

_PACKAGE = Path(__file__).resolve().parent.parent


def built_site() -> Path:
    """Return the built site's folder: inside the installed package, or a checkout's `dist/`."""
    for folder in (_PACKAGE / "site", _PACKAGE.parent / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise Failure("the site is not built: run `make build` in the checkout")
