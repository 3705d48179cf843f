"""Fetches the site's files that are not needed at start-up."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import js
from pyodide.ffi import JsException

from bundles import mount
from cluegiver.cards.language import ENGLISH
from cluegiver.site import FetchError, OutdatedRelease

ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"

_catalogs: dict[str, bytes | None] = {ENGLISH: None}


class Site:
    def __init__(self) -> None:
        self._fetching: dict[str, asyncio.Future[bytes]] = {}
        self._has_extras = False

    async def fetch_text(self, path: str) -> str:
        return (await self._fetch_once(path)).decode()

    async def load_extras(self) -> None:
        if self._has_extras:
            return
        bundle = await self._fetch_once(js.cluegiver.extras)
        # A host or a Wi-Fi sign-in may answer with a page of its own, and call that a success.
        if not bundle.startswith(ZSTD_MAGIC):
            raise await _fetch_error(js.cluegiver.extras)
        if not self._has_extras:
            mount("extras", bundle)
            self._has_extras = True

    async def fetch_catalog(self, language: str) -> bytes | None:
        if language not in _catalogs:
            _catalogs[language] = await _read_response(
                js.cluegiver.fetchCatalog(language), language
            )
        return _catalogs[language]

    async def load_language(self, language: str) -> bytes | None:
        try:
            if language != ENGLISH:
                await js.cluegiver.loadLanguage(language)
        except JsException as error:
            raise await _fetch_error(language) from error
        return await self.fetch_catalog(language)

    async def _fetch_once(self, path: str) -> bytes:
        # Setup and an eager "Start game" may both want a deck that is still on its way.
        if path not in self._fetching:
            self._fetching[path] = asyncio.ensure_future(
                _read_response(js.cluegiver.fetchFile(path), path)
            )
        try:
            return await self._fetching[path]
        finally:
            self._fetching.pop(path, None)


async def _fetch_error(name: str) -> FetchError:
    return OutdatedRelease(name) if await js.cluegiver.isOutdated() else FetchError(name)


async def _read_response(request: Awaitable[Any], name: str) -> bytes:
    try:
        response = await request
        content: bytes = (await response.arrayBuffer()).to_bytes()
    except JsException as error:
        raise await _fetch_error(name) from error
    if not response.ok:
        raise await _fetch_error(name)
    return content
