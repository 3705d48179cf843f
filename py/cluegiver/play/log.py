"""What has happened in a game: its setup and moves, with undo."""

from collections.abc import Callable
from itertools import pairwise
from typing import Generic, NamedTuple

from cluegiver.cards.card import Card
from cluegiver.games.protocol import IllegalMove, Move, State
from cluegiver.play.game import Game, Setup
from cluegiver.play.phones.state import Phones
from cluegiver.storage.json_fields import to_json


class CardSource(NamedTuple):
    """Where a game's Taboo cards come from: decks by id, unless it has cards to play again."""

    decks: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()


NO_CARDS = CardSource()


class Log(Generic[Setup, State, Move]):
    """A game's setup and moves. `states` holds the latest states, as far back as undo goes."""

    def __init__(
        self,
        game: Game[Setup, State, Move],
        setup: Setup,
        started: int,
        card_source: CardSource = NO_CARDS,
    ) -> None:
        self.game = game
        self.setup = setup
        self.started = started
        self.card_source = card_source
        self.states = [game.rules.start(setup)]
        self.moves: list[Move] = []
        # Each move is encoded once, so that saving costs little however long the game runs.
        self.encoded: list[str] = []
        # The move that the players are putting together, such as their choice of giver.
        self.pending: Move | None = None
        # Deals that were taken back, the next one last, with the draws that asked for them.
        self.undone: list[Move] = []
        # Whether the players know what they should not, so that they set no high score.
        # Cards that are played again have just been shown.
        self.saw_answers = bool(card_source.cards)
        # Whether the board is shown in place of the card. It stays on through a pause or a reload.
        self.blindfold = False
        self.phones = Phones()
        self._scored: tuple[State, tuple[int, ...]] | None = None

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def scores(self) -> tuple[int, ...]:
        # Asked for several times in each tap.
        if self._scored is None or self._scored[0] is not self.state:
            self._scored = self.state, self.game.rules.scores(self.state)
        return self._scored[1]

    @property
    def over(self) -> bool:
        return self.game.rules.outcome(self.state) is not None

    def append(self, move: Move) -> None:
        """Raises `IllegalMove`."""
        self.states.append(self.game.rules.apply(self.state, move))
        self.moves.append(move)
        self.encoded.append(to_json(self.game.move_codec.dump(move)))
        self._drop_pending(move)
        if isinstance(move, self.game.undo_barriers):
            self.undone.clear()
            # Undo stops here, and each state holds its own set of the cards dealt.
            del self.states[:-1]
        elif self.undone and isinstance(move, self.game.draw_moves) and self.undone.pop() != move:
            self.undone.clear()

    def deal(self, chance: Callable[[State], Move]) -> None:
        """Makes the random moves, such as deals, until it is the players' move again."""
        while self.game.rules.awaits_chance(self.state):
            if not self.undone:
                self.append(chance(self.state))
                continue
            # Undo must not be a way to draw again, nor waste a card that was seen.
            try:
                self.append(self.undone.pop())
            except IllegalMove:
                self.undone.clear()

    def deal_ahead(self, draw: Move, chance: Callable[[State], Move]) -> State:
        """The state that a draw would lead to. Its deals are kept, as if it had been undone."""
        pending = self.pending
        self.reassign_kept_deals(draw)
        self.append(draw)
        self.deal(chance)
        drawn = self.state
        self.undo()
        self.pending = pending
        return drawn

    def reassign_kept_deals(self, draw: Move) -> None:
        """Lets this draw have the deals that are kept, whoever they were first drawn for."""
        if self.undone:
            self.undone[-1] = draw

    @property
    def can_undo(self) -> bool:
        return self._undo_length() > 0

    def undo(self) -> Move | None:
        """Take back the players' last move, which is returned, and the deals after it."""
        length = self._undo_length()
        if not length:
            return None
        move, *deals = self.moves[-length:]
        self.undone += reversed(deals)
        if isinstance(move, self.game.draw_moves):
            self.undone.append(move)
        self.saw_answers |= isinstance(move, self.game.revealing_moves)
        del self.moves[-length:], self.encoded[-length:], self.states[-length:]
        self._drop_pending(move)
        return move

    def _drop_pending(self, move: Move) -> None:
        if not isinstance(move, self.game.moves_keeping_pending):
            self.pending = None

    def _undo_length(self) -> int:
        """How many moves an undo would take back."""
        limit = self.game.time_limit
        for length, (after, before) in enumerate(pairwise(reversed(self.states)), start=1):
            if limit(before) is not None and limit(after) is None:
                return 0
            if not self.game.rules.awaits_chance(before):
                return length
        return 0
