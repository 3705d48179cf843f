"""Guessing whether a deck is in English, which decides how much the referee can check."""

from collections.abc import Sequence

from cluegiver.cards.card import Card
from cluegiver.cards.referee import Lexicon

SAMPLE = 100
# Other languages share some words with English, and English decks hold names.
ENGLISH_SHARE = 0.6


def looks_english(cards: Sequence[Card], lexicon: Lexicon) -> bool:
    sample = cards[:: max(1, len(cards) // SAMPLE)]
    words = [word for card in sample for word in " ".join(card.forbidden).casefold().split()]
    return sum(map(lexicon.knows, words)) >= ENGLISH_SHARE * len(words)
