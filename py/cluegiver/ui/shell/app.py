"""The loop: an event reaches a method, then the screen is drawn again."""

from collections.abc import Callable
from functools import partial
from random import Random

from htpy import Node

from cluegiver.cards.language import ENGLISH
from cluegiver.play.settings import SETTINGS
from cluegiver.play.site import DecksUnreachable, FetchError
from cluegiver.storage.shapes import to_json
from cluegiver.text import _, interface_language, use_language
from cluegiver.ui.kit.device import Device, Frame, Task
from cluegiver.ui.kit.layouts import sheet
from cluegiver.ui.kit.parts import main
from cluegiver.ui.kit.stage import MovedOn
from cluegiver.ui.kit.wiring import Action, Handled, Rendered, Wire, render
from cluegiver.ui.shell.board_link import ASK, BYE, HELLO
from cluegiver.ui.shell.games import GAMES
from cluegiver.ui.shell.notices import notices
from cluegiver.ui.shell.routes import Routes

OPEN_GAME = "open-game"


class App:
    def __init__(self, device: Device, random: Random | None = None) -> None:
        self._device = device
        self._random = random or Random()
        self.update_ready = False
        self._wires: dict[str, Wire] = {}
        self._fields: dict[str, Wire] = {}
        self._steady: tuple[object, Rendered] | None = None
        self._open_game: str | None = None
        self._has_board = False
        self._begin_visit()

    def _begin_visit(self) -> None:
        self.routes = Routes(self._device, self._random, self.run, self.draw)
        self.stage, self.store = self.routes.stage, self.routes.store

    def start(
        self, link: str = "", early_tap: tuple[str, str] | None = None, language: str = ""
    ) -> None:
        """Draw the first screen: a link's, a tap's made while loading, the game's, or home.

        `language` is one that was chosen while loading.
        """
        self._begin_visit()
        self._open_game = self.routes.drafts.get(OPEN_GAME)

        def first_screen() -> Handled:
            if link:
                return self.routes.import_deck(link)
            if early_tap:
                self._frame()
                return self._call(self._wires, *early_tap)
            game = self._open_game
            return self.routes.resume(game) if game and game in GAMES else None

        async def in_its_language() -> None:
            trouble = await self.routes.speak_first_language(language)
            if task := first_screen():
                await task
            self.stage.notice = self.stage.notice or trouble

        if self.routes.language == ENGLISH and not language:
            use_language(ENGLISH)
            self._do(first_screen)
        else:
            self.run(in_its_language())
        self._device.post(HELLO)

    def step_aside(self) -> None:
        """Another tab has the storage now. Nothing more may be written, not even a pause."""
        from cluegiver.ui.shell.trouble import ElsewhereScreen

        stage = self.stage
        stage.screen, stage.dialog, stage.notice = ElsewhereScreen(stage), None, ""
        stage.frozen = True
        self.store.close()
        self.run(self.routes.speak_stored_language())

    def act(self, control: str, value: object = None) -> None:
        """A tap, an option or a file. A control that has left the screen does nothing."""
        wires = self._wires
        self._do(lambda: self._call(wires, control, value), is_tap=True)

    def edit(self, control: str, text: str) -> None:
        """What is typed always counts, and at once."""
        self._do(lambda: self._call(self._fields, control, text))

    def press(self, key: str) -> bool:
        """Carry out a key's action, and say whether it had one."""
        action = None if self.stage.dialog else self.stage.screen.shortcut(key)
        if action:
            self._do(action, is_tap=True)
        return action is not None

    def back(self) -> None:
        """The browser's Back, or Escape in a dialog."""
        stage = self.stage
        self._do(lambda: stage.dialog.dismiss() if stage.dialog else stage.screen.back())

    def open_link(self, link: str) -> None:
        self.stage.go_home()
        self.run(self.routes.import_deck(link))

    def tick(self) -> None:
        self._do(lambda: None)

    def hide(self) -> None:
        """The page has gone out of sight."""
        self._do(lambda: self.stage.screen.cover())  # noqa: PLW0108 - the tick comes first.

    def leave(self) -> None:
        """The page is being closed or reloaded."""
        self.hide()
        if self._has_board and not self.store.closed:
            self._has_board = False
            self._device.post(BYE)

    def offer_update(self) -> None:
        self.update_ready = True
        self.tick()

    def hear(self, message: str) -> None:
        """From a board's window."""
        if message == ASK:
            self._has_board = True
            self._tell_the_board()

    def run(self, task: Task) -> None:
        """Do work that has to wait for something, then draw."""

        async def work() -> None:
            try:
                await task
            except MovedOn:
                pass
            except FetchError:
                self.stage.notice = _(
                    "Part of the app could not be loaded. Go online and try again."
                )
            except DecksUnreachable:
                self.stage.notice = _(
                    "Your own decks could not be read just now. They have not been deleted."
                )
            except Exception as error:  # noqa: BLE001 - whatever it was, the players get a way on.
                self._crash(error)
            self.tick()

        self._device.spawn(work())

    @staticmethod
    def _call(wires: dict[str, Wire], control: str, value: object) -> Handled:
        return wires[control].call(value) if control in wires else None

    def _do(self, action: Action, *, is_tap: bool = False) -> None:
        try:
            # First, since a tap after the deadline is no move.
            self.stage.screen.tick()
            if task := action() if self.stage.listening or not is_tap else None:
                self.run(task)
            else:
                self.draw()
        except Exception as error:  # noqa: BLE001 - whatever it was, the players get a way on.
            self._crash(error)
            self.draw()

    def _crash(self, error: Exception) -> None:
        from cluegiver.ui.shell.trouble import CrashScreen

        self._device.report(error)
        game = self.stage.screen.game_id
        resume: Callable[[], Task] | None = partial(self.routes.resume, game) if game else None
        # Not through `show`: the broken screen must not get to save.
        self.stage.screen, self.stage.dialog = CrashScreen(self.stage, resume), None

    def draw(self) -> None:
        self._device.draw(self._frame())
        # A tab that has stepped aside goes back to its game when it takes over again.
        if (game := self.stage.screen.game_id) != self._open_game and not self.store.closed:
            self._open_game = game
            self.routes.drafts.put(OPEN_GAME, game)
        if self._has_board:
            self._device.after_frame(self._tell_the_board)

    def _frame(self) -> Frame:
        stage = self.stage
        screen, dialog = stage.screen, stage.dialog

        def page() -> Node:
            # First, since reading what it shows may give cause for a notice.
            view = screen.view()
            return main(
                screen.name, notices(stage, self.store, update_ready=self.update_ready), view
            )

        text_size = self.store.read(SETTINGS).text_size
        key = screen, screen.steady, stage.notice, type(self.store.failure), len(self.store.damage)
        below = self._steady[1] if self._steady and self._steady[0] == key else render(page)
        self._steady = None if key[1] is None else (key, below)
        above = render(partial(sheet, dialog)) if dialog else None
        self._wires = (above or below).wires
        self._fields = below.wires | above.wires if above else below.wires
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
            message = interface_language(), self._device.date(), self.stage.screen.scoreboard()
            self._device.post(to_json(message))
