"""A game of Fishbowl in progress."""

from random import Random

from cluegiver.games.card_turn import Mark
from cluegiver.games.fishbowl import rules
from cluegiver.games.fishbowl.state import ROUNDS, Move, Setup, State
from cluegiver.games.protocol import Player, ShownItem
from cluegiver.games.teams import Mode, mode_for
from cluegiver.history.history import Result
from cluegiver.play.card_match import CardMatch
from cluegiver.play.saves import Saved
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.players.roster import Roster
from cluegiver.storage.store import Store
from cluegiver.text import _
from cluegiver.timing import Time


class FishbowlMatch(CardMatch[Setup, State]):
    def __init__(
        self, saved: Saved[Setup, State, Move], store: Store, time: Time, random: Random
    ) -> None:
        super().__init__(saved, store, time)
        self._random = random

    @property
    def eligible_givers(self) -> list[Player]:
        return rules.eligible_givers(self.state)

    @property
    def progress(self) -> str:
        return _("Round {round} of {rounds}", round=self.state.round, rounds=ROUNDS)

    def mode_for(self, roster: Roster) -> Mode:
        return mode_for(len(roster.players))

    def _chance(self, state: State) -> Move:
        return rules.chance(state, self._random, self.seconds_left or 0)

    def _result(self, result: Result) -> Result:
        played = (each for turn in self.state.turns for each in turn.cards)
        words = (ShownItem(mark.value, card.word) for card, mark in played if mark is Mark.GUESSED)
        return super()._result(result)._replace(words=tuple(dict.fromkeys(words)))

    def _fill_scoreboard(self, board: Scoreboard) -> Scoreboard:
        """Cards that were not guessed are still secret after the turn."""
        board, state = super()._fill_scoreboard(board), self.state
        guessed = (each for each in board.shown if each.kind == Mark.GUESSED.value)
        counts = ShownItem("round", str(state.round)), ShownItem("left", str(len(state.bowl)))
        return board._replace(shown=(*counts, *guessed))
