"""The values and moves of Guess the colors."""

from dataclasses import dataclass

from cluegiver.games.color_combo.moves import Deal, Guess, Next, Reshuffle
from cluegiver.games.color_combo.state import State as ComboState
from cluegiver.games.protocol import EndNow


@dataclass(frozen=True)
class Clue:
    """The app gives a clue. The move holds its text, so a saved game needs no clue list."""

    word: str
    colors: frozenset[str]


Move = Deal | Reshuffle | Clue | Guess | Next | EndNow


@dataclass(frozen=True)
class State:
    combo: ComboState
    # The clues for the current hand, and the words of those for earlier hands.
    clues: tuple[Clue, ...] = ()
    earlier: frozenset[str] = frozenset()

    @property
    def used_words(self) -> frozenset[str]:
        return self.earlier | {clue.word for clue in self.clues}
