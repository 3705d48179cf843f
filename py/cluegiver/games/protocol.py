"""What the games have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Protocol, TypeVar

MIN_TEAM = 2
MAX_TEAMS = 6


class IllegalMove(ValueError):
    """The move is well formed, but the rules do not allow it now."""


class Role(Enum):
    """How someone takes part."""

    GIVES = "gives"
    GUESSES_ONLY = "guesses"
    WITH_PICTURES = "pictures"


class Player(NamedTuple):
    """The id stays the same through a change of name or team. The name may be empty."""

    id: int
    name: str = ""
    role: Role = Role.GIVES


Teams = tuple[tuple[Player, ...], ...]


class ScoreLine(NamedTuple):
    """One finished turn on the score sheet, with its points for every side."""

    round: int
    side: int
    giver: Player
    points: tuple[int, ...]
    stolen: bool = False


class ShownItem(NamedTuple):
    """Something that everyone may see, such as a finished word, a found color or a clue."""

    # Each game has its own kinds, and draws them.
    kind: str
    text: str = ""


class Outcome(NamedTuple):
    """The sides that won: several if they share the win, none if there is no winner."""

    winners: tuple[int, ...]
    early: bool = False


@dataclass(frozen=True)
class TimeUp:
    """The turn's time has run out. The rules have no clock of their own."""


@dataclass(frozen=True)
class EndNow:
    """Stop the game. The scores stand."""


@dataclass(frozen=True)
class FinishRound:
    """Stop as `EndNow` does, once the round is over."""


Setup_contra = TypeVar("Setup_contra", contravariant=True)
State = TypeVar("State")
Move = TypeVar("Move")


class Rules(Protocol[Setup_contra, State, Move]):
    """A game's `rules` module. Each also has `chance`, which picks the deal that is due."""

    def start(self, setup: Setup_contra, /) -> State:
        """The state before the first move. Raises `ValueError` for an unplayable setup."""

    def legal_moves(self, state: State, /) -> list[Move]:
        """Leaves out `ChangePlayers` and early ends. Empty while a deal is due."""

    def awaits_chance(self, state: State, /) -> bool:
        """Whether the next move is one that the app picks at random, such as a deal."""

    def apply(self, state: State, move: Move, /) -> State:
        """The next state. Raises `IllegalMove`."""

    def between_turns(self, state: State, /) -> bool:
        """Whether the next turn has yet to begin."""

    def score_sheet(self, state: State, /) -> list[ScoreLine]:
        """The turns that have been scored."""

    def scores(self, state: State, /) -> tuple[int, ...]:
        """Each side's points, the turn in progress included."""

    def outcome(self, state: State, /) -> Outcome | None:
        """How the game ended, or None while it goes on."""


def totals(sides: int, points: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Adds up each side's points over the turns."""
    return tuple(sum(turn[side] for turn in points) for side in range(sides))


def leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    """The sides with the top score."""
    return tuple(side for side, score in enumerate(scores) if score == max(scores))
