"""Keeps the player's last few screenshots, to show beside the positions read from them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException

from ..play.platform import Upload
from ..records.storage import new_id
from ..rules import Refusal
from .dom import Js
from .pictures import decode_picture

_CACHE = "demineur:pictures:1"
"""The name of the browser cache that holds the player's picture files, unchanged.

The final number is the version of that format.
"""
_KEPT = 10
_NO_CACHE = JsException, AttributeError
"""The exceptions that mean the Cache API is unavailable: the page is not secure, or is blocked."""

_files: dict[str, Js] = {}
"""The latest picture files opened on this page, by name. They serve even if there is no cache."""
_decoded: list[Upload] = []
"""The picture that was decoded last, if any. Only one is kept, as its pixels can take 15 MB."""


async def add_picture(window: Js, file: Js) -> Upload:
    """Decode a picture file, store the file under a new random name, and return the decoded one."""
    upload = await _decode(window, new_id(), file)
    _files[upload.name] = file
    for name in list(_files)[:-_KEPT]:
        del _files[name]
    asyncio.ensure_future(_store(window, upload.name, file))  # noqa: RUF006
    return upload


def load_picture(window: Js, name: str, use: Callable[[Upload | None], object]) -> None:
    if _decoded and _decoded[0].name == name:
        use(_decoded[0])
    else:
        asyncio.ensure_future(_load(window, name)).add_done_callback(lambda job: use(job.result()))


async def _decode(window: Js, name: str, file: Js) -> Upload:
    _decoded[:] = [Upload(name, *await decode_picture(window, file))]
    return _decoded[0]


async def _store(window: Js, name: str, file: Js) -> None:
    with suppress(*_NO_CACHE):
        cache = await window.caches.open(_CACHE)
        await cache.put(f"/{name}", window.Response.new(file))
        # A cache lists its entries from the oldest.
        for request in list(await cache.keys())[:-_KEPT]:
            await cache.delete(request)


async def _load(window: Js, name: str) -> Upload | None:
    with suppress(*_NO_CACHE, Refusal):
        if file := _files.get(name):
            return await _decode(window, name, file)
        if stored := await (await window.caches.open(_CACHE)).match(f"/{name}"):
            return await _decode(window, name, await stored.blob())
    return None
