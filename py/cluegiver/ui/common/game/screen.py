"""What every screen of every game shares: the bar, undo and the result."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

import htpy as h
from htpy import Node

from cluegiver.games.protocol import EndNow
from cluegiver.history.history import Result
from cluegiver.play.match import Match
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.text import _
from cluegiver.ui.common.game.score_bar import score_row
from cluegiver.ui.common.game_info import GameInfo
from cluegiver.ui.common.result import texts
from cluegiver.ui.common.result.view import DetailsDialog, result_view
from cluegiver.ui.common.rules_dialog import RulesDialog
from cluegiver.ui.common.services import Services
from cluegiver.ui.common.sides import spoken_scores
from cluegiver.ui.common.sound import SoundPlayer
from cluegiver.ui.kit.bindings import Action, HandlerResult
from cluegiver.ui.kit.controls import aria_bool, button, primary
from cluegiver.ui.kit.device import FileError
from cluegiver.ui.kit.layouts import ConfirmDialog
from cluegiver.ui.kit.navigator import Screen

AnyMatch = TypeVar("AnyMatch", bound=Match[Any, Any])


class GameScreen(Screen, Generic[AnyMatch]):
    """Passes the players' moves to a match, and draws it under the bar."""

    game_info: ClassVar[GameInfo]

    def __init__(self, services: Services, match: AnyMatch) -> None:
        super().__init__(services.navigator)
        self.services = services
        self.match = match
        self.sounds = SoundPlayer(services.navigator.device, services.store)

    @abstractmethod
    def body(self) -> Node:
        """The screen below the bar, until the game is over."""

    @abstractmethod
    def rematch(self) -> HandlerResult: ...

    @abstractmethod
    def details(self) -> Node:
        """What the Details dialog shows, such as the score sheet and the missed cards."""

    def result_texts(self, result: Result) -> texts.ResultTexts:
        remark = texts.remark(result, self.match.earlier_history(), self.match.score_to_beat)
        return texts.ResultTexts(result, _(self.game_info.title), texts.headline(result), remark)

    def more_result_actions(self) -> Node:
        return None

    @property
    def game_id(self) -> str:
        return self.game_info.id

    @property
    def safe_to_reload(self) -> bool:
        return self.match.outcome is not None

    @property
    def next_tick(self) -> int | None:
        return self.match.next_tick

    @property
    def can_undo(self) -> bool:
        return self.match.log.can_undo

    @property
    def scores_in_bar(self) -> bool:
        """False on the result screen, which shows the scores itself."""
        return self.match.outcome is None

    def scoreboard(self) -> Scoreboard:
        return self.match.scoreboard()

    def open(self) -> None:
        self.navigator.show(self)
        with self.announcing_changes():
            self.match.begin()
        self.navigator.device.keep_storage()

    @contextmanager
    def announcing_changes(self) -> Iterator[None]:
        """Announces any change of score, and the end of the game, that the block brings."""
        match = self.match
        scores, was_over = match.scores, match.outcome is not None
        yield
        if match.scores != scores:
            self.navigator.device.announce(spoken_scores(match.sides, match.scores))
        if not was_over and (result := match.result()) and texts.is_celebrated(result):
            self.sounds.play("win")

    def play(self, move: Any) -> None:
        with self.announcing_changes():
            self.match.play(move)

    def undo(self) -> None:
        if self.can_undo and not self.navigator.is_double_tap("undo"):
            self.navigator.notice = ""
            with self.announcing_changes():
                self.after_undo(self.match.undo())

    def after_undo(self, move: object) -> None:
        """Override to say which move was taken back, if the screen would not show it."""

    def hide_secrets(self) -> None:
        self.match.hide_secrets()

    def back(self) -> HandlerResult:
        if self.match.secrets_hidden:
            return super().back()
        self.hide_secrets()
        return None

    def open_rules(self) -> None:
        RulesDialog(self.navigator, [self.game_info]).show()

    def open_board(self) -> None:
        if not self.navigator.device.open_board():
            self.navigator.notice = _(
                "Your browser didn’t let the board open. Allow pop-ups for this site and try again."
            )

    def board_button(self) -> Node:
        if not self.navigator.device.can_open_board:
            return None
        # Translators: a button. The board is a second window with the scores, for a TV.
        return button(_("Open board"), self.open_board, css_class="quiet", icon_name="tv")

    def end_game_button(self) -> Node:
        return button(_("End game"), self.ask_to_end_game, css_class="quiet", icon_name="flag")

    def ask_to_end_game(self) -> None:
        self.show_end_dialog(_("If you end now, this game won’t count as a high score."))

    def show_end_dialog(self, text: str, *other_answers: tuple[str, Action]) -> None:
        title, end = _("End the game?"), (_("End now"), partial(self.play, EndNow()))
        ConfirmDialog(self.navigator, title, text, *other_answers, end, css_class="go").show()

    def open_details(self) -> None:
        DetailsDialog(self.navigator, self.details).show()

    async def share_result(self) -> None:
        from cluegiver.ui.common.result.picture import result_picture

        device, result = self.navigator.device, self.match.result()
        assert result
        picture = result_picture(self.result_texts(result), device.format_date(device.date()))
        try:
            await device.share_picture(f"cluegiver-{self.game_id}.png", picture)
        except FileError as error:
            self.navigator.notice = str(error)

    def _result_view(self, result: Result) -> Node:
        actions = [
            button(_("Home"), self.navigator.go_home, css_class="quiet", icon_name="house"),
            bool(result.score_sheet)
            and [
                button(_("Details"), self.open_details, css_class="quiet", icon_name="info"),
                button(
                    _("Share result"), self.share_result, css_class="quiet", icon_name="share-2"
                ),
            ],
            self.more_result_actions(),
            # Translators: a button that starts a new game with the same teams.
            primary(_("Rematch"), self.rematch, icon_name="rotate-ccw"),
        ]
        return result_view(self.result_texts(result), actions)

    def view(self) -> Node:
        sides, result = len(self.match.scores), self.match.result()
        single = sides == 1 and self.match.clock is None
        return [
            h.header("#bar", class_=["bar", f"sides-{sides}", {"single-score": single}])[
                self._home_and_rules(),
                self.scores_in_bar and score_row(self.match),
                self._sound_and_undo(),
            ],
            h.div("#game-body.game-body")[self._result_view(result) if result else self.body()],
        ]

    def _home_and_rules(self) -> Node:
        return h.div(".tools")[
            # The result has a Home button of its own, and no two controls may share a name.
            not self.safe_to_reload
            and button(_("Home"), self.navigator.go_home, css_class="tool", icon_name="house"),
            button(_("Rules"), self.open_rules, css_class="tool", icon_name="book-open"),
        ]

    def _sound_and_undo(self) -> Node:
        on = self.sounds.on
        return h.div(".tools.last")[
            button(
                _("Sound"),
                self.sounds.toggle_sound,
                css_class="tool",
                icon_name="volume-2" if on else "volume-x",
                aria_pressed=aria_bool(on),
            ),
            button(
                _("Undo"),
                self.undo,
                css_class="tool",
                icon_name="undo-2",
                disabled=not self.can_undo,
            ),
        ]
