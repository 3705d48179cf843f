"""A game of Midnight Taboo in progress."""

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import (
    Clueing,
    Confirm,
    Mark,
    Move,
    Review,
    Turn,
)
from cluegiver.games.protocol import EndNow, Player, ShownItem
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import (
    eligible_givers,
    past_regular_turns,
    regular_turns,
    turns_ahead,
)
from cluegiver.games.taboo.state import Setup, State
from cluegiver.games.teams import Mode
from cluegiver.history.history import HighScore, Result
from cluegiver.play.card_match import CardMatch
from cluegiver.play.card_supply import CardSupply
from cluegiver.play.saves import Saved
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.play.taboo.options import SetupOptions
from cluegiver.players.documents import record_turns_ahead
from cluegiver.players.names import player_name
from cluegiver.players.roster import Roster
from cluegiver.storage.store import Store
from cluegiver.text import _
from cluegiver.timing import Time


def needs_pictures(state: State) -> bool:
    return state.setup.house.pictures or any(map(state.uses_pictures, sum(state.teams, ())))


class TabooMatch(CardMatch[Setup, State]):
    def __init__(
        self, saved: Saved[Setup, State, Move], store: Store, time: Time, card_supply: CardSupply
    ) -> None:
        super().__init__(saved, store, time)
        self.card_supply = card_supply

    @property
    def eligible_givers(self) -> list[Player]:
        return eligible_givers(self.state)

    @property
    def progress(self) -> str:
        state = self.state
        if past_regular_turns(state):
            return _("Tie-break")
        return _("Turn {turn} of {turns}", turn=len(state.turns) + 1, turns=regular_turns(state))

    @property
    def left_in_round(self) -> int:
        return len(self.state.contenders) - self.state.played_this_round

    @property
    def turns_left(self) -> int:
        if self.state.last_round or past_regular_turns(self.state):
            return self.left_in_round
        return regular_turns(self.state) - len(self.state.turns)

    @property
    def to_beat(self) -> int | None:
        together = self.state.together
        return self.earlier_history().record("together", *self._terms) if together else None

    @property
    def missed(self) -> tuple[Card, ...]:
        """The cards that were passed or buzzed, and never guessed."""
        guessed = _marked(self.state, Mark.GUESSED)
        lost = _marked(self.state, Mark.PASSED, Mark.TABOO)
        return tuple(card for key, card in lost.items() if key not in guessed)

    @property
    def pass_costs_a_point(self) -> bool:
        """Whether the next pass gives the watchers a point."""
        phase, free = self.state.phase, self.state.setup.house.free_passes
        if not isinstance(phase, Clueing) or self.state.together or free is None:
            return False
        return phase.turn.count(Mark.PASSED) >= free

    def picture(self, card: Card, turn: Turn) -> str:
        wanted = self.state.setup.house.pictures or self.state.uses_pictures(turn.giver)
        return self.card_supply.pictures.of(card) if wanted else ""

    def play(self, move: Move) -> bool:
        """A game of missed cards ends once a turn has guessed all that were left."""
        legal = super().play(move)
        if legal and self.log.card_source.cards and isinstance(move, Confirm):
            turn = self.state.turns[-1]
            if turn.ran_dry and turn.count(Mark.GUESSED) == len(turn.cards):
                super().play(EndNow())
        return legal

    def mode_for(self, roster: Roster) -> Mode:
        return SetupOptions(together=self.state.together).mode_for(roster)

    def _moved(self) -> None:
        super()._moved()
        if self.state.turns and not isinstance(self.state.phase, Clueing | Review):
            record_turns_ahead(self._store, sum(self.teams, ()), turns_ahead(self.state))

    def _chance(self, state: State) -> Move:
        with_pictures = state.uses_pictures(self.giver) and self.card_supply.picture_dealer
        draw = (with_pictures or self.card_supply.dealer).draw
        if self.log.card_source.cards:
            guessed = frozenset(_marked(state, Mark.GUESSED))
            return rules.chance(state, lambda dealt: draw(dealt | guessed))
        return rules.chance(state, draw)

    @property
    def _terms(self) -> tuple[int, int]:
        """What makes two shared scores comparable. No clock is 0 seconds."""
        return self.state.setup.house.seconds or 0, regular_turns(self.state)

    def _result(self, result: Result) -> Result:
        high_scores = (
            HighScore("turn", self._terms[:1], line.giver.name, line.points[line.side])
            for line in result.score_sheet
            if line.giver.name and line.points[line.side]
        )
        words = tuple(word for turn in self.state.turns for word in _words(turn))
        result = super()._result(result)._replace(words=words, high_scores=tuple(high_scores))
        return result.with_high_score("together", *self._terms) if self.state.together else result

    def _as_shown(self, card: Card, turn: Turn) -> Card:
        return self.state.as_shown(card, turn)

    def _fill_scoreboard(self, board: Scoreboard) -> Scoreboard:
        board = super()._fill_scoreboard(board)._replace(hot_seat=self.state.setup.house.hot_seat)
        if isinstance(self.state.phase, Review):
            board = board._replace(shown=_words(self.state.phase.turn))
            if self.state.setup.house.seconds is None:
                board = board._replace(banner=_("Turn over"))
        elif past_regular_turns(self.state):
            teams = ", ".join(board.sides.labels[side] for side in self.state.contenders)
            board = board._replace(banner=_("Tie-break: {teams}", teams=teams))
        return board._replace(giver=player_name(self.giver)) if self.state.setup.trio else board


def _marked(state: State, *marks: Mark) -> dict[str, Card]:
    """The cards of the finished turns that met with one of these results, by key."""
    return {card.key: card for turn in state.turns for card, mark in turn.cards if mark in marks}


def _words(turn: Turn) -> tuple[ShownItem, ...]:
    return tuple(ShownItem(mark.value, card.word) for card, mark in turn.cards)
