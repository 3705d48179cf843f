"""A game of Midnight Taboo in progress."""

from collections.abc import Iterator
from itertools import islice

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import (
    Clueing,
    Confirm,
    Deal,
    Handover,
    Mark,
    Move,
    Reshuffle,
    Review,
    RunDry,
    StartTurn,
    Turn,
)
from cluegiver.games.protocol import EndNow, Player, ShownItem
from cluegiver.games.taboo import rules
from cluegiver.games.taboo.schedule import (
    eligible_givers,
    regular_turns,
    regular_turns_are_over,
    turns_ahead,
)
from cluegiver.games.taboo.state import State
from cluegiver.games.teams import Mode
from cluegiver.history.history import HighScore, HighScoreKey, Result
from cluegiver.play.card_match import CardMatch
from cluegiver.play.card_supply import CardSupply
from cluegiver.play.dealer import Dealer
from cluegiver.play.phones.link import LinkCard, TurnLink, cards_that_fit
from cluegiver.play.phones.state import ReservedCards
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.play.taboo.codec import SetupOptions
from cluegiver.players.names import player_name
from cluegiver.players.roster import Roster
from cluegiver.text import _

# A link holds a card for every so many seconds of the turn, within these bounds.
SECONDS_PER_CARD = 2.5
MIN_LINK_CARDS = 20
MAX_LINK_CARDS = 40


def needs_pictures(state: State) -> bool:
    return state.setup.house.pictures or any(map(state.uses_pictures, sum(state.teams, ())))


