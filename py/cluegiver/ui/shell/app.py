"""The main loop: an event calls a method, and then the screen is drawn again."""

from collections.abc import Callable
from functools import partial
from random import Random

from htpy import Node

from cluegiver.cards.language import ENGLISH
from cluegiver.settings import SETTINGS
from cluegiver.site import FetchError, OutdatedRelease, OwnDecksUnreadable
from cluegiver.storage.json_fields import to_json
from cluegiver.text import _, interface_language, use_language
from cluegiver.ui.kit.bindings import Action, Binding, HandlerResult, Rendered, render
from cluegiver.ui.kit.device import Device, Frame, Task
from cluegiver.ui.kit.layouts import dialog_view
from cluegiver.ui.kit.navigator import ScreenChanged
from cluegiver.ui.kit.parts import main
from cluegiver.ui.shell.board_messages import ASK, BYE, HELLO
from cluegiver.ui.shell.games import GAMES
from cluegiver.ui.shell.notices import notices
from cluegiver.ui.shell.routes import Routes

OPEN_GAME = "open-game"
OPEN_LINK = "open-link"


class App:
    def __init__(self, device: Device, random: Random | None = None) -> None:
        self._device = device
        self._random = random or Random()
        self.update_ready = False
        self._bindings: dict[str, Binding] = {}
        self._typing_bindings: dict[str, Binding] = {}
        self._cached_layout: tuple[object, Rendered] | None = None
        self._open_game: str | None = None
        self._open_link = ""
        self._has_board = False
        self._is_typing_in_dialog = self._is_draw_due = False
        # When the players last tapped or typed.
        self.last_input = 0
        self._begin_visit()

    def _begin_visit(self) -> None:
        self.routes = Routes(self._device, self._random, self.run, self._draw_soon)
        self.navigator, self.store = self.routes.navigator, self.routes.store

    def start(
        self, link: str = "", early_tap: tuple[str, str] | None = None, language: str = ""
    ) -> None:
        """Opens a link, follows a tap made while loading, resumes the open game, or shows home.

        `language` is one that was chosen while loading.
        """
        self._begin_visit()
        self._open_game = self.routes.drafts.get(OPEN_GAME)
        self._open_link = self.routes.drafts.get(OPEN_LINK) or ""

        def first_screen() -> HandlerResult:
            if link:
                return self.routes.import_deck(link)
            if early_tap:
                self._render_frame()
                return self._call_control(self._bindings, *early_tap)
            if self._open_link:
                return self.routes.import_deck(self._open_link)
            game = self._open_game
            return self.routes.resume(game) if game and game in GAMES else None

        async def in_its_language() -> None:
            language_notice = await self.routes.load_first_language(language)
            if task := first_screen():
                await task
            self.navigator.notice = self.navigator.notice or language_notice

        if self.routes.language == ENGLISH and not language:
            use_language(ENGLISH)
            self._do_and_draw(first_screen)
        else:
            self.run(in_its_language())
        self._device.post_message(HELLO)

    def yield_to_other_tab(self) -> None:
        """Another tab has the storage now. Nothing more may be written, not even a pause."""
        from cluegiver.ui.shell.error_screens import OtherTabScreen

        navigator = self.navigator
        navigator.screen, navigator.dialog, navigator.notice = OtherTabScreen(navigator), None, ""
        navigator.frozen = True
        self.store.close()
        # The tab keeps its open game, to reopen it if it takes over again.
        self.routes.drafts.close()
        self.run(self.routes.load_stored_language())

    def act(self, control: str, value: object = None) -> None:
        """Handles a tap, an option or a file. A control that has left the screen is ignored."""
        bindings, self.last_input = self._bindings, self._device.now()
        self._do_and_draw(lambda: self._call_control(bindings, control, value), is_tap=True)

    def edit(self, control: str, text: str) -> None:
        """Handles typing at once, even while taps are blocked."""
        self.last_input = self._device.now()
        self._is_typing_in_dialog = self.navigator.dialog is not None
        self._do_and_draw(lambda: self._call_control(self._typing_bindings, control, text))
        self._is_typing_in_dialog = False

    def press(self, key: str) -> bool:
        """Carry out a key's action, and say whether it had one."""
        action = None if self.navigator.dialog else self.navigator.screen.shortcut(key)
        if action:
            self._do_and_draw(action, is_tap=True)
        return action is not None

    def back(self) -> None:
        """The browser's Back, or Escape in a dialog."""
        navigator = self.navigator
        self._do_and_draw(
            lambda: navigator.dialog.dismiss() if navigator.dialog else navigator.screen.back()
        )

    def open_link(self, link: str) -> None:
        self.navigator.go_home()
        self.run(self.routes.import_deck(link))

    def tick(self) -> None:
        self._do_and_draw(lambda: None)

    def on_page_hidden(self) -> None:
        """The page has gone out of sight."""
        self._do_and_draw(lambda: self.navigator.screen.hide_secrets())  # noqa: PLW0108 - the tick comes first.

    def on_page_closed(self) -> None:
        """The page is being closed or reloaded."""
        self.on_page_hidden()
        if self._has_board and not self.store.closed:
            self._has_board = False
            self._device.post_message(BYE)

    def offer_update(self) -> None:
        self.update_ready = True
        self.tick()

    def receive(self, message: str) -> None:
        """Handles a message from a board's window."""
        if message == ASK:
            self._has_board = True
            self._tell_the_board()

    def run(self, task: Task) -> None:
        """Do work that has to wait for something, then draw."""

        async def work() -> None:
            try:
                await task
            except ScreenChanged:
                pass
            except OutdatedRelease:
                self.navigator.notice = _(
                    "This needs the new version of Cluegiver. Tap Update now on the home screen."
                )
            except FetchError:
                self.navigator.notice = _(
                    "Part of the app could not be loaded. Go online and try again."
                )
            except OwnDecksUnreadable:
                self.navigator.notice = _(
                    "We couldn’t open your decks just now. They haven’t been deleted."
                )
            except Exception as error:  # noqa: BLE001 - any error leads to the crash screen.
                self._show_crash(error)
            self.tick()

        self._device.spawn(work())

    @staticmethod
    def _call_control(bindings: dict[str, Binding], control: str, value: object) -> HandlerResult:
        return bindings[control].call(value) if control in bindings else None

    def _do_and_draw(self, action: Action, *, is_tap: bool = False) -> None:
        try:
            # First, so that a tap after the deadline does not count.
            self.navigator.screen.tick()
            if task := action() if self.navigator.accepts_input or not is_tap else None:
                self.run(task)
            else:
                self.draw()
        except Exception as error:  # noqa: BLE001 - any error leads to the crash screen.
            self._show_crash(error)
            self.draw()

    def _show_crash(self, error: Exception) -> None:
        from cluegiver.ui.shell.error_screens import CrashScreen

        self._device.log_error(error)
        game = self.navigator.screen.game_id
        resume: Callable[[], Task] | None = partial(self.routes.resume, game) if game else None
        # Not through `show`: the broken screen must not get to save.
        self.navigator.screen, self.navigator.dialog = CrashScreen(self.navigator, resume), None

    def _draw_soon(self) -> None:
        """For a task that may have to wait. If it ends without waiting, it is drawn only once."""

        def draw_if_due() -> None:
            if self._is_draw_due:
                self.tick()

        self._is_draw_due = True
        self._device.before_paint(draw_if_due)

    def draw(self) -> None:
        self._is_draw_due = False
        self._device.draw(self._render_frame())
        if (game := self.navigator.screen.game_id) != self._open_game:
            self._open_game = game
            self.routes.drafts.put(OPEN_GAME, game)
        if (link := self.navigator.screen.link) != self._open_link:
            self._open_link = link
            self.routes.drafts.put(OPEN_LINK, link or None)
        if self._has_board:
            self._device.after_frame(self._tell_the_board)
        self.navigator.screen.after_draw()

    def _render_frame(self) -> Frame:
        navigator = self.navigator
        screen, dialog = navigator.screen, navigator.dialog
        loading = self.routes.loading_language

        def page() -> Node:
            # First, since reading its documents may find damage that needs a notice.
            view = screen.view()
            return main(
                screen.name,
                notices(navigator, self.store, update_ready=self.update_ready, loading=loading),
                view,
            )

        text_size = self.store.read(SETTINGS).text_size
        key = (
            screen,
            screen.layout_key,
            navigator.notice,
            loading,
            type(self.store.failure),
            len(self.store.damage),
        )
        # Typing in a dialog changes nothing behind it.
        may_be_same = key[1] is not None or (dialog and self._is_typing_in_dialog)
        below = (
            self._cached_layout[1]
            if may_be_same and self._cached_layout and self._cached_layout[0] == key
            else render(page)
        )
        self._cached_layout = key, below
        above = render(partial(dialog_view, dialog)) if dialog else None
        self._bindings = (above or below).bindings
        self._typing_bindings = below.bindings | above.bindings if above else below.bindings
        fields = [*below.fields, *(above.fields if above else ())]
        return Frame(
            screen.name,
            below.html,
            above.html if above else "",
            tuple((field.id, field.revision, field.text) for field in fields),
            in_game=screen.game_id is not None,
            next_tick=screen.next_tick,
            language=interface_language(),
            text_size=text_size,
            game=screen.game_id or "",
        )

    def _tell_the_board(self) -> None:
        if self._has_board and not self.store.closed:
            message = interface_language(), self._device.date(), self.navigator.screen.scoreboard()
            self._device.post_message(to_json(message))
