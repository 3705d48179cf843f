"""The values of a game of Taboo."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.games.protocol import MAX_TEAMS, Player, Role, Teams
from cluegiver.games.seating import Seating


class Mark(Enum):
    """What became of a card."""

    GUESSED = "guessed"
    PASSED = "passed"
    TABOO = "taboo"
    UNSCORED = "unscored"


class Played(NamedTuple):
    card: Card
    mark: Mark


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


@dataclass(frozen=True)
class Setup:
    """Two to six teams, or one that plays together."""

    teams: Teams
    house: HouseRules
    team_names: tuple[str, ...] = ()
    # An id for each turn of the last game that still counts in the givers' rotation.
    carried: tuple[int, ...] = ()


@dataclass(frozen=True)
class Turn:
    round: int
    team: int
    # The team that gets the penalties. Nobody does when all play together.
    watchers: int | None
    giver: Player
    tie_break: bool
    cards: tuple[Played, ...] = ()
    reshuffled: bool = False
    ran_dry: bool = False

    @cached_property
    def _marks(self) -> list[Mark]:
        # Cached, since the scores are added up again after every move.
        return [played.mark for played in self.cards]

    def count(self, mark: Mark) -> int:
        return self._marks.count(mark)


@dataclass(frozen=True)
class Handover:
    """The playing team is choosing its giver."""


@dataclass(frozen=True)
class Clueing:
    """A turn is running. `card` is None while a deal is due."""

    turn: Turn
    card: Card | None = None


@dataclass(frozen=True)
class Review:
    turn: Turn


@dataclass(frozen=True)
class Over:
    """The game has ended."""

    early: bool = False


Phase = Handover | Clueing | Review | Over


@dataclass(frozen=True)
class State:
    setup: Setup
    phase: Phase
    # The teams that play this round: all of them, or in a tie-break the level leaders.
    contenders: tuple[int, ...]
    round: int = 1
    last_round: bool = False
    turns: tuple[Turn, ...] = ()
    # Keys of the cards dealt since the last reshuffle.
    dealt: frozenset[str] = frozenset()
    seating: Seating = Seating()  # noqa: RUF009 - a NamedTuple is immutable.

    @property
    def teams(self) -> Teams:
        return self.setup.teams

    @property
    def together(self) -> bool:
        return len(self.teams) == 1

    def as_shown(self, card: Card, turn: Turn) -> Card:
        house = self.setup.house
        if turn.giver.role is Role.WITH_PICTURES:
            return card._replace(forbidden=())
        # Fewer forbidden words are a help, and fewer hints would be none.
        limit = None if house.hints else house.forbidden[turn.team]
        return card._replace(forbidden=card.forbidden[:limit])

    @property
    def played_this_round(self) -> int:
        return sum(turn.round == self.round for turn in self.turns)

    @property
    def playing_team(self) -> int:
        return self.contenders[self.played_this_round % len(self.contenders)]

    @property
    def watching_team(self) -> int | None:
        after = (self.played_this_round + 1) % len(self.contenders)
        return None if self.together else self.contenders[after]
