"""A match that is made of turns of cards: the giver, the blindfold and the three buttons."""

from abc import abstractmethod
from typing import TypeVar

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import (
    CardState,
    Clueing,
    LateBuzz,
    Mark,
    Move,
    Review,
    Score,
    StartTurn,
)
from cluegiver.games.protocol import Player, ShownItem
from cluegiver.play.match import Supply
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.play.team_match import TeamMatch
from cluegiver.text import _
from cluegiver.timing import DOUBLE_TAP_MS

State = TypeVar("State", bound=CardState)

LATE_BUZZ_MS = 400


class CardMatch(TeamMatch[Supply, State]):
    # The last tap that scored, and when.
    _last_score: tuple[Mark, int] | None = None

    @property
    @abstractmethod
    def eligible_givers(self) -> list[Player]:
        """The players who may give next, with the default first."""

    @property
    @abstractmethod
    def progress_text(self) -> str: ...

    @property
    def card_on_phone(self) -> bool:
        """Whether this turn's cards are kept off the game's screen."""
        return self.log.phones.on and self.log.phones.on_screen != len(self.state.turns)

    @property
    def card(self) -> Card | None:
        """The card to show on the game's screen now, if any."""
        return None if self.card_on_phone else self._scorable_card

    @property
    def _scorable_card(self) -> Card | None:
        """The card in play, here or on a phone. None while paused or blindfolded."""
        phase, hidden = self.state.phase, self.secrets_hidden or self.log.blindfold
        if hidden or not isinstance(phase, Clueing) or not phase.card:
            return None
        return self.state.as_shown(phase.card, phase.turn)

    @property
    def giver(self) -> Player:
        """Who gives now, or between turns who is chosen or offered."""
        if isinstance(self.state.phase, Clueing | Review):
            return self.state.phase.turn.giver
        givers = self.eligible_givers
        return next((each for each in givers if StartTurn(each.id) == self.log.pending), givers[0])

    def start_turn(self) -> None:
        self.log.blindfold = False
        if self.play(StartTurn(self.giver.id)):
            self.show_secrets()

    def set_blindfold(self, on: bool) -> None:
        self.log.blindfold = on and not self.card_on_phone
        self._save()

    def show_cards_here(self) -> None:
        """Goes on without the phone, for the rest of this turn."""
        self.log.phones = self.log.phones._replace(on_screen=len(self.state.turns))
        self.show_secrets()
        self._save()

    def show_secrets(self) -> None:
        self._last_score = None
        super().show_secrets()

    def score(self, mark: Mark) -> bool:
        """Handles a tap on one of the three scoring buttons. Returns whether it counted."""
        if not self._scorable_card:
            return False
        move: Move = Score(mark)
        if self._last_score:
            last, when = self._last_score
            since = self._time.now() - when
            if mark is Mark.TABOO and last is not Mark.TABOO and since <= LATE_BUZZ_MS:
                move = LateBuzz()
            elif since < DOUBLE_TAP_MS:
                return False
        self._last_score = mark, self._time.now()
        return self.play(move)

    def _on_undo(self, move: Move) -> None:
        super()._on_undo(move)
        self._last_score = None

    def _fill_scoreboard(self, board: Scoreboard) -> Scoreboard:
        """Undo can bring a card back, so only the words that were guessed aloud are given."""
        phase = self.state.phase
        board = board._replace(
            side=self.state.playing_team, giver=self.giver.name, progress=self.progress_text
        )
        if not isinstance(phase, Clueing | Review):
            return board._replace(phase="handover")
        shown = tuple(
            ShownItem(mark.value, card.word if mark is Mark.GUESSED else "")
            for card, mark in phase.turn.cards
        )
        if isinstance(phase, Review):
            # Translators: a heading that says that the turn has ended.
            banner = _("End of turn") if phase.turn.ran_dry else _("Time’s up!")
            return board._replace(phase="review", shown=shown, banner=banner)
        return board._replace(phase="paused" if self.secrets_hidden else "playing", shown=shown)
