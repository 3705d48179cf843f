"""Fetches the site's files that are not needed at start-up."""

import asyncio

import js
from pyodide.ffi import JsException

from bundles import mount
from cluegiver.cards.language import ENGLISH
from cluegiver.play.site import FetchError


class Site:
    def __init__(self) -> None:
        self._fetching: dict[str, asyncio.Future[bytes]] = {}
        self._catalogs: dict[str, bytes | None] = {ENGLISH: None}
        self._has_extras = False

    async def fetch_text(self, path: str) -> str:
        return (await self._fetch_once(path)).decode()

    async def load_extras(self) -> None:
        if self._has_extras:
            return
        bundle = await self._fetch_once(js.cluegiver.extras)
        # A host or a Wi-Fi sign-in may answer with a page of its own, and call that a success.
        if not bundle.startswith(b"PK"):
            raise FetchError(js.cluegiver.extras)
        if not self._has_extras:
            mount("/extras.zip", bundle)
            self._has_extras = True

    async def load_language(self, language: str) -> bytes | None:
        return self._catalogs.get(language)

    async def _fetch_once(self, path: str) -> bytes:
        # Setup and an eager "Start game" may both want a deck that is still on its way.
        if path not in self._fetching:
            self._fetching[path] = asyncio.ensure_future(_fetch(path))
        try:
            return await self._fetching[path]
        finally:
            self._fetching.pop(path, None)


async def _fetch(path: str) -> bytes:
    try:
        response = await js.fetch(path)
        content: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException as error:
        raise FetchError(path) from error
    if not response.ok:
        raise FetchError(path)
    return content
