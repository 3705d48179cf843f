"""The moves of Taboo."""

from dataclasses import dataclass

from cluegiver.cards.card import Card
from cluegiver.games.protocol import EndNow, FinishRound, TimeUp
from cluegiver.games.taboo.state import Mark
from cluegiver.games.teams import ChangePlayers


@dataclass(frozen=True)
class StartTurn:
    giver: int


@dataclass(frozen=True)
class Deal:
    """The deck's move. It carries the card's text, so a saved game needs no deck."""

    card: Card


@dataclass(frozen=True)
class Reshuffle:
    """The deck is empty: earlier turns' discards go back in."""


@dataclass(frozen=True)
class RunDry:
    """This turn has seen every card, so it ends early."""


@dataclass(frozen=True)
class Score:
    mark: Mark


@dataclass(frozen=True)
class LateBuzz:
    """The buzzer was meant for the card just gone, which becomes taboo. The new card stays."""


@dataclass(frozen=True)
class Remark:
    """Correct one card of the turn under review."""

    index: int
    mark: Mark


@dataclass(frozen=True)
class Confirm:
    """Accept the review."""


InTurn = Deal | Reshuffle | RunDry | Score | LateBuzz | TimeUp | Remark | Confirm
Move = StartTurn | InTurn | ChangePlayers | EndNow | FinishRound
