"""Hands a file to the player."""

from pyodide.ffi import to_js

from .dom import Page, element, plain

_DOWNLOAD_MS = 60_000


def download(page: Page, name: str, content: bytes) -> None:
    window, kind = page.window, plain({"type": "application/octet-stream"})
    url = window.URL.createObjectURL(window.Blob.new(window.Array.of(to_js(content)), kind))
    page.document.adoptNode(element("a", href=url, download=name)).click()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL, url), _DOWNLOAD_MS)
