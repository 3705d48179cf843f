"""One delegated listener for each kind of event."""

from typing import Any

import js

from cluegiver.browser.device import Browser
from cluegiver.browser.files import BrowserFile
from cluegiver.browser.interop import listen
from cluegiver.browser.keyboard import follow_keyboard
from cluegiver.browser.multi_touch import MultiTouchTaps
from cluegiver.browser.page import update_scroll_arrow
from cluegiver.site import CARDS_LINK, DECK_LINK
from cluegiver.ui.shell.app import App

_TEXT_FIELDS = "textarea, select, input:not([type=checkbox]):not([type=radio])"


class Events:
    def __init__(self, app: App, browser: Browser) -> None:
        self._app, self._browser, self._page = app, browser, browser.page
        self._key_blocked = False
        MultiTouchTaps()
        follow_keyboard()
        listen(js.document, "click", self._on_click)
        listen(js.document, "input", self._on_input)
        listen(js.document, "change", self._on_change)
        listen(js.document, "keydown", self._on_key_down)
        listen(js.document, "keyup", self._on_key_up)
        listen(js.document, "scroll", self._on_scroll, capture=True)
        listen(js.document, "visibilitychange", self._on_visibility_change)
        listen(js.window, "resize", lambda _: self._page.update_scroll_arrows())
        listen(js.window, "cluegiver:update", lambda _: app.offer_update())
        listen(js.window, "hashchange", self._on_hash_change)
        listen(self._page.dialog, "cancel", self._on_dialog_cancel)
        listen(self._page.dialog, "close", self._on_dialog_close)

    def _on_click(self, event: Any) -> None:
        if control := event.target.closest("[data-action]"):
            spot = (event.clientX, event.clientY) if event.detail else None
            self._page.stray_taps.record_tap(control, spot)
            self._page.control_changed = control.tagName == "INPUT"
            self._app.act(control.getAttribute("data-action"))
            self._browser.on_user_gesture()

    def _on_input(self, event: Any) -> None:
        if control := event.target.getAttribute("data-input"):
            self._app.edit(control, event.target.value)

    def _on_change(self, event: Any) -> None:
        field = event.target
        if control := field.getAttribute("data-choice"):
            self._page.control_changed = True
            self._app.act(control, field.value)
        elif (control := field.getAttribute("data-file")) and field.files.length:
            file = BrowserFile(field.files.item(0))
            # So that choosing the same file again is a change too.
            field.value = ""
            self._app.act(control, file)

    def _on_key_down(self, event: Any) -> None:
        # Autofill sends key events that have no key. Safari ends a composition with key code 229.
        key = getattr(event, "key", "").lower()
        composing = event.isComposing or getattr(event, "keyCode", 0) == 229
        if not key or event.ctrlKey or event.metaKey or event.altKey or composing:
            return
        field = js.document.activeElement
        in_field = bool(field and field.matches(_TEXT_FIELDS))
        enter_control = (
            in_field and key == "enter" and not event.shiftKey and field.getAttribute("data-enter")
        )
        if in_field and not enter_control:
            self._page.stray_taps.is_stray_key("")
            return
        # A held Enter would otherwise run through one screen after another.
        self._key_blocked = (
            key == "enter" if event.repeat else self._page.stray_taps.is_stray_key(key)
        )
        if self._key_blocked:
            event.preventDefault()
        elif enter_control:
            event.preventDefault()
            self._app.act(enter_control)
        elif not event.repeat and self._app.press(key):
            event.preventDefault()
            self._browser.on_user_gesture()

    def _on_key_up(self, event: Any) -> None:
        # Space presses a button as it is let go.
        if self._key_blocked:
            self._key_blocked = False
            event.preventDefault()

    def _on_scroll(self, event: Any) -> None:
        if event.target.nodeType == 1 and event.target.hasAttribute("data-scrolls"):
            update_scroll_arrow(event.target)

    def _on_visibility_change(self, _event: Any) -> None:
        if js.document.hidden or js.document.visibilityState == "hidden":
            self._app.on_page_hidden()

    def _on_dialog_cancel(self, event: Any) -> None:
        """Escape asks the dialog, which may have a name to keep or to refuse."""
        if event.target == self._page.dialog and event.cancelable:
            event.preventDefault()
            self._app.back()

    def _on_dialog_close(self, _event: Any) -> None:
        # A browser lets a dialog refuse Escape only once.
        if self._app.navigator.dialog and not self._page.dialog.open:
            self._page.control_changed = True
            self._app.back()

    def _on_hash_change(self, _event: Any) -> None:
        if js.location.hash.startswith(CARDS_LINK):
            js.location.reload()  # The phone's page is no part of the app.
        # While another tab has the storage, a deck's link waits in the address.
        elif not self._app.store.closed and (link := take_deck_link()):
            self._app.open_link(link)


def take_deck_link() -> str:
    """Returns the deck link in the address, if any, and clears it so that it opens only once."""
    fragment = str(js.location.hash)
    if not fragment.startswith(DECK_LINK):
        return ""
    js.history.replaceState(js.history.state, "", js.location.pathname + js.location.search)
    return fragment
