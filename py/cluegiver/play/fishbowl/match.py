"""A game of Fishbowl in progress."""

from random import Random

from cluegiver.games.card_turn import Mark
from cluegiver.games.fishbowl import rules
from cluegiver.games.fishbowl.state import ROUNDS, Move, State
from cluegiver.games.protocol import Player, ShownItem
from cluegiver.history.history import Result
from cluegiver.play.card_match import CardMatch
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.text import _


class FishbowlMatch(CardMatch[Random, State]):
    @property
    def eligible_givers(self) -> list[Player]:
        return rules.eligible_givers(self.state)

    @property
    def progress_text(self) -> str:
        return _("Round {round} of {rounds}", round=self.state.round, rounds=ROUNDS)

    def _chance(self, state: State) -> Move:
        return rules.chance(state, self.supply, self.seconds_left or 0)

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
