"""A turn in which one giver gets through as many cards as they can: its values, moves and rules.

Midnight Taboo and Fishbowl are both made of such turns.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple, Protocol, TypeVar

from cluegiver.cards.card import Card
from cluegiver.games.protocol import EndNow, FinishRound, Player, TimeUp
from cluegiver.games.teams import ChangePlayers, TeamState

# What a turn that was cut short counts as, when the sides' numbers of turns are compared.
_PART_OF_A_TURN = 0.5


class Mark(Enum):
    """What became of a card."""

    GUESSED = "guessed"
    PASSED = "passed"
    TABOO = "taboo"
    UNSCORED = "unscored"


class Played(NamedTuple):
    card: Card
    mark: Mark


@dataclass(frozen=True)
class Turn:
    round: int
    team: int
    # The team that watches the card. Nobody does when all play together.
    watchers: int | None
    giver: Player
    # The side that guesses. Only in a trio is it not the giver's.
    guessers: int
    tie_break: bool = False
    # Whether its giver goes on with the time left from their last turn.
    continued: bool = False
    cards: tuple[Played, ...] = ()
    reshuffled: bool = False
    # Whether it ended early because no card was left.
    ran_dry: bool = False
    # The seconds that were left then. Only Fishbowl uses them.
    seconds_left: int = 0
    # Whether the game was ended in the middle of it.
    cut_short: bool = False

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
class StartTurn:
    giver: int


@dataclass(frozen=True)
class Deal:
    """Deal a card. The move holds the card's text, so a saved game needs no deck."""

    card: Card


@dataclass(frozen=True)
class Reshuffle:
    """The deck is empty: earlier turns' discards go back in."""


@dataclass(frozen=True)
class RunDry:
    """No card is left for this turn, so it ends early."""

    seconds_left: int = 0


@dataclass(frozen=True)
class Score:
    mark: Mark


@dataclass(frozen=True)
class LateBuzz:
    """The buzzer was meant for the card just gone, which becomes taboo. The new card stays."""


@dataclass(frozen=True)
class ChangeMark:
    """Correct one card of the turn under review."""

    index: int
    mark: Mark


@dataclass(frozen=True)
class Confirm:
    """Accept the review."""


InTurn = Deal | Reshuffle | RunDry | Score | LateBuzz | TimeUp | ChangeMark | Confirm
Move = StartTurn | InTurn | ChangePlayers | EndNow | FinishRound

_SCORES = (Score(Mark.GUESSED), Score(Mark.PASSED), Score(Mark.TABOO))


class CardState(TeamState, Protocol):
    @property
    def phase(self) -> Phase: ...
    @property
    def turns(self) -> tuple[Turn, ...]: ...
    @property
    def last_round(self) -> bool: ...
    @property
    def playing_team(self) -> int: ...


_State = TypeVar("_State", bound=CardState)


def awaits_chance(state: CardState) -> bool:
    return isinstance(state.phase, Clueing) and state.phase.card is None


def between_turns(state: CardState) -> bool:
    return isinstance(state.phase, Handover)


def turns_so_far(state: CardState) -> tuple[Turn, ...]:
    """The finished turns and the one in progress."""
    if isinstance(state.phase, Clueing | Review):
        return (*state.turns, state.phase.turn)
    return state.turns


def turns_by_side(turns: Sequence[Turn], sides: Iterable[int]) -> dict[int, float]:
    """How many turns each side has had to score in."""
    return {
        side: sum(
            _PART_OF_A_TURN if turn.cut_short else 1
            for turn in turns
            if side in (turn.team, turn.guessers) and not turn.continued
        )
        for side in sides
    }


def scoring_moves(turn: Turn) -> list[Move]:
    """The legal moves while a card is in play."""
    moves: list[Move] = [*_SCORES, TimeUp()]
    can_buzz_late = turn.cards and turn.cards[-1].mark is not Mark.TABOO
    return [*moves, LateBuzz()] if can_buzz_late else moves


def play_card(phase: Phase, move: Move) -> Phase:
    """The phase after a legal move that marks a card."""
    match phase, move:
        case Clueing(turn, Card() as card), Score(mark):
            return Clueing(_with_card(turn, card, mark))
        case Clueing(turn, card), LateBuzz():
            return Clueing(_with_mark(turn, len(turn.cards) - 1, Mark.TABOO), card)
        case Clueing(turn, Card() as card), TimeUp():
            return Review(_with_card(turn, card, Mark.UNSCORED))
        case Review(turn), ChangeMark(index, mark):
            return Review(_with_mark(turn, index, mark))
    raise ValueError(f"{move} marks no card")


def end_early(state: _State, move: EndNow | FinishRound) -> _State | None:
    """Applies an early end. A running turn keeps its points, but not the card in play."""
    match state.phase, move:
        case Clueing(turn, Card()), EndNow() if turn.cards:
            turns = (*state.turns, replace(turn, cut_short=True))
            return replace(state, phase=Over(early=True), turns=turns)
        case Handover() | Clueing(_, Card()), EndNow():
            return replace(state, phase=Over(early=True))
        case Handover() | Clueing(_, Card()), FinishRound() if not state.last_round:
            return replace(state, last_round=True)
    return None


def _with_mark(turn: Turn, index: int, mark: Mark) -> Turn:
    changed = turn.cards[index]._replace(mark=mark)
    return replace(turn, cards=(*turn.cards[:index], changed, *turn.cards[index + 1 :]))


def _with_card(turn: Turn, card: Card, mark: Mark) -> Turn:
    return replace(turn, cards=(*turn.cards, Played(card, mark)))
