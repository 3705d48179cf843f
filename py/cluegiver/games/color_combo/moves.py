"""The moves of Color Combo."""

from dataclasses import dataclass

from cluegiver.games.protocol import EndNow, FinishRound
from cluegiver.games.teams import ChangePlayers


@dataclass(frozen=True)
class Toss:
    first: int


@dataclass(frozen=True)
class Draw:
    """Who draws: the giver, or for the auction the opener and then the rival."""

    givers: tuple[int, ...]


@dataclass(frozen=True)
class Deal:
    color: str


@dataclass(frozen=True)
class Reshuffle:
    """The deck is empty: all but the hand being drawn goes back in."""


@dataclass(frozen=True)
class OneColor:
    """Announce that only one color is needed, or take that back."""


@dataclass(frozen=True)
class Hide:
    """The giver has looked, and lays the hand face down."""


@dataclass(frozen=True)
class Guess:
    """A clue's size and the colors named for it: none for "don't know"."""

    words: int
    colors: tuple[str, ...]


@dataclass(frozen=True)
class Steal:
    colors: tuple[str, ...]


@dataclass(frozen=True)
class Next:
    """Clear the revealed hand away."""


@dataclass(frozen=True)
class Bid:
    words: int


@dataclass(frozen=True)
class GoForIt:
    """Let the last bid stand."""


InTurn = Deal | Reshuffle | OneColor | Hide | Guess | Steal | Next | Bid | GoForIt
Move = Toss | Draw | InTurn | ChangePlayers | EndNow | FinishRound
