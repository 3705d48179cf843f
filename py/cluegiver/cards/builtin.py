"""The decks that come with the app."""

import csv
from typing import NamedTuple

from cluegiver.cards.card import Card

DEFAULT_DECK = "everyday"


class BuiltinDeck(NamedTuple):
    """What can be said of a deck before its file is loaded."""

    id: str
    title: str
    size: int

    @property
    def path(self) -> str:
        return f"decks/taboo/en/{self.id}.csv"


BUILTIN_DECKS = {deck.id: deck for deck in (BuiltinDeck("everyday", "Everyday", 300),)}


def read_builtin(text: str) -> tuple[Card, ...]:
    """Read one of our own deck files, whose shape the tests hold."""
    _header, *rows = csv.reader(text.splitlines())
    return tuple(Card(word, tuple(forbidden)) for word, *forbidden in rows)
