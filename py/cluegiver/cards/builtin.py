"""The decks that come with the app."""

import csv

from cluegiver.cards.card import Card
from cluegiver.cards.deck import DeckInfo

DEFAULT_DECK = "everyday"


BUILTIN_DECKS = {
    deck.id: deck
    for deck in (
        DeckInfo("everyday", "Everyday", 800),
        DeckInfo("kids", "Kids", 400),
        DeckInfo("food-and-home", "Food and home", 200),
        DeckInfo("places-and-travel", "Places and travel", 200),
        DeckInfo("nature-and-science", "Nature and science", 200),
        DeckInfo("sport-and-arts", "Sport and arts", 200),
        DeckInfo("tricky", "Tricky", 200),
        DeckInfo("midnight", "Midnight", 200),
    )
}


def builtin_path(deck_id: str) -> str:
    return f"decks/taboo/en/{deck_id}.csv"


def read_builtin(text: str) -> tuple[Card, ...]:
    """Read one of our own deck files, whose shape the tests hold."""
    _header, *rows = csv.reader(text.splitlines())
    return tuple(Card(word, tuple(forbidden)) for word, *forbidden in rows)
