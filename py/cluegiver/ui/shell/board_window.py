"""The board's own window. It shows what it is sent, and never writes to the storage."""

import json
from contextlib import suppress

import htpy as h
from htpy import Node

from cluegiver.cards.colors import ColorDeck, load_color_deck
from cluegiver.cards.language import ENGLISH
from cluegiver.play.scoreboard import Scoreboard, load_scoreboard
from cluegiver.site import FetchError
from cluegiver.text import _, interface_language, use_language
from cluegiver.ui.common.game.board import board_view
from cluegiver.ui.kit.bindings import render
from cluegiver.ui.kit.device import Device, Frame
from cluegiver.ui.kit.parts import main, notice
from cluegiver.ui.shell.board_messages import ASK, BYE, HELLO
from cluegiver.ui.shell.error_screens import error_panel
from cluegiver.ui.shell.games import GAMES

ASK_EVERY_MS = 1500
# A window that is killed sends no `BYE`, so this many unanswered requests mean the same.
MAX_UNANSWERED = 3


class BoardWindow:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._board: Scoreboard | None = None
        # When the scoreboard was sent, which is when its `time_left` was true.
        self._sent_at = 0
        self._asked_at = self._unanswered = 0
        self._game_is_closed = False
        self._language = ENGLISH
        self._colors: ColorDeck = ()

    def start(self, language: str) -> None:
        self._switch_language(language)
        self._request_scoreboard()
        self.tick()
        self._device.spawn(self._load_colors())

    def receive(self, message: str) -> None:
        if message == HELLO:
            self._request_scoreboard()
        elif message == BYE:
            self._on_game_window_closed()
        elif message != ASK:
            language, self._sent_at, fields = json.loads(message)
            self._board = fields and load_scoreboard(fields)
            self._unanswered, self._game_is_closed = 0, False
            self._switch_language(language)
        self.draw()

    def tick(self) -> None:
        if self._device.now() - self._asked_at >= ASK_EVERY_MS:
            if self._unanswered >= MAX_UNANSWERED:
                self._on_game_window_closed()
            self._request_scoreboard()
        self.draw()

    def draw(self) -> None:
        board = self._current_scoreboard()
        html = render(lambda: main("board", self._view(board))).html
        next_tick = ASK_EVERY_MS
        if board and board.time_left and board.phase == "playing":
            next_tick = board.time_left % 1000 + 1
        self._device.draw(
            Frame("board", html, in_game=True, next_tick=next_tick, language=interface_language())
        )

    async def _load_colors(self) -> None:
        with suppress(FetchError):
            self._colors = await load_color_deck(self._device)
            self.draw()

    def _request_scoreboard(self) -> None:
        self._asked_at = self._device.now()
        self._unanswered += 1
        self._device.post_message(ASK)

    def _on_game_window_closed(self) -> None:
        board, self._game_is_closed = self._current_scoreboard(), True
        running = board and board.time_left is not None
        self._board = board._replace(phase="paused") if board and running else board

    def _current_scoreboard(self) -> Scoreboard | None:
        """Counts the clock down here, since browsers slow the timers of a hidden game window."""
        board = self._board
        if not board or board.time_left is None or board.phase != "playing":
            return board
        spent = max(0, self._device.date() - self._sent_at)
        return board._replace(time_left=max(0, board.time_left - spent))

    def _switch_language(self, language: str) -> None:
        async def switch() -> None:
            try:
                catalog = await self._device.fetch_catalog(language)
            except FetchError:
                self._language = interface_language()  # The game's next message tries again.
                return
            if language == self._language:
                use_language(language, catalog)
                self.draw()

        if language != self._language:
            self._language = language
            self._device.spawn(switch())

    def _view(self, board: Scoreboard | None) -> Node:
        closed = _("The game’s window is closed. Open it again to see the game here.")
        if board is None or board.game not in GAMES:
            waiting = _("Start or resume a game in the other window, and it will show here.")
            # Translators: the second window with the scores, for a TV.
            return error_panel(_("Board"), closed if self._game_is_closed else waiting)
        game, board = GAMES[board.game], board._replace(colors=self._colors)
        return [
            h.div("#notices")[self._game_is_closed and notice(closed)],
            board_view(board, _(game.title), game.module().board_content(board)),
        ]
