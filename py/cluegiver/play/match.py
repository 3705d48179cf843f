"""One game in progress: its log, undo and clock."""

from collections.abc import Callable
from typing import Generic

from cluegiver.games.protocol import IllegalMove, Move, State
from cluegiver.play.clock import Clock
from cluegiver.play.game import Game, Setup
from cluegiver.play.shapes import to_json


class Match(Generic[Setup, State, Move]):
    """The setup and the moves so far. `states[n]` is the state after `n` moves."""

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
        self._undone_deals: list[Move] = []

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def scores(self) -> tuple[int, ...]:
        return self.game.rules.scores(self.state)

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
        return self._undo_point() is not None

    def undo(self) -> None:
        """Take back the players' last move and the deals after it. No time comes back."""
        point = self._undo_point()
        if point is not None:
            self._undone_deals += reversed(self.moves[point + 1 :])
            self.rewind(point)

    def rewind(self, moves: int) -> None:
        """Keep only the first `moves` moves."""
        del self.moves[moves:], self.encoded[moves:], self.states[moves + 1 :]
        self._set_clock()

    def pause(self, now: int) -> None:
        if self.clock:
            self.clock = self.clock.paused(now)

    def resume(self, now: int) -> None:
        if self.clock:
            self.clock = self.clock.resumed(now)

    def _undo_point(self) -> int | None:
        for index in reversed(range(len(self.moves))):
            before, after = map(self.game.time_limit, self.states[index : index + 2])
            is_buzzer = before is not None and after is None
            if is_buzzer or isinstance(self.moves[index], self.game.sealed):
                return None
            if not self.game.rules.awaits_chance(self.states[index]):
                return index
        return None

    def _set_clock(self) -> None:
        seconds = self.game.time_limit(self.state)
        self.clock = None if seconds is None else self.clock or Clock(seconds * 1000)
