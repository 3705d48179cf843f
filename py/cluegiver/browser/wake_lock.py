"""Keeps the screen awake during a game."""

import asyncio
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None
        self._request: asyncio.Future[None] | None = None

    def want(self, wanted: bool) -> None:
        if wanted != self._wanted:
            self._wanted = wanted
            self.renew()

    def renew(self) -> None:
        """The browser drops the lock whenever the page is hidden."""
        if self._lock is not None:
            self._lock.release()
            self._lock = None
        if self._wanted and hasattr(js.navigator, "wakeLock"):
            self._request = asyncio.ensure_future(self._acquire())

    async def _acquire(self) -> None:
        # A low battery can refuse it, and the game goes on regardless.
        with suppress(JsException):
            lock = await js.navigator.wakeLock.request("screen")
            if self._wanted and self._lock is None:
                self._lock = lock
            else:
                lock.release()
