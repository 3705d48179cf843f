"""The moves of Five Clues."""

from dataclasses import dataclass

from cluegiver.cards.card import Card
from cluegiver.games.protocol import EndNow


@dataclass(frozen=True)
class Deal:
    """The deck's move."""

    card: Card


@dataclass(frozen=True)
class RunDry:
    """The deck has lost cards since the game began, so the game ends early."""


@dataclass(frozen=True)
class Answer:
    """It carries its verdict, so that a change in how answers are judged breaks no save."""

    text: str
    right: bool


@dataclass(frozen=True)
class AnotherClue:
    """Ask for it without answering."""


@dataclass(frozen=True)
class GiveUp:
    """Score nothing, and see the word."""


@dataclass(frozen=True)
class Next:
    """Put away the card whose word has been shown."""


Move = Deal | RunDry | Answer | AnotherClue | GiveUp | Next | EndNow
