"""A game that is made of turns of cards: what taps, keys and the clock do."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar, TypeVar

import htpy as h
from htpy import Node

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import Clueing, Confirm, Handover, Mark, Review, StartTurn, Turn
from cluegiver.games.protocol import TimeUp
from cluegiver.history.history import Result
from cluegiver.play.card_match import CardMatch
from cluegiver.play.match import Tick
from cluegiver.text import _, ngettext
from cluegiver.ui.common.card import card_face
from cluegiver.ui.common.card_game.turn import (
    SCORING_KEYS,
    card_number_view,
    paused_view,
    score_buttons,
)
from cluegiver.ui.common.game.board import MAX_LARGE_WORDS, board_view
from cluegiver.ui.common.game.score_bar import LAST_SECONDS
from cluegiver.ui.common.game.team_screen import TeamGameScreen
from cluegiver.ui.common.marks import marked_words
from cluegiver.ui.common.result.texts import ResultTexts
from cluegiver.ui.common.sides import side_class
from cluegiver.ui.kit.bindings import Action, region
from cluegiver.ui.kit.controls import aria_bool, button, primary
from cluegiver.ui.kit.device import Sound

AnyCardMatch = TypeVar("AnyCardMatch", bound=CardMatch[Any, Any])

_SOUNDS: dict[Mark, Sound] = {Mark.GUESSED: "point", Mark.PASSED: "pass", Mark.TABOO: "buzz"}


class CardGameScreen(TeamGameScreen[AnyCardMatch]):
    # The name of the watcher's button, to be translated.
    buzzer_label: ClassVar[str]

    @abstractmethod
    def score_captions(self, turn: Turn) -> Mapping[Mark, str]:
        """The text under each scoring button, which says what it does to the score."""

    @abstractmethod
    def handover(self, start: Node) -> Node: ...

    @abstractmethod
    def review(self, turn: Turn, confirm: Node) -> Node: ...

    def result_texts(self, result: Result) -> ResultTexts:
        best = () if result.best_turn is None else self.match.state.turns[result.best_turn].cards
        words = [card.word for card, mark in best if mark is Mark.GUESSED]
        return super().result_texts(result)._replace(best_words=words)

    def card_face(self, card: Card, _turn: Turn, /) -> str:
        return card_face(card, live=True)

    def turn_note(self, _turn: Turn, /) -> Node:
        return None

    def turn_layout_key(self, _turn: Turn, /) -> object:
        """What `score_captions` and `turn_note` depend on. It is part of `layout_key`."""
        return None

    def phone_button(self) -> Node:
        """Takes the blindfold's place while the card is on a phone."""
        return None

    @property
    def name(self) -> str:
        match self.match.state.phase:
            case Handover():
                return "handover"
            case Clueing():
                return "paused" if self.match.secrets_hidden else "turn"
            case Review():
                return "review"
        return "result"

    @property
    def _is_clueing(self) -> bool:
        return isinstance(self.match.state.phase, Clueing)

    @property
    def _is_turn_running(self) -> bool:
        return self._is_clueing and not self.match.secrets_hidden

    @property
    def scores_in_bar(self) -> bool:
        """False while the board or a card number replaces the card: both show the scores."""
        no_card = self.match.log.blindfold or self.match.card_on_phone
        return super().scores_in_bar and not (self._is_turn_running and no_card)

    @property
    def can_undo(self) -> bool:
        return not (self._is_turn_running and self.match.log.blindfold) and super().can_undo

    @property
    def layout_key(self) -> object:
        phase = self.match.state.phase
        shows_number = self._is_turn_running and self.match.card_on_phone
        if not isinstance(phase, Clueing) or not (self.match.card or shows_number):
            return None
        has_many_words = shows_number and len(phase.turn.cards) > MAX_LARGE_WORDS
        turn = self.turn_layout_key(phase.turn)
        return turn, shows_number, has_many_words, self.can_undo, self.sounds.on

    def body(self) -> Node:
        match self.match.state.phase:
            case Clueing() if self.match.secrets_hidden:
                resume = primary(_("Resume"), self.resume, icon_name="play")
                return paused_view(
                    self.match, resume, [self.phone_button(), self.end_game_button()]
                )
            case Clueing(turn):
                return self._turn_view(turn)
            case Handover():
                return self.handover(primary(_("Start turn"), self.start_turn, icon_name="play"))
            case Review(turn):
                # Translators: a button that accepts the points of a turn.
                confirm = primary(_("Confirm"), self.play, Confirm(), icon_name="check")
                return self.review(turn, confirm)
        return None

    def _turn_view(self, turn: Turn) -> Node:
        blind, untimed = self.match.log.blindfold, self.match.clock is None
        return h.section(class_=["turn", {"blind": blind}, side_class(turn.team)])[
            self._blindfold_view() if blind else self._card_view(turn),
            h.div(".turn-note", role="status")[self.turn_note(turn)],
            score_buttons(
                self.score, _(self.buzzer_label), self.score_captions(turn), disabled=blind
            ),
            h.div(class_=["turn-tools", {"untimed": untimed}])[
                self.phone_button()
                or button(
                    # Translators: a button that hides the card and shows the timer and scores.
                    _("Blindfold"),
                    self.set_blindfold,
                    not blind,
                    icon_name="eye" if blind else "eye-off",
                    aria_pressed=aria_bool(blind),
                ),
                button(_("Pause"), self.hide_secrets, icon_name="pause"),
                untimed and button(_("End turn"), self.end_turn, icon_name="flag"),
            ],
        ]

    def _card_view(self, turn: Turn) -> Node:
        if self.match.card_on_phone:
            return card_number_view(self.match, turn)

        def live_card() -> str:
            card = self.match.card
            return f'<div id="card" class="card">{card and self.card_face(card, turn)}</div>'

        return [
            h.div("#card-frame.card-frame")[region(live_card)],
            h.h1(".sr-only")[_("Give clues for this card")],
        ]

    def _blindfold_view(self) -> Node:
        board = self.match.scoreboard()
        return board_view(board, _("Blindfold on"), marked_words(board.shown))

    def tick(self) -> None:
        match self.match.tick():
            case Tick.BUZZER:
                # Translators: a flash when the time is up. Keep it very short.
                self._buzz(_("Time!"))
            case Tick.SECOND if second := self.match.seconds_left:
                if second <= LAST_SECONDS:
                    self.sounds.play("tick")
                if second in (30, LAST_SECONDS):
                    text = ngettext("{n} second left.", "{n} seconds left.", second)
                    self.navigator.device.announce(text)

    def shortcut(self, key: str) -> Action | None:
        if not self._is_clueing:
            return None
        if self.match.secrets_hidden:
            return self.resume if key == "escape" else None
        if key in SCORING_KEYS:
            return partial(self.score, SCORING_KEYS[key])
        blindfold: Action = partial(self.set_blindfold, not self.match.log.blindfold)
        return {"b": blindfold, "u": self.undo, "escape": self.hide_secrets}.get(key)

    def choose_giver(self, number: int) -> None:
        self.match.set_pending(StartTurn(number))

    def start_turn(self) -> None:
        self.navigator.notice = ""
        with self.announcing_changes():
            self.match.start_turn()
        self.sounds.play("start")

    def resume(self) -> None:
        self.navigator.notice = ""
        self.match.show_secrets()

    def set_blindfold(self, on: bool) -> None:
        """On and off are two controls, so that a double tap does not show the card again."""
        self.match.set_blindfold(on)

    def score(self, mark: Mark) -> None:
        before = self.match.scores
        with self.announcing_changes():
            if not self.match.score(mark):
                return
        self.sounds.play(_SOUNDS[mark])
        for side, score in enumerate(self.match.scores):
            if score > before[side]:
                self.navigator.device.fly_card(side)
        if not self._is_clueing:
            self._buzz(_("No cards left!"))

    def end_turn(self) -> None:
        self.play(TimeUp())
        self.hide_secrets()

    def _buzz(self, text: str) -> None:
        self.hide_secrets()
        self.sounds.play("time-up")
        self.navigator.flash(text)
