"""The browser as the screens' device."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException, create_proxy

from cluegiver.browser import files
from cluegiver.browser.bridge import after_paint, plain
from cluegiver.browser.page import Page
from cluegiver.browser.sound import Speaker
from cluegiver.browser.storage import WebStorage
from cluegiver.browser.tab_lock import TabLock
from cluegiver.browser.wake_lock import WakeLock
from cluegiver.ui.device import FetchError, Frame, Sound, Task

if TYPE_CHECKING:
    from cluegiver.play.own_decks import Shelf


class Browser:
    def __init__(self, on_tick: Callable[[], None], tab_lock: TabLock) -> None:
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self.page = Page()
        self.wake_lock = WakeLock()
        self.file: Any = None
        self._asked_to_keep = False
        self._tab_lock = tab_lock
        self._speaker = Speaker()
        self._tasks: set[asyncio.Future[None]] = set()
        self._fetching: dict[str, asyncio.Future[str]] = {}
        self._on_tick = create_proxy(on_tick)
        self._ticker: int | None = None

    @cached_property
    def shelf(self) -> "Shelf":
        from cluegiver.browser.shelf import IndexedShelf

        return IndexedShelf()

    @property
    def address(self) -> str:
        return str(js.location.origin + js.location.pathname)

    @property
    def needs_installing(self) -> bool:
        # An iPad calls itself a Mac, but no Mac has a touch screen.
        navigator = js.navigator
        apple = (
            navigator.platform in ("MacIntel", "iPad", "iPhone") or "iPad" in navigator.userAgent
        )
        return (
            apple and navigator.maxTouchPoints > 1 and not getattr(navigator, "standalone", False)
        )

    def take_over(self) -> None:
        self._tab_lock.claim(steal=True)

    def update(self) -> None:
        js.cluegiver.update()

    def report(self, error: Exception) -> None:
        import traceback

        js.console.error("".join(traceback.format_exception(error)))

    def keep_storage(self) -> None:
        async def ask() -> None:
            with suppress(AttributeError, JsException):
                await js.navigator.storage.persist()

        if not self._asked_to_keep:
            self._asked_to_keep = True
            self.spawn(ask())

    def now(self) -> int:
        return int(js.performance.now())

    def date(self) -> int:
        return int(js.Date.now())

    def spell_date(self, date: int) -> str:
        style = plain({"dateStyle": "medium", "timeStyle": "short"})
        return str(js.Date.new(float(date)).toLocaleString(None, style))

    def draw(self, frame: Frame) -> None:
        self.page.draw(frame)
        self.wake_lock.want(frame.in_game)
        js.clearTimeout(self._ticker)
        if frame.next_tick is not None:
            self._ticker = js.setTimeout(self._on_tick, frame.next_tick)
        # One history entry stands for "away from home", so that Back stays in the app.
        if (frame.screen != "home" or frame.dialog) and js.history.state != "away":
            js.history.pushState("away", "")

    def announce(self, text: str) -> None:
        self.page.announce(text)

    def sound(self, sound: Sound) -> None:
        self._speaker.play(sound)

    def fly_card(self, side: int) -> None:
        # The next card comes first.
        after_paint(lambda: self.page.fly_card(side))

    def flash(self, text: str) -> None:
        self.page.flash(text)

    def spawn(self, task: Task) -> None:
        future = asyncio.ensure_future(task)
        self._tasks.add(future)
        future.add_done_callback(self._tasks.discard)

    async def fetch_text(self, path: str) -> str:
        # Setup and an eager "Start game" may both want a deck that is still on its way.
        if path not in self._fetching:
            self._fetching[path] = asyncio.ensure_future(self._fetch_text(path))
        try:
            return await self._fetching[path]
        finally:
            self._fetching.pop(path, None)

    async def _fetch_text(self, path: str) -> str:
        try:
            response = await js.fetch(path)
            if not response.ok:
                raise FetchError(path)
            return str(await response.text())
        except JsException as error:
            raise FetchError(path) from error

    async def pause(self, milliseconds: int) -> None:
        await asyncio.sleep(milliseconds / 1000)

    async def copy(self, text: str) -> bool:
        try:
            await js.navigator.clipboard.writeText(text)
        except (AttributeError, JsException):
            return False
        return True

    def print_page(self) -> None:
        # Not from within Python, since the call blocks for as long as the dialog is open.
        js.setTimeout(js.print.bind(js.window), 0)

    def download(self, name: str, media_type: str, data: bytes) -> None:
        files.download(name, media_type, data)

    async def chosen_file(self, limit_mb: int) -> tuple[str, bytes]:
        return await files.read(self.file, limit_mb)

    async def load_extras(self) -> None:
        from cluegiver.browser.extras import load_extras

        await load_extras()
