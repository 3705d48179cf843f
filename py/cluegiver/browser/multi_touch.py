"""Taps made while another finger is on the screen, for which browsers make no click."""

from math import dist
from typing import Any

import js

from cluegiver.browser.interop import as_js, listen

# A finger that stays longer is holding the tablet, and one that moves further is scrolling.
LONGEST_TAP_MS = 600
FURTHEST_PX = 30


class MultiTouchTaps:
    def __init__(self) -> None:
        self._touch_starts: dict[int, tuple[float, float, float]] = {}
        self._is_multi_touch = False
        listen(js.document, "touchstart", self._on_touch_start)
        # A listener on the document is passive unless it says otherwise.
        listen(js.document, "touchend", self._on_touch_end, passive=False)

    def _on_touch_start(self, event: Any) -> None:
        self._is_multi_touch = event.touches.length > 1
        if not self._is_multi_touch:
            self._touch_starts.clear()
        for touch in event.changedTouches:
            self._touch_starts[touch.identifier] = (
                js.performance.now(),
                touch.clientX,
                touch.clientY,
            )

    def _on_touch_end(self, event: Any) -> None:
        if not self._is_multi_touch:
            return
        for touch in event.changedTouches:
            since, x, y = self._touch_starts.pop(touch.identifier, (-LONGEST_TAP_MS, 0, 0))
            control = touch.target.closest("button, label")
            brief = js.performance.now() - since < LONGEST_TAP_MS
            if control and brief and dist((x, y), (touch.clientX, touch.clientY)) < FURTHEST_PX:
                if event.cancelable:
                    event.preventDefault()
                click = {
                    "bubbles": True,
                    "cancelable": True,
                    "detail": 1,
                    "clientX": x,
                    "clientY": y,
                }
                control.dispatchEvent(js.MouseEvent.new("click", as_js(click)))
