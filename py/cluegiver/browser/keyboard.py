"""The on-screen keyboard, which covers the page and leaves its layout as it was."""

from typing import Any

import js

from cluegiver.browser.interop import listen

MAX_UNZOOMED_SCALE = 1.01


def follow_keyboard() -> None:
    """Safari ignores the viewport's `interactive-widget`, so the style sheet is told instead."""
    listen(js.visualViewport, "resize", _update_keyboard_height)
    listen(js.visualViewport, "scroll", _update_keyboard_height)
    listen(js.document, "mousedown", _keep_focus)


def _update_keyboard_height(_event: Any) -> None:
    root, visible = js.document.documentElement, js.visualViewport
    # A page that is zoomed in must stay put, so that it can be panned.
    keyboard_height = (
        0
        if visible.scale > MAX_UNZOOMED_SCALE
        else max(0, round(root.clientHeight - visible.height))
    )
    root.style.setProperty("--keyboard", f"{keyboard_height}px")
    root.style.setProperty("--panned", f"{visible.offsetTop if keyboard_height else 0}px")


def _keep_focus(event: Any) -> None:
    """A button that took the focus from a field would put the keyboard away."""
    if event.target.closest("[data-keeps-focus]"):
        event.preventDefault()
