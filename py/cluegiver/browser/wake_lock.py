"""Keeps the screen awake during a game."""

from typing import Any

import js

from cluegiver.browser.interop import listen


class WakeLock:
    def __init__(self) -> None:
        self._wanted = self._asking = False
        self._lock: Any = None
        # The browser drops the lock whenever the page is hidden.
        listen(js.document, "visibilitychange", lambda _: self.request_if_wanted())

    def set_wanted(self, wanted: bool) -> None:
        if wanted == self._wanted:
            return
        self._wanted = wanted
        if wanted:
            self.request_if_wanted()
        elif self._lock:
            self._lock.release()
            self._lock = None

    def request_if_wanted(self) -> None:
        """Also call this within each tap, since WebKit refuses a first lock at any other time."""
        held = self._lock and not self._lock.released
        needed = self._wanted and not (held or self._asking or js.document.hidden)
        if needed and hasattr(js.navigator, "wakeLock"):
            self._asking = True
            js.navigator.wakeLock.request("screen").then(self._on_granted, self._on_refused)

    def _on_granted(self, lock: Any) -> None:
        self._asking = False
        if self._wanted:
            self._lock = lock
        else:
            lock.release()

    def _on_refused(self, _error: Any) -> None:
        """A low battery can refuse it too, and the game goes on regardless."""
        self._asking = False
