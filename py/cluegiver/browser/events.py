"""One delegated listener for each kind of event."""

from typing import Any

import js

from cluegiver.browser.bridge import listen
from cluegiver.browser.device import Browser
from cluegiver.ui.app import App
from cluegiver.ui.device import DECK_LINK

_TEXT_FIELDS = "textarea, select, input:not([type=checkbox]):not([type=radio])"


def connect(app: App, browser: Browser) -> None:
    def click(event: Any) -> None:
        if control := event.target.closest("[data-action]"):
            app.act(control.getAttribute("data-action"), control.getAttribute("data-arg") or "")

    def edit(event: Any) -> None:
        if action := event.target.getAttribute("data-input"):
            app.act(action, event.target.value)

    def choose_file(event: Any) -> None:
        field = event.target
        if (action := field.getAttribute("data-file")) and field.files.length:
            browser.file = field.files.item(0)
            # So that choosing the same file again is a change too.
            field.value = ""
            app.act(action)

    def visibility(_: Any) -> None:
        if js.document.hidden or js.document.visibilityState == "hidden":
            app.hide()
        else:
            browser.wake_lock.renew()

    def dialog_closed(_: Any) -> None:
        if app.dialog and not browser.page.dialog.open:
            app.act("close")

    listen(js.document, "click", click)
    listen(js.document, "input", edit)
    listen(js.document, "change", choose_file)
    listen(js.document, "keydown", lambda event: _key(app, event))
    listen(js.document, "visibilitychange", visibility)
    listen(js.window, "pagehide", lambda _: app.hide())
    listen(js.window, "popstate", lambda _: app.act("back"))
    listen(js.window, "cluegiver:update", lambda _: app.offer_update())
    listen(js.window, "hashchange", lambda _: _follow_link(app))
    listen(browser.page.dialog, "close", dialog_closed)


def take_link() -> tuple[str, str] | None:
    """The action for a deck in the address, which is then cleared so that it opens only once."""
    fragment = str(js.location.hash)
    if not fragment.startswith(DECK_LINK):
        return None
    js.history.replaceState(None, "", js.location.pathname + js.location.search)
    return "link", fragment


def _follow_link(app: App) -> None:
    # In a tab that has stepped aside, the link waits in the address.
    if not app.store.closed and (link := take_link()):
        app.act(*link)


def _key(app: App, event: Any) -> None:
    # Autofill sends key events that have no key.
    name = getattr(event, "key", "").lower()
    if not name or event.ctrlKey or event.metaKey or event.altKey or event.isComposing:
        return
    field = js.document.activeElement
    if field and field.matches(_TEXT_FIELDS):
        action = field.getAttribute("data-enter")
        if action and name == "enter" and not event.shiftKey:
            event.preventDefault()
            app.act(action)
    elif event.repeat:
        # A held Enter would otherwise run through one screen after another.
        if name == "enter":
            event.preventDefault()
    elif app.press(name):
        event.preventDefault()
