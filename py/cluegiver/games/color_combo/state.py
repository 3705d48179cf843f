"""The values of a game of Color Combo."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import NamedTuple

from cluegiver.cards.colors import ColorDeck
from cluegiver.games.color_combo.moves import Guess
from cluegiver.games.protocol import Player, Teams
from cluegiver.games.teams import Mode, TeamState, mode_for

WORDS_PER_TURN = 5
ROUNDS = 10
SHORT_ROUNDS = 5


class RoundKind(Enum):
    """A turn's link carries these values as its `stage`."""

    ROUND = "round"
    FINAL = "final"
    AUCTION = "auction"


class Handicap(NamedTuple):
    """One team's “harder play” rules. The players enforce the first, and the app the second."""

    no_sports: bool = False
    single_words: bool = False


class HouseRules(NamedTuple):
    handicaps: tuple[Handicap, Handicap] = (Handicap(), Handicap())
    # A rule that the players made up. The app only shows it.
    own: str = ""
    rounds: int = ROUNDS


@dataclass(frozen=True)
class Setup:
    """Two or three players are stored as one team, although each of three has a score."""

    teams: Teams
    deck: ColorDeck
    house: HouseRules
    team_names: tuple[str, ...] = ()
    # An id for each turn of the last game that still counts in the givers' rotation.
    carried_turns: tuple[int, ...] = ()

    @property
    def rounds(self) -> int:
        return self.house.rounds

    @property
    def mode(self) -> Mode:
        return mode_for(sum(map(len, self.teams)))

    @property
    def side_count(self) -> int:
        return {Mode.TOGETHER: 1, Mode.TEAMS: 2, Mode.TRIO: 3}[self.mode]

    def handicap_for(self, side: int) -> Handicap:
        return self.house.handicaps[side if self.mode is Mode.TEAMS else 0]


class TurnPlan(NamedTuple):
    """What the schedule says about a turn. The two sides differ only in a game for three."""

    round_kind: RoundKind
    round: int
    side: int
    guessing_side: int

    @property
    def hand_size(self) -> int:
        """The number of cards in the hand, and the most colors that one answer may name."""
        return 3 if self.round_kind is RoundKind.FINAL else 2

    @property
    def multiplier(self) -> int:
        return {RoundKind.ROUND: 1, RoundKind.FINAL: 2, RoundKind.AUCTION: 0}[self.round_kind]


@dataclass(frozen=True)
class Turn:
    plan: TurnPlan
    giver: Player
    hand: tuple[str, ...] = ()
    # The words that its clues may use in all. In the auction it is the last bid.
    budget: int = WORDS_PER_TURN
    answers: tuple[Guess, ...] = ()
    steal: tuple[str, ...] = ()
    one_color: bool = False
    reshuffled: bool = False
    # `TeamState` needs this. Only a turn of Fishbowl can continue the one before.
    continued = False

    @property
    def words_used(self) -> int:
        return sum(answer.words for answer in self.answers)

    @property
    def words_left(self) -> int:
        return self.budget - self.words_used

    @property
    def named_colors(self) -> tuple[str, ...]:
        """Every color that the guessers have named, in order."""
        return tuple(dict.fromkeys(color for answer in self.answers for color in answer.colors))

    @property
    def unfound_colors(self) -> frozenset[str]:
        return frozenset(self.hand) - set(self.named_colors)

    @property
    def stolen(self) -> bool:
        return bool(self.unfound_colors) and self.unfound_colors <= set(self.steal)

    @property
    def is_double(self) -> bool:
        """Whether the hand has one color twice."""
        return len(set(self.hand)) < len(self.hand)


@dataclass(frozen=True)
class Tossing:
    """The coin toss for who starts comes next."""


@dataclass(frozen=True)
class Handover:
    """The next giver has yet to draw."""


@dataclass(frozen=True)
class Bidding:
    """The auction. `turn` belongs to the last bidder, or to the opener before any bid."""

    turn: Turn
    rival: Player
    opened: bool = False

    @property
    def to_bid(self) -> tuple[int, Player]:
        side = self.turn.plan.side
        return (1 - side, self.rival) if self.opened else (side, self.turn.giver)


@dataclass(frozen=True)
class Looking:
    """The giver draws the hand and looks at it."""

    turn: Turn


@dataclass(frozen=True)
class Guessing:
    turn: Turn


@dataclass(frozen=True)
class Stealing:
    turn: Turn


@dataclass(frozen=True)
class Reveal:
    turn: Turn


@dataclass(frozen=True)
class Over:
    """The game has ended. After an auction, its turn says who won."""

    auction: Turn | None = None
    early: bool = False


InTurn = Bidding | Looking | Guessing | Stealing | Reveal
Phase = Tossing | Handover | InTurn | Over


@dataclass(frozen=True)
class State(TeamState):
    setup: Setup
    phase: Phase
    pile: tuple[str, ...]
    _: KW_ONLY
    discards: tuple[str, ...] = ()
    turns: tuple[Turn, ...] = ()
    # The side that won the toss.
    first: int = 0
