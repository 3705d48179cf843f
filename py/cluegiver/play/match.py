"""One game in progress: its log, undo and clock."""

from collections.abc import Callable
from itertools import pairwise
from typing import Generic

from cluegiver.games.protocol import IllegalMove, Move, State
from cluegiver.play.clock import Clock
from cluegiver.play.game import Game, Setup
from cluegiver.play.shapes import to_json


class Match(Generic[Setup, State, Move]):
    """The setup and the moves so far. `states` holds the latest states, as far as undo goes."""

    def __init__(
        self, game: Game[Setup, State, Move], setup: Setup, started: int, decks: tuple[str, ...]
    ) -> None:
        self.game = game
        self.setup = setup
        self.started = started
        self.decks = decks
        self.states = [game.rules.start(setup)]
        self.moves: list[Move] = []
        # Each move is encoded once, so that saving costs little however long the game runs.
        self.encoded: list[str] = []
        self.clock: Clock | None = None
        self._scored: tuple[State, tuple[int, ...]] | None = None
        self._undone_deals: list[Move] = []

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
        """Log one move, leaving the clock stopped if it starts a turn. Raises `IllegalMove`."""
        self.states.append(self.game.rules.apply(self.state, move))
        self.moves.append(move)
        self.encoded.append(to_json(self.game.dump_move(move)))
        self._set_clock()
        if isinstance(move, self.game.sealed):
            self.forget_undone_deals()
            # Undo stops here, and each state holds its own set of the cards dealt.
            del self.states[:-1]

    def forget_undone_deals(self) -> None:
        """For when the next deal is for other eyes than those that saw it."""
        self._undone_deals.clear()

    def deal(self, chance: Callable[[State], Move]) -> None:
        """Make the deck's moves until it is the players' move again."""
        while self.game.rules.awaits_chance(self.state):
            if not self._undone_deals:
                self.append(chance(self.state))
                continue
            # Undo must not be a way to draw again, nor waste a card that was seen.
            try:
                self.append(self._undone_deals.pop())
            except IllegalMove:
                self._undone_deals.clear()

    @property
    def can_undo(self) -> bool:
        return self._undo_length() > 0

    def undo(self) -> None:
        """Take back the players' last move and the deals after it. No time comes back."""
        if length := self._undo_length():
            self._undone_deals += reversed(self.moves[-length:][1:])
            del self.moves[-length:], self.encoded[-length:], self.states[-length:]
            self._set_clock()

    def pause(self, now: int) -> None:
        if self.clock:
            self.clock = self.clock.paused(now)

    def resume(self, now: int) -> None:
        if self.clock:
            self.clock = self.clock.resumed(now)

    def _undo_length(self) -> int:
        """How many moves an undo would take back."""
        limit = self.game.time_limit
        for length, (after, before) in enumerate(pairwise(reversed(self.states)), start=1):
            if limit(before) is not None and limit(after) is None:
                return 0
            if not self.game.rules.awaits_chance(before):
                return length
        return 0

    def _set_clock(self) -> None:
        seconds = self.game.time_limit(self.state)
        self.clock = None if seconds is None else self.clock or Clock(seconds * 1000)
