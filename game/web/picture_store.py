"""Keeps the latest pictures that the player brought, so that each stays with its position."""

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
"""It holds each file as it was brought. The number is the version of that format."""
_KEPT = 10
_NO_CACHE = JsException, AttributeError
"""A page has no cache if it is not secure, or if storage is blocked."""

_files: dict[str, Js] = {}
"""The files of this visit, which last until it ends even where there is no cache."""
_decoded: list[Upload] = []
"""Only the last picture stays decoded, since its pixels can take 15 MB."""


async def add_picture(window: Js, file: Js) -> Upload:
    """Decode a new picture, and keep it under a new name."""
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
