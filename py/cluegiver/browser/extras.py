"""Loads the second bundle: the referee, the deck tools and the libraries that only they need."""

import asyncio

import js
from pyodide.ffi import JsException

from bundles import mount
from cluegiver.ui.device import FetchError

_loading = asyncio.Lock()
_loaded = asyncio.Event()


async def load_extras() -> None:
    """Fetches once, however many ask. After a `FetchError` the next call tries again."""
    async with _loading:
        if not _loaded.is_set():
            mount("/extras.zip", await _fetch(js.cluegiver.extras))
            _loaded.set()


async def _fetch(path: str) -> bytes:
    try:
        response = await js.fetch(path)
        bundle: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException as error:
        raise FetchError(path) from error
    # A host or a Wi-Fi sign-in may answer with a page of its own, and call that a success.
    if not response.ok or not bundle.startswith(b"PK"):
        raise FetchError(path)
    return bundle
