"""The moves of Five Clues."""

from dataclasses import dataclass

from cluegiver.cards.card import Card
from cluegiver.games.protocol import EndNow


@dataclass(frozen=True)
class Deal:
    """Deal a card."""

    card: Card


@dataclass(frozen=True)
class RunDry:
    """The deck has lost cards since the game began, so the game ends early."""


@dataclass(frozen=True)
class Answer:
    """A typed answer. Its verdict is saved, so a change in the judging breaks no saved game."""

    text: str
    right: bool


@dataclass(frozen=True)
class AnotherClue:
    """Ask for the next clue without answering."""


@dataclass(frozen=True)
class GiveUp:
    """Score nothing, and see the word."""


@dataclass(frozen=True)
class Next:
    """Go on from the card whose word has been shown."""


Move = Deal | RunDry | Answer | AnotherClue | GiveUp | Next | EndNow
