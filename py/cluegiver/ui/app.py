"""The loop: an event reaches a handler, then the screen is drawn again."""

from __future__ import annotations

from contextlib import contextmanager, suppress
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, TypeVar

from cluegiver.play.settings import KEY as SETTINGS_KEY
from cluegiver.play.settings import Settings, dump_settings, load_settings
from cluegiver.play.store import StorageError, Store
from cluegiver.ui.catalog import GAMES
from cluegiver.ui.controls import HANDLER_PREFIX, to_html
from cluegiver.ui.device import FetchError, Frame
from cluegiver.ui.home import Home, screen_html
from cluegiver.ui.notices import notices
from cluegiver.ui.routes import Routes

if TYPE_CHECKING:
    from collections.abc import Awaitable, Iterator

    from cluegiver.ui.device import Device, Sound, Task
    from cluegiver.ui.library import Library
    from cluegiver.ui.screen import Dialog, Screen

OPEN_GAME = "open-game"
# A write that hangs must not leave the app deaf for good.
LONGEST_WRITE_MS = 10_000

_T = TypeVar("_T")


class _MovedOn(Exception):
    """The screen that was waiting has gone."""


class App:
    def __init__(self, device: Device, random: Random | None = None) -> None:
        self.device = device
        self.random = random or Random()
        self.store = Store(device.storage)
        self.screen: Screen = Home(self)
        self.dialog: Dialog | None = None
        self.notice = ""
        self._deaf_until = 0
        self.update_ready = False
        # The keys of unreadable data whose notice has been dismissed.
        self.told_of: set[str] = set()
        self.routes = Routes(self)

    def reread(self) -> None:
        """Go home, and forget what was read from a storage that has since changed."""
        self.show(Home(self))
        for cached in ("settings", "library"):
            vars(self).pop(cached, None)

    @cached_property
    def settings(self) -> Settings:
        return self.store.read(SETTINGS_KEY, load_settings) or Settings()

    @cached_property
    def library(self) -> Library:
        from cluegiver.ui.library import Library

        return Library(self)

    def start(self, early_tap: tuple[str, str] | None = None) -> None:
        """Draw the first screen: what was tapped while loading, the game reloaded, or home."""
        self.store = Store(self.device.storage)
        open_game = None
        with suppress(StorageError):
            open_game = self.device.tab_storage.get(OPEN_GAME)
        self.reread()
        if early_tap:
            self.act(*early_tap)
        elif open_game in GAMES:
            self.act("resume_game", open_game)
        else:
            self.tick()

    def step_aside(self) -> None:
        """Another tab has the storage now. Nothing more may be written, not even a pause."""
        from cluegiver.ui.trouble import ElsewhereScreen

        self.screen, self.dialog, self.notice = ElsewhereScreen(self), None, ""
        self.store.close()
        self.draw()

    def act(self, action: str, value: str = "") -> None:
        """Carry out a tap or an edit. One meant for a screen that has gone does nothing."""
        with self._guarded():
            self.screen.tick()
            name = HANDLER_PREFIX + action
            handler = getattr(self.dialog or self.screen, name, None)
            if handler is None and not self.store.closed:
                handler = getattr(self.routes, name, None)
            listening = self.device.now() >= self._deaf_until
            if task := listening and handler and handler(value):
                self.run(task)
            else:
                self.draw()

    def press(self, key: str) -> bool:
        """Carry out a key's action, and say whether it had one."""
        shortcut = None if self.dialog else self.screen.shortcut(key)
        if shortcut:
            self.act(*shortcut)
        return shortcut is not None

    def tick(self) -> None:
        with self._guarded():
            self.screen.tick()
            self.draw()

    def hide(self) -> None:
        """The page has gone out of sight."""
        with self._guarded():
            self.screen.tick()
            self.screen.cover()
            self.draw()

    def offer_update(self) -> None:
        self.update_ready = True
        self.tick()

    def run(self, task: Task) -> None:
        """Do work that has to wait for something, then draw."""

        async def work() -> None:
            with self._guarded():
                try:
                    await task
                except _MovedOn:
                    pass
                except FetchError:
                    self.notice = "Part of the app could not be loaded. Go online and try again."
                self.draw()

        self.device.spawn(work())

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # noqa: BLE001 (whatever went wrong, the players get a way on)
            from cluegiver.ui.trouble import CrashScreen

            self.device.report(error)
            # Not through `show`: the broken screen must not get to save.
            self.screen, self.dialog = CrashScreen(self, self.screen.game_id), None
            self.draw()

    async def waiting_for(self, loading: Awaitable[_T]) -> _T:
        """Wait, and drop the rest of the task if the players have left the screen meanwhile."""
        screen = self.screen
        loaded = await loading
        if self.screen is not screen:
            raise _MovedOn
        return loaded

    async def exclusively(self, write: Awaitable[_T]) -> _T:
        """Take no taps during a write, so that a double tap does not make it twice."""
        self.ignore_taps(LONGEST_WRITE_MS)
        try:
            return await write
        finally:
            self.ignore_taps(0)

    def draw(self) -> None:
        screen = self.screen
        # First, since reading what it shows may give cause for a notice.
        view = screen.view()
        self.device.draw(
            Frame(
                screen.name,
                screen_html(screen.name, [notices(self), view]),
                to_html(self.dialog.view()) if self.dialog else "",
                in_game=screen.game_id is not None,
                next_tick=screen.next_tick,
            )
        )

    def show(self, screen: Screen) -> None:
        if self.store.closed:
            return
        self.screen.cover()
        self.screen, self.dialog, self.notice = screen, None, ""
        with suppress(StorageError):
            self.device.tab_storage.set(OPEN_GAME, screen.game_id or "")

    def open(self, dialog: Dialog) -> None:
        self.screen.cover()
        self.dialog = dialog

    def sound(self, sound: Sound) -> None:
        if self.settings.sound:
            self.device.sound(sound)

    def ignore_taps(self, milliseconds: int) -> None:
        self._deaf_until = self.device.now() + milliseconds

    def change_settings(self, changed: Settings) -> None:
        self.settings = changed
        self.store.write(SETTINGS_KEY, dump_settings(changed))
