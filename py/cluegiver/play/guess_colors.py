"""A game of Guess the colors in progress, and how it is saved."""

from random import Random

from cluegiver.cards.color_clues import ColorClues
from cluegiver.cards.colors import ColorDeck
from cluegiver.games.color_combo.moves import Guess
from cluegiver.games.color_combo.schedule import final_round
from cluegiver.games.guess_colors import rules
from cluegiver.games.guess_colors.state import Clue, Move, State
from cluegiver.games.protocol import EndNow, ShownItem
from cluegiver.history.history import HighScoreKey, Result
from cluegiver.play.color_combo.codec import COLOR_DECK, HAND_MOVES
from cluegiver.play.color_combo.match import fill_scoreboard
from cluegiver.play.game import Game
from cluegiver.play.match import Match
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.storage.codec import STR, STRS, Codec, tagged, under, variant
from cluegiver.storage.document import Document
from cluegiver.storage.json_fields import as_strs
from cluegiver.text import N_, number

_COLORS = Codec(lambda stored: frozenset(as_strs(stored)), sorted)

GUESS_COLORS: Game[ColorDeck, State, Move] = Game(
    "guess-colors",
    N_("Saved game of Guess the colors"),
    rules,
    under("deck", COLOR_DECK),
    tagged(*HAND_MOVES, variant("end", EndNow), variant("clue", Clue, STR, _COLORS)),
    revealing_moves=(Guess,),
)


def _append_unique(earlier: tuple[str, ...], later: tuple[str, ...]) -> tuple[str, ...]:
    return (*(word for word in earlier if word not in later), *later)


# Every clue given on this device, once each, the latest last.
GIVEN_CLUES: Document[tuple[str, ...]] = Document(
    "color-clues",
    N_("Color clues already given"),
    (),
    under("words", STRS),
    amount=lambda words: number(len(words)),
    merge=lambda ours, theirs: _append_unique(theirs, ours),
)


class GuessColorsMatch(Match[tuple[Random, ColorClues], State]):
    @property
    def _high_score_key(self) -> HighScoreKey:
        return (GUESS_COLORS.id,)

    def _chance(self, state: State) -> Move:
        random, clues = self.supply
        earlier = self._store.read(GIVEN_CLUES)
        move = rules.chance(state, random, clues, earlier)
        if isinstance(move, Clue):
            self._store.write(GIVEN_CLUES, _append_unique(earlier, (move.word,)))
        return move

    def _result(self, result: Result) -> Result:
        return result._replace(final_round=final_round(self.state.combo.setup))

    def _fill_scoreboard(self, board: Scoreboard) -> Scoreboard:
        board = fill_scoreboard(board, self.state.combo, clue_size=1)
        clues = (ShownItem("clue", clue.word) for clue in self.state.clues)
        return board._replace(giver="", shown=(*board.shown, *clues))
