"""The values of a game of Taboo."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.games.protocol import Player, Teams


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
    forbidden: tuple[int | None, int | None] = (None, None)
    hints: bool = False


@dataclass(frozen=True)
class Setup:
    """Two teams, or one that plays together."""

    teams: Teams
    house: HouseRules


@dataclass(frozen=True)
class Turn:
    team: int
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


Phase = Handover | Clueing | Review | Over


@dataclass(frozen=True)
class State:
    setup: Setup
    phase: Phase
    turns: tuple[Turn, ...] = ()
    # Keys of the cards dealt since the last reshuffle.
    dealt: frozenset[str] = frozenset()
    excused: tuple[int, ...] = ()

    @property
    def teams(self) -> Teams:
        return self.setup.teams

    @property
    def together(self) -> bool:
        return len(self.teams) == 1

    def as_shown(self, card: Card, team: int) -> Card:
        return Card(card.word, card.forbidden[: self.setup.house.forbidden[team]])

    @property
    def playing_team(self) -> int:
        return len(self.turns) % len(self.teams)
