"""Keeps the second half of a double tap, or a second Enter, from pressing something new."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from cluegiver.browser.bridge import later
from cluegiver.timing import SLOW_DOUBLE_TAP_MS

# After a change of screen in a game, for the whole screen.
NEW_SCREEN_MS = 300
CONTROLS = "button, label, input, select, textarea"


def _identity(element: Any) -> str:
    """The same for a control before and after a redraw."""
    control = element and element.closest(CONTROLS)
    return str(control.getAttribute("data-action") or control.id or "label") if control else ""


class StrayTaps:
    def __init__(self, effects: Any, dialog: Any) -> None:
        self._effects, self._dialog = effects, dialog
        self._spot: tuple[float, float] | None = None
        self._control = ""
        self._when = -SLOW_DOUBLE_TAP_MS
        self._by_key = False
        self._cancel = create_proxy(lambda event: event.cancelable and event.preventDefault())

    def absorb(self, cover: Any) -> None:
        """A finger that lands on this makes no click, even if it is lifted once this has gone."""
        cover.addEventListener("touchstart", self._cancel)

    def tapped(self, control: Any, spot: tuple[float, float] | None) -> None:
        """`spot` is None for a key or an assistive click."""
        self._control, self._spot, self._when = _identity(control), spot, js.performance.now()
        self._by_key &= spot is None

    def repeats(self, key: str) -> bool:
        """Whether this key would press another control than it has just pressed."""
        if key not in ("enter", " "):
            self._by_key = False
            return False
        focused = js.document.activeElement
        if self._by_key and self._left() > 0 and _identity(focused) != self._control:
            return key == "enter" or bool(focused.matches("button"))
        self.tapped(focused, None)
        self._by_key = True
        return False

    def guard(self, *, whole_screen: bool) -> None:
        """After a redraw: cover the spot just tapped, unless its control is still there."""
        if whole_screen:
            self._shield(NEW_SCREEN_MS, "")
        if self._spot and (left := self._left()) > 0:
            x, y = self._spot
            if whole_screen or _identity(js.document.elementFromPoint(x, y)) != self._control:
                self._shield(
                    left, f"inset:{y - 60}px auto auto {x - 60}px;width:120px;height:120px"
                )

    def _left(self) -> int:
        return int(self._when + SLOW_DOUBLE_TAP_MS - js.performance.now())

    def _shield(self, milliseconds: int, style: str) -> None:
        shield = js.document.createElement("div")
        shield.className, shield.style.cssText = "tap-guard", style
        self.absorb(shield)
        # An open dialog lies above all else.
        (self._dialog if self._dialog.open else self._effects).appendChild(shield)
        later(milliseconds, shield.remove)
