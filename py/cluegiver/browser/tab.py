"""Runs the app in one tab at a time."""

from typing import Any

import js

from cluegiver.browser.back_button import BackButton
from cluegiver.browser.device import Browser
from cluegiver.browser.events import Events, take_deck_link
from cluegiver.browser.interop import listen
from cluegiver.browser.tab_lock import TabLock
from cluegiver.ui.shell.app import App
from cluegiver.ui.shell.preload import preload


class Tab:
    """Runs the app while this tab holds the storage."""

    def __init__(self) -> None:
        self._lock = TabLock(self._start_app, self._yield_to_other_tab)
        self._browser = Browser(take_over=lambda: self._lock.claim(steal=True))
        self._app = App(self._browser)
        self._browser.connect(self._app.tick, self._app.receive)
        self._browser.back_button = BackButton(self._app.back)
        self._events: Events | None = None
        self._has_preloaded = False
        listen(js.window, "pagehide", self._on_page_hide)
        listen(js.window, "pageshow", self._on_page_show)
        self._lock.claim()

    def _listen_for_events(self) -> None:
        # Not before the lock answers: until then a tap is only remembered.
        self._events = self._events or Events(self._app, self._browser)

    def _start_app(self) -> None:
        self._listen_for_events()
        tap, js.cluegiver.tap = js.cluegiver.tap, None
        language, js.cluegiver.chosenLanguage = js.cluegiver.chosenLanguage, ""
        self._app.update_ready = bool(getattr(js.cluegiver, "update", None))
        self._app.start(take_deck_link(), (tap.control, tap.value) if tap else None, language)
        if not self._has_preloaded:  # A page that comes back has its code already.
            self._has_preloaded, worker = True, getattr(js.navigator, "serviceWorker", None)
            self._browser.spawn(preload(self._app, has_files=bool(worker and worker.controller)))

    def _yield_to_other_tab(self) -> None:
        self._listen_for_events()
        self._app.yield_to_other_tab()

    def _on_page_hide(self, _event: Any) -> None:
        if self._events:
            self._app.on_page_closed()
        # WebKit takes the lock from a page in the back/forward cache, as another tab would.
        self._lock.release()

    def _on_page_show(self, event: Any) -> None:
        if event.persisted:
            self._lock.claim()
