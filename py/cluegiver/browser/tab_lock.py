"""Lets one tab at a time write. Locking each write still loses some, so a tab keeps the lock."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable

from cluegiver.browser.interop import as_js, listen
from cluegiver.browser.storage import PREFIX

NAME = PREFIX + "tab"


class TabLock:
    def __init__(self, on_gained: Callable[[], None], on_lost: Callable[[], None]) -> None:
        self._on_gained, self._on_lost = on_gained, on_lost
        self._channel: Any = None
        self._release: Any = None
        # Counts the claims and releases, so that the end of an old claim is ignored.
        self._claims = 0

    def claim(self, *, steal: bool = False) -> None:
        """Ends in one of the two callbacks. `on_lost` also comes if another tab takes over."""
        if not hasattr(js.navigator, "locks"):
            self._take_over_by_message()
            return
        self._claims += 1
        claim = self._claims

        def hold(release: Any, _fail: Any) -> None:
            self._release = release

        def granted(lock: Any) -> Any:
            if not lock:
                self._on_lost()
                return None
            self._on_gained()
            return js.Promise.new(create_once_callable(hold))

        def ended(error: Any) -> None:
            if claim == self._claims:
                # Where storage is blocked, so are locks, and there is nothing to overwrite.
                (self._on_lost if error.name == "AbortError" else self._on_gained)()

        options = as_js({"steal": True} if steal else {"ifAvailable": True})
        js.navigator.locks.request(NAME, options, create_once_callable(granted)).catch(ended)

    def release(self) -> None:
        self._claims += 1
        if self._release:
            self._release()
            self._release = None

    def _take_over_by_message(self) -> None:
        """Plain HTTP has no locks. There the newest tab takes over, and tells the others."""
        if self._channel is None:
            self._channel = js.BroadcastChannel.new(NAME)
            listen(self._channel, "message", lambda _: self._on_lost())
        self._channel.postMessage("mine")
        self._on_gained()
