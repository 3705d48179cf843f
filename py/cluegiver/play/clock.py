"""A turn's clock, as an immutable value. Callers pass in the time, in milliseconds."""

from typing import NamedTuple


class Clock(NamedTuple):
    remaining: int
    running_since: int | None = None

    @property
    def running(self) -> bool:
        return self.running_since is not None

    def left(self, now: int) -> int:
        spent = 0 if self.running_since is None else max(0, now - self.running_since)
        return max(0, self.remaining - spent)

    def seconds_left(self, now: int) -> int:
        """Rounded up, so that 0 shows only when time is up."""
        return -(-self.left(now) // 1000)

    def paused(self, now: int) -> "Clock":
        return Clock(self.left(now))

    def resumed(self, now: int) -> "Clock":
        return Clock(self.left(now), now)
