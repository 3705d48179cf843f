"""Draws Taboo cards from the chosen decks."""

from collections.abc import Iterable
from random import Random

from cluegiver.cards.card import Card


class Dealer:
    def __init__(self, cards: Iterable[Card], random: Random) -> None:
        self._cards = {card.key: card for card in cards}
        self._random = random

    def draw(self, dealt: frozenset[str]) -> Card | None:
        pile = [key for key in self._cards if key not in dealt]
        return self._cards[self._random.choice(pile)] if pile else None
