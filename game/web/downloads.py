"""Makes the browser download a file that the game has generated."""

from pyodide.ffi import to_js

from .dom import Js, Page, element, plain

_DOWNLOAD_MS = 60_000


def blob_of(page: Page, *parts: object) -> Js:
    return page.window.Blob.new(to_js(parts), plain({"type": "application/octet-stream"}))


def download(page: Page, name: str, *parts: object) -> None:
    window = page.window
    url = window.URL.createObjectURL(blob_of(page, *parts))
    page.document.adoptNode(element("a", href=url, download=name)).click()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL, url), _DOWNLOAD_MS)
