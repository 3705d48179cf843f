"""The whole of a game in progress: log, undo, clock, deals, saving, its entry in the history."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from cluegiver.games.protocol import IllegalMove, Outcome, State, TimeUp
from cluegiver.history.document import HISTORY
from cluegiver.history.history import HighScoreKey, History, Result
from cluegiver.play.clock import Clock
from cluegiver.play.saves import SavedGame, saved_game_document
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.players.sides import Sides
from cluegiver.storage.store import Store
from cluegiver.timing import Time

# Ticks come each second. A far longer gap is a device that slept without hiding the page.
ASLEEP_MS = 5000

# What a game's deals are drawn from, such as a `Random` or a `Dealer`.
Supply = TypeVar("Supply")


class Tick(Enum):
    NOTHING = auto()
    SECOND = auto()
    BUZZER = auto()


class Match(ABC, Generic[Supply, State]):
    """A match starts with its secrets hidden and its clock paused."""

    def __init__(
        self, saved: SavedGame[Any, State, Any], store: Store, time: Time, supply: Supply
    ) -> None:
        self.log = saved.log
        self.rules = self.log.game.rules
        self.supply = supply
        self.secrets_hidden = True
        self.clock = None if saved.time_left is None else Clock(saved.time_left)
        self._store, self._time = store, time
        self._second = self._last_tick = 0

    @abstractmethod
    def _chance(self, state: State) -> Any:
        """Picks the random move that is due, such as a deal."""

    @abstractmethod
    def _result(self, result: Result) -> Result:
        """Add what only this game knows to its entry in the history."""

    @abstractmethod
    def _fill_scoreboard(self, board: Scoreboard) -> Scoreboard:
        """Adds whose turn it is and what everyone may see. Only this decides what is secret."""

    def _on_undo(self, move: Any) -> None:
        """Called when a move has been undone."""

    @property
    def _high_score_key(self) -> HighScoreKey | None:
        """The high score that this game plays for, where everyone shares one score."""
        return None

    @property
    def sides(self) -> Sides:
        return Sides("alone")

    @property
    def state(self) -> State:
        return self.log.state

    @property
    def scores(self) -> tuple[int, ...]:
        return self.log.scores

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    @property
    def score_to_beat(self) -> int | None:
        """The high score before this game."""
        key = self._high_score_key
        return self.earlier_history().top_score(*key) if key else None

    @property
    def seconds_left(self) -> int | None:
        return self.clock.seconds_left(self._time.now()) if self.clock else None

    @property
    def next_tick(self) -> int | None:
        """Milliseconds until the seconds left next change."""
        clock = self.clock
        return clock.left(self._time.now()) % 1000 + 1 if clock and clock.running else None

    def scoreboard(self) -> Scoreboard:
        board = Scoreboard(self.log.game.id, self.sides, self.scores)
        if outcome := self.outcome:
            return board._replace(phase="over", outcome=outcome)
        if self.clock:
            limit = self.log.game.time_limit(self.state)
            board = board._replace(time_left=self.clock.left(self._time.now()), time_limit=limit)
        return self._fill_scoreboard(board)

    def begin(self) -> None:
        """Make any deal that is due, and save."""
        self.log.deal(self._chance)
        self._after_change()

    def play(self, move: Any) -> bool:
        """Make a move and the deals after it, and say whether it was legal."""
        try:
            self.log.append(move)
        except IllegalMove:
            return False
        self.log.deal(self._chance)
        if self.outcome:
            self._update_history()
        self._after_change()
        return True

    def set_pending(self, move: Any) -> None:
        """Remember the move that is being put together, through a reload too."""
        self.log.pending = move
        self._save()

    def undo(self) -> Any:
        """Take back the players' last move, and return it. No time comes back."""
        was_over = self.outcome is not None
        move = self.log.undo()
        if move is not None:
            self._on_undo(move)
            if was_over:
                self._update_history()
            self._after_change()
        return move

    def show_secrets(self) -> None:
        self.secrets_hidden = False
        self._second, self._last_tick = -1, self._time.now()
        self.clock = self.clock and self.clock.resumed(self._last_tick)

    def hide_secrets(self) -> None:
        if not self.secrets_hidden:
            self.secrets_hidden = True
            self.clock = self.clock and self.clock.paused(self._time.now())
            self._save()

    def tick(self) -> Tick:
        """Catches up with the clock. Call it before a move, so that a late move is refused."""
        if not self.clock or not self.clock.running:
            return Tick.NOTHING
        last, self._last_tick = self._last_tick, self._time.now()
        if self._last_tick - last > ASLEEP_MS:
            self.clock = self.clock.paused(last)
            self.hide_secrets()
            return Tick.NOTHING
        second = self.clock.seconds_left(self._last_tick)
        if second == 0:
            self.secrets_hidden = True
            self.play(TimeUp())
            return Tick.BUZZER
        if second == self._second:
            return Tick.NOTHING
        self._second = second
        # Saved each second, since a page that is killed has no chance to save.
        self._save()
        return Tick.SECOND

    def earlier_history(self) -> History:
        return self._store.read(HISTORY).without(self.log.game.id, self.log.started)

    def _after_change(self) -> None:
        seconds = self.log.game.time_limit(self.state)
        self.clock = None if seconds is None else self.clock or Clock(seconds * 1000)
        self._save()

    def _save(self) -> None:
        store, document = self._store, saved_game_document(self.log.game)
        time_left = self.clock and self.clock.left(self._time.now())
        saved: SavedGame[Any, Any, Any] | None = SavedGame(self.log, time_left)
        store.write(document, saved)
        if (
            store.failure
            and self.outcome
            and any(map(store.ran_out_of_space_for, (document.key, HISTORY.key)))
        ):
            # Its entry in the history matters more than a finished game's moves.
            store.put(document.key, None)

    def result(self) -> Result | None:
        """The game's entry in the history, once it is over."""
        outcome, log = self.outcome, self.log
        if not outcome:
            return None
        score_sheet = tuple(self.rules.score_sheet(self.state))
        result = self._result(
            Result(log.game.id, log.started, self._time.date(), self.sides, outcome, score_sheet)
        )
        if log.saw_answers:
            return result._replace(high_scores=(), saw_answers=True)
        return result.with_high_score(*self._high_score_key) if self._high_score_key else result

    def _update_history(self) -> None:
        """Enter the game in the history if it is over, and take it out if that was undone."""
        history, result = self.earlier_history(), self.result()
        if result and result.score_sheet:
            history = history.with_result(result)
        if history != self._store.read(HISTORY):
            self._store.write(HISTORY, history)
