"""Joins the app to the page."""

import js

from cluegiver.browser.device import Browser
from cluegiver.browser.events import connect, take_link
from cluegiver.browser.tab_lock import TabLock
from cluegiver.ui.app import App


class Tab:
    """Runs the app while this tab holds the storage."""

    def __init__(self) -> None:
        self.lock = TabLock(self._begin, self._step_aside)
        self._browser = Browser(self._tick, self.lock)
        self._app = App(self._browser)
        self._connected = False

    def _connect(self) -> None:
        # Not before the lock answers: until then a tap is only remembered.
        if not self._connected:
            self._connected = True
            connect(self._app, self._browser)

    def _begin(self) -> None:
        self._connect()
        tap, js.cluegiver.tap = js.cluegiver.tap, None
        self._app.update_ready = bool(getattr(js.cluegiver, "update", None))
        self._app.start(take_link() or ((tap.action, tap.arg) if tap else None))

    def _step_aside(self) -> None:
        self._connect()
        self._app.step_aside()

    def _tick(self) -> None:
        self._app.tick()


def start() -> None:
    Tab().lock.claim()
