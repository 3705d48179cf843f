"""A turn in which one giver gets through as many cards as they can: its values, moves and rules.

Midnight Taboo and Fishbowl are both made of such turns.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple, TypeVar

from cluegiver.cards.card import Card
from cluegiver.games.protocol import (
    EndNow,
    FinishRound,
    IllegalMove,
    Outcome,
    Player,
    ScoreLine,
    TimeUp,
    totals,
)
from cluegiver.games.teams import ChangePlayers, TeamState, early_winners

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

    def with_card(self, card: Card, mark: Mark) -> "Turn":
        return replace(self, cards=(*self.cards, Played(card, mark)))

    def with_mark(self, index: int, mark: Mark) -> "Turn":
        changed = self.cards[index]._replace(mark=mark)
        return replace(self, cards=(*self.cards[:index], changed, *self.cards[index + 1 :]))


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


@dataclass(frozen=True)
class CardState(TeamState, ABC):
    phase: Phase
    _: KW_ONLY
    turns: tuple[Turn, ...] = ()
    round: int = 1

    @property
    @abstractmethod
    def playing_team(self) -> int: ...

    def as_shown(self, card: Card, _turn: Turn, /) -> Card:
        """The card as the house rules show it in this turn."""
        return card

    def penalties(self, _turn: Turn, /) -> int:
        """The points that a turn gives its watchers."""
        return 0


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


def points(state: CardState, turn: Turn) -> tuple[int, ...]:
    """A turn's points for each side. Nothing is ever subtracted."""
    guessed = turn.count(Mark.GUESSED)
    won = {turn.watchers: state.penalties(turn), turn.team: guessed, turn.guessers: guessed}
    return tuple(won.get(side, 0) for side in range(len(state.sides)))


def score_sheet(state: CardState) -> list[ScoreLine]:
    return [
        ScoreLine(turn.round, turn.team, turn.giver, points(state, turn)) for turn in state.turns
    ]


def scores(state: CardState) -> tuple[int, ...]:
    return totals(len(state.sides), [points(state, turn) for turn in turns_so_far(state)])


def early_outcome(state: CardState, contenders: Iterable[int]) -> Outcome:
    """The outcome of a game that is cut short, given how many turns each contender has had."""
    turns = {
        side: sum(
            _PART_OF_A_TURN if turn.cut_short else 1
            for turn in state.turns
            if side in (turn.team, turn.guessers) and not turn.continued
        )
        for side in contenders
    }
    return Outcome(early_winners(scores(state), turns), early=True)


def scoring_moves(turn: Turn) -> list[Move]:
    """The legal moves while a card is in play."""
    moves: list[Move] = [Score(Mark.GUESSED), Score(Mark.PASSED), Score(Mark.TABOO), TimeUp()]
    return [*moves, LateBuzz()] if _can_buzz_late(turn) else moves


def apply_shared_move(state: _State, move: object) -> _State:
    """Applies a move that marks the card in play or ends the game early. Any other is illegal."""
    match state.phase, move:
        case Clueing(turn, Card() as card), Score(mark) if mark is not Mark.UNSCORED:
            return replace(state, phase=Clueing(turn.with_card(card, mark)))
        case Clueing(turn, Card() as card), LateBuzz() if _can_buzz_late(turn):
            turn = turn.with_mark(len(turn.cards) - 1, Mark.TABOO)
            return replace(state, phase=Clueing(turn, card))
        case Clueing(turn, Card() as card), TimeUp():
            return replace(state, phase=Review(turn.with_card(card, Mark.UNSCORED)))
        # A running turn keeps its points, but not the card in play.
        case Clueing(turn, Card()), EndNow() if turn.cards:
            turns = (*state.turns, replace(turn, cut_short=True))
            return replace(state, phase=Over(early=True), turns=turns)
        case Handover() | Clueing(_, Card()), EndNow():
            return replace(state, phase=Over(early=True))
        case Handover() | Clueing(_, Card()), FinishRound() if not state.last_round:
            return replace(state, last_round=True)
    raise IllegalMove(f"{move} during {type(state.phase).__name__}")


def _can_buzz_late(turn: Turn) -> bool:
    return bool(turn.cards) and turn.cards[-1].mark is not Mark.TABOO
