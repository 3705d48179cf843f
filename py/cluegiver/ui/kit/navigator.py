"""Screens, dialogs, and the navigator that shows one screen and at most one dialog over it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, TypeVar

from cluegiver.timing import SLOW_DOUBLE_TAP_MS
from cluegiver.ui.kit.device import FLASH_MS

if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable, Coroutine

    from htpy import Node

    from cluegiver.play.scoreboard import Scoreboard
    from cluegiver.ui.kit.bindings import Action, HandlerResult
    from cluegiver.ui.kit.device import Device, Task

# A write that hangs must not block taps forever.
LONGEST_WRITE_MS = 10_000

_T = TypeVar("_T")


class ScreenChanged(Exception):
    """Raised to cancel the rest of a task, usually because the players have left its screen."""


class Screen(ABC):
    """Holds what a screen shows, drafts included, and has the methods that its controls call."""

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator

    @property
    @abstractmethod
    def name(self) -> str:
        """The page's `data-screen`, for the style sheets and the tests."""

    @abstractmethod
    def view(self) -> Node: ...

    @property
    def game_id(self) -> str | None:
        """The game that a reload should come back to."""
        return None

    @property
    def link(self) -> str:
        """The link that a reload should open again."""
        return ""

    @property
    def safe_to_reload(self) -> bool:
        """Whether a reload would cost nothing here."""
        return False

    @property
    def next_tick(self) -> int | None:
        return None

    @property
    def layout_key(self) -> object:
        """While this is not None and stays the same, only the view's regions are drawn again."""
        return None

    def scoreboard(self) -> Scoreboard | None:
        return None

    def tick(self) -> None:  # noqa: B027 (most screens have no clock)
        """Catch up with the clock."""

    def after_draw(self) -> None:  # noqa: B027 (most screens are whole at once)
        """Start on any part of the screen that is too slow to wait for."""

    def shortcut(self, _key: str) -> Action | None:
        return None

    def hide_secrets(self) -> None:  # noqa: B027 (most screens have no secret)
        """Hide the card or hand, and pause any clock."""

    async def refresh(self) -> None:  # noqa: B027 (most screens load nothing)
        """Load what the screen needs, on coming to it or back to it."""

    def back(self) -> HandlerResult:
        self.navigator.go_home()
        return None


class Dialog(ABC):
    # A class of the style sheet, for a dialog of another size or place.
    css_class = ""

    def __init__(self, navigator: Navigator, title: str) -> None:
        self.navigator = navigator
        self.title = title

    @abstractmethod
    def body(self) -> Node: ...

    def show(self) -> None:
        self.navigator.screen.hide_secrets()
        self.navigator.dialog = self

    def dismiss(self) -> HandlerResult:
        """Called by the Close button, Escape or the browser's Back."""
        self.navigator.close()
        return None


class Navigator:
    """`home` makes the home screen, `run` does a task and then draws, and `draw` draws mid-task."""

    def __init__(
        self,
        device: Device,
        home: Callable[[Navigator], Screen],
        run: Callable[[Task], None],
        draw: Callable[[], None],
    ) -> None:
        self.device = device
        self.run = run
        self.draw = draw
        self._home = home
        self.screen = home(self)
        self.dialog: Dialog | None = None
        self.notice = ""
        # Once this is set, `show` does nothing.
        self.frozen = False
        self._last_guarded_tap = "", 0
        self._input_blocked_until = self._writing_until = 0

    def show(self, screen: Screen) -> None:
        if not self.frozen:
            self.screen.hide_secrets()
            self.screen, self.dialog, self.notice = screen, None, ""

    async def visit(self, screen: Screen) -> None:
        """Shows a screen, and then loads what it needs."""
        self.show(screen)
        await self.waiting_for(screen.refresh())

    def go_home(self) -> None:
        self.show(self._home(self))

    def close(self) -> None:
        self.dialog = None

    @property
    def accepts_input(self) -> bool:
        """Whether taps and keys count."""
        return self.device.now() >= max(self._input_blocked_until, self._writing_until)

    def is_double_tap(self, control: str) -> bool:
        """For a control that stays in place, and must act once however fast it is tapped."""
        (last, when), now = self._last_guarded_tap, self.device.now()
        if control == last and now - when < SLOW_DOUBLE_TAP_MS:
            return True
        self._last_guarded_tap = control, now
        return False

    def flash(self, text: str) -> None:
        """Covers the screen with the text, and ignores taps and keys while it shows."""
        self._input_blocked_until = self.device.now() + FLASH_MS
        self.device.flash(text)
        self.device.announce(text)

    async def waiting_for(self, loading: Awaitable[_T]) -> _T:
        """Wait, and drop the rest of the task if the players have left the screen meanwhile."""
        screen = self.screen
        loaded = await loading
        if self.screen is not screen:
            raise ScreenChanged
        return loaded

    async def exclusively(self, write: Coroutine[Any, None, _T]) -> _T:
        """Ignores taps during the write. Cancels it if another write is still running."""
        if self.device.now() < self._writing_until:
            write.close()
            raise ScreenChanged
        self._writing_until = self.device.now() + LONGEST_WRITE_MS
        try:
            return await write
        finally:
            self._writing_until = 0
