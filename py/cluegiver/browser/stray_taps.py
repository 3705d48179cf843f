"""Keeps the second half of a double tap, or a second Enter, from pressing something new."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from cluegiver.browser.interop import call_later
from cluegiver.timing import SLOW_DOUBLE_TAP_MS

# After a change of screen in a game, for the whole screen.
NEW_SCREEN_MS = 300
# How far the second half of a double tap may land from the first.
REACH_PX = 60
CONTROLS = "button, label, input, select, textarea"


def _control_key(element: Any) -> str:
    """Identifies a control across a redraw."""
    control = element and element.closest(CONTROLS)
    return str(control.getAttribute("data-action") or control.id or "label") if control else ""


class StrayTaps:
    def __init__(self, effects: Any, dialog: Any) -> None:
        self._effects, self._dialog = effects, dialog
        self._spot: tuple[float, float] | None = None
        self._control = ""
        self._tapped_at = -SLOW_DOUBLE_TAP_MS
        self._by_key = False
        self._prevent_default = create_proxy(
            lambda event: event.cancelable and event.preventDefault()
        )

    def block_touches(self, cover: Any) -> None:
        """A finger that lands on this makes no click, even if it is lifted once this has gone."""
        cover.addEventListener("touchstart", self._prevent_default)

    def record_tap(self, control: Any, spot: tuple[float, float] | None) -> None:
        """`spot` is None for a key or an assistive click."""
        self._control, self._spot, self._tapped_at = (
            _control_key(control),
            spot,
            js.performance.now(),
        )
        self._by_key &= spot is None

    def is_stray_key(self, key: str) -> bool:
        """Records a key, and says whether it is a quick second press on a different control."""
        if key not in ("enter", " "):
            self._by_key = False
            return False
        focused = js.document.activeElement
        if self._by_key and self._remaining_ms() > 0 and _control_key(focused) != self._control:
            return key == "enter" or bool(focused.matches("button"))
        self.record_tap(focused, None)
        self._by_key = True
        return False

    def cover_after_redraw(self, *, whole_screen: bool) -> None:
        """After a redraw: cover the spot just tapped, unless its control is still there."""
        if whole_screen:
            self._add_cover(NEW_SCREEN_MS, "")
        if self._spot and (left := self._remaining_ms()) > 0:
            x, y = self._spot
            if whole_screen or _control_key(js.document.elementFromPoint(x, y)) != self._control:
                top, start, size = y - REACH_PX, x - REACH_PX, 2 * REACH_PX
                self._add_cover(
                    left, f"inset:{top}px auto auto {start}px;width:{size}px;height:{size}px"
                )

    def _remaining_ms(self) -> int:
        return int(self._tapped_at + SLOW_DOUBLE_TAP_MS - js.performance.now())

    def _add_cover(self, milliseconds: int, style: str) -> None:
        cover = js.document.createElement("div")
        cover.className, cover.style.cssText = "tap-guard", style
        self.block_touches(cover)
        # An open dialog lies above all else.
        (self._dialog if self._dialog.open else self._effects).appendChild(cover)
        call_later(milliseconds, cover.remove)
