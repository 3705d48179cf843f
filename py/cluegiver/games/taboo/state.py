"""The values of a game of Taboo."""

from dataclasses import dataclass
from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.games.card_turn import CardState, Mark, Turn
from cluegiver.games.protocol import MAX_TEAMS, Player, Role, Teams
from cluegiver.games.teams import TRIO_PAIRINGS, Mode

MAX_TURNS_EACH = 5
MAX_ROUNDS = 10


class HouseRules(NamedTuple):
    """The defaults are the printed rules. None stands for no limit."""

    seconds: int | None = 60
    turns_each: int = 1
    free_passes: int | None = 0
    # How many of a card's forbidden words each team gets.
    forbidden: tuple[int | None, ...] = (None,) * MAX_TEAMS
    hints: bool = False
    # A fixed number, in place of playing until everyone has given.
    rounds: int | None = None
    pictures: bool = False
    # The turn's player guesses, and their team reads the card and gives the clues.
    hot_seat: bool = False


@dataclass(frozen=True)
class Setup:
    """Two to six teams, or one that plays together or as a trio."""

    teams: Teams
    house: HouseRules
    team_names: tuple[str, ...] = ()
    # An id for each turn of the last game that still counts in the givers' rotation.
    carried_turns: tuple[int, ...] = ()
    trio: bool = False

    @property
    def mode(self) -> Mode:
        if self.trio:
            return Mode.TRIO
        return Mode.TEAMS if len(self.teams) > 1 else Mode.TOGETHER


@dataclass(frozen=True)
class State(CardState):
    setup: Setup
    # The teams that play this round: all of them, or in a tie-break the tied leaders.
    contenders: tuple[int, ...]
    # Keys of the cards dealt since the last reshuffle.
    dealt: frozenset[str] = frozenset()

    @property
    def together(self) -> bool:
        return self.setup.mode is Mode.TOGETHER

    def uses_pictures(self, giver: Player) -> bool:
        """Whether their cards are pictures. From the hot seat they would not see them."""
        return giver.role is Role.WITH_PICTURES and not self.setup.house.hot_seat

    def as_shown(self, card: Card, turn: Turn) -> Card:
        house = self.setup.house
        if self.uses_pictures(turn.giver):
            return card._replace(forbidden=())
        # The limit is meant to make a card easier, so it does not apply to hints.
        limit = None if house.hints else house.forbidden[0 if self.setup.trio else turn.team]
        return card._replace(forbidden=card.forbidden[:limit])

    def penalties(self, turn: Turn) -> int:
        free = self.setup.house.free_passes
        paid_passes = 0 if free is None else max(0, turn.count(Mark.PASSED) - free)
        return paid_passes + turn.count(Mark.TABOO)

    @property
    def played_this_round(self) -> int:
        return sum(turn.round == self.round for turn in self.turns)

    @property
    def playing_team(self) -> int:
        if self.setup.trio:
            return self._trio_pairing[0]
        return self.contenders[self.played_this_round % len(self.contenders)]

    @property
    def guessing_team(self) -> int:
        return self._trio_pairing[1] if self.setup.trio else self.playing_team

    @property
    def watching_team(self) -> int | None:
        if self.setup.trio:
            return next(side for side in self.contenders if side not in self._trio_pairing)
        after = (self.played_this_round + 1) % len(self.contenders)
        return None if self.together else self.contenders[after]

    @property
    def _trio_pairing(self) -> tuple[int, int]:
        return TRIO_PAIRINGS[len(self.turns) % len(TRIO_PAIRINGS)]
