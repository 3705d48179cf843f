"""Draws Taboo cards from the chosen decks."""

from collections.abc import Iterable
from random import Random

from cluegiver.cards.card import Card
from cluegiver.play.seen import CardMemory


class Dealer:
    """Deals no card a second time, in any game, until the decks are used up."""

    def __init__(self, cards: Iterable[Card], memory: CardMemory, random: Random) -> None:
        self._cards = {card.key: card for card in cards}
        self._memory = memory
        self._random = random

    def draw(self, dealt: frozenset[str]) -> Card | None:
        memory = self._memory
        # A game whose every card has been hidden must still be able to end.
        deck = [key for key in self._cards if key not in memory.hidden] or list(self._cards)
        pile = [key for key in deck if key not in dealt]
        if not pile:
            return None
        fresh = [key for key in pile if key not in memory.seen]
        if not fresh:
            memory.forget(pile)
        key = self._random.choice(fresh or pile)
        memory.see(key)
        return self._cards[key]
