"""The device's clocks, and telling a double tap from two taps."""

from typing import Protocol

# Nobody reads a card or a clue this fast, so a second tap within it is an accident.
DOUBLE_TAP_MS = 300
# A slow double tap takes 400 ms. This guards controls that nobody needs to press in a hurry.
SLOW_DOUBLE_TAP_MS = 470


class Time(Protocol):
    def now(self) -> int:
        """Milliseconds on a monotonic clock, which changing the date does not affect."""

    def date(self) -> int:
        """Milliseconds since 1970."""
