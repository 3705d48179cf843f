"""A game of Five Clues in progress, and how it is saved."""

from cluegiver.cards.card import Card
from cluegiver.cards.typed import tidy
from cluegiver.games.five_clues import rules
from cluegiver.games.five_clues.answers import WordCheck, is_exact, is_right, is_typo
from cluegiver.games.five_clues.blanks import word_blanks
from cluegiver.games.five_clues.moves import AnotherClue, Answer, Deal, GiveUp, Move, Next, RunDry
from cluegiver.games.five_clues.state import Setup, State, Turn
from cluegiver.games.protocol import EndNow, ShownItem
from cluegiver.history.history import HighScoreKey, Result
from cluegiver.library.deck_choice import name_english_decks
from cluegiver.play.dealer import Dealer
from cluegiver.play.game import Game
from cluegiver.play.match import Match
from cluegiver.play.scoreboard import Scoreboard
from cluegiver.storage.codec import BOOL, CARD, INT, STR, Codec, Variant, record, tagged, variant
from cluegiver.text import N_, _

# The kind of its high scores, which are kept apart by the number of cards.
HIGH_SCORE_KIND = "five-clues"
# A little more than the longest word that a deck may have.
LONGEST_ANSWER = 120

_DEAL = Codec(lambda items: Deal(CARD.load(items)), lambda deal: CARD.dump(deal.card))
_MOVES = tagged(
    Variant("deal", Deal, _DEAL),
    variant("dry", RunDry),
    variant("answer", Answer, STR, BOOL),
    variant("clue", AnotherClue),
    variant("give-up", GiveUp),
    variant("next", Next),
    variant("end", EndNow),
)

FIVE_CLUES: Game[Setup, State, Move] = Game(
    "five-clues",
    N_("Saved game of Five Clues"),
    rules,
    record(Setup, {"cards": INT}),
    _MOVES,
    (name_english_decks,),
    revealing_moves=(Answer, AnotherClue, GiveUp),
)


def word_with_mark(turn: Turn) -> ShownItem:
    """A finished card's word, with the mark that Taboo would give it."""
    return ShownItem("guessed" if turn.found else "passed", turn.card.word)


class FiveCluesMatch(Match[Dealer, State]):
    @property
    def _high_score_key(self) -> HighScoreKey:
        return HIGH_SCORE_KIND, self.state.setup.cards

    @property
    def missed_cards(self) -> tuple[Card, ...]:
        return tuple(turn.card for turn in self.state.turns if not turn.found)

    @property
    def ran_dry(self) -> bool:
        return self.log.moves[-1:] == [RunDry()]

    def is_near_miss(self, typed: str) -> bool:
        """Whether the answer counts only if it is no real word, so that `answer` needs to know."""
        text, turn = tidy(typed[:LONGEST_ANSWER]), self.state.guessing
        return bool(turn and not is_exact(text, turn.card) and is_typo(text, turn.card))

    def answer(self, typed: str, is_word: WordCheck | None = None) -> bool:
        """Plays a typed answer, and returns whether it counted. An empty one costs no clue."""
        text, turn = tidy(typed[:LONGEST_ANSWER]), self.state.guessing
        return bool(text and turn and self.play(Answer(text, is_right(text, turn.card, is_word))))

    def _chance(self, state: State) -> Move:
        return rules.chance(state, self.supply.draw)

    def _result(self, result: Result) -> Result:
        return result._replace(words=tuple(map(word_with_mark, self.state.turns)))

    def _fill_scoreboard(self, board: Scoreboard) -> Scoreboard:
        state = self.state
        turn = state.guessing or state.turns[-1]
        given, to_come = turn.clues[: turn.clues_given], turn.clues[turn.clues_given :]
        if state.guessing:
            top = ShownItem("blanks", word_blanks(turn.card))
            rest = [ShownItem("to-come")] * len(to_come)
        else:
            top, rest = word_with_mark(turn), [ShownItem("unused", clue) for clue in to_come]
        clues = (ShownItem("clue", clue) for clue in given)
        number = len(state.turns) + bool(state.guessing)
        return board._replace(
            phase="playing" if state.guessing else "review",
            progress=_("Card {card} of {cards}", card=number, cards=state.setup.cards),
            shown=(top, *clues, *rest, *(ShownItem("wrong", answer) for answer in turn.wrong)),
        )
