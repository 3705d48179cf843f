"""The values of a game of Fishbowl."""

from dataclasses import dataclass

from cluegiver.cards.card import Card
from cluegiver.games import card_turn
from cluegiver.games.card_turn import CardState, Mark, turns_so_far
from cluegiver.games.protocol import Teams
from cluegiver.games.teams import Mode

ROUNDS = 3
CARDS_PER_PLAYER = 5
MIN_CARDS = 20
MAX_CARDS = 40
# With fewer seconds than this left, the next round opens with the next team.
MIN_CARRIED_SECONDS = 5


def bowl_size(players: int) -> int:
    """The number of cards that the guests' words are topped up to."""
    return min(max(CARDS_PER_PLAYER * players, MIN_CARDS), MAX_CARDS)


@dataclass(frozen=True)
class AddCards:
    """A latecomer's words go in the bowl."""

    cards: tuple[Card, ...]


Move = card_turn.Move | AddCards


@dataclass(frozen=True)
class Setup:
    teams: Teams
    cards: tuple[Card, ...]
    seconds: int
    team_names: tuple[str, ...] = ()
    # An id for each turn of the last game that still counts in the givers' rotation.
    carried_turns: tuple[int, ...] = ()
    mode = Mode.TEAMS


@dataclass(frozen=True)
class State(CardState):
    setup: Setup

    @property
    def bowl(self) -> list[Card]:
        """The cards that have not been guessed in this round, the one in play included."""
        guessed = {
            card
            for turn in turns_so_far(self)
            if turn.round == self.round
            for card, mark in turn.cards
            if mark is Mark.GUESSED
        }
        return [card for card in self.setup.cards if card not in guessed]

    @property
    def takes_more_cards(self) -> bool:
        """Only between turns of the first round, so that every card is played in every round."""
        return self.round == 1 and isinstance(self.phase, card_turn.Handover)

    @property
    def opens_round(self) -> bool:
        """Whether this round's first turn is still to be finished."""
        return not self.turns or self.turns[-1].round < self.round

    @property
    def carried_seconds(self) -> int:
        """What the giver who emptied the bowl has left to open this round with, if enough."""
        left = self.turns[-1].seconds_left if self.turns and self.opens_round else 0
        return left if left >= MIN_CARRIED_SECONDS else 0

    @property
    def playing_team(self) -> int:
        if not self.turns:
            return 0
        last = self.turns[-1].team
        return last if self.carried_seconds else (last + 1) % len(self.teams)

    @property
    def watching_team(self) -> int:
        return (self.playing_team + 1) % len(self.teams)
