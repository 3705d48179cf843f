"""Implements the `Device` protocol in the browser."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy

from cluegiver.browser import files, hardware
from cluegiver.browser.back_button import BackButton
from cluegiver.browser.interop import as_js, listen
from cluegiver.browser.page import Page
from cluegiver.browser.site import Site
from cluegiver.browser.sound import Synthesiser
from cluegiver.browser.storage import PREFIX, WebStorage
from cluegiver.browser.wake_lock import WakeLock
from cluegiver.text import interface_language
from cluegiver.ui.kit.device import Frame, Sound, Task

if TYPE_CHECKING:
    from cluegiver.storage.database import Database
    from cluegiver.ui.kit.drawing import Drawing

BOARD_QUERY = "?board"


class Browser(Site):
    """`take_over` is None for the board and a phone's cards, which never hold the storage."""

    def __init__(self, take_over: Callable[[], None] | None) -> None:
        super().__init__()
        self.storage = WebStorage("localStorage")
        self.tab_storage = WebStorage("sessionStorage")
        self.page = Page()
        self.back_button: BackButton | None = None
        self._take_over = take_over
        self._wake_lock = WakeLock()
        self._synthesiser = Synthesiser()
        self._channel = js.BroadcastChannel.new(PREFIX + "board")
        self._clock = js.performance
        self._asked_to_persist = self._in_game = False
        self._tasks: set[asyncio.Future[None]] = set()
        self._after_frame_actions: list[Callable[[], object]] = []
        # A timer set from the frame's callback, with no Python to run before the paint.
        self._on_animation_frame = js.setTimeout.bind(
            None, create_proxy(self._run_after_frame_actions), 10
        )
        self._on_tick: Any = None
        self._ticker: int | None = None

    def connect(self, tick: Callable[[], None], receive: Callable[[str], None]) -> None:
        self._on_tick = create_proxy(tick)
        listen(self._channel, "message", lambda event: receive(event.data))

    def on_user_gesture(self, *, has_sounds: bool = True) -> None:
        """Called within a tap, for what browsers allow at no other time."""
        if self.back_button:
            self.back_button.add_entries()
        if self._in_game:
            self._wake_lock.request_if_wanted()
            if has_sounds:  # Starting the audio is slow.
                self._synthesiser.wake()

    @cached_property
    def database(self) -> "Database":
        from cluegiver.browser.database import IndexedDatabase

        return IndexedDatabase()

    @property
    def language(self) -> str:
        return str(js.cluegiver.language)

    @property
    def address(self) -> str:
        return str(js.location.origin + js.location.pathname)

    @property
    def needs_installing(self) -> bool:
        return hardware.is_ipad_or_iphone() and not hardware.is_installed_from_safari()

    @property
    def can_open_board(self) -> bool:
        return not (hardware.is_phone() or hardware.is_installed_on_tablet())

    def take_over(self) -> None:
        if self._take_over:
            self._take_over()

    def reload_to_update(self) -> None:
        js.cluegiver.update()

    def log_error(self, error: Exception) -> None:
        import traceback

        js.console.error("".join(traceback.format_exception(error)))

    def keep_storage(self) -> None:
        async def ask() -> None:
            with suppress(AttributeError, JsException):
                await js.navigator.storage.persist()

        if not self._asked_to_persist:
            self._asked_to_persist = True
            self.spawn(ask())

    def now(self) -> int:
        return int(self._clock.now())

    def date(self) -> int:
        return int(js.Date.now())

    def format_date(self, date: int) -> str:
        style = as_js({"dateStyle": "medium", "timeStyle": "short"})
        return str(js.Date.new(float(date)).toLocaleString(_locale(), style))

    def draw(self, frame: Frame) -> None:
        self.page.draw(frame)
        self._in_game = frame.in_game
        self._wake_lock.set_wanted(frame.in_game)
        js.clearTimeout(self._ticker)
        if frame.next_tick is not None:
            self._ticker = js.setTimeout(self._on_tick, frame.next_tick)
        if self.back_button:
            self.back_button.after_draw(is_home=frame.screen == "home" and not frame.dialog)

    def before_paint(self, action: Callable[[], object]) -> None:
        js.queueMicrotask(create_once_callable(action))

    def after_frame(self, action: Callable[[], object]) -> None:
        self._after_frame_actions.append(action)
        if js.document.hidden:  # No frame is coming.
            self._run_after_frame_actions()
        elif len(self._after_frame_actions) == 1:
            js.requestAnimationFrame(self._on_animation_frame)

    def _run_after_frame_actions(self, *_frame_time: float) -> None:
        actions, self._after_frame_actions = self._after_frame_actions, []
        for action in actions:
            action()

    def announce(self, text: str) -> None:
        self.after_frame(lambda: self.page.announce(text))

    def play_sound(self, sound: Sound) -> None:
        self.after_frame(lambda: self._synthesiser.play(sound))

    def fly_card(self, side: int) -> None:
        self.after_frame(lambda: self.page.fly_card(side))

    def flash(self, text: str) -> None:
        self.page.flash(text)

    def open_board(self) -> bool:
        return bool(
            js.window.open(
                self.address + BOARD_QUERY, PREFIX + "board", "popup,width=1280,height=720"
            )
        )

    def post_message(self, message: str) -> None:
        self._channel.postMessage(message)

    def spawn(self, task: Task) -> None:
        future = asyncio.ensure_future(task)
        self._tasks.add(future)
        future.add_done_callback(self._tasks.discard)

    async def sleep(self, milliseconds: int) -> None:
        await asyncio.sleep(milliseconds / 1000)

    async def copy_to_clipboard(self, text: str) -> bool:
        try:
            await js.navigator.clipboard.writeText(text)
        except (AttributeError, JsException):
            return False
        return True

    def print_page(self) -> None:
        # Not from within Python, since the call blocks for as long as the dialog is open.
        js.setTimeout(js.print.bind(js.window), 0)

    async def download(self, name: str, media_type: str, data: bytes) -> None:
        await files.download(name, media_type, data)

    async def share_picture(self, name: str, drawing: "Drawing") -> None:
        from cluegiver.browser.canvas import render_png

        await files.share(name, "image/png", render_png(drawing))


def _locale() -> str:
    """The browser's own form of the interface's language, such as en-GB, if it has one."""
    language = interface_language()
    return next(
        (each for each in js.navigator.languages if each.startswith(f"{language}-")), language
    )
