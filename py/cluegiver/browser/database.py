"""IndexedDB, where own decks live."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from cluegiver.browser.storage import storage_error
from cluegiver.storage.store import StorageError

DATABASE = "cluegiver"
STORE = "decks"


async def _wait_for(source: Any, success: str, failure: str) -> None:
    """Waits until a request or transaction ends. `success` and `failure` name its handlers."""
    ended: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
    listener = create_proxy(lambda event: ended.set_result(f"on{event.type}" == success))
    setattr(source, success, listener)
    setattr(source, failure, listener)
    try:
        if not await ended:
            raise storage_error(source.error) if source.error else StorageError
    finally:
        listener.destroy()


class IndexedDatabase:
    def __init__(self) -> None:
        self._create_store = create_proxy(
            lambda event: event.target.result.createObjectStore(STORE)
        )

    @asynccontextmanager
    async def _transaction(self, mode: str) -> AsyncIterator[Any]:
        """One transaction, on a connection of its own: Safari drops one that is left open."""
        try:
            request = js.indexedDB.open(DATABASE, 1)
            request.onupgradeneeded = self._create_store
            await _wait_for(request, "onsuccess", "onerror")
            with closing(request.result) as database:
                transaction = database.transaction(STORE, mode)
                try:
                    yield transaction.objectStore(STORE)
                except JsException:
                    transaction.abort()
                    raise
                await _wait_for(transaction, "oncomplete", "onabort")
        except JsException as error:
            raise storage_error(error) from error
        except AttributeError as error:
            raise StorageError from error

    async def read(self, first: str, last: str) -> dict[str, str]:
        async with self._transaction("readonly") as store:
            bounds = js.IDBKeyRange.bound(first, last)
            keys, texts = store.getAllKeys(bounds), store.getAll(bounds)
        return {key: str(text) for key, text in zip(keys.result, texts.result, strict=True)}

    async def write(self, changes: dict[str, str | None]) -> None:
        async with self._transaction("readwrite") as store:
            for key, text in changes.items():
                if text is None:
                    store.delete(key)
                else:
                    store.put(text, key)
