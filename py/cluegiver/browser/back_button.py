"""Keeps the browser's Back inside the app until the home screen is reached.

Chromium's Back skips history entries that a page adds without a tap, so one cannot be added again
after each Back. Several are added at once instead, and each tap replaces those that were used.
"""

from collections.abc import Callable
from typing import Any

import js

from cluegiver.browser.interop import listen

# As many presses as lead home from the deepest dialog.
HISTORY_ENTRIES = 4


def _current_depth() -> int:
    """Each of our entries holds its number. The one that the page loaded with holds none."""
    state = js.history.state
    return state if isinstance(state, int) else 0


class BackButton:
    def __init__(self, go_back: Callable[[], None]) -> None:
        self._go_back = go_back
        self._depth = _current_depth()
        self._is_home = True
        listen(js.window, "popstate", self._on_popstate)

    def after_draw(self, *, is_home: bool) -> None:
        self._is_home = is_home
        if self._depth == 0:
            self.add_entries()

    def add_entries(self) -> None:
        """Call this within each tap."""
        while not self._is_home and self._depth < HISTORY_ENTRIES:
            self._depth += 1
            js.history.pushState(self._depth, "")

    def _on_popstate(self, _event: Any) -> None:
        before, self._depth = self._depth, _current_depth()
        if self._depth >= before:
            return
        if not self._is_home:
            self._go_back()
        elif self._depth > 0:
            js.history.go(-self._depth)  # So that the next Back leaves the site.
