"""Where a game of Five Clues stands."""

from typing import NamedTuple

from cluegiver.cards.card import Card
from cluegiver.games.five_clues.blanks import blanked_meaning

CARDS = 10
MOST_CLUES = 5
FEWEST_CLUES = 3


def has_enough_clues(card: Card) -> bool:
    """Whether Five Clues can play the card."""
    return bool(card.meaning) or len(card.forbidden) >= FEWEST_CLUES


def points_at_stake(clues: int) -> int:
    """The points for a word found after this many clues."""
    return MOST_CLUES + 1 - clues


class Setup(NamedTuple):
    cards: int = CARDS


class Turn(NamedTuple):
    """One card, from its first clue until its word is shown."""

    card: Card
    clues_given: int = 1
    wrong: tuple[str, ...] = ()
    found: bool = False

    @property
    def clues(self) -> tuple[str, ...]:
        """All the clues, the weakest first. On a card the meaning and the strongest come first."""
        meaning = (blanked_meaning(self.card),) if self.card.meaning else ()
        return (*meaning, *self.card.forbidden)[:MOST_CLUES][::-1]

    @property
    def has_more_clues(self) -> bool:
        return self.clues_given < len(self.clues)

    @property
    def points(self) -> int:
        return points_at_stake(self.clues_given) if self.found else 0


class State(NamedTuple):
    setup: Setup
    # The cards whose words have been shown.
    turns: tuple[Turn, ...] = ()
    guessing: Turn | None = None
    # Whether the last of `turns` is still on the screen.
    revealed: bool = False
    early: bool = False
