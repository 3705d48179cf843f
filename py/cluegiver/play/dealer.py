"""Draws Taboo cards from the chosen decks."""

from collections.abc import Callable, Iterable, Mapping
from random import Random

from cluegiver.cards.card import Card
from cluegiver.library.card_memory import CardMemory

# Each deck's cards, by its id.
Decks = Mapping[str, Iterable[Card]]


class Dealer:
    """Deals no card a second time, in any game, until the decks are used up.

    Each deck that has a fresh card is equally likely to supply the next. The deck `ours`
    does not wait for the others: once used up, its cards are fresh again for the next game.
    """

    def __init__(
        self,
        decks: Decks,
        memory: CardMemory,
        random: Random,
        usable: Callable[[Card], object] | None = None,
        ours: str | None = None,
    ) -> None:
        self._ours = ours
        self._decks = {deck_id: list(filter(usable, cards)) for deck_id, cards in decks.items()}
        self._memory = memory
        self._random = random
        self._stack()

    def __len__(self) -> int:
        return sum(map(len, self._playable.values()))

    def draw(self, dealt: frozenset[str]) -> Card | None:
        """A card whose key is not in `dealt`, if there is one."""
        if self._hidden is not self._memory.hidden:
            self._stack()
        ours = self._playable.get(self._ours, {}).keys() if self._ours else set[str]()
        if ours <= self._memory.seen and not ours <= dealt:
            self._memory.forget(ours - dealt)
            self._stack()
        if card := self._draw_fresh(dealt):
            return card
        self._memory.forget(
            key for cards in self._playable.values() for key in cards if key not in dealt
        )
        self._stack()
        return self._draw_fresh(dealt)

    def deck_of(self, card: Card) -> str:
        return next((deck_id for deck_id, cards in self._decks.items() if card in cards), "")

    def _stack(self) -> None:
        """Lay out each deck's fresh cards, so that a draw need not look through them all."""
        memory, self._hidden = self._memory, self._memory.hidden
        playable = {each: memory.playable(cards, each) for each, cards in self._decks.items()}
        if not any(playable.values()):
            # A game whose every card has been hidden must still be able to end.
            playable = {each: {c.key: c for c in cards} for each, cards in self._decks.items()}
        taken: set[str] = set()
        self._playable = {}
        for deck_id, cards in playable.items():
            # Of two cards for one word, the earlier deck's is played.
            self._playable[deck_id] = {key: cards[key] for key in cards if key not in taken}
            taken.update(cards)
        self._fresh = [
            pile
            for cards in self._playable.values()
            if (pile := [card for key, card in cards.items() if key not in memory.seen])
        ]

    def _draw_fresh(self, dealt: frozenset[str]) -> Card | None:
        while self._fresh:
            place = self._random.randrange(len(self._fresh))
            pile = self._fresh[place]
            card = pile.pop(self._random.randrange(len(pile)))
            if not pile:
                del self._fresh[place]
            if card.key not in dealt and card.key not in self._memory.seen:
                self._memory.see(card.key)
                return card
        return None