class TabooMatch(CardMatch[CardSupply, State]):
    @property
    def eligible_givers(self) -> list[Player]:
        return eligible_givers(self.state)

    @property
    def progress_text(self) -> str:
        state = self.state
        if regular_turns_are_over(state):
            return _("Tie-break")
        return _("Turn {turn} of {turns}", turn=len(state.turns) + 1, turns=regular_turns(state))

    @property
    def left_in_round(self) -> int:
        return len(self.state.contenders) - self.state.played_this_round

    @property
    def turns_left(self) -> int:
        if self.state.last_round or regular_turns_are_over(self.state):
            return self.left_in_round
        return regular_turns(self.state) - len(self.state.turns)

    @property
    def turns_ahead(self) -> tuple[int, ...]:
        return turns_ahead(self.state)

    @property
    def missed_cards(self) -> tuple[Card, ...]:
        """The cards that were passed or buzzed, and never guessed."""
        guessed = _cards_with_marks(self.state, Mark.GUESSED)
        lost = _cards_with_marks(self.state, Mark.PASSED, Mark.TABOO)
        return tuple(card for key, card in lost.items() if key not in guessed)

    @property
    def pass_costs_a_point(self) -> bool:
        """Whether the next pass gives the watchers a point."""
        phase, free = self.state.phase, self.state.setup.house.free_passes
        if not isinstance(phase, Clueing) or self.state.together or free is None:
            return False
        return phase.turn.count(Mark.PASSED) >= free

    @property
    def reserved(self) -> ReservedCards | None:
        """The cards on the phone, for this turn or the one that is about to start."""
        pictures = self.state.uses_pictures(self.giver)
        return self.log.phones.reserved_for(len(self.state.turns), pictures=pictures)

    @property
    def turn_link(self) -> TurnLink | None:
        reserved = self.reserved
        return self._link(reserved.cards) if reserved and self.log.phones.on else None

    def picture(self, card: Card, turn: Turn) -> str:
        return self.supply.pictures.shapes_of(card) if self._shows_pictures(turn) else ""

    def set_pending(self, move: Move | None) -> None:
        """A giver who plays with pictures needs other cards."""
        self.log.pending = move
        self._reserve_cards()
        self._save()

    def start_turn(self) -> None:
        """Releases the cards reserved for other turns, since Undo cannot go back past this."""
        phones, reserved = self.log.phones, self.reserved
        kept = (reserved,) if phones.on and reserved else ()
        self.log.phones = phones._replace(reserved=kept, on_screen=None)
        super().start_turn()

    def play(self, move: Move) -> bool:
        """A game of missed cards ends once none is left to guess."""
        legal = super().play(move)
        replaying = legal and self.log.card_source.cards and isinstance(move, Confirm)
        if replaying and not any(self._upcoming_cards()):
            super().play(EndNow())
        return legal

    def mode_for(self, roster: Roster) -> Mode:
        return SetupOptions(together=self.state.together).mode_for(roster)

    def _after_change(self) -> None:
        self._reserve_cards()
        super()._after_change()

    def _chance(self, state: State) -> Move:
        if reserved := self.reserved:
            move = self._deal_reserved(state, reserved)
        else:
            move = rules.chance(
                state, lambda dealt: self._dealer.draw(dealt | self._guessed_in_replay)
            )
        if isinstance(move, Deal):
            self.log.phones = self.log.phones.after_dealing(move.card, len(state.turns))
        return move

    def _deal_reserved(self, state: State, reserved: ReservedCards) -> Move:
        """Deals in the link's order whatever has happened since, as a phone cannot be updated."""
        finished = len(self._current_turn.cards)
        if finished >= len(reserved.cards):
            return RunDry()
        card = reserved.cards[finished]
        if card.key in state.dealt:
            return Reshuffle()
        self._dealer.take(card, state.dealt | self._guessed_in_replay)
        return Deal(card)

    def _reserve_cards(self) -> None:
        state, phones = self.state, self.log.phones
        if not phones.on or not isinstance(state.phase, Handover | Clueing) or self.reserved:
            return
        seconds = state.setup.house.seconds
        wanted = (
            min(MAX_LINK_CARDS, round(seconds / SECONDS_PER_CARD)) if seconds else MAX_LINK_CARDS
        )
        # An undo can reopen a turn that began on the game's screen.
        live = state.phase.card if isinstance(state.phase, Clueing) else None
        dealt = {card.key: card for card, _mark in self._current_turn.cards}
        dealt |= {live.key: live} if live else {}
        upcoming = (card for card in self._upcoming_cards() if card.key not in dealt)
        cards = (*dealt.values(), *islice(upcoming, max(MIN_LINK_CARDS, wanted)))
        count = max(len(dealt), cards_that_fit(self._link(cards)))
        pictures, shortened = state.uses_pictures(self.giver), count < len(cards[:MIN_LINK_CARDS])
        reserved = ReservedCards(len(state.turns), pictures, cards[:count], shortened)
        self.log.phones = phones._replace(reserved=(*phones.reserved, reserved))

    def _link(self, cards: tuple[Card, ...]) -> TurnLink:
        state, turn, pictures = self.state, self._current_turn, self.supply.pictures
        shown = (
            LinkCard(
                state.as_shown(card, turn),
                pictures.name_of(card) if self._shows_pictures(turn) else "",
            )
            for card in cards
        )
        heading = self._link_heading("turn", len(state.turns) + 1, turn.team, turn.giver)
        return TurnLink(heading, tuple(shown), state.setup.house.hints)

    def _shows_pictures(self, turn: Turn) -> bool:
        return self.state.setup.house.pictures or self.state.uses_pictures(turn.giver)

    def _upcoming_cards(self) -> Iterator[Card]:
        out = self._guessed_in_replay
        cards = self._dealer.upcoming(self.state.dealt | out)
        return (card for card in cards if card.key not in out)

    @property
    def _current_turn(self) -> Turn:
        """The turn in progress, or the one that is about to start."""
        state = self.state
        if isinstance(state.phase, Handover):
            state = rules.apply(state, StartTurn(self.giver.id))
        assert isinstance(state.phase, Clueing | Review)
        return state.phase.turn

    @property
    def _dealer(self) -> Dealer:
        with_pictures = self.state.uses_pictures(self.giver) and self.supply.picture_dealer
        return with_pictures or self.supply.dealer

    @property
    def _guessed_in_replay(self) -> frozenset[str]:
        """In a game of missed cards, the keys of those that have since been guessed."""
        return frozenset(
            _cards_with_marks(self.state, Mark.GUESSED) if self.log.card_source.cards else ()
        )

    @property
    def _turn_seconds(self) -> int:
        """A turn's length as high scores record it, which is 0 with no timer."""
        return self.state.setup.house.seconds or 0

    @property
    def _high_score_key(self) -> HighScoreKey | None:
        state = self.state
        return ("together", self._turn_seconds, regular_turns(state)) if state.together else None

    def _result(self, result: Result) -> Result:
        high_scores = (
            HighScore("turn", (self._turn_seconds,), line.giver.name, line.points[line.side])
            for line in result.score_sheet
            if line.giver.name and line.points[line.side]
        )
        words = tuple(word for turn in self.state.turns for word in _words_with_marks(turn))
        return super()._result(result)._replace(words=words, high_scores=tuple(high_scores))

    def _fill_scoreboard(self, board: Scoreboard) -> Scoreboard:
        board = super()._fill_scoreboard(board)._replace(hot_seat=self.state.setup.house.hot_seat)
        if isinstance(self.state.phase, Review):
            if self.state.setup.house.seconds is None:
                # With no timer Undo can reopen the turn, so its unguessed words stay secret.
                board = board._replace(banner=_("End of turn"))
            else:
                board = board._replace(shown=_words_with_marks(self.state.phase.turn))
        elif regular_turns_are_over(self.state):
            teams = ", ".join(board.sides.labels[side] for side in self.state.contenders)
            board = board._replace(banner=_("Tie-break: {teams}", teams=teams))
        return board._replace(giver=player_name(self.giver)) if self.has_fixed_order else board


def _cards_with_marks(state: State, *marks: Mark) -> dict[str, Card]:
    """The cards of the finished turns that have one of these marks, by key."""
    return {card.key: card for turn in state.turns for card, mark in turn.cards if mark in marks}


def _words_with_marks(turn: Turn) -> tuple[ShownItem, ...]:
    return tuple(ShownItem(mark.value, card.word) for card, mark in turn.cards)
